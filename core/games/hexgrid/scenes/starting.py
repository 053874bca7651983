"""How an encounter begins: from the encounter table, or with creatures that the table picks."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from core.base.message import Msg, Refusal, Text
from core.common.encounters import draw_own_creature, roll_encounter
from core.content.creature import Creature
from core.content.table import Table, shipped_tables
from core.engine.actions import Actions
from core.engine.endings import SceneResult
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.fight.encounter import Encounter, Fighter, Opponent, OpponentStats
from core.games.hexgrid.fight.placing import pick_map
from core.games.hexgrid.fight.turns import enlist
from core.games.hexgrid.state import State

ACTIONS = Actions()
ENCOUNTERS = "hexgrid.encounters"
MAX_OPPONENTS = 60
USUAL_CREW = 100  # filled hexes: four new pirates, for whom the encounter table is written
USUAL_CHALLENGE = 3.5  # of an encounter for them

Band = Sequence[tuple[Creature, int]]


def own_table(key: str) -> Table:
    return next(table for table in shipped_tables("hexgrid") if table.id == key)


def crew_strength(state: State) -> float:
    """1 for four new pirates."""
    return min(4, max(0.25, sum(map(_filled_hexes, state.playing())) / USUAL_CREW))


def _filled_hexes(pirate: Character) -> int:
    paper = pirate.paper
    return sum(paper.by_stat().values()) + len(paper.feats) if paper else len(pirate.board.cells())


@ACTIONS.move
def seek_trouble(play: Play[State]) -> None:
    """Roll an encounter; in a fight, these are reinforcements."""
    state = play.state
    if creature := draw_own_creature(play, _is_sound):
        count = USUAL_CHALLENGE * crew_strength(state) / max(0.25, creature.challenge or 1)
        _bring_on(play, [(creature, min(8, max(1, round(count))))], creature.description)
        return
    result = roll_encounter(play, own_table(ENCOUNTERS), by_app=False)
    band = [(creature, count) for creature, count in result.creatures if _can_fight(play, creature)]
    if result.table == ENCOUNTERS:
        band = _scaled(band, crew_strength(state))
    story = result.hits[0].text if result.hits else Text()
    if band:
        _bring_on(play, band, story)
    elif state.encounter is None:
        state.story = story
        play.announce(SceneResult())


@ACTIONS.correction
def add_creature(play: Play[State], creature: dict[str, Any], count: int) -> None:
    copied, encounter = Creature.checked(creature), play.state.encounter
    OpponentStats.checked(copied.stats)
    if not 1 <= count <= _room(encounter):
        raise Refusal(Msg("hexgrid.fight.too_many", limit=MAX_OPPONENTS))
    _bring_on(play, [(copied, count)], Text())


def _room(encounter: Encounter | None) -> int:
    return MAX_OPPONENTS - sum(bool(one.kind) for one in (encounter.fighters.values() if encounter else ()))


def _can_fight(play: Play[State], creature: Creature) -> bool:
    try:
        OpponentStats.checked(creature.stats)
    except Refusal as refusal:
        play.log(
            Msg("hexgrid.fight.bad_creature", name=creature.noun, reason=refusal.reason), Tone.CORRECTION
        )
        return False
    return True


def _scaled(band: Band, strength: float) -> list[tuple[Creature, int]]:
    """A row names its leader first, who stays when the others are too many for the crew."""
    scaled: list[tuple[Creature, int]] = []
    owed = 0.0
    for creature, count in band:
        each = creature.challenge or 1
        owed += count * each * strength
        wanted = max(0 if scaled else 1, round(owed / each))
        owed -= wanted * each
        if wanted:
            scaled.append((creature, wanted))
    return scaled


def _is_sound(creature: Creature) -> bool:
    with suppress(Refusal):
        return bool(OpponentStats.checked(creature.stats))
    return False


def _bring_on(play: Play[State], band: Band, story: Text) -> None:
    state = play.state
    if state.encounter is None:
        state.encounter, state.opponents, state.story = Encounter(), {}, story
        state.encounters += 1
        if state.switches.battle_map and not (state.map_chosen and state.battle_map):
            pick_map(play, band[0][0].habitat)
        play.log(Msg("hexgrid.fight.begins", number=state.encounters), Tone.SCENE)
    fighters = state.encounter.fighters
    for creature, wanted in band:
        count = min(wanted, _room(state.encounter))
        if count < wanted:
            play.log(Msg("hexgrid.fight.too_many", limit=MAX_OPPONENTS), Tone.CORRECTION)
        if not count:
            break
        kind = _kind(state, creature)
        last = max((one.number for one in fighters.values() if one.kind == kind), default=0)
        for number in range(last + 1, last + count + 1):
            fighters[state.new_id("o")] = Fighter(kind=kind, number=number)
        play.log(Msg("hexgrid.fight.arrive", foes=creature.noun.counted(count)), Tone.STORY)
    enlist(play)


def _kind(state: State, creature: Creature) -> str:
    opponent = Opponent(
        name=creature.name,
        grammar=creature.grammar,
        description=creature.description,
        icon=creature.icon,
        challenge=creature.challenge,
        stats=OpponentStats.checked(creature.stats),
    )
    kind = next((key for key, known in state.opponents.items() if known == opponent), None) or state.new_id(
        "k"
    )
    state.opponents[kind] = opponent
    return kind
