"""Opponents made stronger or weaker, to suit a party."""

from collections.abc import Sequence
from itertools import accumulate
from math import inf
from statistics import fmean
from typing import NamedTuple

from core.base.message import Text
from core.games.hero.character.sheet import Sheet
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.order import phases
from core.games.hero.fight.plans import Plan
from core.games.hero.fight.tactics import best, plans_against
from core.games.hero.fight.worth import chance_to_land, mean_taken
from core.games.hero.state import Condition, Opponent, State
from core.games.hero.switches import Switches

BOSS = 2  # the least challenge of a creature that can face a party alone
_OVERKILL = 0.5  # of a hit
_IN_AN_AREA = 0.35  # of the others, after those who dive
_SPEEDS = range(2, 9)


def scaled(sheet: Sheet, ratio: float, switches: Switches) -> Sheet:
    """Worth `ratio` times its challenge: it acts that much more often, and lasts that much longer."""
    speed = sheet.value("SPD", switches)
    faster = min(max(round(speed * ratio), _SPEEDS[0]), max(_SPEEDS[-1], speed))
    if switches.simple_order:
        faster = speed
    # What whole phases cannot give goes into staying power.
    hardier = ratio * ratio * speed / faster
    result = sheet.model_copy(update={"body": min(max(round(sheet.body * hardier), 1), 999)})
    stun = max(round(sheet.value("STUN", switches) * hardier), 1)
    result.bought = sheet.bought | {
        "SPD": faster - result.figured("SPD", switches),
        "STUN": min(stun - result.figured("STUN", switches), 999),
    }
    return result


class Match(NamedTuple):
    """One opponent against the party, from the sheets alone."""

    turns_to_fell: float  # for the whole party
    threat: float  # the share of the party that it fells in a turn


def match_of(sheet: Sheet, state: State) -> Match:
    """With everyone unhurt and within reach, so that wounds make a fight harder and not smaller."""
    foe = Fighter(Opponent(id="", name=Text(), sheet=sheet), state)
    heroes = [Fighter(one.model_copy(update={"condition": Condition()}), state) for one in state.playing()]
    recovery = foe.value("REC") / foe.value("STUN")
    dealt = sum(_fells_in_a_turn(hero, foe, 1) for hero in heroes)
    taken = fmean(_fells_in_a_turn(foe, hero, len(heroes)) for hero in heroes)
    return Match(1 / max(dealt - recovery, dealt / 2, 0.02), taken / len(heroes))


def _fells_in_a_turn(attacker: Fighter, target: Fighter, crowd: int) -> float:
    # The fierce fight on until they die. Nobody else should have to.
    lives = 2 if target.sheet.tactics == "fierce" else 1

    def in_a_phase(plan: Plan) -> float:
        stun, body = mean_taken(plan, target)
        share = max(stun / target.value("STUN"), body / target.sheet.body / lives)
        # The last blow always does more than was needed.
        hits = 1 / share + _OVERKILL if share else inf
        return chance_to_land(plan) / hits * (1 + _IN_AN_AREA * (crowd - 1) * bool(plan.radius))

    plans = [plan for plan in plans_against(attacker, target) if plan.does_damage]
    usual = plans if crowd > 1 else [best(plans)] if plans else []
    return len(phases(attacker)) * max(map(in_a_phase, usual), default=0)


def pressure(matches: Sequence[Match]) -> float:
    """The share of the party that falls while it fells these, the weakest first."""
    ordered = sorted(matches)
    elapsed = accumulate(one.turns_to_fell for one in ordered)
    return sum(one.threat * turns for one, turns in zip(ordered, elapsed, strict=True))
