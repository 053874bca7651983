"""The table makes up a person or a thread, one question at a time."""

from core.base.grammar import Gender
from core.base.message import Msg
from core.campaign.editing import add_thread, known_people, new_person
from core.campaign.state import Table
from core.engine.actions import Actions
from core.engine.prompts import Choice, Option, Question
from core.engine.state import clean_name

ACTIONS = Actions()
_NEW = "new"


@ACTIONS.correction
def ask_for_person(play: Table) -> None:
    play.state.current_campaign()
    _asked_person(play, "person", Msg("campaign.add.person_name"))


@ACTIONS.correction
def ask_for_thread(play: Table) -> None:
    """An empty answer gives it up."""
    play.state.current_campaign()
    typed = {}
    for part in ("goal", "place", "prize"):
        question = Question(
            key=part, title=Msg(f"campaign.add.{part}"), placeholder=Msg(f"campaign.add.{part}.example")
        )
        if not (words := play.text(question)):
            return
        typed[part] = clean_name(words)
    for part in ("patron", "opponent"):
        title = Msg(f"campaign.add.{part}")
        others = [one for one in known_people(play.state) if not one.gone and one.id != typed.get("patron")]
        options = [
            Option(_NEW, Msg("campaign.add.someone_new")),
            *(Option(one.id, one.noun) for one in others),
        ]
        picked = play.choose(Choice(key=part, title=title, options=options))
        if not (person := _asked_person(play, part, title) if picked == _NEW else picked):
            return
        typed[part] = person
    add_thread(play, **typed)


def _asked_person(play: Table, key: str, title: Msg) -> str | None:
    if not (
        name := play.text(Question(key=f"{key}_name", title=title, placeholder=Msg("campaign.add.name")))
    ):
        return None
    name = clean_name(name)
    genders: dict[str, Gender | None] = {"none": None, "f": "f", "m": "m"}
    options = [Option(one, Msg(f"campaign.add.gender.{one}")) for one in genders]
    gender = play.choose(
        Choice(key=f"{key}_gender", title=Msg("campaign.add.gender", name=name), options=options)
    )
    want = play.text(Question(key=f"{key}_want", title=Msg("campaign.add.want", name=name)))
    return new_person(play, name, genders[gender], "", {"want": want})
