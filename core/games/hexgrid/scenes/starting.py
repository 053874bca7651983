"""How an encounter begins: from the encounter table, or with creatures that the table picks."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from core.base.message import Msg, Refusal, Text
from core.common.encounters import draw_own_creature, roll_encounter
from core.content.creature import Creature
from core.content.table import Table, shipped_tables
from core.engine.actions import Actions
from core.engine.endings import SceneResult
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight.encounter import MAX_ON_FIELD, Arrival, Encounter, OpponentStats
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.maps import ready_maps, varied
from core.games.hexgrid.fight.requests import (
    FightRequest,
    fitting_maps,
    open_encounter,
    opponent_of,
    reinforce,
    start_fight,
)
from core.games.hexgrid.fight.reserves import announce, enter, kind_of
from core.games.hexgrid.fight.turns import enlist
from core.games.hexgrid.state import State

ACTIONS = Actions()
ENCOUNTERS = "hexgrid.encounters"
MAX_OPPONENTS = 60
REINFORCEMENTS = 0.5  # their strength

Band = Sequence[tuple[Creature, int]]


def own_table(key: str) -> Table:
    return next(table for table in shipped_tables("hexgrid") if table.id == key)


@ACTIONS.move
def seek_trouble(play: Play[State]) -> None:
    """Roll an encounter; in a fight, these are reinforcements."""
    state = play.state
    if creature := draw_own_creature(play, _is_sound):
        _to_match_the_crew(play, [(creature, 1)], creature.description, 1.0)
        return
    result = roll_encounter(play, own_table(ENCOUNTERS), by_app=False)
    band = [(creature, count) for creature, count in result.creatures if _can_fight(play, creature)]
    story = result.hits[0].text if result.hits else Text()
    if band and result.table == ENCOUNTERS:
        # From a little easier than usual on a 1, to a little harder on a 20.
        _to_match_the_crew(play, band, story, 0.92 + result.hits[0].total / 130)
    elif band:
        _bring_on(play, band, story, MAX_ON_FIELD)
    elif state.encounter is None:
        state.story = story
        play.announce(SceneResult())


@ACTIONS.correction
def add_creature(play: Play[State], creature: dict[str, Any], count: int) -> None:
    copied, encounter = Creature.checked(creature), play.state.encounter
    OpponentStats.checked(copied.stats)
    if not 1 <= count <= _room(encounter):
        raise Refusal(Msg("hexgrid.fight.too_many", limit=MAX_OPPONENTS))
    _bring_on(play, [(copied, count)], Text(), MAX_OPPONENTS)


def _room(encounter: Encounter | None) -> int:
    if encounter is None:
        return MAX_OPPONENTS
    return MAX_OPPONENTS - len(encounter.reserve) - sum(bool(one.kind) for one in encounter.fighters.values())


def _is_sound(creature: Creature) -> bool:
    with suppress(Refusal):
        return bool(OpponentStats.checked(creature.stats))
    return False


def _can_fight(play: Play[State], creature: Creature) -> bool:
    try:
        OpponentStats.checked(creature.stats)
    except Refusal as refusal:
        play.log(
            Msg("hexgrid.fight.bad_creature", name=creature.noun, reason=refusal.reason), Tone.CORRECTION
        )
        return False
    return True


def _to_match_the_crew(play: Play[State], band: Band, story: Text, strength: float) -> None:
    """A row's counts give the mix, and a creature with phases leads the others."""
    boss = next((creature for creature, _ in band if creature.stats.get("phases")), None)
    foes = [creature for creature, count in band if creature is not boss for _ in range(count)]
    if play.state.encounter is None:
        start_fight(play, FightRequest(foes=foes, boss=boss, strength=strength, story=story, own_scene=True))
    elif _room(play.state.encounter) < MAX_ON_FIELD:
        play.log(Msg("hexgrid.fight.too_many", limit=MAX_OPPONENTS), Tone.CORRECTION)
    else:
        reinforce(play, foes or [band[0][0]], REINFORCEMENTS)


def _bring_on(play: Play[State], band: Band, story: Text, at_a_time: int) -> None:
    """Just as many as are asked for, and just as the bestiary has them."""
    state = play.state
    if state.encounter is None and not (state.map_chosen and state.battle_map):
        # Stored actions hold this one pick, and only with the map in use.
        maps = fitting_maps("", band[0][0].habitat)
        ready = ready_maps()[play.pick("map", maps) if state.switches.battle_map else maps[0]]
        state.battle_map = varied(ready, Random(state.serial))
    encounter = state.encounter or open_encounter(play, story)
    standing = sum(not (one.crew or one.fighter.down) for one in Fight(state).combatants.values())
    keys: list[str] = []
    for creature, wanted in band:
        count = min(wanted, _room(encounter))
        if count < wanted:
            play.log(Msg("hexgrid.fight.too_many", limit=MAX_OPPONENTS), Tone.CORRECTION)
        for _ in range(count):
            kind = kind_of(state, opponent_of(creature))
            if standing + len(keys) < at_a_time:
                keys.append(enter(state, kind))
            else:
                encounter.reserve.append(Arrival(kind=kind, round=encounter.round + 1))
    announce(play, keys)
    enlist(play)
