"""What a deed is worth, roughly in HP. The app plays opponents and advises the crew by it."""

from collections.abc import Sequence

from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.fight.blows import SIDES, Blow
from core.games.hexgrid.fight.encounter import Opponent
from core.games.hexgrid.fight.field import Combatant, Fight

KNOCK_OUT = 3.0
WORN_ARMOUR = 0.2  # for each point of Absorb used up, since a friend may strike next
FRIENDLY_FIRE = 2.0
CONSUMABLE = 3.0
FREE = 100.0  # what does not take the action comes first


def of_blow(blow: Blow) -> float:
    target, average = blow.target, blow.average
    worth = min(average, target.hp) + KNOCK_OUT * (average >= target.hp) + WORN_ARMOUR * blow.absorbed
    if target.crew == blow.attacker.crew:
        return -FRIENDLY_FIRE * worth
    return worth * _appetite(blow.attacker, target)


def of_attack(ability: Ability, blows: Sequence[Blow]) -> float:
    # Opponents have no later fight to save anything for.
    saved = ability.uses is not None and all(blow.attacker.pirate for blow in blows)
    worth = sum(map(of_blow, blows)) - CONSUMABLE * saved
    # Of two equal blows, keep the one that needs time or mana for later.
    thrift = 1 - 0.02 * bool(ability.cooldown or ability.mana or ability.reload)
    return _timed(ability, worth * thrift)


def of_aid(fight: Fight, actor: Combatant, ability: Ability, patients: Sequence[Combatant]) -> float:
    return _timed(ability, sum(_of_aid(fight, actor, ability, patient) for patient in patients))


def of_reload(fight: Fight, ability: Ability) -> float:
    """A shot takes two turns, so each earns a little under half."""
    return 0.45 * ability.amount * per_die(fight)


def per_die(fight: Fight) -> float:
    return 1 if fight.switches.damage == "flat" else (SIDES + 1 - fight.switches.hit_on) / SIDES


def is_shooter(actor: Combatant) -> bool:
    """It does far better from afar."""
    attacks = [a for a in actor.profile.abilities if a.effect is Effect.DAMAGE and not a.blocked]
    afar = (a.amount for a in attacks if a.range > 1 and a.area is Area.ONE and a.mana <= actor.mana)
    return max(afar, default=0) > 1.5 * max((a.amount for a in attacks if a.range == 1), default=0)


def prey_of(attacker: Combatant) -> str:
    return attacker.who.stats.prey if isinstance(attacker.who, Opponent) else "weakest"


def _timed(ability: Ability, worth: float) -> float:
    return worth + FREE if ability.quick and worth > 0 else worth


def _appetite(attacker: Combatant, target: Combatant) -> float:
    prey = prey_of(attacker)
    if prey == "weakest":
        return 1 + 4 / (target.hp + 6)
    if prey == "casters":
        return 1.5 if any(ability.spell for ability in target.profile.abilities) else 1
    return 1


def _of_aid(fight: Fight, actor: Combatant, ability: Ability, patient: Combatant) -> float:
    match ability.effect:
        case Effect.REVIVE:
            return KNOCK_OUT + min(ability.amount + 1, patient.profile.max_hp)
        case Effect.HEAL:
            healed = min(ability.amount, patient.fighter.wounds)
            if 3 * patient.hp <= patient.profile.max_hp:
                return 0.8 * healed
            return 0.4 * healed if ability.uses is None and 2 * healed > ability.amount else 0
        case Effect.WARD if not patient.fighter.ward:
            return ability.amount * per_die(fight) * (0.6 if patient.fighter.wounds else 0.3)
        case Effect.INSPIRE if not patient.fighter.inspired:
            return ability.amount * per_die(fight) * (0.5 if patient is actor else 0.7)
    return 0
