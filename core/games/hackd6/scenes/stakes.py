"""What a deed of the table's own can win, and what it costs when it fails."""

from collections.abc import Callable

from core.base.message import Msg
from core.engine.events import Tone
from core.engine.prompts import Choice, Option
from core.games.hackd6.character.checks import Check
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import OBSTACLES, Condition, Cost
from core.games.hackd6.fight.attack import less_highest
from core.games.hackd6.fight.course import start_fight
from core.games.hackd6.fight.health import effect_on, hurt, inflict, take_back_loot
from core.games.hackd6.fight.morale import are_losing
from core.games.hackd6.fight.turns import finish_turn
from core.games.hackd6.scenes.mission import conclude
from core.games.hackd6.scenes.obstacles import WOUND, get_past, pay
from core.games.hackd6.scenes.purse import gain_lead
from core.games.hackd6.scenes.telling import close_scene, tell
from core.games.hackd6.state import Scene, SceneKind, State, Table

_FAILED = "deed"  # in `State.spent`, once for each
_SETTLED, _STORY_ONLY = "yes", "no"


def raise_the_stakes(check: Check) -> None:
    """A success can end a fight, so enemies who still expect to win resist it."""
    state = check.state
    check.add(Msg("hackd6.stakes.retry"), -state.spent.count(_FAILED))
    if state.enemies and (state.fight or state.leader):
        less_highest(
            check, [(one, one.defence) for one in state.enemies.values()], Msg("hackd6.fight.defence")
        )
        check.add(Msg("hackd6.stakes.resolve"), 0 if are_losing(state) else -1 - bool(state.leader))
    check.notes.append(Msg("hackd6.stakes.note"))


def _open_scene(state: State, kind: SceneKind | None = None) -> Scene | None:
    scene = state.scene
    return scene if scene and not scene.over and not state.fight and kind in (None, scene.kind) else None


def _ask(play: Table, actor: Character, title: Msg, options: Callable[[], list[Option]]) -> str:
    return play.choose(lambda: Choice(key="settles", title=title, options=options(), actor=actor.id))


def _gains(state: State) -> list[Option]:
    trader = _open_scene(state, SceneKind.TRADER)
    offered = {
        _SETTLED: _open_scene(state) and (state.enemies or _open_scene(state, SceneKind.OBSTACLE)),
        "surrender": state.enemies,
        "rout": state.enemies,
        "condition": state.enemies,
        "bargain": trader and trader.stall and not trader.stall.haggled,
        "advantage": True,
        _STORY_ONLY: True,
    }
    return [
        Option(key, Msg(f"hackd6.stakes.gain.{key}"), Msg(f"hackd6.stakes.means.{key}"))
        for key, fits in offered.items()
        if fits
    ]


def reap(play: Table, actor: Character) -> None:
    """The table picks what the success earns. It ends the character's turn."""
    state = play.state
    gain = _ask(play, actor, Msg("hackd6.stakes.what_gain"), lambda: _gains(state))
    scene = _open_scene(state)
    if gain in (_SETTLED, "surrender", "rout"):
        _clear_the_way(play, actor, gain)
        return
    if gain == "condition":
        _hamper(play, actor)
    elif gain == "bargain" and scene and scene.stall:
        scene.stall.haggled = True
        tell(play, Msg("hackd6.market.halved", name=actor.noun), Tone.GOOD)
    elif gain == "advantage":
        state.upper_hand = True
        play.log(Msg("hackd6.stakes.upper_hand", name=actor.noun), Tone.GOOD)
    finish_turn(play, actor)


def _clear_the_way(play: Table, actor: Character, how: str) -> None:
    state, scene, enemies = play.state, _open_scene(play.state), list(play.state.enemies.values())
    if scene:
        scene.told = []
    if how == _SETTLED:
        tell(play, Msg("hackd6.declare.got_past", name=actor.noun))
    else:
        tell(play, Msg(f"hackd6.stakes.done.{how}", enemies=[one.noun for one in enemies]))
    for enemy in enemies:
        take_back_loot(play, enemy)
    if how == "surrender":
        gain_lead(play)
    state.enemies = {}
    if scene and scene.kind is SceneKind.OBSTACLE:
        get_past(play, scene, actor, success=True)
        return
    finish_turn(play, actor)
    if scene:
        if scene.kind is SceneKind.FINALE:
            conclude(play, won=True)
        close_scene(play, scene, went_well=True)


def _hamper(play: Table, actor: Character) -> None:
    state = play.state
    play.needs(lambda: bool(state.enemies))

    def whom() -> Choice:
        options = [Option(one.id, one.noun) for one in state.enemies.values()]
        return Choice(key="hampered", title=Msg("hackd6.stakes.whom"), options=options, actor=actor.id)

    enemy = state.enemies[play.choose(whom) if len(state.enemies) > 1 else next(iter(state.enemies))]
    play.needs(lambda: state.is_here(enemy))
    options = [Option(one.value, one.label_for(enemy.noun), effect_on(enemy, one)) for one in Condition]
    title = Msg("hackd6.stakes.which", enemy=enemy.noun)
    condition = play.choose(Choice(key="condition", title=title, options=options, actor=actor.id))
    inflict(play, enemy, Condition(condition), turns=2)


def _prices(state: State, actor: Character) -> list[Option]:
    """Only those that would really be felt."""
    if obstacle := _open_scene(state, SceneKind.OBSTACLE):
        risk = Msg(f"hackd6.cost.risk.{OBSTACLES[obstacle.subject].cost}")
        return [Option(_SETTLED, Msg("hackd6.stakes.force_through"), risk)]
    threat = _open_scene(state, SceneKind.THREAT)
    carries = any(
        one.medkits or one.carried(Ware.RESOURCE) or one.carried(Ware.ARTEFACT) for one in state.seated()
    )
    offered = {
        "attacked": state.enemies and not state.fight and not threat,
        Cost.WOUND: actor.hp > 1 or state.fight,
        "prone": state.fight and Condition.PRONE not in actor.conditions,
        Cost.CREDITS: state.credits and not state.fight,
        Cost.ITEM: carries,
        Cost.ALARM: state.evening and not (state.evening.alarm or state.fight),
    }
    keys = [str(key) for key, fits in offered.items() if fits] or [Cost.WOUND.value]
    return [Option(key, Msg(f"hackd6.stakes.price.{key}", name=actor.noun)) for key in keys]


def pay_for_it(play: Table, actor: Character) -> None:
    """The table picks the price of the failure, and the next try in the scene is harder."""
    state = play.state
    price = _ask(play, actor, Msg("hackd6.stakes.what_price"), lambda: _prices(state, actor))
    state.spent.append(_FAILED)
    if price == _SETTLED and state.scene:
        get_past(play, state.scene, actor, success=False)
        return
    if price == Cost.WOUND and state.fight:
        play.log(Msg("hackd6.cost.wound", name=actor.noun, hp=min(WOUND, actor.hp)), Tone.BAD)
        hurt(play, actor, WOUND)
    elif price in tuple(Cost):
        pay(play, actor, Cost(price))
    finish_turn(play, actor)
    if price == "prone":
        inflict(play, actor, Condition.PRONE)
    elif price == "attacked":
        start_fight(play)
        inflict(play, actor, Condition.SURPRISED)
