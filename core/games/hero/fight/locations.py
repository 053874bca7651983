"""Where a blow lands, and what that does to its damage."""

from typing import NamedTuple

from core.base.message import Msg


class Location(NamedTuple):
    id: str
    rolls: range  # on 3d6
    multiplier: int  # of a killing attack's STUN, in place of the die
    normal_stun: float  # these two multiply what gets through
    body: float
    to_hit: int  # for a shot placed there

    @property
    def name(self) -> Msg:
        return Msg(f"hero.location.{self.id}")


LOCATIONS = {
    one.id: one
    for one in (
        Location("head", range(3, 6), 5, 2, 2, -8),
        Location("hands", range(6, 7), 1, 0.5, 0.5, -6),
        Location("arms", range(7, 9), 2, 0.5, 0.5, -5),
        Location("shoulders", range(9, 10), 3, 1, 1, -5),
        Location("chest", range(10, 12), 3, 1, 1, -3),
        Location("stomach", range(12, 13), 4, 1.5, 1, -7),
        Location("vitals", range(13, 14), 4, 1.5, 2, -8),
        Location("thighs", range(14, 15), 2, 1, 1, -4),
        Location("legs", range(15, 17), 2, 0.5, 0.5, -6),
        Location("feet", range(17, 19), 1, 0.5, 0.5, -8),
    )
}


def location_of(rolled: int) -> Location:
    return next(one for one in LOCATIONS.values() if rolled in one.rolls)
