"""What a sensible fighter would do: it guides the opponents, and preselects for the players."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from core.dice.damage import Damage, Harm, multiplier
from core.engine.chance import ways_to_roll
from core.engine.play import Play
from core.games.hero.checks import chance_of
from core.games.hero.fighter import Fighter
from core.games.hero.items import Weapon, standard_manoeuvres
from core.games.hero.plans import BARE_HANDS, Attack, Plan, attacks_of, manoeuvres_with
from core.games.hero.sheet import Protection
from core.games.hero.state import State
from core.games.hero.switches import Switches
from core.games.hero.wounds import after_defences

# Worth is counted in points of STUN.
_BODY, _DCV, _FALL, _HOLD, _PENALTY, _SUBDUING = 2.0, 0.3, 2.0, 8.0, 6.0, 20.0
_WORTH_A_RUN = 2.5  # times better than what can be done from here


def plans_against(attacker: Fighter, target: Fighter, attacks: Sequence[Attack] | None = None) -> list[Plan]:
    """The attacks that reach and keep the attacker's guard up; failing those, a charge."""
    standard = standard_manoeuvres()
    plans = [
        Plan(attacker, target, attack, manoeuvre)
        for attack in attacks or attacks_of(attacker)
        for manoeuvre in manoeuvres_with(attacker, attack)
        if manoeuvre.id in ("strike", "move_through") or manoeuvre.id not in standard
    ]
    reaching = [plan for plan in plans if plan.reaches]
    reaching = [plan for plan in reaching if not plan.at_full_speed] or reaching
    return [replace(plan, split=plan.splits()[0]) for plan in reaching] if attacker.sheet.levels else reaching


def within_reach(attacker: Fighter, target: Fighter) -> bool:
    charge = Plan(attacker, target, BARE_HANDS, standard_manoeuvres()["move_through"])
    return charge.reaches or any(attack.ranged for attack in attacks_of(attacker))


def threats(fighter: Fighter) -> list[Fighter]:
    """The enemies that matter, the nearest and the weakest first."""
    enemies = fighter.enemies()
    standing = [one for one in enemies if one.able] or [one for one in enemies if one.conscious]
    return sorted(standing, key=lambda one: (fighter.distance_to(one), one.stun))


def is_plain(plan: Plan) -> bool:
    """It hurts one target, so it is safe to preselect."""
    return plan.does_damage and not plan.radius


def best(plans: Sequence[Plan]) -> Plan:
    plain = [plan for plan in plans if is_plain(plan)] or plans
    return max(plain, key=worth) if len(plain) > 1 else plain[0]


def worth(plan: Plan) -> float:
    casting = plan.to_cast()
    margin = max(casting.total - 9, 0) if casting else 0
    lands = float(chance_of(plan.to_hit(margin).total)) * (float(chance_of(casting.total)) if casting else 1)
    effect = _effect_worth(plan, plan.target)
    if plan.radius:
        # Many will dive clear.
        effect = sum(_effect_worth(plan, one) for one in caught_by(plan) if one.able) / 2
    return lands * effect + (_DCV * plan.manoeuvre.dcv if effect else 0)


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


@lru_cache(maxsize=2048)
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


def pick_plan(play: Play[State], opponent: Fighter) -> Plan | None:
    """One of the better attacks on a near target, a wounded one if it is wary. None to close in."""
    targets = {one.id: one for one in threats(opponent) if within_reach(opponent, one)}
    if not targets:
        return None

    def appeal(target: Fighter) -> float:
        if target.holder and target.holder.who is opponent.who:
            return 100
        hurt = 1 - target.stun / target.value("STUN") if opponent.sheet.tactics == "wary" else 0
        return (1 + 2 * hurt) / max(opponent.distance_to(target), 2)

    target = targets[play.pick("target", list(targets), [appeal(one) for one in targets.values()])]
    rated = [(plan, max(worth(plan), 0.01)) for plan in plans_against(opponent, target)]
    top = max(value for _, value in rated)
    if _better_up_close(opponent, target, top):
        return None
    good = {
        f"{plan.attack.id}/{plan.manoeuvre.id}": (plan, value) for plan, value in rated if value >= top / 2
    }
    return good[play.pick("plan", list(good), [value**2 for _, value in good.values()])][0]


def _better_up_close(opponent: Fighter, target: Fighter, worth_now: float) -> bool:
    strike = standard_manoeuvres()["strike"]
    blows = [Plan(opponent, target, attack, strike) for attack in attacks_of(opponent) if not attack.ranged]
    nearest = opponent.distance_to(threats(opponent)[0])
    if blows[0].reaches or opponent.distance_to(target) > nearest or not opponent.value("RUN"):
        return False
    return max(map(worth, blows)) > _WORTH_A_RUN * worth_now
