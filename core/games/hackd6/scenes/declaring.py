"""Whatever a player thinks of: any action, with the stat that fits."""

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Choice, Option, Question
from core.engine.roll import Selections, Selector
from core.games.hackd6.character.checks import Check, attempt, follow_up
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import OBSTACLES, Stat, Tag
from core.games.hackd6.fight.turns import acting, finish_turn
from core.games.hackd6.scenes.obstacles import get_past
from core.games.hackd6.scenes.telling import close_scene, tell
from core.games.hackd6.state import Scene, SceneKind, State, Table

ACTIONS = Actions()
_UNTAGGED = "none"
_MODIFIERS = ("1", "0", "-1", "-2")


@ACTIONS.move
def try_something(play: Table, character: str) -> None:
    """As the character's turn."""
    actor = acting(play, character)
    success, state, scene = _declare(play, actor), play.state, play.state.scene
    if scene is None or not _could_settle(state, scene, success) or not _settles(play, scene, actor, success):
        finish_turn(play, actor)
        return
    if success:
        scene.told = []
        tell(play, Msg("hackd6.declare.got_past", name=actor.noun))
    if scene.kind is SceneKind.OBSTACLE:
        get_past(play, scene, actor, success)
    else:
        finish_turn(play, actor)
        close_scene(play, scene, went_well=True)


def _could_settle(state: State, scene: Scene, success: bool) -> bool:
    if state.fight or scene.over or scene.kind is SceneKind.FINALE:
        return False
    return scene.kind is SceneKind.OBSTACLE or (success and bool(state.enemies))


def _settles(play: Table, scene: Scene, actor: Character, success: bool) -> bool:
    """Only the table knows whether the deed was a way past, or beside the point."""
    play.needs(lambda: play.state.scene is scene and not scene.over)
    risk = [] if success else [Msg(f"hackd6.cost.risk.{OBSTACLES[scene.subject].cost}")]
    options = [
        Option("yes", Msg("hackd6.declare.settles.yes" if success else "hackd6.declare.settles.pay")),
        Option("no", Msg("hackd6.declare.settles.no")),
    ]
    title = Msg("hackd6.declare.settles")
    choice = Choice(key="settles", title=title, lines=risk, options=options, actor=actor.id)
    return play.choose(choice) == "yes"


@ACTIONS.correction
def declare_action(play: Table, character: str) -> None:
    """Out of turn, even while another roll waits."""
    _declare(play, acting(play, character))


def _declare(play: Table, actor: Character) -> bool:
    """Whether it succeeds."""
    state = play.state
    title = Msg("hackd6.declare.what", name=actor.noun)
    deed = play.text(
        Question(key="deed", title=title, placeholder=Msg("hackd6.declare.example"), actor=actor.id)
    )

    def build(selections: Selections) -> tuple[Check, Msg]:
        stat = Stat(selections.among("stat", tuple(Stat), actor.best_stat))
        tag = selections.among("tag", tuple(Tag), _UNTAGGED)
        modifier = selections.among("modifier", _MODIFIERS, "0")
        check = Check(state, actor, stat, () if tag == _UNTAGGED else [Tag(tag)])
        check.add(Msg("hackd6.test.difficulty"), int(modifier))
        stats = [
            Option(
                one.value,
                Msg("hackd6.test.stat", stat=one.label, value=value),
                Msg(f"hackd6.declare.use.{one}"),
            )
            for one, value in actor.stats.items()
        ]
        tags = [
            Option(_UNTAGGED, Msg("hackd6.declare.untagged")),
            *(Option(one.value, one.label) for one in Tag),
        ]
        modifiers = [Option(one, Msg(f"hackd6.declare.modifier.{one}")) for one in _MODIFIERS]
        check.selectors += [
            Selector("stat", Msg("hackd6.declare.stat"), stats, stat.value),
            Selector("tag", Msg("hackd6.declare.tag"), tags, tag),
            Selector("modifier", Msg("hackd6.declare.modifier"), modifiers, modifier),
        ]
        check.offer_boosts(selections)
        return check, Msg("hackd6.declare.tries", name=actor.noun)

    tried = attempt(play, "declared", build)
    outcome = "success" if tried.success else "failure"
    if deed:
        tried.tell(play, Msg(f"hackd6.declare.deed.{outcome}", name=actor.noun, deed=deed))
    else:
        tried.tell(play, Msg(f"hackd6.declare.bare.{outcome}", name=actor.noun, stat=tried.check.stat.label))
    if tried.success and Tag.PERSUADE in tried.check.tags and state.knows(actor, "authority"):
        turns = follow_up(play, "obeyed", Msg("hackd6.power.how_long"), actor)
        play.log(Msg("hackd6.declare.obeyed", name=actor.noun, n=turns.total), Tone.GOOD, dice=turns.dice)
    return tried.success
