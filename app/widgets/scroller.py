"""A scroll area for what follows a plan."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from app.widgets.flow import Box
from app.widgets.layout import scrolls
from app.widgets.plan import Piece, Plan, W

BAR = 10  # the width of a scroll bar, as in the style sheet
_ON, _OFF = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff


def keep_on_resize(widget: W) -> W:
    """For a widget that paints nothing itself: a new size then repaints only the children that change."""
    widget.setAttribute(Qt.WidgetAttribute.WA_StaticContents)
    return widget


class Scroller(QScrollArea):
    """Make it `BAR` wider than its content, so that the bar comes and goes in the gap beside it."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        scrolls(self, content)
        self.setHorizontalScrollBarPolicy(_OFF)
        self.setVerticalScrollBarPolicy(_OFF)
        for part in (self, self.viewport()):
            keep_on_resize(part)

    def piece(
        self, content: Piece, plan: Plan, height: int, reveal: Box | None = None, from_top: bool = False
    ) -> Piece:
        """It scrolls no further than it must to show `reveal`."""
        policy = _ON if plan.height > height else _OFF

        def dress() -> None:
            if self.verticalScrollBarPolicy() is not policy:
                self.setVerticalScrollBarPolicy(policy)
            content.widget.resize(plan.width, max(plan.height, height))
            content.dress()
            if policy is _ON:
                bar = self.verticalScrollBar()
                top = 0 if from_top else bar.value()
                if reveal:
                    top = min(max(top, reveal[1] + reveal[3] - height), reveal[1])
                bar.setValue(top)

        return Piece(self, dress, drawings=content.drawings)
