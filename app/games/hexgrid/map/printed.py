"""The battle map on paper, at an inch to the square, over as many pages as it takes."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.games.hexgrid.map.looks import UNIT, centre
from app.games.hexgrid.map.palettes import Light
from app.games.hexgrid.map.terrain import Land
from app.printing.layout import Block, Fit
from app.printing.pages import Section
from app.printing.text import GREY, Style, write
from app.wording import Wording
from core.games.hexgrid.fight.aiming import column_name
from core.games.hexgrid.fight.drawing import shown_map
from core.games.hexgrid.fight.field import ground_for
from core.games.hexgrid.state import State

INCH = 72
_RULER = 14
_LETTERS = Style(8, 700, colour=GREY)


def printed_map(state: State, wording: Wording) -> list[Section]:
    battle_map = shown_map(state)
    ground = ground_for(battle_map, state.switches, state.encounter)
    land = Land(ground, battle_map.setting, Light.PAPER, starts=True)
    return [Section(wording.say(battle_map.label), _Tiles(land), wording.tr("print.hexgrid.map_scale"))]


@dataclass
class _Tiles(Block):
    land: Land
    page: int = 0

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        whole = self.land.bounds()
        # The bounds have a few spare units, for outlines.
        inches = [ceil((edge - 5) / UNIT) for edge in (whole.right(), whole.bottom())]
        most = [int((side - _RULER) // INCH) for side in (width, room)]
        across, down = (ceil(size / fitting) for size, fitting in zip(inches, most, strict=True))
        columns, rows = ceil(inches[0] / across), ceil(inches[1] / down)
        row, column = divmod(self.page, across)
        part = QRectF(column * columns * UNIT, row * rows * UNIT, columns * UNIT, rows * UNIT)
        rest = _Tiles(self.land, self.page + 1) if self.page + 1 < across * down else None
        return Fit(room, [(_RULER, _RULER, lambda painter: self._draw(painter, part))], rest)

    def _draw(self, painter: QPainter, part: QRectF) -> None:
        ground, scale = self.land.ground, INCH / UNIT
        for x in range(ground.width):
            at = (centre(ground.tiling, (x, 0)).x() - part.left()) * scale
            if 0 <= at < part.width() * scale:
                write(painter, QRectF(at - 15, -_RULER, 30, _RULER), column_name(x), _LETTERS)
        for y in range(ground.height):
            at = (centre(ground.tiling, (0, y)).y() - part.top()) * scale
            if 0 <= at < part.height() * scale:
                write(painter, QRectF(-_RULER, at - 7, _RULER, 14), str(y + 1), _LETTERS)
        painter.scale(scale, scale)
        painter.translate(-part.topLeft())
        painter.setClipRect(part)
        self.land.draw(painter, part)
