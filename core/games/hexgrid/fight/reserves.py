"""Opponents who come on later, and the phases of a boss, which call them."""

from collections import Counter

from core.base.message import Msg, Noun, Passage
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight.encounter import MAX_ON_FIELD, Fighter, Opponent
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.placing import deploy
from core.games.hexgrid.state import State


def kind_of(state: State, opponent: Opponent) -> str:
    kind = next((key for key, known in state.opponents.items() if known == opponent), None)
    kind = kind or state.new_id("k")
    state.opponents[kind] = opponent
    return kind


def enter(state: State, kind: str, ally: bool = False) -> str:
    """A new figure of a kind, numbered among those of its name."""
    assert state.encounter is not None
    fighters, name = state.encounter.fighters, state.opponents[kind].name
    kin = (
        one
        for one in fighters.values()
        if one.kind in state.opponents and state.opponents[one.kind].name == name
    )
    key = state.new_id("o")
    fighters[key] = Fighter(kind=kind, number=1 + max((one.number for one in kin), default=0), ally=ally)
    return key


def announce(play: Play[State], keys: list[str]) -> None:
    fight = Fight(play.state)
    kinds = [one.who for key in keys if isinstance((one := fight[key]).who, Opponent)]
    counts = Counter(Noun(kind.name, kind.grammar) for kind in kinds)
    foes = [noun.counted(count) for noun, count in counts.items()]
    if foes:
        play.log(Msg("hexgrid.fight.arrive", foes=foes), Tone.STORY, about=keys)


def bring_up(play: Play[State], at_once: bool = False) -> None:
    """Those whose round has come, as far as there is room. They act last."""
    state, fight = play.state, Fight(play.state)
    encounter = fight.encounter
    rounds = [one.round or encounter.round for one in encounter.reserve]
    now = max(encounter.round, min(rounds, default=0)) if at_once else encounter.round
    due = [one for one in encounter.reserve if (one.round <= now if one.round else at_once)]
    keys = []
    for arrival in due[: max(0, MAX_ON_FIELD - len(fight.standing(crew=False)))]:
        encounter.reserve.remove(arrival)
        keys.append(enter(state, arrival.kind))
        encounter.fighters[keys[-1]].initiative = [-state.serial]
    if keys:
        announce(play, keys)
        deploy(play)


def check_phase(play: Play[State], fight: Fight, boss: Combatant) -> None:
    """After a wound. A phase makes it a kind of its own, since its attacks change."""
    who = boss.who
    while isinstance(who, Opponent) and who.stats.phases:
        phase, *later = who.stats.phases
        if 100 * boss.hp > phase.at * boss.profile.max_hp:
            return
        stats = who.stats.model_copy(update={"phases": later, "items": [*who.stats.items, *phase.items]})
        who = who.model_copy(update={"stats": stats, "rank": who.rank + phase.ranks})
        boss.fighter.kind, boss.fighter.cooldowns, boss.fighter.pinned = kind_of(play.state, who), {}, False
        told = (
            Passage(phase.text, name=boss.name) if phase.text else Msg("hexgrid.battle.rages", name=boss.name)
        )
        play.log(Msg("hexgrid.battle.phase", text=told), Tone.STORY)
        for arrival in fight.encounter.reserve:
            arrival.round = arrival.round or fight.encounter.round + 1
