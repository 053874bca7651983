"""The evening between fights: encounters, rest, and the end of the game session."""

from collections.abc import Sequence

from core.base.message import Msg
from core.common.encounters import draw_own_creature, roll_encounter
from core.content.creature import Creature
from core.content.table import shipped_tables
from core.engine.actions import Actions, Call
from core.engine.endings import SceneResult
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hero.character.stats import share
from core.games.hero.fight.course import MAX_OPPONENTS, bring_in
from core.games.hero.fight.fighter import Fighter
from core.games.hero.state import Condition, State, ready_made_characters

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
    if creature := draw_own_creature(play):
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
    if state.fight is None:
        play.announce(SceneResult())


def _for_a_party_of(size: int, met: Sequence[tuple[Creature, int]]) -> list[tuple[Creature, int]]:
    """The shipped table is written for four. A row's first creature always turns up."""
    scaled = [(creature, share(count * size, _USUAL_PARTY)) for creature, count in met]
    return [(one, max(count, 1)) for place, (one, count) in enumerate(scaled) if count or place == 0]


def needs_rest(fighter: Fighter) -> bool:
    return 3 * fighter.condition.body_lost >= fighter.sheet.body


@ACTIONS.move
def rest(play: Play[State]) -> None:
    for character in play.state.playing():
        character.condition = Condition(habits=character.condition.habits)
    play.state.story = []
    play.log(Msg("hero.rested"), Tone.GOOD)


def wind_down(play: Play[State]) -> None:
    play.state.scenes, play.state.story = 0, []
