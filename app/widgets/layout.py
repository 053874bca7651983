"""Short ways to lay widgets out."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

from app.widgets.controls import Label
from core.base.message import Value

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QBoxLayout)

STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # a pair gives a stretch factor


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def form(*rows: tuple[Value, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in rows:
        layout.addRow(Label(name, "muted", wrap=False), field)
    return layout


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def panel(*items: Item, role: str = "panel", spacing: int = 8, margin: int = 12) -> QFrame:
    """A framed column. Roles: panel, inset."""
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(column(*items, spacing=spacing, margin=margin))
    return frame


def own_viewport() -> QWidget:
    """To wrap the one that Qt makes, PySide would load every widget class, which slows the launch."""
    return QWidget()


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    scrolls(area, content if isinstance(content, QWidget) else boxed(content))
    return area


def scrolls(area: QScrollArea, widget: QWidget) -> None:
    if not widget.property("role"):
        # The style sheet makes it transparent, and a panel keeps its own look.
        widget.setObjectName("content")
    area.setWidgetResizable(True)
    area.setViewport(own_viewport())
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    widget.setAutoFillBackground(False)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def clear(layout: QLayout) -> None:
    while layout.count() and (item := layout.takeAt(0)):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


class Pool(Generic[W]):
    """Widgets that are reused from one refresh to the next, which is quicker and keeps the focus."""

    def __init__(self, add: Callable[[W], object], make: Callable[[], W]) -> None:
        self._add = add
        self._make = make
        self._widgets: list[W] = []
        self.shown: list[W] = []

    def take(self, count: int) -> list[W]:
        while len(self._widgets) < count:
            self._widgets.append(self._make())
            self._add(self._widgets[-1])
        for index in range(min(count, len(self.shown)), max(count, len(self.shown))):
            self._widgets[index].setVisible(index < count)
        self.shown = self._widgets[:count]
        return self.shown


def _filled(layout: B, items: Sequence[Item], spacing: int, margin: int) -> B:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        thing, stretch = item if isinstance(item, tuple) else (item, 0)
        if thing is None:
            layout.addStretch(1)
        elif isinstance(thing, QWidget):
            layout.addWidget(thing, stretch)
        else:
            layout.addLayout(thing, stretch)
    return layout
