"""A few styled lines in one painted widget, cheap enough to change at every move of the mouse."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.games.hexgrid.board.scenery import icon_of
from app.widgets.icons import paint_icon
from app.widgets.live import follow
from app.widgets.painting import paint_text, smooth_painter, text_size
from app.widgets.theme import colour, px, theme
from app.wording import say
from core.base.message import Msg, Value
from core.games.hexgrid.character.wording import dotted, rule_lines, tags
from core.games.hexgrid.content import Source
from core.games.hexgrid.switches import Switches


class Line(NamedTuple):
    value: Value
    ink: str = "text"
    weight: int = 400
    size: int = 13
    icon: str = ""
    follows: bool = False  # close under the line before, and indented like it

    @staticmethod
    def heading(value: Value, icon: str) -> "Line":
        return Line(value, weight=700, size=17, icon=icon)


def source_lines(source: Source, switches: Switches | None = None) -> list[Line]:
    """A feat or an item: its name, its kind, its rules and its description."""
    return [
        Line.heading(source.name, icon_of(source)),
        Line(dotted([tags(source), Msg(f"shell.origin.{source.origin}")]), "muted", size=12, follows=True),
        *(Line(line) for line in rule_lines(source, switches)),
        Line(source.description, "muted", size=12),
    ]


class Lines(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._said: list[tuple[str, Line]] = []
        self._zoom = 0.0
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set(self, lines: Sequence[Line]) -> None:
        follow(self, "lines", lambda widget: widget._show(lines))

    def heightForWidth(self, width: int) -> int:
        return max((rect.bottom() + 2 for rect, _, _ in self._laid(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for rect, text, line in self._laid(self.width()):
                if line.icon:
                    box = QRect(0, rect.top(), px(line.size + 3), px(line.size + 3))
                    paint_icon(painter, box, line.icon, colour("accent" if line.ink == "text" else line.ink))
                paint_text(painter, rect, text, line.size, line.weight, line.ink)

    def _show(self, lines: Sequence[Line]) -> None:
        said = [(text, line._replace(value="")) for line in lines if (text := say(line.value))]
        if (said, theme().zoom) != (self._said, self._zoom):
            self._said, self._zoom = said, theme().zoom
            self.setAccessibleName("\n".join(text for text, _ in said))
            self.updateGeometry()
            self.update()

    def _laid(self, width: int) -> Iterator[tuple[QRect, str, Line]]:
        top = left = 0
        for text, line in self._said:
            if not line.follows:
                top, left = top + px(6) if top else 0, px(line.size + 9) if line.icon else 0
            height = text_size(text, line.size, line.weight, width - left).height()
            yield QRect(left, top, width - left, height), text, line
            top += height
