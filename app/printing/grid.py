"""Rows and columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from app.printing.layout import Block, Drawing, Fit, Keep, Padded, Row, Stack
from app.printing.parts import Ruled
from app.printing.shapes import line
from app.printing.text import BODY, CENTRE, FAINT, GREY, INK, LEFT, STRONG, Style, words, write

Cell = str | Block


@dataclass
class Grid(Block):
    """A table whose head is repeated on every page. A row of empty strings is there to be written in."""

    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    widths: Sequence[float]
    centred: Sequence[int] = ()  # columns of figures
    strong: Sequence[int] = (0,)
    padding: float = 2.2

    def __post_init__(self) -> None:
        self._body: Block = Stack(Keep(self._row(cells)) for cells in self.rows)

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        top = 12.0 if self.head else 0.0
        part = self._body.fit(width, room - top)
        if part is None:
            return None
        cells = [self._label(column, text) for column, text in enumerate(self.head)]
        head = Padded(Row(cells, self.widths, 5), 0, 1, _under(INK, 0.6)).fit(width, top) if cells else None
        rest = None
        if part.rest:
            rest = replace(self, rows=())
            rest._body = part.rest
        return Fit(top + part.height, (head.marks if head else []) + part.at(0, top), rest)

    def _align(self, column: int) -> Qt.AlignmentFlag:
        return CENTRE if column in self.centred else LEFT

    def _label(self, column: int, text: str) -> Block:
        style = Style(6.8, 600, GREY)
        return Drawing(10, lambda p, w, h: write(p, QRectF(0, 0, w, h), text, style, self._align(column)))

    def _row(self, cells: Sequence[Cell]) -> Block:
        if not any(cells):
            return Ruled(1)
        blocks = [
            words(cell, STRONG if column in self.strong else BODY, self._align(column))
            if isinstance(cell, str)
            else cell
            for column, cell in enumerate(cells)
        ]
        return Padded(Row(blocks, self.widths, 5), 0, self.padding, _under(FAINT, 0.3))


def _under(colour: str, weight: float) -> Callable[[QPainter, float, float], None]:
    return lambda painter, width, height: line(painter, 0, height, width, colour, weight)
