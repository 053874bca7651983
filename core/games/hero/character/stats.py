"""The numbers on a sheet, by the abbreviations that every language uses."""

from typing import Literal, get_args

from core.base.message import Msg, Value

Primary = Literal["STR", "DEX", "CON", "BODY", "INT", "EGO", "PRE", "COM"]
Defence = Literal["PD", "ED", "MD", "PowD"]
Figured = Literal[Defence, "SPD", "REC", "END", "STUN", "OCV", "DCV", "RUN", "OMCV", "DMCV"]
Stat = Literal[Primary, Figured]
# What a timed bonus or penalty can change.
Adjustable = Literal["OCV", "DCV", "STR", "DEX", "CON", "INT", "EGO", "PRE", Defence, "SPD", "REC", "RUN"]

PRIMARY: tuple[Primary, ...] = get_args(Primary)
DEFENCES: tuple[Defence, ...] = get_args(Defence)
FIGURED: tuple[Figured, ...] = get_args(Figured)
ADJUSTABLE: tuple[Adjustable, ...] = get_args(Adjustable)
ROLLED: tuple[Primary, ...] = ("STR", "DEX", "CON", "INT", "EGO", "PRE")

LIMIT = 999
CHEST = 10  # the hit location whose armour counts where none is rolled


def share(value: int, divisor: int) -> int:
    """Divided and rounded to the nearest, halves up."""
    return (2 * value + divisor) // (2 * divisor)


def characteristic_roll(value: int) -> int:
    return 9 + share(value, 5)


def stat_name(stat: Stat) -> Value:
    return Msg("hero.running") if stat == "RUN" else stat
