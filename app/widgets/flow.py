"""A row of widgets that wraps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.widgets.theme import px

_REARRANGING = (QEvent.Type.LayoutRequest, QEvent.Type.Show)

ONE_COLUMN = 100_000  # as a cell

Box = tuple[int, int, int, int]  # x, y, width, height


class Flowing(NamedTuple):
    width: int  # that it would like
    height: Callable[[int], int]  # at the width that it gets

    @classmethod
    def fixed(cls, width: int, height: int) -> "Flowing":
        return cls(width, lambda _: height)

    @classmethod
    def of(cls, widget: QWidget) -> "Flowing":
        hint = widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(widget.maximumSize())
        if widget.hasHeightForWidth():
            return cls(hint.width(), widget.heightForWidth)
        return cls.fixed(hint.width(), hint.height())


def flowed(
    items: Sequence[Flowing], width: int, spacing: int, centred: bool, cell: int
) -> tuple[list[Box], int]:
    """Where each goes, and the height of all. With `cell`, they stand in equal columns at least that wide."""
    columns = cell and max(1, min((width + spacing) // (px(cell) + spacing), max(2, len(items))))
    lines: list[list[tuple[int, int]]] = []
    used = width
    for item in items:
        wide = (width + spacing) // columns - spacing if columns else min(item.width, width)
        if not lines or used + wide > width:
            lines.append([])
            used = 0
        lines[-1].append((wide, item.height(wide)))
        used += wide + spacing
    boxes, top = [], 0
    for line in lines:
        height = max(tall for _, tall in line)
        left = (width + spacing - sum(wide + spacing for wide, _ in line)) // 2 if centred else 0
        for wide, tall in line:
            boxes.append(
                (left, top, wide, height) if cell else (left, top + (height - tall) // 2, wide, tall)
            )
            left += wide + spacing
        top += height + spacing
    return boxes, max(0, top - spacing)


class Flow(QWidget):
    def __init__(self, *children: QWidget, spacing: int = 6, centred: bool = False, cell: int = 0) -> None:
        super().__init__()
        self._spacing = spacing
        self._centred = centred
        self._cell = cell
        self._by_width: dict[int, tuple[dict[QWidget, Box], int]] = {}
        self._parents_told = True
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for child in children:
            self.add(child)

    def add(self, child: QWidget) -> None:
        child.setParent(self)
        child.show()
        self.rearrange()

    def clear(self) -> None:
        for child in self._children():
            child.hide()
            child.deleteLater()
        self.rearrange()

    def rearrange(self) -> None:
        """Children's changes are noticed by themselves, a moment later; this takes them in at once."""
        width = self.width()
        before, self._by_width = self._by_width.get(width), {}
        # Laying out the parents again is the slow part, and at this width they may not need it.
        self._parents_told = before is None or before[1] != self.heightForWidth(width)
        if self._parents_told:
            self.updateGeometry()
        self._place()

    def heightForWidth(self, width: int) -> int:
        return self._flowed(width)[1]

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in _REARRANGING:
            self.rearrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._parents_told:
            self._parents_told = True
            self.updateGeometry()
        self._place()

    def _children(self) -> list[QWidget]:
        direct = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in direct if not child.isWindow()]

    def _flowed(self, width: int) -> tuple[dict[QWidget, Box], int]:
        if width not in self._by_width:
            shown = [child for child in self._children() if not child.isHidden()]
            items = [Flowing.of(child) for child in shown]
            boxes, height = flowed(items, width, self._spacing, self._centred, self._cell)
            self._by_width[width] = dict(zip(shown, boxes, strict=True)), height
        return self._by_width[width]

    def _place(self) -> None:
        for child, box in self._flowed(self.width())[0].items():
            child.setGeometry(*box)
