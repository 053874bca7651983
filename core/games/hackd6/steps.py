"""What the table can do next. The first step is the one that a sensible crew would take."""

from collections.abc import Iterable, Iterator

from core.base.message import Msg
from core.engine.actions import Call, Step
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.character.growth import growth_steps
from core.games.hackd6.character.healing import healing_steps, sensible_cure
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import GOALS, Condition
from core.games.hackd6.fight import steps as fight
from core.games.hackd6.fight.turns import spotlight
from core.games.hackd6.scenes.evening import TRACKS, mission_is_open
from core.games.hackd6.scenes.farewell import farewell_step, to_mourn
from core.games.hackd6.scenes.finds import artefact_steps, sensible_work, workshop_steps
from core.games.hackd6.scenes.market import buying_steps, goods, selling_steps, trader_steps
from core.games.hackd6.scenes.mission import twist_due
from core.games.hackd6.scenes.obstacles import obstacle_steps
from core.games.hackd6.scenes.roll_call import worth_asking
from core.games.hackd6.scenes.standoffs import standoff_steps
from core.games.hackd6.state import Beat, Evening, SceneKind, State

_SCENE_STEPS = {
    SceneKind.OBSTACLE: obstacle_steps,
    SceneKind.ARTEFACT: artefact_steps,
    SceneKind.TRADER: trader_steps,
}


def steps(state: State) -> Iterator[Step]:
    return _each_once(_in_fight(state) if state.fight else _at_peace(state))


def between_written_scenes(state: State, onward: Step) -> Iterator[Step]:
    """A campaign's next step, in the place of the track's."""
    return _each_once(_at_peace(state, onward))


def _each_once(offered: Iterator[Step]) -> Iterator[Step]:
    """The parts may repeat a step, to suggest it ahead of its usual place."""
    seen: list[Call] = []
    for step in offered:
        if step.call not in seen:
            seen.append(step.call)
            yield step


def _in_fight(state: State) -> Iterator[Step]:
    yield fight.suggested(state)
    yield from fight.others(state)


def _at_peace(state: State, onward: Step | None = None) -> Iterator[Step]:
    actor, scene = spotlight(state), state.scene
    if dead := to_mourn(state):
        yield farewell_step(dead)
        return
    if actor is None:
        yield from _with_nobody_up(state)
        return
    if Condition.PARALYSED in actor.conditions:
        yield fight.end_turn_step(actor, automatic=True)
        return
    if scene and not scene.over:
        yield from _SCENE_STEPS.get(scene.kind, standoff_steps)(state, scene, actor)
    else:
        yield from _between_scenes(state, actor, onward)
    if Condition.PRONE in actor.conditions:
        yield fight.stand_up_step(actor)
    more = Msg("hackd6.group.other")
    yield fight.try_step(actor, more if state.enemies or goods(state) or onward else None)
    if not onward and (state.evening or (scene and not scene.over)):
        yield from fight.hand_on_steps(actor, state.able())
    if goods(state):
        yield from _grouped(Msg("hackd6.group.buy"), buying_steps(state))
        yield from _grouped(Msg("hackd6.group.sell"), selling_steps(state, tuple(Ware)))
    elif not state.enemies:
        yield from _grouped(more, selling_steps(state, (Ware.ARTEFACT, Ware.RESOURCE)))
    for healer in state.able():
        yield from _grouped(
            more, (step for step in healing_steps(state, healer) if healer is actor or not step.blocked)
        )
    if scene is None or scene.over:
        yield from _grouped(more, workshop_steps(state, actor))
        call = Call("extra_encounter", character=actor.id)
        yield Step(Msg("hackd6.step.extra_encounter"), call, icon="dice-multiple-outline", group=more)
    yield from _grouped(more, fight.ability_steps(state, actor))
    if state.evening and not onward:
        yield from _grouped(more, [_end_step(state)])


def _grouped(group: Msg, members: Iterable[Step]) -> Iterator[Step]:
    for step in members:
        step.group = group
        yield step


def _with_nobody_up(state: State) -> Iterator[Step]:
    if state.playing():
        yield fight.come_round_step()
        yield fight.perish_step()
        return
    if state.evening and state.evening.played >= len(state.evening.track):
        yield _end_step(state)
    yield Step(Msg("hackd6.step.ready_made"), Call("ready_made"), icon="account-group")
    yield Step(
        Msg("hackd6.step.random_character"), Call("add_random_character"), icon="dice-multiple-outline"
    )
    if state.evening:
        yield _end_step(state)


def _between_scenes(state: State, actor: Character, onward: Step | None) -> Iterator[Step]:
    evening = state.evening
    for character in state.playing():
        if growing := next(growth_steps(state, character), None):
            yield growing
            break
    if onward:
        yield from () if state.in_port else _chores(state, actor, under_way=state.tonight is not None)
        yield onward
    elif evening is None:
        yield from _beginnings(state)
    elif evening.played >= len(evening.track):
        yield _end_step(state)
    else:
        yield from _chores(state, actor, under_way=evening.played > 0)
        yield _onward_step(state, evening, actor)


def _chores(state: State, actor: Character, under_way: bool) -> Iterator[Step]:
    cures = (sensible_cure(state, healer) for healer in state.able())
    if chore := next(filter(None, cures), None) or (sensible_work(state, actor) if under_way else None):
        yield chore


def _beginnings(state: State) -> Iterator[Step]:
    if (paused := state.unfinished) and paused.mission:
        label = Msg("hackd6.step.resume", goal=GOALS[paused.mission.goal].name)
        hint = Msg("hackd6.step.scenes_left", n=len(paused.track) - paused.played)
        yield Step(label, Call("resume_mission"), hint, "map-marker-path")
    for length, tracks in TRACKS.items():
        call = Call("begin_session", length=length)
        yield Step(
            Msg(f"hackd6.step.begin.{length}"),
            call.having(roll_call=True) if worth_asking(state) else call,
            Msg("hackd6.step.begin_anew" if paused else "hackd6.step.begin_hint", n=len(tracks[0])),
            "rocket-launch",
        )


def _onward_step(state: State, evening: Evening, actor: Character) -> Step:
    if twist_due(evening):
        return Step(Msg("hackd6.step.onward"), Call("reveal_twist"), icon="arrow-right-bold")
    beat, call = evening.track[evening.played], Call("next_scene", character=actor.id)
    if beat is Beat.ENCOUNTER:
        label = Msg("hackd6.scene.encounter_roll", name=actor.noun)
        return Step(label, call, icon="dice-6-outline", opens=not state.has_own_table)
    onward = Msg("hackd6.step.onward" if evening.played else "hackd6.step.set_out")
    return Step(Msg("hackd6.step.finale") if beat is Beat.FINALE else onward, call, icon="arrow-right-bold")


def _end_step(state: State) -> Step:
    hint = Msg("hackd6.step.pause_hint" if mission_is_open(state) else "hackd6.step.end_hint")
    return Step(Msg("hackd6.step.end_session"), Call("end_session"), hint, "weather-night")
