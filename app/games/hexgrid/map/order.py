"""The order of turns, for all to see."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from app.games.hexgrid.map.looks import side_ink
from app.games.hexgrid.map.menus import open_figure_menu
from app.games.hexgrid.map.tokens import paint_disc, tag_of
from app.shell.context import Context
from app.widgets.icons import paint_icon
from app.widgets.live import plain_tip
from app.widgets.painting import CENTRED, elided, paint_box, paint_text, smooth_painter, text_size
from app.widgets.theme import Theme, blend, colour, px, theme
from app.wording import say, tr
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.labels import health
from core.games.hexgrid.fight.overview import icon_of

_NAMED, _BARE, _HEIGHT, _GAP = 138, 76, 25, 3


@dataclass(frozen=True)
class Place:
    id: str
    crew: bool
    icon: str
    name: str
    number: str  # among its kind; it is never cut off
    tag: str
    hp: int
    most: int
    active: bool
    spoken: str

    @classmethod
    def of(cls, fight: Fight, one: Combatant) -> "Place":
        name, tag = say(one.who.name), tag_of(one)
        return cls(
            id=one.id,
            crew=one.crew,
            icon=icon_of(one.who),
            name=name,
            number=f" {tag}" if tag and not one.crew else "",
            tag=tag,
            hp=one.hp,
            most=one.profile.max_hp,
            active=fight.actor is one,
            spoken=say([one.name, health(one)], "dots"),
        )


class OrderStrip(QWidget):
    """Reads like text, or like a newspaper's columns. Past `most_rows` the names give way to tags."""

    def __init__(self, context: Context, most_rows: int, downwards: bool = False) -> None:
        super().__init__()
        self._context = context
        self.most_rows = most_rows
        self.downwards = downwards
        self.places: list[Place] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def refresh(self) -> None:
        state = self._context.party.state
        fight = Fight(state) if state.encounter else None
        self.places = [Place.of(fight, one) for one in fight.order()] if fight else []
        self.setAccessibleName(tr("hexgrid.fight.order", names=[place.spoken for place in self.places]))
        self.setVisible(bool(self.places))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return self._grid(width)[1] * px(_HEIGHT + _GAP)

    def sizeHint(self) -> QSize:
        return QSize(px(_NAMED), px(_HEIGHT))

    def rect_of(self, index: int) -> QRect:
        columns, rows = self._grid(self.width())
        row, column = divmod(index, rows)[::-1] if self.downwards else divmod(index, columns)
        width = min(px(260), (self.width() + px(_GAP)) // columns)
        return QRect(column * width, row * px(_HEIGHT + _GAP), width - px(_GAP), px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for index, place in enumerate(self.places):
                rect = self.rect_of(index)
                painter.drawPixmap(
                    rect.topLeft(), _chip(place, rect.width(), self.devicePixelRatioF(), theme())
                )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for index, place in enumerate(self.places):
            if self.rect_of(index).contains(event.position().toPoint()):
                open_figure_menu(self._context, self, self.rect_of(index).bottomLeft(), place.id)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            under = (p.spoken for i, p in enumerate(self.places) if self.rect_of(i).contains(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tip(next(under, "")), self)
            return True
        return super().event(event)

    def _grid(self, width: int) -> tuple[int, int]:
        """Columns and rows: the widest chips that keep within `most_rows`."""
        count = max(1, len(self.places))
        wanted = 1 if self.downwards else max(1, width // px(_NAMED + 30))
        columns = max(1, min(max(wanted, -(-count // self.most_rows)), width // px(_BARE), count))
        return columns, -(-count // columns)


@lru_cache(maxsize=128)
def _chip(place: Place, width: int, density: float, _look: Theme) -> QPixmap:
    """Most chips are the same from one input to the next."""
    rect = QRect(0, 0, max(1, width), px(_HEIGHT))
    chip = QPixmap(rect.size() * density)
    chip.setDevicePixelRatio(density)
    chip.fill(Qt.GlobalColor.transparent)
    with QPainter(chip) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_place(painter, rect, place)
    return chip


def _paint_place(painter: QPainter, rect: QRect, place: Place) -> None:
    fill, edge = (blend("accent", "panel", 0.25), "accent") if place.active else ("panel", "border")
    painter.setOpacity(1 if place.hp else 0.45)
    paint_box(painter, rect, px(6), colour(fill), colour(edge), 2 if place.active else 1)
    disc = QRectF(rect.x() + px(4), rect.y() + px(3), px(19), px(19))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(side_ink(place.crew)))
    paint_disc(painter, disc, place.crew)
    paint_icon(painter, disc.adjusted(2, 2, -2, -2), place.icon if place.hp else "sleep", colour("on_accent"))
    words = rect.adjusted(px(27), 0, -px(26), -px(2))
    weight = 700 if place.active else 500
    room = words.width() - text_size(place.number, 12, weight).width()
    name = elided(place.name, 12, weight, room) + place.number if room >= px(34) else place.tag
    paint_text(painter, words, name, 12, weight, flags=int(Qt.AlignmentFlag.AlignVCenter))
    number = QRect(words.right(), words.y(), px(25), words.height())
    paint_text(
        painter, number, str(place.hp), 12, 700, "text" if 4 * place.hp > place.most else "bad", CENTRED
    )
    bar = QRectF(words.x(), rect.bottom() - px(4), (rect.width() - px(33)) * place.hp / place.most, px(2))
    painter.fillRect(bar, colour(side_ink(place.crew)))
