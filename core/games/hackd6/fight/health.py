"""Damage, healing and conditions, for characters and enemies alike."""

from core.base.message import Msg
from core.engine.events import Tone
from core.engine.state import Status
from core.games.hackd6.character.model import UNTIL_ENDED, Character
from core.games.hackd6.content import Condition
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.state import Fighter, State, Table

_LASTING = (Condition.POISONED, Condition.PRONE)


def hurt(play: Table, fighter: Fighter, damage: int) -> None:
    """The caller tells of the blow; this tells of the fall."""
    state = play.state
    if damage <= 0:
        return
    if isinstance(fighter, Enemy):
        fighter.hp = max(0, fighter.hp - damage)
        if not fighter.hp:
            _fell(play, fighter)
    elif not fighter.hp:
        die(play, fighter)
    else:
        lost = min(damage, fighter.hp)
        if lost == fighter.hp and _refuses_to_fall(play, fighter):
            lost -= 1
        fighter.hp -= lost
        if state.fight:
            state.fight.damage_taken += lost
            state.fight.someone_dropped |= not fighter.hp
        if not fighter.hp:
            play.log(Msg("hackd6.health.unconscious", name=fighter.name), Tone.BAD)


def _fell(play: Table, enemy: Enemy) -> None:
    state = play.state
    del state.enemies[enemy.id]
    play.log(
        Msg(f"hackd6.fight.falls.{enemy.being}", enemy=enemy.noun), Tone.STORY if enemy.trick else Tone.GOOD
    )
    take_back_loot(play, enemy)
    if state.fight and enemy.trick:
        state.fight.leader_fell = True


def take_back_loot(play: Table, enemy: Enemy) -> None:
    if enemy.loot:
        play.state.credits += enemy.loot
        play.log(Msg("hackd6.trait.recovered", n=enemy.loot), Tone.GOOD)


def _refuses_to_fall(play: Table, character: Character) -> bool:
    knack, fight = "too_stubborn", play.state.fight
    if not fight or knack not in character.knacks or knack in fight.stance(character).used:
        return False
    fight.stance(character).used.append(knack)
    play.log(Msg("hackd6.health.stays_up", name=character.noun), Tone.GOOD)
    return True


def graze(character: Character, damage: int) -> int:
    """Harm outside a fight, which never takes the last HP. Gives what was lost."""
    lost = max(0, min(damage, character.hp - 1))
    character.hp -= lost
    return lost


def die(play: Table, character: Character) -> None:
    character.status = Status.DEAD
    character.conditions, character.mending = {}, {}
    play.state.unmourned.append(character.id)
    play.log(Msg("hackd6.health.dies", name=character.noun), Tone.STORY)


def stays_down(state: State, fighter: Fighter) -> bool:
    """Healing wakes a character only once in a fight."""
    if fighter.hp or isinstance(fighter, Enemy):
        return False
    return state.switches.ability_limits and state.stance(fighter).woken


def healing_for(state: State, patient: Fighter, amount: int) -> int:
    """What a cure of this strength really gives."""
    if isinstance(patient, Character) and state.knows(patient, "nanites"):
        amount *= 2
    return 0 if stays_down(state, patient) else min(amount, patient.max_hp - patient.hp)


def recover(play: Table, patient: Fighter, gained: int) -> None:
    """The caller tells of the cure; this tells of the waking."""
    if gained > 0 and not patient.hp and isinstance(patient, Character):
        play.log(Msg("hackd6.health.wakes", name=patient.noun), Tone.GOOD)
        if play.state.fight:
            play.state.fight.stance(patient).woken = True
    patient.hp += max(0, gained)


def inflict(
    play: Table, fighter: Fighter, condition: Condition, turns: int = 1, cause: Enemy | None = None
) -> None:
    afflict(play.state, fighter, condition, turns, cause)
    tone = Tone.GOOD if isinstance(fighter, Enemy) else Tone.BAD
    message = Msg(f"hackd6.health.gains.{condition}", name=fighter.noun)
    play.log(message, tone, effect_on(fighter, condition))


def effect_on(fighter: Fighter, condition: Condition) -> Msg:
    """An enemy never rolls, so most conditions do something else to it."""
    if isinstance(fighter, Enemy) and condition is not Condition.POISONED:
        return Msg(f"hackd6.effect.enemy.{condition}")
    return Msg(f"hackd6.effect.{condition}")


def afflict(
    state: State, fighter: Fighter, condition: Condition, turns: int = 1, cause: Enemy | None = None
) -> None:
    """Silently. A repeat never stacks."""
    lasting = condition in _LASTING
    fighter.conditions[condition] = (
        UNTIL_ENDED if lasting else max(turns, fighter.conditions.get(condition, 0))
    )
    if state.fight and isinstance(fighter, Character):
        stance = state.fight.stance(fighter)
        if fighter.id in state.fight.acted and condition not in stance.fresh:
            stance.fresh.append(condition)
        if condition is Condition.FRIGHTENED:
            stance.feared = cause.id if cause else None


def lift(play: Table, fighter: Fighter, condition: Condition) -> None:
    if fighter.conditions.pop(condition, None) is not None:
        play.log(Msg(f"hackd6.health.sheds.{condition}", name=fighter.noun))


def linger(play: Table, fighter: Fighter) -> None:
    """Slow cures and poison do their work at the end of their bearer's turn."""
    for remedy, turns in list(fighter.mending.items()):
        if gained := healing_for(play.state, fighter, 1):
            play.log(Msg("hackd6.health.mends", name=fighter.noun, hp=gained), Tone.GOOD)
            recover(play, fighter, gained)
        fighter.mending[remedy] = turns - 1
        if turns <= 1:
            del fighter.mending[remedy]
    if (left := fighter.conditions.get(Condition.POISONED)) is None:
        return
    if fighter.hp:
        play.log(Msg("hackd6.health.poison", name=fighter.noun), Tone.PLAIN)
        hurt(play, fighter, 1)
    if left == 1:
        lift(play, fighter, Condition.POISONED)
    elif left:
        fighter.conditions[Condition.POISONED] = left - 1


def wear_off(fighter: Fighter, spared: list[Condition] | None = None) -> None:
    """One turn passes for the conditions that count turns."""
    for condition, turns in list(fighter.conditions.items()):
        if condition not in _LASTING and condition not in (spared or ()):
            fighter.conditions[condition] = turns - 1
            if turns <= 1:
                del fighter.conditions[condition]
