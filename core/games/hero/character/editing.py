"""Changes to a character that the table makes by hand, or from a newer file."""

from typing import Any

from core.base.message import Msg, Text
from core.engine.actions import Actions, Call
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.state import clean_name
from core.games.hero.character.sheet import Sheet, combat_value
from core.games.hero.content import MAX_MONEY, Usable
from core.games.hero.state import Character, Experience, State
from core.games.hero.switches import PRESETS

ACTIONS = Actions()
# Only what the preset changes, so that the table's own options stay.
TAKE_FIFTH = Call("set_switches", switches=PRESETS["fifth"].model_dump(exclude_defaults=True))


@ACTIONS.correction
def set_sheet(play: Play[State], character: str, sheet: dict[str, Any]) -> None:
    play.state.character(character).sheet = Sheet.checked(sheet)


@ACTIONS.correction
def set_concept(play: Play[State], character: str, concept: str) -> None:
    play.state.character(character).concept = Text(clean_name(concept) if concept.strip() else "")


@ACTIONS.correction
def set_money(play: Play[State], character: str, value: int) -> None:
    play.state.character(character).money = min(max(value, 0), MAX_MONEY)


@ACTIONS.correction
def update_character(play: Play[State], character: str, newer: dict[str, Any]) -> None:
    """The file's sheet replaces the old one. Wounds, notes, money, gear and typed-in points stay."""
    known, read = play.state.character(character), Character.checked(newer)
    sheet = read.sheet.model_copy(deep=True)
    typed_in = {one.name: one for one in known.sheet.powers if one.active != one.active_in_file}
    for power in sheet.powers:
        if before := typed_in.get(power.name):
            power.active, power.real = before.active, before.real or power.real
    listed = {one.name for one in sheet.gear}
    sheet.gear += [one for one in known.sheet.gear if one.name not in listed]
    spent = {one.name: known.condition.spent.get(one.id) for one in _usables(known.sheet)}
    known.condition.spent = {one.id: count for one in _usables(sheet) if (count := spent.get(one.name))}
    known.condition.habits, known.condition.footing.dropped = {}, []
    known.sheet = Sheet.checked(sheet.as_json())
    known.notes = known.notes or read.notes
    _settle_ledger(play, known, read.earned)
    play.log(Msg("hero.updated", name=known.noun), Tone.CORRECTION)


def _usables(sheet: Sheet) -> list[Usable]:
    return [*sheet.weapons, *sheet.powers]


def _settle_ledger(play: Play[State], known: Character, in_file: int) -> None:
    """The file's experience is on its sheet. What was earned beyond it is free to spend."""
    session, earned = play.state.session, known.earned
    if in_file > earned:
        known.ledger.append(
            Experience(session=session, points=in_file - earned, what=Msg("hero.experience.in_file"))
        )
    if change := max(earned - in_file, 0) - known.unspent:
        what = Msg("hero.experience.spent_in_file" if change < 0 else "hero.experience.given_back")
        known.ledger.append(Experience(session=session, points=change, what=what, refund=change > 0))


def lower_than_in_file(character: Character, state: State) -> Msg | None:
    """What the party's rules do to a character who was built for the 5th edition's."""
    if not character.expects_fifth or character.sheet.edition != 5:
        return None
    here, there = (combat_value(character.sheet.dexterity, one) for one in (state.switches, PRESETS["fifth"]))
    return Msg("hero.cv_differs", name=character.noun, here=here, there=there) if here != there else None


@ACTIONS.correction
def keep_house_rules(play: Play[State]) -> None:
    for character in play.state.characters.values():
        character.expects_fifth = False
