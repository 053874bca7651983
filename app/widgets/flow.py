"""A row of widgets that wraps."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.widgets.theme import px

_REARRANGING = (QEvent.Type.LayoutRequest, QEvent.Type.Show)
_Line = list[tuple[QWidget, int, int]]  # each widget with its width and height


class Flow(QWidget):
    """With `cell`, children stand in equal columns at least that wide; else each takes what it needs."""

    def __init__(self, *children: QWidget, spacing: int = 6, centred: bool = False, cell: int = 0) -> None:
        super().__init__()
        self._spacing = spacing
        self._centred = centred
        self._cell = cell
        self._lines: dict[int, list[_Line]] = {}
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
        before, self._lines = self._lines.get(width), {}
        # Laying out the parents again is the slow part, and at this width they may not need it.
        self._parents_told = before is None or self._height(before) != self.heightForWidth(width)
        if self._parents_told:
            self.updateGeometry()
        self._place()

    def heightForWidth(self, width: int) -> int:
        return self._height(self._broken(width))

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

    def _height(self, lines: list[_Line]) -> int:
        return max(0, sum(max(tall for _, _, tall in line) + self._spacing for line in lines) - self._spacing)

    def _children(self) -> list[QWidget]:
        direct = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in direct if not child.isWindow()]

    def _broken(self, width: int) -> list[_Line]:
        if width not in self._lines:
            self._lines[width] = self._break(width)
        return self._lines[width]

    def _break(self, width: int) -> list[_Line]:
        shown = [child for child in self._children() if not child.isHidden()]
        columns = self._cell and max(
            1, min((width + self._spacing) // (px(self._cell) + self._spacing), max(2, len(shown)))
        )
        lines: list[_Line] = []
        used = width
        for child in shown:
            hint = child.sizeHint().expandedTo(child.minimumSize()).boundedTo(child.maximumSize())
            wide = (width + self._spacing) // columns - self._spacing if columns else min(hint.width(), width)
            if not lines or used + wide > width:
                lines.append([])
                used = 0
            lines[-1].append(
                (child, wide, child.heightForWidth(wide) if child.hasHeightForWidth() else hint.height())
            )
            used += wide + self._spacing
        return lines

    def _place(self) -> None:
        top = 0
        for line in self._broken(self.width()):
            height = max(tall for _, _, tall in line)
            spare = self.width() + self._spacing - sum(wide + self._spacing for _, wide, _ in line)
            left = spare // 2 if self._centred else 0
            for child, wide, tall in line:
                tall = height if self._cell else tall
                child.setGeometry(left, top + (height - tall) // 2, wide, tall)
                left += wide + self._spacing
            top += height + self._spacing
