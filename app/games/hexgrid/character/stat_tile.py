"""A stat with its total, as a button."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from app.games.hexgrid.board.looks import RADIUS, STAT_COLOURS, Point
from app.widgets.live import named, tipped
from app.widgets.painting import CENTRED, elided, paint_box, paint_text, smooth_painter
from app.widgets.theme import blend, colour, px
from app.wording import say
from core.base.message import Msg
from core.games.hexgrid.character.hexes import CENTRE
from core.games.hexgrid.character.stats import Stat


def change_ink(now: int, before: int) -> str:
    return "text" if now == before else "good" if now > before else "bad"


class StatTile(QAbstractButton):
    """With no key it only shows the total."""

    def __init__(self, stat: Stat, key: str = "") -> None:
        super().__init__()
        self._stat, self._key = stat, key
        self.total = self._before = 0
        self.setCheckable(bool(key))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if key else Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(
            QSizePolicy.Policy.Ignored if key else QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed
        )
        if key:
            self.setAttribute(Qt.WidgetAttribute.WA_Hover)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        tipped(named(self, stat.label), Msg(f"hexgrid.stat_use.{stat}"))

    def set(self, total: int, before: int) -> None:
        if (total, before) != (self.total, self._before):
            self.total, self._before = total, before
            self.setAccessibleDescription(str(total))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(84), px(58))

    def paintEvent(self, event: QPaintEvent) -> None:
        tint, width = STAT_COLOURS[self._stat], self.width()
        strength = 0.35 if self.isChecked() else 0.15 if self._key and self.underMouse() else 0
        edge = "text" if self.hasFocus() or self.isChecked() else "border"
        with smooth_painter(self) as painter:
            paint_box(
                painter,
                self.rect(),
                9,
                colour(blend(tint, "panel", strength)),
                colour(edge),
                1 + (edge == "text"),
            )
            name = elided(say(self._stat.label), 11, 600, width - 4)
            paint_text(painter, QRect(0, px(39), width, px(16)), name, 11, 600, "text", CENTRED)
            number = QRect(width // 2 - 2, px(6), width // 2 - px(6), px(32))
            paint_text(
                painter,
                number,
                str(self.total),
                20 if self.total < 100 else 15,
                700,
                change_ink(self.total, self._before),
                CENTRED,
            )
            paint_text(painter, QRect(width - px(13), 2, px(10), px(12)), self._key, 9, 400, "muted", CENTRED)
            painter.translate(width * 0.28, px(22))
            painter.scale(*[min(px(18), width / 4) / RADIUS] * 2)
            Point((CENTRE,), self._stat, "").paint(painter)
