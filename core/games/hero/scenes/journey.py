"""The evening between fights: encounters, rest, and the end of the game session."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal
from core.common.encounters import draw_own_creature, roll_encounter
from core.content.creature import Creature
from core.content.table import Row, Table, shipped_tables
from core.content.world import Fight
from core.engine.actions import Actions, Call
from core.engine.endings import SceneResult
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hero.character.growth import award
from core.games.hero.character.sheet import Sheet
from core.games.hero.character.stats import share
from core.games.hero.fight.course import MAX_OPPONENTS, bring_in
from core.games.hero.fight.effort import recharge
from core.games.hero.fight.fighter import Fighter, side
from core.games.hero.scenes.battles import array
from core.games.hero.scenes.wayside import wayside_at
from core.games.hero.state import Condition, State, ready_made_characters

ACTIONS = Actions()
ENCOUNTERS = "hero.encounters"
SCENES_A_SESSION = 6
USUAL_PARTY = 4


@ACTIONS.move
def ready_made(play: Play[State]) -> None:
    for character in ready_made_characters():
        play.run(Call("add_character", character=character.as_json()))


@ACTIONS.move
def explore(play: Play[State]) -> None:
    state = play.state
    move_on(state)
    as_written = False
    if creature := draw_own_creature(play):
        # A challenge of 1 for each character is a hard fight.
        count = round(len(state.playing()) / creature.challenge) if creature.challenge else 1
        met, state.story = [(creature, min(max(count, 1), 6))], [creature.description]
    else:
        by_app = not state.switches.table_rolls_encounters
        result = roll_encounter(play, _road_table(state, by_app), by_app)
        met, state.story = result.creatures, [hit.text for hit in result.hits]
        as_written = result.table != ENCOUNTERS
        if not as_written:
            met = _for_a_party_of(len(state.playing()), met)
            _note_the_row(state, result.hits[0].row)
    if met and state.running and not as_written:
        _sized_by_the_campaign(play, [creature for creature, _ in met])
        return
    for creature, count in met:
        if room := MAX_OPPONENTS - len(state.opponents):
            bring_in(play, creature, min(count, room))
    if state.fight is None and state.wayside is None:
        play.announce(SceneResult())


def move_on(state: State) -> None:
    state.scenes, state.story, state.wayside = state.scenes + 1, [], None
    for character in state.playing():
        character.condition.effects = []  # they last for seconds


def _shipped_table() -> Table | None:
    return next((table for table in shipped_tables("hero") if table.id == ENCOUNTERS), None)


def _road_table(state: State, by_app: bool) -> Table | None:
    """A campaign meets each row once, unless the table rolls the die itself."""
    table = _shipped_table()
    if not (table and state.running and by_app):
        return table
    left = [row for row in table.rows if row.min not in state.rows_met] or table.rows
    rows = [row.model_copy(update={"min": place, "max": place}) for place, row in enumerate(left, 1)]
    return table.model_copy(update={"dice": f"1d{len(rows)}", "rows": rows}) if rows[1:] else table


def _note_the_row(state: State, hit: Row) -> None:
    table = _shipped_table()
    for row in (row for row in table.rows if row.text == hit.text) if table else ():
        state.wayside = row.min if wayside_at(row.min) else None
        if state.running:
            state.rows_met = [row.min] if row.min in state.rows_met else [*state.rows_met, row.min]


def _sized_by_the_campaign(play: Play[State], kinds: Sequence[Creature]) -> None:
    """Those who can sneak lie in ambush, and those who can shoot open from afar."""
    sheet = Sheet.checked(kinds[0].stats)
    if sheet.skill("stealth"):
        fight = Fight(surprised="party", distance="close", strength="easy")
    else:
        fight = Fight(distance="far" if any(one.ranged for one in sheet.weapons) else "near", strength="easy")
    array(play, fight, kinds, 0, led=False)


def _for_a_party_of(size: int, met: Sequence[tuple[Creature, int]]) -> list[tuple[Creature, int]]:
    """The shipped table is written for four. A row's first creature always turns up."""
    scaled = [(creature, share(count * size, USUAL_PARTY)) for creature, count in met]
    return [(one, max(count, 1)) for place, (one, count) in enumerate(scaled) if count or place == 0]


def needs_rest(fighter: Fighter) -> bool:
    return 3 * fighter.condition.body_lost >= fighter.sheet.body


def why_not_rest(state: State) -> Msg | None:
    dying = next((one for one in side(state, heroes=True) if one.dying), None)
    return Msg("hero.tend_first", name=dying.name) if dying else None


@ACTIONS.move
def rest(play: Play[State]) -> None:
    if reason := why_not_rest(play.state):
        raise Refusal(reason)
    for character in play.state.playing():
        character.condition = Condition(habits=character.condition.habits, spent=character.condition.spent)
        recharge(character, "fight", "rest")
    play.state.story = []
    play.log(Msg("hero.rested"), Tone.GOOD)


def wind_down(play: Play[State]) -> None:
    """A whole evening is worth 2 points of experience, and half of one is worth 1."""
    if points := min(2 * play.state.scenes // SCENES_A_SESSION, 2):
        award(play, play.state.playing(), points, Msg("hero.experience.evening"))
    play.state.scenes, play.state.story, play.state.wayside = 0, [], None
