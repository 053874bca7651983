"""How much an attack can be expected to achieve."""

from collections.abc import Sequence
from functools import lru_cache

from core.dice.chance import ways_to_roll
from core.dice.damage import Damage, Harm, multiplier
from core.games.hero.character.checks import chance_of
from core.games.hero.character.sheet import Protection
from core.games.hero.content import Weapon
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.plans import Plan, attacks_of
from core.games.hero.fight.wounds import after_defences
from core.games.hero.switches import Switches

# Worth is counted in points of STUN.
_BODY, _DCV, _FALL, _HOLD, _PENALTY, _SUBDUING = 2.0, 0.3, 2.0, 8.0, 6.0, 20.0
_REMEMBERED = 64
_known_worths: dict[object, list[float]] = {}


def worths(plans: Sequence[Plan]) -> list[float]:
    """Of plans against one target. Remembered, because an attack is replayed at each of its rolls."""
    attacker, target = plans[0].attacker, plans[0].target
    situation = (
        attacker.state.switches.model_dump_json(),
        *((one.sheet.model_dump_json(), one.condition.model_dump_json()) for one in (attacker, target)),
        target.holder is None,
        *((plan.attack.id, plan.manoeuvre.id, plan.split) for plan in plans),
    )
    if known := _known_worths.get(situation):
        return known
    rated = [worth(plan) for plan in plans]
    # An area's worth hangs on who else is near.
    if not any(plan.radius for plan in plans):
        if len(_known_worths) >= _REMEMBERED:
            _known_worths.clear()
        _known_worths[situation] = rated
    return rated


def worth(plan: Plan) -> float:
    casting = plan.to_cast()
    margin = max(casting.total - 9, 0) if casting else 0
    lands = rough_chance(plan.to_hit(margin).total) * (rough_chance(casting.total) if casting else 1)
    effect = _effect_worth(plan, plan.target)
    if plan.radius:
        # Many will dive clear.
        effect = sum(_effect_worth(plan, one) for one in caught_by(plan) if one.able) / 2
    return lands * effect + (_DCV * plan.manoeuvre.dcv if effect else 0)


@lru_cache(maxsize=128)
def rough_chance(target: int) -> float:
    return float(chance_of(target))


def caught_by(plan: Plan) -> list[Fighter]:
    return [one for one in plan.attacker.enemies() if one.distance_to(plan.target) <= plan.radius]


def weapon_in_hand(fighter: Fighter) -> Weapon | None:
    held = [one for one in attacks_of(fighter) if isinstance(one, Weapon) and not one.natural]
    return next(
        (one for one in held if one.id == fighter.condition.habits.get("wielding")), next(iter(held), None)
    )


def _effect_worth(plan: Plan, target: Fighter) -> float:
    power, kind = plan.power, plan.manoeuvre.kind
    protection = target.protection(plan.attack.against)
    if power and power.effect != "damage":
        if any(effect.name == power.name for effect in target.condition.effects):
            return 0
        to_beat = protection.total + (target.value(power.stat) if power.effect == "threshold" else 0)
        works = sum(share for total, share in _totals(power.effect_dice) if total > to_beat)
        return works * (_SUBDUING if power.effect == "threshold" else _PENALTY)
    if kind == "grab":
        return 0 if target.holder else _HOLD
    if kind == "disarm":
        return _HOLD / 2 if weapon_in_hand(target) else 0
    switches = plan.attacker.state.switches
    rules = (
        switches.multiplier_at_least_one,
        switches.normal_defence_stops_killing_stun,
        switches.stun_per_body,
    )
    stun, body = _mean_taken(plan.damage(), protection, rules)
    fall = _FALL if plan.manoeuvre.fells and not target.footing.prone else 0
    return stun + fall + (0 if power and power.stun_only else _BODY * body)


@lru_cache(maxsize=256)
def _totals(dice: Damage) -> list[tuple[int, float]]:
    ways = ways_to_roll((6,) * dice.dice + (3,) * dice.half)
    return [(max(total + dice.pips, 0), count / ways.total()) for total, count in ways.items()]


@lru_cache(maxsize=512)
def _mean_taken(
    damage: Damage, protection: Protection, rules: tuple[bool, bool, bool]
) -> tuple[float, float]:
    """Normal dice are taken to do their mean BODY, which is close enough to choose by."""
    least, both, floor = rules
    switches = Switches(normal_defence_stops_killing_stun=both, stun_per_body=floor)
    stun = body = 0.0
    for total, share in _totals(damage):
        harms = [Harm(total, damage.dice)]
        if damage.killing:
            harms = [Harm(total * multiplier(face, least), total) for face in range(1, 7)]
        for harm in harms:
            taken = after_defences(harm, damage.killing, protection, switches).taken
            stun += taken.stun * share / len(harms)
            body += taken.body * share / len(harms)
    return stun, body
