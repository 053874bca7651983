"""An opponent's rank, which makes the same creature a match for a stronger crew."""

from dataclasses import replace
from functools import lru_cache

from core.games.hexgrid.character.profile import Profile

PER_RANK = 1.15  # on damage and healing
RANKS = range(-8, 21)


@lru_cache(maxsize=128)
def ranked(profile: Profile, rank: int, hp: int | None = None) -> Profile:
    if not (rank or hp):
        return profile

    def raised(amount: int) -> int:
        return amount and max(1, round(amount * PER_RANK**rank))

    abilities = (replace(a, amount=raised(a.amount), splash=raised(a.splash)) for a in profile.abilities)
    return replace(
        profile, max_hp=hp or profile.max_hp, riposte=raised(profile.riposte), abilities=tuple(abilities)
    )
