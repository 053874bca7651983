"""What a sensible fighter would do: it guides the opponents, and preselects for the players."""

from collections.abc import Sequence

from core.engine.play import Play
from core.games.hero.content import standard_manoeuvres
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.plans import REACH, Attack, Plan, attacks_of, manoeuvres_with
from core.games.hero.fight.worth import rough_chance, worth, worths
from core.games.hero.state import State

_WORTH_A_RUN = 2.5  # times better than what can be done from here
_SPARED = 0.02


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
    if not attacker.sheet.levels:
        return reaching
    return [Plan(attacker, target, plan.attack, plan.manoeuvre, plan.splits()[0]) for plan in reaching]


def within_reach(attacker: Fighter, target: Fighter) -> bool:
    """By a charge, or by a ranged attack."""
    charge = 0 if attacker.footing.half_spent else attacker.value("RUN")
    return attacker.distance_to(target) - REACH <= charge or any(one.ranged for one in attacks_of(attacker))


def threats(fighter: Fighter) -> list[Fighter]:
    """The enemies that matter, the nearest and the weakest first."""
    enemies = fighter.enemies()
    standing = [one for one in enemies if one.able] or [one for one in enemies if one.conscious]
    return sorted(standing, key=lambda one: (fighter.distance_to(one), one.stun))


def is_plain(plan: Plan) -> bool:
    """It hurts one target, so it is safe to preselect."""
    return plan.does_damage and not plan.radius


def best(plans: Sequence[Plan]) -> Plan:
    """Charges are scarce, and left for the player to pick."""
    plain = [plan for plan in plans if is_plain(plan)] or plans
    plain = [plan for plan in plain if plan.attacker.charges_left(plan.attack) is None] or plain
    if len(plain) == 1:
        return plain[0]
    rated = worths(plain)
    return plain[rated.index(max(rated))]


def pick_plan(play: Play[State], opponent: Fighter) -> Plan | None:
    """One of the better attacks on a near target that it can hit, a wounded one if it is wary.

    None to close in.
    """
    targets = {one.id: one for one in threats(opponent) if within_reach(opponent, one)}
    if not targets:
        return None

    ocv = opponent.combat_value("OCV").total

    def appeal(target: Fighter) -> float:
        if target.holder and target.holder.who is opponent.who:
            return 100
        hurt = 1 - target.stun / target.value("STUN") if opponent.sheet.tactics == "wary" else 0
        exposed = rough_chance(11 + ocv - target.dcv().total)
        # A campaign's foes are out to win, and seldom finish off someone whose story is not over.
        spared = _SPARED if play.state.running and 3 * target.body <= target.sheet.body else 1
        return spared * (1 + 2 * hurt) * exposed**2 / max(opponent.distance_to(target), 2)

    target = targets[play.pick("target", list(targets), [appeal(one) for one in targets.values()])]
    plans = plans_against(opponent, target)
    rated = [(plan, max(value, 0.01)) for plan, value in zip(plans, worths(plans), strict=True)]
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
