"""Something in the way, with two or three ways past it."""

from collections.abc import Iterator

from core.base.message import Msg
from core.engine.actions import Actions, Call, Stakes, Step
from core.engine.events import Tone
from core.games.hackd6 import content
from core.games.hackd6.character.checks import Check, follow_up, plain_attempt
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Approach, Cost
from core.games.hackd6.fight.budget import Menace, draw_enemies
from core.games.hackd6.fight.course import bring, start_fight
from core.games.hackd6.fight.health import graze
from core.games.hackd6.fight.turns import finish_turn
from core.games.hackd6.scenes.purse import lose_credits, lose_medkit, lose_one
from core.games.hackd6.scenes.telling import close_scene, on_stage, open_scene, tell
from core.games.hackd6.scenes.variety import something_new
from core.games.hackd6.state import Scene, SceneKind, State, Table

ACTIONS = Actions()
WOUND = 2


def meet_obstacle(play: Table) -> None:
    mission, catalogue = play.state.mission, content.OBSTACLES
    habitat = content.PLACES[mission.place].habitat if mission else None
    fitting = [key for key, obstacle in catalogue.items() if habitat is None or obstacle.fits(habitat)]
    open_scene(
        play, Scene(kind=SceneKind.OBSTACLE, subject=something_new(play, "obstacle", catalogue, fitting).id)
    )


def _check(state: State, actor: Character, approach: Approach) -> Check:
    return Check(state, actor, approach.stat, approach.tags).add(
        Msg("hackd6.test.difficulty"), approach.modifier
    )


@ACTIONS.move
def overcome(play: Table, character: str, approach: int) -> None:
    scene, actor = on_stage(play, character, SceneKind.OBSTACLE)
    obstacle = content.OBSTACLES[scene.subject]
    way = obstacle.approaches[approach]
    what = Msg("hackd6.obstacle.tries", name=actor.noun, approach=way.label)
    tried = plain_attempt(play, "obstacle", what, lambda: _check(play.state, actor, way))
    verdict = "hackd6.obstacle.success" if tried.success else "hackd6.obstacle.failure"
    tried.tell(play, Msg(verdict, name=actor.noun, approach=way.label))
    if tried.success:
        tell(play, Msg("hackd6.scene.text", text=way.success))
    get_past(play, scene, actor, tried.success)


def get_past(play: Table, scene: Scene, actor: Character, success: bool) -> None:
    """The party gets past either way, but a failure has its cost."""
    obstacle = content.OBSTACLES[scene.subject]
    if not success:
        tell(play, Msg("hackd6.scene.text", text=obstacle.failure))
    if not success and obstacle.cost is not Cost.FIGHT:
        pay(play, actor, obstacle.cost)
    finish_turn(play, actor)
    if not success and obstacle.cost is Cost.FIGHT and play.state.playing():
        scene.over = True
        creature, count = draw_enemies(play, Menace.WEAK)
        bring(play.state, creature, count)
        play.log(Msg("hackd6.fight.arrives", enemies=creature.noun.counted(count)), Tone.BAD)
        start_fight(play)
    else:
        close_scene(play, scene, success)


def pay(play: Table, actor: Character, cost: Cost) -> None:
    state, dice = play.state, None
    told: Msg | None = None
    if cost is Cost.WOUND:
        lost = graze(actor, WOUND)
        told = Msg("hackd6.cost.wound", name=actor.noun, hp=lost) if lost else None
    elif cost is Cost.STRAIN:
        told = Msg("hackd6.cost.strain") if sum(graze(one, 1) for one in state.playing()) else None
    elif cost is Cost.CREDITS and state.credits:
        rolled = follow_up(play, "cost", Msg("hackd6.cost.credits_roll"))
        told, dice = lose_credits(state, rolled.total), rolled.dice
    elif cost is Cost.ITEM:
        told = lose_one(state, Ware.RESOURCE) or lose_medkit(state) or lose_one(state, Ware.ARTEFACT)
    elif cost is Cost.ALARM and state.evening:
        state.evening.alarm, told = True, Msg("hackd6.cost.alarm")
    tell(play, told or Msg("hackd6.purse.nothing_to_lose"), Tone.BAD, dice or ())


def obstacle_steps(state: State, scene: Scene, actor: Character) -> Iterator[Step]:
    """The likeliest approach first."""
    if scene.subject not in content.OBSTACLES:
        yield Step(Msg("hackd6.step.leave.leave"), Call("move_on"), icon="walk")
        return
    obstacle = content.OBSTACLES[scene.subject]
    checks = [_check(state, actor, way) for way in obstacle.approaches]
    for place in sorted(range(len(checks)), key=lambda place: -checks[place].chance):
        check = checks[place]
        stakes = Stakes(
            who=actor.noun,
            chance=check.chance,
            text=check.sum,
            risk=[Msg(f"hackd6.cost.stake.{obstacle.cost}")],
        )
        label = Msg("hackd6.scene.text", text=obstacle.approaches[place].label)
        yield Step(label, Call("overcome", character=actor.id, approach=place), stakes=stakes)
