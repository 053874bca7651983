"""The sea: its hexes, its ports and islands, and the other ships that sail it."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import Literal
from zlib import crc32

from pydantic import Field

from core.base.message import Text
from core.content.base import Content, load
from core.content.world import Thread
from core.games.hexgrid.character.hexes import Hex, disc, distance, moved
from core.games.hexgrid.scenes.voyage.model import Sail, Voyage, Water

COLUMNS, ROWS = 11, 7
RIVAL, NAVY = "rival", "navy"
_SOWN = {Water.REEF: 10, Water.WRECK: 6, Water.FLOTSAM: 5, Water.CASTAWAY: 3, Water.CACHE: 3}


def hex_at(column: int, row: int) -> Hex:
    """Odd rows lie half a hex to the east."""
    return column - row // 2, row


SEA = tuple(hex_at(column, row) for row in range(ROWS) for column in range(COLUMNS))
_ON_CHART = frozenset(SEA)


class Site(Content):
    drawing: str
    column: int
    row: int
    known: bool = False  # before anyone has sailed there
    flag: Literal["free", "navy", "none"] = "none"  # the navy keeps out of a free port, and watches its own
    stock: list[str] = Field(default_factory=list)  # a site that sells anything is a port

    @property
    def cell(self) -> Hex:
        return hex_at(self.column, self.row)


class Hunter(Content):
    drawing: str
    captain: str  # a person of the world
    home: str
    met: Text  # what meeting her costs, as it is told


def sites() -> Sequence[Site]:
    """The first is the crew's home."""
    return load("hexgrid", "chart", Site)


@cache
def hunters() -> dict[str, Hunter]:
    return {one.id: one for one in load("hexgrid", "hunters", Hunter)}


def site_at(cell: Hex) -> Site | None:
    return next((site for site in sites() if site.cell == cell), None)


def site_named(name: str) -> Site:
    """A name that the chart lacks always stands for the same site."""
    own = next((site for site in sites() if site.id == name), None)
    return own or sites()[crc32(name.encode()) % len(sites())]


def site_of(thread: Thread) -> Site:
    return site_named(thread.site or thread.id)


@cache
def around(cell: Hex, reach: int = 1) -> tuple[Hex, ...]:
    """With the hex itself."""
    return tuple(near for near in moved(disc(reach), cell) if near in _ON_CHART)


def uncover(voyage: Voyage, cells: Iterable[Hex], sight: int) -> None:
    seen = (near for cell in cells for near in around(cell, sight))
    voyage.charted = list(dict.fromkeys([*voyage.charted, *seen]))


def new_voyage(dice: Random) -> Voyage:
    home, land = sites()[0].cell, {site.cell for site in sites()}
    sown = [water for water, count in _SOWN.items() for _ in range(count)]
    cells = dice.sample([cell for cell in SEA if cell not in land and distance(cell, home) > 1], len(sown))
    return Voyage(
        at=home,
        charted=[*around(home), *(site.cell for site in sites()[1:] if site.known)],
        waters=list(zip(cells, sown, strict=True)),
        sails={key: Sail(at=site_named(one.home).cell) for key, one in hunters().items()},
    )
