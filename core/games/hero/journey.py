"""The evening between fights: encounters, rest, and the end of the game session."""

from collections.abc import Sequence
from random import Random
from typing import Any

from core.content.creature import CREATURE, HIDDEN, Creature, shipped_creatures
from core.content.table import shipped_tables
from core.engine.actions import Actions, Call
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.shelf import Shelf
from core.games.hero.fighter import Fighter
from core.games.hero.scenes import MAX_OPPONENTS, bring_in
from core.games.hero.state import Condition, State, ready_made_characters
from core.games.hero.stats import share
from core.message import Msg
from core.tables.encounters import roll_encounter

ACTIONS = Actions()
ENCOUNTERS = "hero.encounters"
SCENES_A_SESSION = 6
_USUAL_PARTY = 4


@ACTIONS.move
def ready_made(play: Play[State]) -> None:
    for character in ready_made_characters():
        play.run(Call("add_character", character=character.as_json()))


@ACTIONS.move
def explore(play: Play[State]) -> None:
    state = play.state
    for character in state.playing():
        character.condition.effects = []  # they last for seconds
    mixed_in = state.own_creatures and state.encounter_table is None
    own = play.draw("own_creature", _own_creature) if mixed_in else None
    if own:
        creature = Creature.checked(own)
        # A challenge of 1 for each character is a hard fight.
        count = round(len(state.playing()) / creature.challenge) if creature.challenge else 1
        met, state.story = [(creature, min(max(count, 1), 6))], [creature.description]
    else:
        table = next(table for table in shipped_tables("hero") if table.id == ENCOUNTERS)
        result = roll_encounter(play, table, by_app=not state.switches.table_rolls_encounters)
        met, state.story = result.creatures, [hit.text for hit in result.hits]
        if result.table == ENCOUNTERS:
            met = _for_a_party_of(len(state.playing()), met)
    state.scenes += 1
    for creature, count in met:
        if room := MAX_OPPONENTS - len(state.opponents):
            bring_in(play, creature, min(count, room))


def _for_a_party_of(size: int, met: Sequence[tuple[Creature, int]]) -> list[tuple[Creature, int]]:
    """The shipped table is written for four. A row's first creature always turns up."""
    scaled = [(creature, share(count * size, _USUAL_PARTY)) for creature, count in met]
    return [(one, max(count, 1)) for place, (one, count) in enumerate(scaled) if count or place == 0]


def _own_creature(dice: Random, shelf: Shelf) -> dict[str, Any] | None:
    """They take their share of the bestiary, and at least a third of the encounters."""
    hidden, library = shelf.ids(HIDDEN), shelf.items(CREATURE, Creature)
    own = [one for one in library.values() if one.game == "hero" and one.id not in hidden]
    if not own or dice.random() >= max(len(own) / (len(own) + len(shipped_creatures("hero"))), 1 / 3):
        return None
    return dice.choice(own).as_json()


def needs_rest(fighter: Fighter) -> bool:
    return 3 * fighter.condition.body_lost >= fighter.sheet.body


@ACTIONS.move
def rest(play: Play[State]) -> None:
    for character in play.state.playing():
        character.condition = Condition(habits=character.condition.habits)
    play.state.story = []
    play.log(Msg("hero.rested"), Tone.GOOD)


@ACTIONS.move
def end_session(play: Play[State]) -> None:
    state = play.state
    play.log(Msg("hero.session_ends", session=state.session), Tone.STORY)
    state.session += 1
    state.scenes, state.story = 0, []
    play.log(Msg("hero.session_begins", session=state.session), Tone.SCENE)
