"""A plan says where each widget goes and what it shows. Making one changes nothing on the screen.

Qt's layouts can only arrange what is already shown, so they cannot work a screen out ahead of its key press.
"""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from app.widgets.faces import Face
from app.widgets.flow import Box, Flowing, flowed

W = TypeVar("W", bound=QWidget)

Drawing = tuple[Face, int, int]  # with its width and height


class Piece(NamedTuple):
    widget: QWidget
    dress: Callable[[], object] = lambda: None  # puts its content in, once it stands in its place
    face: Face | None = None  # which covers it
    drawings: Sequence[Drawing] = ()  # any others that it will paint


class Spares(Generic[W]):
    """Widgets of one kind, made as plans come to need them."""

    def __init__(self, parent: QWidget, make: Callable[[], W]) -> None:
        self._parent = parent
        self._make = make
        # The first holds the place of them all in the order of the Tab key.
        self._widgets = [adopt(parent, make())]

    def __getitem__(self, index: int) -> W:
        while len(self._widgets) <= index:
            widget = adopt(self._parent, self._make())
            widget.ensurePolished()
            QWidget.setTabOrder(self._widgets[-1], widget)
            self._widgets.append(widget)
        return self._widgets[index]

    @property
    def shown(self) -> list[W]:
        return [widget for widget in self._widgets if not widget.isHidden()]


class Plan:
    """Pieces are put anywhere, or added from the top down."""

    def __init__(self, width: int, margin: int = 0, spacing: int = 0) -> None:
        self.width = width
        self.height = 2 * margin
        self.room = width - 2 * margin
        self.boxes: dict[QWidget, Box] = {}
        self.pieces: list[Piece] = []
        self.drawings: list[Drawing] = []
        self.top = margin  # of what is added next
        self.margin, self._spacing = margin, spacing
        self._taken: dict[object, int] = {}

    def take(self, spares: Spares[W]) -> W:
        index = self._taken[spares] = self._taken.get(spares, -1) + 1
        return spares[index]

    def put(self, piece: Piece, box: Box) -> None:
        self.pieces.append(piece)
        self.boxes[piece.widget] = box
        self.drawings += piece.drawings
        if piece.face is not None:
            self.drawings.append((piece.face, box[2], box[3]))

    def include(self, other: "Plan", left: int, top: int) -> None:
        for piece in other.pieces:
            x, y, width, height = other.boxes[piece.widget]
            self.put(piece, (left + x, top + y, width, height))

    def advance(self, height: int) -> None:
        self.height = self.top + height + self.margin
        self.top += height + self._spacing

    def add(self, piece: Piece, height: int, width: int | None = None, centred: bool = False) -> None:
        width = self.room if width is None else width
        self.put(piece, (self.margin + (self.room - width) // 2 * centred, self.top, width, height))
        self.advance(height)

    def add_rows(
        self, items: Sequence[tuple[Piece, Flowing]], spacing: int = 6, centred: bool = True, cell: int = 0
    ) -> None:
        boxes, height = flowed([size for _, size in items], self.room, spacing, centred, cell)
        for (piece, _), (x, y, wide, tall) in zip(items, boxes, strict=True):
            self.put(piece, (self.margin + x, self.top + y, wide, tall))
        if items:
            self.advance(height)


class Stage:
    """Carries plans out on a widget's children, and hides those that a plan leaves out."""

    def __init__(self, parent: QWidget, *children: QWidget) -> None:
        self._parent = parent
        self._boxes: dict[QWidget, Box] = {}
        for child in children:
            adopt(parent, child)

    def piece(self, plan: Plan) -> Piece:
        """For a plan of the parent's own parent."""
        return Piece(self._parent, lambda: self.perform(plan), drawings=plan.drawings)

    def perform(self, plan: Plan) -> None:
        before, boxes = self._boxes, plan.boxes
        self._boxes = boxes
        for widget in before.keys() - boxes.keys():
            widget.hide()
        for widget, dress, _, _ in plan.pieces:
            was = before.get(widget)
            if was != boxes[widget]:
                widget.setGeometry(*boxes[widget])
            if was is None:
                widget.show()
            dress()


def adopt(parent: QWidget, child: W) -> W:
    child.setParent(parent)
    child.hide()
    return child


def needed_height(widget: QWidget, width: int) -> int:
    """Of a widget that has a layout of its own."""
    return widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
