"""The table's own people and threads, and its last word on all that is remembered."""

from typing import Any

from core.base.grammar import Gender
from core.base.message import Msg, Refusal, Text
from core.campaign.effects import remember
from core.campaign.state import Fact, KnownPerson, KnownThread, Standing, State, Table
from core.campaign.vocabulary import fact_of
from core.content.world import Thing, about_thread
from core.engine.actions import Actions
from core.engine.entities import peek
from core.engine.events import Tone
from core.engine.prompts import clean_text
from core.engine.state import clean_name, typed_noun

ACTIONS = Actions()
OWN_PERSON_DRAWING, OWN_THREAD_DRAWING = "cowled", "treasure-map"


def known_people(state: State) -> list[KnownPerson]:
    """Those whom the party has met or heard of. The rest are the world's secret. For reading only."""
    named = {key for thread in peek(state.threads).values() for key in (thread.patron, thread.opponent)}
    return [one for one in peek(state.people).values() if one.scenes or one.own or one.id in named]


@ACTIONS.correction
def add_person(
    play: Table, name: str, gender: Gender | None = None, genitive: str = "", **fields: Any
) -> None:
    """`fields` are as `edit_person` takes them."""
    new_person(play, name, gender, genitive, fields)


def new_person(play: Table, name: str, gender: Gender | None, genitive: str, fields: dict[str, Any]) -> str:
    play.state.current_campaign()
    key = play.state.new_id("own:")
    person = KnownPerson(id=key, name=Text(clean_name(name)), drawing=OWN_PERSON_DRAWING, own=True)
    person.grammar = typed_noun(name, gender, genitive.strip(), key).grammar
    person = play.state.people[key] = KnownPerson.checked(person.as_json() | _cleaned(fields))
    play.log(Msg("campaign.person_added", name=person.noun))
    return key


@ACTIONS.correction
def edit_person(play: Table, person: str, **fields: Any) -> None:
    """Any of their fields, as JSON. A new name drops the old one's forms, unless `grammar` comes too."""
    known = _person(play.state, person)
    if "name" in fields:
        fields = {"grammar": {"gender": gender} if (gender := known.grammar.get("gender")) else {}} | fields
    known.overwrite(KnownPerson.checked(known.as_json() | _cleaned(fields) | {"id": person}))
    play.log(Msg("campaign.corrected", name=known.noun), Tone.CORRECTION)


@ACTIONS.correction
def set_regard(play: Table, person: str, value: int) -> None:
    edit_person(play, person, regard=value)


@ACTIONS.correction
def add_thread(
    play: Table, goal: str, patron: str, opponent: str, place: str, prize: str, **fields: Any
) -> None:
    """The patron and the opponent are people's ids. `fields` are as `edit_thread` takes them."""
    state = play.state
    key = state.new_id("own:")
    thread = KnownThread(
        id=key,
        name=Text(clean_name(goal)),
        goal=Text(clean_name(goal)),
        drawing=OWN_THREAD_DRAWING,
        patron=_person(state, patron).id,
        opponent=_person(state, opponent).id,
        place=Thing(name=Text(clean_name(place))),
        prize=Thing(name=Text(clean_name(prize))),
        own=True,
    )
    thread = state.threads[key] = KnownThread.checked(thread.as_json() | _cleaned(fields))
    play.log(Msg("campaign.thread_added", name=thread.name), about=[about_thread(key)])


@ACTIONS.correction
def edit_thread(play: Table, thread: str, **fields: Any) -> None:
    """Any of its fields, as JSON. A new standing changes what is remembered, and does no harm."""
    state, known = play.state, play.state.threads.get(thread)
    if known is None:
        raise Refusal(Msg("campaign.why.no_such"))
    before = known.standing
    known.overwrite(KnownThread.checked(known.as_json() | _cleaned(fields) | {"id": thread}))
    known.clock = min(known.clock, known.clock_size)
    if known.standing is not before:
        for won in (True, False):
            state.facts.pop(fact_of(thread, won), None)
        if known.standing is not Standing.OPEN:
            told = Msg(f"campaign.thread.{known.standing}", thread=known.name)
            remember(play, fact_of(thread, known.standing is Standing.WON), told)
    play.log(Msg("campaign.corrected", name=known.name), Tone.CORRECTION, about=[about_thread(thread)])


@ACTIONS.correction
def set_clock(play: Table, thread: str, value: int) -> None:
    edit_thread(play, thread, clock=value)


@ACTIONS.correction
def add_fact(play: Table, reminder: str) -> None:
    """It belongs to no scene, whichever is on the table."""
    state = play.state
    state.facts[state.new_id("own:")] = Fact(
        evening=state.current_campaign().number, reminder=_typed(reminder)
    )


@ACTIONS.correction
def edit_fact(play: Table, fact: str, reminder: str | None) -> None:
    """With no reminder it is forgotten, and its sequel never comes."""
    if fact not in play.state.facts:
        raise Refusal(Msg("campaign.why.no_such"))
    if reminder is None:
        del play.state.facts[fact]
    else:
        play.state.facts[fact].reminder = _typed(reminder)


@ACTIONS.correction
def veto_topics(play: Table, topics: list[str]) -> None:
    campaign = play.state.current_campaign()
    campaign.vetoed = type(campaign).checked(campaign.as_json() | {"vetoed": topics}).vetoed


def _person(state: State, person: str) -> KnownPerson:
    if person not in state.people:
        raise Refusal(Msg("campaign.why.no_such"))
    return state.people[person]


def _typed(reminder: str) -> Msg:
    if not reminder.strip():
        raise Refusal(Msg("engine.empty_note"))
    return Msg("campaign.story.text", text=clean_text(reminder))


def _cleaned(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        key: (clean_name if key == "name" else clean_text)(value) if isinstance(value, str) else value
        for key, value in fields.items()
    }
