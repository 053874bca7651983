"""Sizes a band of opponents to a crew: how many, with how many HP, and of what rank.

Their HP is what the crew deals in a few rounds, and their damage is a share of what the crew can take in that
time. The constants are fitted with tests/benchmarks/hexgrid_balance.py.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.profile import Ability, Profile
from core.games.hexgrid.character.resolve import profile_of
from core.games.hexgrid.fight.blows import SIDES
from core.games.hexgrid.fight.encounter import MAX_ON_FIELD, Goal, Opponent
from core.games.hexgrid.fight.ranks import RANKS, ranked
from core.games.hexgrid.switches import Switches

DIFFICULTY = {"easy": 0.85, "standard": 1.0, "hard": 1.12, "deadly": 1.25}
# For each objective: rounds of the crew's damage that the opponents last, and their damage in a round as a
# share of all that the crew can take.
BUDGETS = {
    Goal.ROUT: (2.9, 0.375),
    Goal.SEIZE: (3.0, 0.36),
    Goal.HOLD: (4.6, 0.48),
    Goal.ESCAPE: (3.7, 0.27),
    Goal.PROTECT: (3.5, 0.37),
    Goal.CAPTAIN: (3.9, 0.30),
    Goal.SINK: (3.0, 0.32),
    Goal.BOARD: (3.0, 0.32),
}
ELITE_HP, ELITE_RANKS = 1.6, 2
_LEADER_HP, _LEADER_DAMAGE = 0.58, 0.42  # shares of the whole band's
_QUARRY_HP = 0.68  # of a leader whom the whole crew goes for
_BOSS_STRETCH = 1.2  # its fight is longer, and its phases add the missing damage
_TURNS = 4
_ABSORB_MET = 0.6  # it is used up, so a second blow in a round meets less
_AREA, _MELEE = 1.3, 0.85
# A fifth of a crew's measure is what its hexes would usually give, so that good builds and gear still tell.
_PAR_SHARE = 0.2
_PAR_DAMAGE, _PAR_ENDURANCE = 0.16, 1.25  # for each hex


@dataclass(frozen=True)
class Measure:
    """Of a whole crew."""

    pirates: int
    damage: float  # in a round
    endurance: float
    absorb: float  # of an average pirate


@dataclass(frozen=True)
class Band:
    leader: Opponent | None
    others: list[Opponent]


def filled_hexes(pirate: Character) -> int:
    paper = pirate.paper
    return sum(paper.by_stat().values()) + len(paper.feats) if paper else len(pirate.board.cells())


def measure(crew: Sequence[Character], switches: Switches, their_absorb: float = 0) -> Measure:
    profiles = [profile_of(pirate, switches) for pirate in crew]
    hexes = max(1, sum(map(filled_hexes, crew)))

    def blended(own: float, par: float) -> float:
        return float(max(1.0, own) ** (1 - _PAR_SHARE) * par**_PAR_SHARE)

    return Measure(
        pirates=max(1, len(crew)),
        damage=blended(
            sum(output(one, their_absorb, switches) for one in profiles),
            _PAR_DAMAGE * hexes * 2 * _per_die(switches),
        ),
        endurance=blended(sum(map(_endurance, profiles)), _PAR_ENDURANCE * hexes),
        absorb=fmean([one.absorb for one in profiles] or [0]),
    )


def output(profile: Profile, absorb: float, switches: Switches) -> float:
    """Its damage in an average turn, with cooldowns, reloading and mana."""
    attacks = [a for a in profile.abilities if a.effect is Effect.DAMAGE and not (a.blocked or a.shrapnel)]

    def dealt(ability: Ability) -> float:
        through = max(ability.amount / 5, ability.amount - _ABSORB_MET * max(0, absorb - ability.pierce))
        return through * (_AREA if ability.area is not Area.ONE else _MELEE if ability.range == 1 else 1)

    total, mana, ready_at = 0.0, profile.max_mana, dict.fromkeys((a.id for a in attacks), 0)
    for turn in range(_TURNS):
        best = max((a for a in attacks if ready_at[a.id] <= turn and a.mana <= mana), key=dealt, default=None)
        if best:
            reloading = 1 if best.reload and not profile.quick_reload else 0
            ready_at[best.id] = _TURNS if best.uses else turn + 1 + max(best.cooldown, reloading)
            total, mana = total + dealt(best), mana - best.mana
    return (total / _TURNS + profile.riposte) * _per_die(switches)


def _per_die(switches: Switches) -> float:
    return 1 if switches.damage == "flat" else (SIDES + 1 - switches.hit_on) / SIDES


def _endurance(profile: Profile) -> float:
    """Healing takes a turn, so it counts for half."""
    aids = (Effect.HEAL, Effect.REVIVE)
    healing = sum(a.amount for a in profile.abilities if a.effect in aids and not a.blocked)
    return (profile.max_hp + healing / 2 + _TURNS * profile.regeneration) * _guard(profile)


def _guard(profile: Profile) -> float:
    """Cover takes a third off a blow."""
    return 1 / (1 - (SIDES + 1 - (profile.cover_roll or SIDES + 1)) / SIDES / 3)


def muster(
    crew: Sequence[Character],
    switches: Switches,
    kinds: Sequence[Opponent],
    leader: Opponent | None,
    goal: Goal,
    strength: float,
    waves: int = 0,
) -> Band:
    """A kind that is given twice comes twice as often. `waves` more figures than fit the field are wanted."""
    profiles = [profile_of(kind.stats, switches) for kind in kinds]
    own = profile_of(leader.stats, switches) if leader else None
    absorb = fmean(one.absorb for one in ([*profiles, *[own] * len(profiles)] if own else profiles) if one)
    ours = measure(crew, switches, absorb)
    rounds, share = BUDGETS[goal]
    strength *= DIFFICULTY[switches.difficulty] * _for_size(ours.pirates)
    hp, damage = strength * rounds * ours.damage, strength * share * ours.endurance
    if leader and own:
        if leader.grade == "boss":
            hp, damage = hp * _BOSS_STRETCH, damage / _BOSS_STRETCH**1.5
        bulk = _QUARRY_HP if goal is Goal.CAPTAIN else _LEADER_HP
        (leader,) = _fitted([(leader, own, False)], hp * bulk, damage * _LEADER_DAMAGE, ours, switches)
        hp, damage = hp * (1 - bulk), damage * (1 - _LEADER_DAMAGE)
    usual_damage = max(0.5, fmean(output(one, ours.absorb, switches) for one in profiles))
    natural = sqrt(hp / fmean(one.max_hp for one in profiles) * damage / usual_damage)
    most = min(MAX_ON_FIELD, ours.pirates + 2) - bool(leader) + waves
    count = max(min(most, 2 + waves), min(most, round(natural)))
    elites = max(0, min(count // 3, round(natural - count)))
    lineup = [(kinds[n], profiles[n], place < elites) for place, n in enumerate(_mixed(kinds, count))]
    return Band(leader, _fitted(lineup, hp, damage, ours, switches))


def _for_size(pirates: int) -> float:
    """Luck weighs more on a small crew, and a large one gets in its own way."""
    return {1: 0.85, 2: 0.94, 3: 0.96, 4: 0.98}.get(pirates, 1.0)


def _mixed(kinds: Sequence[Opponent], count: int) -> list[int]:
    """Places in `kinds`, with each kind in its share, and the first among them."""
    weights = Counter(kinds.index(kind) for kind in kinds)
    picked = [0]
    while len(picked) < count:
        picked.append(min(weights, key=lambda n: (picked.count(n) + 0.5) / weights[n]))
    return picked


def _fitted(
    lineup: Sequence[tuple[Opponent, Profile, bool]],
    hp: float,
    damage: float,
    ours: Measure,
    switches: Switches,
) -> list[Opponent]:
    """At the rank that comes nearest to the damage, with HP that makes up the difference."""
    alike = Counter((profile, elite) for _, profile, elite in lineup)

    def dealt(rank: int) -> float:
        return sum(
            count * output(ranked(profile, rank + ELITE_RANKS * elite), ours.absorb, switches)
            for (profile, elite), count in alike.items()
        )

    above = RANKS[bisect_left(RANKS[:-1], damage, key=dealt)]
    rank = min((max(RANKS[0], above - 1), above), key=lambda rank: abs(dealt(rank) - damage))
    hp *= min(1.3, max(0.7, damage / max(0.1, dealt(rank))))
    bulk = [profile.max_hp * (ELITE_HP if elite else 1) for _, profile, elite in lineup]
    whole = sum(
        own * _endurance(profile) / profile.max_hp for own, (_, profile, _) in zip(bulk, lineup, strict=True)
    )
    return [
        kind.model_copy(
            update={
                "rank": rank + ELITE_RANKS * elite,
                "hp": max(2, round(own * hp / whole)),
                "grade": "elite" if elite else kind.grade,
            }
        )
        for own, (kind, _, elite) in zip(bulk, lineup, strict=True)
    ]
