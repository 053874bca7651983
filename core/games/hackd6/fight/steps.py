"""What can be done in a fight, and what is suggested."""

from collections.abc import Iterator

from core.base.message import Msg
from core.engine.actions import Call, Step
from core.games.hackd6.character.healing import healing_steps, sensible_cure
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ABILITIES, Condition
from core.games.hackd6.fight import attack, powers
from core.games.hackd6.fight.attack import FURTHER_ATTACKS, SUPPORT, can_hit, further_attack, strikes_of
from core.games.hackd6.fight.course import flee_check, hide_check
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.morale import morale_is_due
from core.games.hackd6.fight.tricks import trick_is_due
from core.games.hackd6.fight.turns import up_next, yet_to_act
from core.games.hackd6.state import State

RETREAT_AT_ROUND = 10


def suggested(state: State) -> Step:
    fight, able = state.current_fight(), state.able()
    if not state.enemies or (not able and not _all_down(state)):
        return Step(Msg("hackd6.step.end_fight"), Call("end_fight"), automatic=True)
    if not able:
        return come_round_step()
    if fight.exchange and not fight.strikes and (helper := _supporter(state, able)):
        return _attack_step(helper, SUPPORT)
    fighter = up_next(state)
    if fighter is None:
        return Step(Msg("hackd6.step.next_round"), Call("next_round"), automatic=True)
    if isinstance(fighter, Enemy):
        label = Msg("hackd6.step.enemy_turn", enemy=fighter.noun)
        if morale_is_due(state):
            return Step(label, Call("check_morale"), automatic=True)
        action = "play_trick" if trick_is_due(state, fighter) else "enemy_turn"
        return Step(label, Call(action, enemy=fighter.id), automatic=True)
    if not fighter.hp or Condition.PARALYSED in fighter.conditions:
        # With everyone held fast the rounds would run on by themselves, so the table gets a say.
        stuck = fight.round >= RETREAT_AT_ROUND and fighter is able[0]
        return _retreat_step() if stuck else end_turn_step(fighter, automatic=True)
    if strikes_of(state, fighter):
        again = further_attack(state, fighter)
        return (
            _attack_step(fighter, again)
            if again and can_hit(state, fighter, again)
            else end_turn_step(fighter)
        )
    if fight.round >= RETREAT_AT_ROUND and not _nearly_won(state):
        return _retreat_step()
    return _best_action(state, fighter, able)


def _all_down(state: State) -> bool:
    playing = state.playing()
    return bool(playing) and not any(one.hp for one in playing)


def _nearly_won(state: State) -> bool:
    return sum(enemy.hp for enemy in state.enemies.values()) <= 2


def _supporter(state: State, able: list[Character]) -> Character | None:
    for one in able:
        if state.knows(one, SUPPORT) and not state.stance(one).holds_support and can_hit(state, one, SUPPORT):
            return one
    return None


def _best_action(state: State, actor: Character, able: list[Character]) -> Step:
    if not _nearly_won(state) and (cure := sensible_cure(state, actor)):
        return cure
    if power := powers.sensible_power(state, actor):
        return _power_step(actor, power)
    if Condition.PRONE in actor.conditions:
        return stand_up_step(actor)
    if can_hit(state, actor):
        return _attack_step(actor)
    hopeless = not any(one.conditions or can_hit(state, one) for one in able)
    return _retreat_step() if hopeless else end_turn_step(actor)


def others(state: State) -> Iterator[Step]:
    able = state.able()
    if not able:
        if state.enemies and _all_down(state):
            yield perish_step()
        return
    actor = up_next(state)
    if isinstance(actor, Character) and actor.hp and Condition.PARALYSED not in actor.conditions:
        yield from _own_steps(state, actor)
    for helper in able:
        if state.knows(helper, SUPPORT):
            yield _offered(_attack_step(helper, SUPPORT), attack.why_not(state, helper, SUPPORT))
    if not state.current_fight().strikes and (waiting := _supporter(state, able)):
        yield Step(
            Msg("hackd6.step.hold_support"), Call("hold_support", character=waiting.id), icon="timer-sand"
        )
    if isinstance(actor, Character):
        yield end_turn_step(actor)
    yield _retreat_step()


def _own_steps(state: State, actor: Character) -> Iterator[Step]:
    if strikes_of(state, actor):
        yield from ability_steps(state, actor)
        return
    yield _offered(_attack_step(actor), attack.why_not(state, actor))
    if Condition.PRONE in actor.conditions:
        yield stand_up_step(actor)
    yield from ability_steps(state, actor)
    yield from healing_steps(state, actor)
    more = Msg("hackd6.group.other")
    hidden = Msg("hackd6.why.hidden") if state.stance(actor).hidden else None
    hint = Msg("hackd6.step.hide_hint", forecast=hide_check(state, actor).forecast)
    yield Step(
        Msg("hackd6.tactic.hide.step"), Call("hide", character=actor.id), hint, "eye-off", hidden, more
    )
    forecast = flee_check(state, actor).forecast
    yield Step(
        Msg("hackd6.tactic.flee.step"), Call("flee", character=actor.id), forecast, "run-fast", group=more
    )
    yield try_step(actor, more)
    yield from hand_on_steps(actor, [one for one in yet_to_act(state) if one.hp])


def ability_steps(state: State, actor: Character) -> Iterator[Step]:
    """Each ability that is called on, with the reason where it cannot be."""
    known = actor.abilities(state.switches)
    for ability in FURTHER_ATTACKS:
        if ability in known:
            yield _offered(_attack_step(actor, ability), attack.why_not(state, actor, ability))
    for ability in powers.POWERS:
        if ability in known:
            yield _offered(_power_step(actor, ability), powers.why_not(state, actor, ability))
    if "cyborg" in known:
        call, group = Call("tune_implant", character=actor.id), Msg("hackd6.group.abilities")
        yield Step(Msg("hackd6.step.tune"), call, None, "chip", powers.why_not_tune(state, actor), group)


def _offered(step: Step, reason: Msg | None) -> Step:
    step.blocked = reason
    if "ability" in step.call.args:
        step.group = Msg("hackd6.group.abilities")
    return step


def _attack_step(actor: Character, ability: str | None = None) -> Step:
    if ability is None:
        label = Msg("hackd6.step.attack", name=actor.noun)
        return Step(label, Call("attack", character=actor.id), icon="sword-cross", opens=True)
    entry = ABILITIES[ability]
    call = Call("attack", character=actor.id, ability=ability)
    return Step(
        Msg("hackd6.step.by", name=actor.noun, what=entry.name), call, entry.description, "sword", opens=True
    )


def _power_step(actor: Character, ability: str) -> Step:
    entry = ABILITIES[ability]
    call = Call("use_ability", character=actor.id, ability=ability)
    label = Msg("hackd6.step.by", name=actor.noun, what=entry.name)
    return Step(label, call, entry.description, "flash", opens=ability not in powers.HP_COSTS)


def _retreat_step() -> Step:
    return Step(Msg("hackd6.step.retreat"), Call("retreat"), Msg("hackd6.step.retreat_hint"), "exit-run")


def end_turn_step(actor: Character, automatic: bool = False) -> Step:
    call = Call("end_turn", character=actor.id)
    return Step(Msg("hackd6.step.end_turn"), call, icon="skip-next", automatic=automatic)


def stand_up_step(actor: Character) -> Step:
    return Step(
        Msg("hackd6.step.stand_up", name=actor.noun),
        Call("stand_up", character=actor.id),
        icon="human-handsup",
    )


def try_step(actor: Character, group: Msg | None = None) -> Step:
    call = Call("try_something", character=actor.id)
    return Step(
        Msg("hackd6.step.try"), call, Msg("hackd6.step.try_hint"), "lightbulb-on-outline", group=group
    )


def hand_on_steps(actor: Character, takers: list[Character]) -> Iterator[Step]:
    for taker in takers:
        if taker is not actor:
            label, call = Msg("hackd6.step.hand_on", name=taker.noun), Call("hand_on", character=taker.id)
            group = Msg("hackd6.group.hand_on")
            yield Step(label, call, icon="account-arrow-right", group=group, actor=actor.id)


def come_round_step() -> Step:
    return Step(
        Msg("hackd6.step.come_round"),
        Call("come_round"),
        Msg("hackd6.step.come_round_hint"),
        "weather-sunset-up",
    )


def perish_step() -> Step:
    return Step(Msg("hackd6.step.perish"), Call("perish"), Msg("hackd6.step.perish_hint"), "skull")
