"""How much an attack can be expected to achieve."""

from collections.abc import Sequence
from functools import lru_cache

from core.dice.chance import ways_to_roll
from core.dice.damage import Damage, Harm, multiplier
from core.games.hero.character.checks import THREE_DICE, chance_of
from core.games.hero.character.sheet import Protection
from core.games.hero.content import Weapon
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.locations import LOCATIONS, Location
from core.games.hero.fight.plans import Plan, attacks_of
from core.games.hero.fight.wounds import after_defences
from core.games.hero.switches import Switches

# Worth is counted in points of STUN.
_BODY, _DCV, _FALL, _HOLD, _PENALTY, _SUBDUING = 2.0, 0.3, 2.0, 8.0, 6.0, 20.0
_HAMPERING = 3.0  # for each die
_LOCATION_CHANCES: dict[Location | None, float] = {
    one: sum(ways_to_roll(THREE_DICE)[total] for total in one.rolls) / 216 for one in LOCATIONS.values()
}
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


def chance_to_land(plan: Plan) -> float:
    casting = plan.to_cast()
    margin = max(casting.total - 9, 0) if casting else 0
    return rough_chance(plan.to_hit(margin).total) * (rough_chance(casting.total) if casting else 1)


def worth(plan: Plan) -> float:
    effect = _effect_worth(plan, plan.target)
    if plan.radius:
        # Many will dive clear.
        effect = sum(_effect_worth(plan, one) for one in caught_by(plan) if one.able) / 2
    return chance_to_land(plan) * effect + (_DCV * plan.manoeuvre.dcv if effect else 0)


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
    if power and power.effect in ("entangle", "flash"):
        hampered = target.footing.bonds or target.footing.blind_for
        return 0 if hampered else _HAMPERING * power.effect_dice.dice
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
    stun, body = mean_taken(plan, target)
    return stun + _BODY * body + (_FALL if plan.manoeuvre.fells and not target.footing.prone else 0)


def mean_taken(plan: Plan, target: Fighter) -> tuple[float, float]:
    """The STUN and the BODY that a hit gets through."""
    blow, switches = plan.blow, plan.attacker.state.switches
    if blow.ignores_defences and target.sheet.lifeless:
        return 0, 0
    rules = (
        switches.multiplier_at_least_one,
        switches.normal_defence_stops_killing_stun,
        switches.stun_per_body,
    )
    spots: dict[Location | None, float] = {plan.placed: 1}
    if plan.has_location and not plan.placed:
        spots = _LOCATION_CHANCES
    by_piece = any(piece.covers for piece in target.sheet.armour)
    whole, stun, body = blow.protection_of(target), 0.0, 0.0
    for spot, chance in spots.items():
        there = _mean_taken(blow.damage, blow.protection_of(target, spot) if by_piece else whole, rules, spot)
        stun, body = stun + chance * there[0], body + chance * there[1]
    return stun, 0 if blow.stun_only or blow.ignores_defences else body


@lru_cache(maxsize=256)
def _totals(dice: Damage) -> list[tuple[int, float]]:
    ways = ways_to_roll((6,) * dice.dice + (3,) * dice.half)
    return [(max(total + dice.pips, 0), count / ways.total()) for total, count in ways.items()]


@lru_cache(maxsize=4096)
def _mean_taken(
    damage: Damage, protection: Protection, rules: tuple[bool, bool, bool], location: Location | None
) -> tuple[float, float]:
    """Normal dice are taken to do their mean BODY, which is close enough to choose by."""
    least, both, floor = rules
    switches = Switches(normal_defence_stops_killing_stun=both, stun_per_body=floor)
    stun = body = 0.0
    for total, share in _totals(damage):
        harms = [Harm(total, damage.dice)]
        if damage.killing:
            times = [location.multiplier] if location else [multiplier(face, least) for face in range(1, 7)]
            harms = [Harm(total * each, total) for each in times]
        for harm in harms:
            taken = after_defences(harm, damage.killing, protection, switches, location).taken
            stun += taken.stun * share / len(harms)
            body += taken.body * share / len(harms)
    return stun, body
