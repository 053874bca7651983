"""Starts a fight from a short request: a map, an objective, and opponents who match the crew."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from core.base.message import Msg, Noun, Refusal, Text
from core.content.catalogue import Catalogue
from core.content.creature import Creature
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight import objectives
from core.games.hexgrid.fight.encounter import Arrival, Encounter, Goal, Opponent, OpponentStats, Phase
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.maps import BattleMap, Setting, ready_maps, varied
from core.games.hexgrid.fight.reserves import announce, bring_up, enter, kind_of
from core.games.hexgrid.fight.scaling import Band, measure, muster
from core.games.hexgrid.fight.turns import enlist
from core.games.hexgrid.state import State

_PLAIN = {"game": "hexgrid", "stats": {"might": 12}}
CREATURES = Catalogue.of_file("hexgrid", "creatures", Creature, **_PLAIN)
FRIENDS = Catalogue.of_file("hexgrid", "friends", Creature, **_PLAIN)
USUAL_EXPERIENCE = 2
_ROUT_WEIGHT = 1.8  # against 1 for each other objective that suits
_WAVES = {Goal.HOLD: (2, 3, 4), Goal.PROTECT: (3,), Goal.SINK: (3,), Goal.ESCAPE: (2,)}  # their rounds
_SEASIDE = (Setting.DECK, Setting.DOCK, Setting.FORT)
_WARD_HP = 0.27  # of all that the crew can take
_POWDER = 1.6  # times a pirate's damage in a turn


@dataclass(frozen=True, kw_only=True)
class FightRequest:
    foes: Sequence[str | Creature] = ()  # kinds, not figures; one that is named twice comes twice as often
    boss: str | Creature | None = None
    boss_name: Noun | None = None
    strength: float = 1.0  # at 1, the crew wins about four fights in five
    objective: str = ""  # else one that suits the place
    place: str = ""  # a ready map or a setting; else the foes' habitat
    ward_name: Noun | None = None  # of whoever is protected
    hands: int = 0  # who fight beside the crew, over and above the scaling
    story: Text = field(default_factory=Text)
    experience: int | None = None
    penalty: bool = True
    own_scene: bool = False  # it is a scene by itself, and says so when it ends


def start_fight(play: Play[State], request: FightRequest) -> None:
    """It asks nothing. A map that the table has chosen stays."""
    state = play.state
    if state.encounter is not None:
        raise Refusal(Msg("engine.still_fighting"))
    boss = _creature(request.boss) if request.boss else None
    foes = [_creature(foe) for foe in request.foes] or [CREATURES["hexgrid.deckhand"]]
    if not (state.map_chosen and state.battle_map):
        maps = fitting_maps(request.place, (boss or foes[0]).habitat)
        by_the_sea = [key for key in maps if request.objective == Goal.SINK and _has_sea(ready_maps()[key])]
        ready = ready_maps()[play.pick("map", by_the_sea or maps)]
        state.battle_map = varied(ready, Random(play.draw("layout", lambda dice, _: dice.getrandbits(32))))
    encounter = open_encounter(play, request.story)
    kinds = [opponent_of(foe) for foe in foes]
    goal = Goal(request.objective or _any_goal(play, kinds))
    encounter.objective = objectives.new_objective(goal, len(state.playing()))
    encounter.penalty, encounter.own_scene = request.penalty, request.own_scene
    usual = max(1, round(USUAL_EXPERIENCE * request.strength + bool(boss)))
    encounter.experience = usual if request.experience is None else request.experience
    ours = measure(state.playing(), state.switches)
    encounter.powder = max(3, round(_POWDER * ours.damage / ours.pirates))

    leader = _as_boss(opponent_of(boss)) if boss else None
    if leader is None and goal is Goal.CAPTAIN:
        leader = kinds[0].model_copy(update={"grade": "elite"})
    rounds: Sequence[int | None] = _WAVES.get(goal, (None,) if boss else ())
    in_a_wave = (ours.pirates + 2) // 3
    leader = leader and _named(leader, request.boss_name)
    band = muster(
        state.playing(), state.switches, kinds, leader, goal, request.strength, len(rounds) * in_a_wave
    )
    keys = _take_the_field(state, encounter, band, [when for when in rounds for _ in range(in_a_wave)])
    if goal is Goal.CAPTAIN:
        encounter.objective.figure = keys[0]
    if goal is Goal.PROTECT:
        ward = opponent_of(FRIENDS["passenger"]).model_copy(
            update={"hp": max(5, round(_WARD_HP * ours.endurance))}
        )
        encounter.objective.figure = enter(state, kind_of(state, _named(ward, request.ward_name)), ally=True)
    for _ in range(request.hands):
        enter(state, kind_of(state, opponent_of(FRIENDS["hand"])), ally=True)
    announce(play, keys)
    enlist(play)
    fight = Fight(state)
    play.log(Msg("hexgrid.goal.told", goal=objectives.title(fight), rule=objectives.rule(fight)), Tone.STORY)


def reinforce(play: Play[State], foes: Sequence[Creature], strength: float) -> None:
    """More opponents for the fight under way. Those for whom there is no room come later."""
    state, encounter = play.state, Fight(play.state).encounter
    band = muster(
        state.playing(), state.switches, [opponent_of(foe) for foe in foes], None, Goal.ROUT, strength
    )
    encounter.reserve += [
        Arrival(kind=kind_of(state, one), round=max(1, encounter.round)) for one in band.others
    ]
    bring_up(play)


def open_encounter(play: Play[State], story: Text) -> Encounter:
    """With nobody in it yet."""
    state = play.state
    state.encounter, state.opponents, state.story = Encounter(), {}, story
    state.encounters += 1
    play.log(Msg("hexgrid.fight.begins", number=state.encounters), Tone.SCENE)
    return state.encounter


def opponent_of(creature: Creature) -> Opponent:
    stats = OpponentStats.checked(creature.stats)
    return Opponent(
        name=creature.name,
        grammar=creature.grammar,
        description=creature.description,
        icon=creature.icon,
        drawing=creature.drawing,
        picture=creature.picture,
        challenge=creature.challenge,
        stats=stats,
        grade="boss" if stats.phases else "ordinary",
    )


def _creature(named: str | Creature) -> Creature:
    return CREATURES[f"hexgrid.{named.removeprefix('hexgrid.')}"] if isinstance(named, str) else named


def _as_boss(opponent: Opponent) -> Opponent:
    stats = opponent.stats.model_copy(update={"phases": opponent.stats.phases or [Phase(at=50)]})
    return opponent.model_copy(update={"stats": stats, "grade": "boss"})


def _named(opponent: Opponent, name: Noun | None) -> Opponent:
    return opponent.model_copy(update={"name": Text(name.raw), "grammar": name.grammar}) if name else opponent


def fitting_maps(place: str, habitat: Text) -> list[str]:
    """A habitat is named like a ready map, and stands for all maps of that setting."""
    maps, names = ready_maps(), {form.casefold() for form in habitat.forms()}
    homes = {one.setting for one in maps.values() if names & {form.casefold() for form in one.name.forms()}}
    return (
        [key for key, one in maps.items() if one.setting == place]
        or [key for key in maps if key == place]
        or [key for key, one in maps.items() if one.setting in homes]
        or list(maps)
    )


def _has_sea(battle_map: BattleMap) -> bool:
    return battle_map.setting in _SEASIDE and any(Terrain.WATER in row for row in battle_map.rows)


def _any_goal(play: Play[State], kinds: Sequence[Opponent]) -> str:
    assert play.state.battle_map is not None
    setting, sailors = play.state.battle_map.setting, not any(kind.stats.beast for kind in kinds)
    suits = {
        Goal.SINK: sailors and _has_sea(play.state.battle_map),
        Goal.BOARD: sailors and setting is Setting.DECK,
    }
    goals = [goal for goal in Goal if suits.get(goal, True)]
    return play.pick("objective", goals, [_ROUT_WEIGHT if goal is Goal.ROUT else 1 for goal in goals])


def _take_the_field(state: State, encounter: Encounter, band: Band, later: Sequence[int | None]) -> list[str]:
    """The last of the band wait for their rounds. Gives the figures of the others, the leader first."""
    first = band.others[: max(1, len(band.others) - len(later))]
    for one, when in zip(band.others[len(first) :], later, strict=False):
        encounter.reserve.append(Arrival(kind=kind_of(state, one), round=when))
    return [enter(state, kind_of(state, one)) for one in ([band.leader] if band.leader else []) + first]
