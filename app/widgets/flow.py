"""A row of widgets that wraps."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.widgets.layout import Pool
from app.widgets.theme import px

_REARRANGING = (QEvent.Type.LayoutRequest, QEvent.Type.Show)

ONE_COLUMN = 100_000  # as a cell

W = TypeVar("W", bound=QWidget)

_Places = tuple[dict[QWidget, QRect], int]  # and the height of all


class Flow(QWidget):
    """With `cell`, the children stand in equal columns at least that wide."""

    def __init__(self, *children: QWidget, spacing: int = 6, centred: bool = False, cell: int = 0) -> None:
        super().__init__()
        self._spacing = spacing
        self._centred = centred
        self._cell = cell
        self._by_width: dict[int, _Places] = {}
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

    def set_cell(self, cell: int, spacing: int) -> None:
        if (cell, spacing) != (self._cell, self._spacing):
            self._cell, self._spacing = cell, spacing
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

    def _flowed(self, width: int) -> _Places:
        if width not in self._by_width:
            places, top, gap = {}, 0, self._spacing
            for line in self._lines(width):
                height = max(tall for _, _, tall in line)
                left = (width + gap - sum(wide + gap for _, wide, _ in line)) // 2 if self._centred else 0
                for child, wide, tall in line:
                    spare = 0 if self._cell else height - tall
                    places[child] = QRect(left, top + spare // 2, wide, height - spare)
                    left += wide + gap
                top += height + gap
            self._by_width[width] = places, max(0, top - gap)
        return self._by_width[width]

    def _lines(self, width: int) -> list[list[tuple[QWidget, int, int]]]:
        """Each child with its width and height."""
        shown, gap = [child for child in self._children() if not child.isHidden()], self._spacing
        columns = self._cell and max(1, min((width + gap) // (px(self._cell) + gap), max(2, len(shown))))
        lines: list[list[tuple[QWidget, int, int]]] = []
        used = width
        for child in shown:
            hint = child.sizeHint().expandedTo(child.minimumSize()).boundedTo(child.maximumSize())
            wide = (width + gap) // columns - gap if columns else min(hint.width(), width)
            if not lines or used + wide > width:
                lines.append([])
                used = 0
            tall = child.heightForWidth(wide) if child.hasHeightForWidth() else hint.height()
            lines[-1].append((child, wide, tall))
            used += wide + gap
        return lines

    def _place(self) -> None:
        for child, place in self._flowed(self.width())[0].items():
            child.setGeometry(place)


class FlowOf(Flow, Generic[W]):
    """Reuses widgets of one kind, and is hidden while it has none."""

    def __init__(self, make: Callable[[], W], spacing: int = 6, centred: bool = True, cell: int = 0) -> None:
        super().__init__(spacing=spacing, centred=centred, cell=cell)
        self.setAttribute(Qt.WidgetAttribute.WA_StaticContents)
        self._pool = Pool(self._append, make)
        # The first holds the place of them all in the order of the Tab key.
        self._pool.take(1)
        self.take(0)

    @property
    def shown(self) -> list[W]:
        return self._pool.shown

    def take(self, count: int) -> list[W]:
        self._pool.take(count)
        self.setVisible(count > 0)
        return self.shown

    def _append(self, child: W) -> None:
        earlier = self._children()
        child.setParent(self)
        if earlier:
            self.setTabOrder(earlier[-1], child)
