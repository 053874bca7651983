"""What creatures' traits do in a fight."""

from core.base.message import Msg
from core.engine.events import Tone
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Trait
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.health import graze
from core.games.hackd6.state import State, Table

STOLEN_AT_ONCE = 3


def prey(state: State, enemy: Enemy, victims: list[Character]) -> list[Character]:
    """Those whom it goes for first. A leader stays with the one whom it has singled out."""
    awake, exchange = [one for one in victims if one.hp], state.current_fight().exchange
    wanted = enemy.quarry
    if enemy.trait is Trait.STALKER and awake and not enemy.trick:
        wanted = min(awake, key=lambda one: one.hp).id
    elif enemy.trait is Trait.PACK and exchange and not enemy.trick:
        wanted = exchange[0]
    return [one for one in awake if one.id == wanted] or victims


def after_its_blow(play: Table, enemy: Enemy, victim: Character, damage: int, defended: bool) -> None:
    state = play.state
    if enemy.trait is Trait.THIEF and not defended and (stolen := min(STOLEN_AT_ONCE, state.credits)):
        state.credits -= stolen
        enemy.loot += stolen
        play.log(Msg("hackd6.trait.steals", enemy=enemy.noun, name=victim.noun, n=stolen), Tone.BAD)
    elif enemy.trait is Trait.DRAINER and damage and enemy.hp < enemy.max_hp:
        enemy.hp += 1
        play.log(Msg("hackd6.trait.drains", enemy=enemy.noun, name=victim.noun), Tone.BAD)


def after_its_turn(play: Table, enemy: Enemy) -> None:
    if enemy.trait is Trait.MENDER and 0 < enemy.hp < enemy.max_hp:
        enemy.hp += 1
        play.log(Msg("hackd6.trait.mends", enemy=enemy.noun))


def after_being_hit(play: Table, enemy: Enemy, attacker: Character, melee: bool) -> None:
    if enemy.trait is Trait.VENGEFUL and enemy.hp and not enemy.trick and enemy.quarry != attacker.id:
        enemy.quarry = attacker.id
        play.log(Msg("hackd6.fight.singles_out", enemy=enemy.noun, name=attacker.noun))
    elif enemy.trait is Trait.VOLATILE and not enemy.hp and melee and graze(attacker, 1):
        play.log(Msg("hackd6.trait.bursts", enemy=enemy.noun, name=attacker.noun), Tone.BAD)
