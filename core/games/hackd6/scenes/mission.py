"""The story of an evening: who asks for what and where, the twist, and how it ends."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.games.hackd6 import content
from core.games.hackd6.character.checks import follow_up
from core.games.hackd6.content import Turn
from core.games.hackd6.scenes.purse import gain_lead
from core.games.hackd6.scenes.telling import open_scene, tell
from core.games.hackd6.scenes.variety import something_new
from core.games.hackd6.state import Evening, Mission, Scene, SceneKind, State, Table

ACTIONS = Actions()
CREDITS_PER_SCENE = 2
CREDITS_PER_PIP = 5


def roll_mission(play: Table) -> Mission:
    return Mission(
        patron=something_new(play, "patron", content.PATRONS).id,
        goal=something_new(play, "goal", content.GOALS).id,
        place=something_new(play, "place", content.PLACES).id,
        twist=something_new(play, "twist", content.TWISTS).id,
    )


def twist_is(state: State, effect: Turn) -> bool:
    mission = state.mission
    return mission is not None and mission.twist_known and content.TWISTS[mission.twist].effect is effect


def twist_due(evening: Evening) -> bool:
    mission = evening.mission
    halfway = evening.played * 2 >= len(evening.track)
    return mission is not None and halfway and not mission.twist_known and mission.won is None


@ACTIONS.move
def reveal_twist(play: Table) -> None:
    state, mission = play.state, play.state.mission
    if mission is None or mission.twist_known:
        raise Refusal(Msg("hackd6.why.not_now"))
    twist, mission.twist_known = content.TWISTS[mission.twist], True
    scene = open_scene(play, Scene(kind=SceneKind.TWIST, subject=twist.id, over=True))
    if twist.effect is Turn.LEAD:
        scene.told.append(gain_lead(play))
        return
    if twist.effect is Turn.MEDKIT and state.playing():
        min(state.playing(), key=lambda one: one.medkits).medkits += 1
    tell(play, Msg(f"hackd6.twist.{twist.effect}", tag=twist.tag.label if twist.tag else ""), Tone.PLAIN)


def conclude(play: Table, won: bool) -> None:
    """End the mission, if there is one still open."""
    state, evening, mission = play.state, play.state.evening, play.state.mission
    if evening is None or mission is None or mission.won is not None:
        return
    goal, mission.won = content.GOALS[mission.goal], won
    tell(play, Msg("hackd6.scene.text", text=goal.success if won else goal.failure))
    if not won:
        tell(play, Msg("hackd6.mission.failed"))
        return
    rolled = follow_up(play, "reward", Msg("hackd6.mission.reward_roll"))
    reward = CREDITS_PER_SCENE * len(evening.track) + CREDITS_PER_PIP * rolled.total
    if twist_is(state, Turn.RICHER):
        reward *= 2
    elif twist_is(state, Turn.POORER):
        reward //= 2
    state.credits += reward
    tell(play, Msg("hackd6.mission.paid", n=reward), Tone.STORY, rolled.dice)
