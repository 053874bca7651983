"""What the shared layers hear when something ends. None of it is stored."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FightResult:
    won: bool
    rounds: int
    hp_lost: float  # damage taken before any healing, as a share of the party's maximum
    everyone_down: bool = False
    fled: bool = False
    someone_dropped: bool = False  # at any time in the fight
    objective: str = "defeat_all"


@dataclass(frozen=True, slots=True)
class SceneResult:
    """One of the game's own scenes is over."""

    went_well: bool | None = None  # None where nothing was at stake


@dataclass(frozen=True, slots=True)
class SessionResult:
    number: int


Ending = FightResult | SceneResult | SessionResult
