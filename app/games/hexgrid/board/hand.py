"""What a player can hold over the board."""

from dataclasses import dataclass
from enum import Enum, auto

from core.games.hexgrid.character.hexes import Hex, Shape, centred, moved, rotated
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import Feat


class Tool(Enum):
    ERASER = auto()


@dataclass(frozen=True)
class HeldFeat:
    feat: Feat
    form: int = 0  # which of its shapes
    turns: int = 0

    @property
    def shape(self) -> Shape:
        return rotated(centred(self.feat.shapes[self.form % len(self.feat.shapes)]), self.turns)

    def at(self, anchor: Hex) -> Shape:
        return moved(self.shape, anchor)

    def poses(self) -> list["HeldFeat"]:
        """Every shape, turned every way."""
        turns = range(6 if self.feat.size > 1 else 1)
        return [HeldFeat(self.feat, form, turn) for form in range(len(self.feat.shapes)) for turn in turns]

    def anchors(self, spots: set[frozenset[Hex]]) -> list[Hex]:
        """Where to point, so that it lies on one of the spots."""
        shape = self.shape
        return sorted({cell for spot in spots for cell in spot if spot.issuperset(moved(shape, cell))})


Held = Stat | HeldFeat | Tool | None
