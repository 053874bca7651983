"""Face to face with someone or something, before any blow is struck."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from fractions import Fraction

from core.base.message import Msg, Refusal, Text, Value
from core.dice.die import Die
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.games.hackd6 import content
from core.games.hackd6.character.checks import Check, best_check, follow_up, plain_attempt
from core.games.hackd6.character.gear import Pet
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Being, Condition, Cost, Habitat, Stat, Tag
from core.games.hackd6.fight.attack import less_highest
from core.games.hackd6.fight.budget import Menace, draw_enemies
from core.games.hackd6.fight.course import (
    STEALTH,
    bring,
    flee_check,
    hide_check,
    start_fight,
    surprise_enemies,
    warning,
)
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.health import inflict
from core.games.hackd6.fight.muster import bring_leader
from core.games.hackd6.fight.turns import finish_turn, spotlight
from core.games.hackd6.scenes.mission import conclude
from core.games.hackd6.scenes.obstacles import pay
from core.games.hackd6.scenes.purse import gain_lead
from core.games.hackd6.scenes.telling import PEACEFUL, STANDOFFS, close_scene, on_stage, open_scene, tell
from core.games.hackd6.scenes.variety import something_new
from core.games.hackd6.state import Scene, SceneKind, State, Table

ACTIONS = Actions()
TURNS_HOSTILE_UP_TO = 3
_EVEN = Fraction(1, 2)


class Tactic(StrEnum):
    TALK = auto()
    CALM = auto()
    TAME = auto()
    OUTWIT = auto()
    AMBUSH = auto()
    HIDE = auto()
    FLEE = auto()


_ICONS = {
    Tactic.TALK: "chat-outline",
    Tactic.CALM: "hand-peace",
    Tactic.TAME: "paw",
    Tactic.OUTWIT: "head-lightbulb-outline",
    Tactic.AMBUSH: "target-account",
    Tactic.HIDE: "eye-off",
    Tactic.FLEE: "run-fast",
}


def meet_enemies(play: Table, kind: SceneKind, menace: Menace, dice: Sequence[Die] = ()) -> None:
    open_scene(play, Scene(kind=kind), dice)
    creature, count = draw_enemies(play, menace)
    bring(play.state, creature, count)
    sight(play, [creature.noun.counted(count)], creature.description)


def meet_finale(play: Table) -> None:
    """A leader, from the mission's habitat while it has one that the party has not met, and its escort."""
    state = play.state
    open_scene(play, Scene(kind=SceneKind.FINALE))
    habitat = content.PLACES[state.mission.place].habitat if state.mission else Habitat.SHIP
    leaders = [key for key in content.TRICKS if key in content.CREATURES]
    unmet = [key for key in leaders if key not in state.recent.get("leader", ())]
    local = [key for key in unmet if content.lives_in(content.CREATURES[key], habitat)]
    leader = something_new(play, "leader", content.CREATURES, local or leaders)
    creature, count = draw_enemies(play, Menace.ESCORT)
    bring(state, creature, count)
    sight(play, [creature.noun.counted(count)])
    bring_leader(play, leader)
    play.log(Msg("hackd6.scene.text", text=leader.description), Tone.STORY)


def sight(play: Table, groups: list[Value], description: Text | None = None) -> None:
    play.log(Msg("hackd6.scene.sighted", enemies=groups), Tone.STORY)
    if description:
        play.log(Msg("hackd6.scene.text", text=description), Tone.STORY)
    if danger := warning(play.state):
        play.log(danger, Tone.BAD)


def meet_stranger(play: Table, dice: Sequence[Die]) -> None:
    people = content.PEOPLE
    person = something_new(play, "person", people, [key for key, one in people.items() if not one.trader])
    open_scene(play, Scene(kind=SceneKind.STRANGER, subject=person.id), dice)
    bring(play.state, *draw_enemies(play, Menace.STRANGER))
    for enemy in play.state.enemies.values():
        enemy.name, enemy.icon, enemy.being = person.name, person.icon, person.being
        enemy.grammar, enemy.drawing, enemy.picture, enemy.trait = person.grammar, person.drawing, None, None
        enemy.description, enemy.weapon, enemy.effect = Text(), Text(), None


def _lone_animal(state: State) -> Enemy | None:
    enemies = list(state.enemies.values())
    return enemies[0] if len(enemies) == 1 and enemies[0].being is Being.ANIMAL else None


def _tactics(state: State, scene: Scene) -> list[Tactic]:
    taming = [Tactic.TAME] if _lone_animal(state) else []
    if scene.kind is SceneKind.STRANGER:
        return [Tactic.TALK, Tactic.HIDE, Tactic.AMBUSH]
    if scene.kind is SceneKind.WILD:
        return [Tactic.CALM, *taming, Tactic.HIDE, Tactic.AMBUSH]
    if scene.kind is SceneKind.THREAT:
        return [Tactic.OUTWIT, Tactic.HIDE]
    if scene.kind is SceneKind.FINALE:
        return [Tactic.AMBUSH, Tactic.HIDE]
    return [Tactic.AMBUSH, Tactic.HIDE, Tactic.FLEE, *taming]


def _check(state: State, scene: Scene, actor: Character, tactic: Tactic) -> Check:
    enemies = list(state.enemies.values())
    machine = [Tag.MACHINE] if enemies[0].being is Being.MACHINE else []
    match tactic:
        case Tactic.TALK:
            stats = (Stat.INSTINCT, Stat.MIND) if machine else (Stat.INSTINCT,)
            return best_check(
                state, actor, stats, [Tag.PERSUADE, *machine, *content.PEOPLE[scene.subject].tags]
            )
        case Tactic.CALM:
            return Check(state, actor, Stat.INSTINCT, [Tag.ANIMAL])
        case Tactic.TAME:
            check = Check(state, actor, Stat.INSTINCT, [Tag.TAME])
            return check.add(Msg("hackd6.fight.challenge"), -enemies[0].challenge)
        case Tactic.OUTWIT:
            return Check(state, actor, Stat.MIND, [Tag.DEDUCE, *machine])
        case Tactic.AMBUSH:
            check = best_check(state, actor, STEALTH, [Tag.SURPRISE])
            return less_highest(check, [(one, one.defence) for one in enemies], Msg("hackd6.fight.defence"))
        case Tactic.HIDE:
            return hide_check(state, actor)
        case Tactic.FLEE:
            return flee_check(state, actor)


@ACTIONS.move
def face(play: Table, character: str, tactic: str) -> None:
    state, way = play.state, Tactic(tactic)
    scene, actor = on_stage(play, character, *STANDOFFS)
    if not state.enemies or way not in _tactics(state, scene):
        raise Refusal(Msg("hackd6.why.not_now"))
    play.needs(lambda: bool(state.enemies) and way in _tactics(state, scene))
    what = Msg(f"hackd6.tactic.{way}.tries", name=actor.noun)
    matters = scene.kind is SceneKind.FINALE
    tried = plain_attempt(play, "tactic", what, lambda: _check(state, scene, actor, way), matters)
    told = Msg(f"hackd6.tactic.{way}.{'success' if tried.success else 'failure'}", name=actor.noun)
    tried.tell(play, told)
    scene.told = [told]
    if way is Tactic.AMBUSH:
        finish_turn(play, actor)
        start_fight(play)
        if tried.success:
            surprise_enemies(play)
        elif Condition.SURPRISED not in actor.conditions:
            inflict(play, actor, Condition.SURPRISED)
    elif tried.success:
        _succeed(play, scene, actor, way)
    else:
        _fail(play, scene, actor)


def _succeed(play: Table, scene: Scene, actor: Character, tactic: Tactic) -> None:
    state = play.state
    if tactic is Tactic.HIDE:
        scene.hidden = actor.id
        return
    if tactic is Tactic.TALK:
        tell(play, Msg("hackd6.scene.text", text=content.PEOPLE[scene.subject].friendly))
        scene.told.append(gain_lead(play))
    elif tactic is Tactic.TAME and (animal := _lone_animal(state)):
        if actor.pet:
            tell(play, Msg("hackd6.scene.sets_free", name=actor.noun, pet=actor.pet.noun))
        actor.pet = Pet(
            name=animal.name, grammar=animal.grammar, icon=animal.icon, hp=animal.hp, max_hp=animal.max_hp
        )
        tell(play, Msg("hackd6.scene.adopts", name=actor.noun, pet=actor.pet.noun), Tone.GOOD)
    finish_turn(play, actor)
    close_scene(play, scene, went_well=True)


def _fail(play: Table, scene: Scene, actor: Character) -> None:
    fighting = True
    if scene.kind is SceneKind.THREAT:
        fighting = False
        tell(play, Msg("hackd6.scene.narrow_escape"))
        pay(play, actor, Cost.WOUND)
    elif scene.kind in PEACEFUL:
        mood = follow_up(play, "mood", Msg("hackd6.scene.mood_roll", value=TURNS_HOSTILE_UP_TO))
        fighting = mood.total <= TURNS_HOSTILE_UP_TO
        tell(
            play, Msg("hackd6.scene.turns_hostile" if fighting else "hackd6.scene.goes_away"), dice=mood.dice
        )
    finish_turn(play, actor)
    if fighting:
        start_fight(play)
    else:
        close_scene(play, scene, went_well=False)


@ACTIONS.move
def join_battle(play: Table, character: str) -> None:
    scene, actor = on_stage(play, character, *STANDOFFS)
    finish_turn(play, actor)
    fight = start_fight(play)
    if hidden := play.state.characters.get(scene.hidden or ""):
        fight.stance(hidden).hidden, fight.next_up = True, hidden.id


@ACTIONS.move
def move_on(play: Table) -> None:
    """Leave the scene as it is. In the finale that wins the mission only if nobody stands in the way."""
    state, scene = play.state, play.state.scene
    if scene is None or scene.over or state.fight:
        raise Refusal(Msg("hackd6.why.not_now"))
    unopposed, scene.told = not state.enemies, []
    if scene.hidden and (actor := spotlight(state)):
        finish_turn(play, actor)
    tell(play, Msg("hackd6.scene.slips_away" if scene.hidden else "hackd6.scene.moves_on"))
    if scene.kind is SceneKind.FINALE:
        conclude(play, won=unopposed)
    close_scene(play, scene)


def standoff_steps(state: State, scene: Scene, actor: Character) -> Iterator[Step]:
    leaving = "give_up" if scene.kind is SceneKind.FINALE else "slip_away" if scene.hidden else "leave"
    if not state.enemies:
        yield Step(Msg("hackd6.step.leave.leave"), Call("move_on"), icon="walk")
        return
    leave = Step(Msg(f"hackd6.step.leave.{leaving}"), Call("move_on"), icon="walk")
    danger = warning(state)
    label = (
        "hackd6.step.strike"
        if scene.hidden
        else "hackd6.step.fight_anyway"
        if danger
        else "hackd6.step.fight"
    )
    fight = Step(
        Msg(label), Call("join_battle", character=actor.id), danger, "alert" if danger else "sword-cross"
    )
    avoiding = scene.kind is not SceneKind.FINALE and (
        scene.kind in PEACEFUL or danger is not None or _battered(state)
    )
    if scene.hidden:
        yield from (leave, fight) if avoiding else (fight, leave)
        return
    checks = {tactic: _check(state, scene, actor, tactic) for tactic in _tactics(state, scene)}
    steps = {
        tactic: Step(
            Msg("hackd6.step.with_chance", what=Msg(f"hackd6.tactic.{tactic}.step"), chance=check.chance),
            Call("face", character=actor.id, tactic=tactic.value),
            Msg("hackd6.tactic.hint", sum=check.sum, effect=Msg(f"hackd6.tactic.{tactic}.effect")),
            _ICONS[tactic],
            opens=True,
        )
        for tactic, check in checks.items()
    }
    best = _best_tactic(state, actor, checks, avoiding)
    yield steps[best] if best and checks[best].needed else leave if scene.kind in PEACEFUL else fight
    yield fight
    yield from steps.values()
    if scene.kind in (*PEACEFUL, SceneKind.FINALE, SceneKind.OWN_TABLE):
        yield leave


def _battered(state: State) -> bool:
    party = state.playing()
    return sum(one.hp for one in party) * 5 < sum(one.max_hp for one in party) * 2


def _best_tactic(
    state: State, actor: Character, checks: dict[Tactic, Check], avoiding: bool
) -> Tactic | None:
    if avoiding:
        if Tactic.TAME in checks and actor.pet is None and checks[Tactic.TAME].chance >= _EVEN:
            return Tactic.TAME
        friendly = [tactic for tactic in checks if tactic in (Tactic.TALK, Tactic.CALM)]
        evasive = [tactic for tactic in checks if tactic not in (Tactic.AMBUSH, Tactic.TAME)]
        return max(friendly or evasive, key=lambda tactic: checks[tactic].chance)
    if state.knows(actor, "sneak_attack"):
        return Tactic.HIDE
    return Tactic.AMBUSH if Tactic.AMBUSH in checks and checks[Tactic.AMBUSH].chance >= _EVEN else None
