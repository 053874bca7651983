"""The order of turns, for all to see."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QToolTip, QWidget

from app.frame.context import Context
from app.games.hexgrid.map.looks import side_ink
from app.games.hexgrid.map.menus import open_figure_menu
from app.games.hexgrid.map.tokens import paint_disc, tag_of
from app.widgets.faces import paint_face
from app.widgets.flow import Box
from app.widgets.icons import paint_icon
from app.widgets.live import plain_tip
from app.widgets.painting import CENTRED, elided, paint_box, paint_text, text_size
from app.widgets.plan import Piece
from app.widgets.theme import blend, colour, px
from app.wording import say, tr
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.labels import health
from core.games.hexgrid.overview import icon_of
from core.games.hexgrid.state import State

_NAMED, _BARE, _HEIGHT, _GAP = 138, 76, 25, 3


class Place(NamedTuple):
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

    def draw(self, painter: QPainter, rect: QRect) -> None:
        fill, edge = (blend("accent", "panel", 0.25), "accent") if self.active else ("panel", "border")
        painter.setOpacity(1 if self.hp else 0.45)
        paint_box(painter, rect, px(6), colour(fill), colour(edge), 2 if self.active else 1)
        disc = QRectF(rect.x() + px(4), rect.y() + px(3), px(19), px(19))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(side_ink(self.crew)))
        paint_disc(painter, disc, self.crew)
        paint_icon(
            painter, disc.adjusted(2, 2, -2, -2), self.icon if self.hp else "sleep", colour("on_accent")
        )
        words = rect.adjusted(px(27), 0, -px(26), -px(2))
        weight = 700 if self.active else 500
        room = words.width() - text_size(self.number, 12, weight).width()
        name = elided(self.name, 12, weight, room) + self.number if room >= px(34) else self.tag
        paint_text(painter, words, name, 12, weight, flags=int(Qt.AlignmentFlag.AlignVCenter))
        number = QRect(words.right(), words.y(), px(25), words.height())
        paint_text(
            painter, number, str(self.hp), 12, 700, "text" if 4 * self.hp > self.most else "bad", CENTRED
        )
        bar = QRectF(words.x(), rect.bottom() - px(4), (rect.width() - px(33)) * self.hp / self.most, px(2))
        painter.fillRect(bar, colour(side_ink(self.crew)))


class Order(NamedTuple):
    places: list[tuple[Place, Box]]
    height: int


def turn_order(state: State, width: int, most_rows: int, downwards: bool = False) -> Order:
    """Reads like text, or like a newspaper's columns. Past `most_rows` the names give way to tags."""
    fight = Fight(state)
    places = [Place.of(fight, one) for one in fight.order()]
    count, wanted = max(1, len(places)), 1 if downwards else max(1, width // px(_NAMED + 30))
    columns = max(1, min(max(wanted, -(-count // most_rows)), width // px(_BARE), count))
    rows, wide, line = -(-count // columns), min(px(260), (width + px(_GAP)) // columns), px(_HEIGHT + _GAP)
    cells = (divmod(index, rows) if downwards else divmod(index, columns)[::-1] for index in range(count))
    boxes = ((column * wide, row * line, wide - px(_GAP), px(_HEIGHT)) for column, row in cells)
    return Order(list(zip(places, boxes, strict=False)), rows * line)


class OrderStrip(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.places: list[tuple[Place, Box]] = []
        self._pictures: list[QPixmap | None] = []  # held while they are in view
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def piece(self, order: Order) -> Piece:
        spoken = tr("hexgrid.fight.order", names=[place.spoken for place, _ in order.places])
        drawings = [(place, box[2], box[3]) for place, box in order.places]
        return Piece(self, partial(self._show, order.places, spoken), drawings=drawings)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            self._pictures = [paint_face(painter, place, box, ratio) for place, box in self.places]

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if under := self._under(event.position().toPoint()):
            open_figure_menu(self._context, self, under[1].bottomLeft(), under[0].id)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            under = self._under(event.pos())
            QToolTip.showText(event.globalPos(), plain_tip(under[0].spoken if under else ""), self)
            return True
        return super().event(event)

    def _under(self, point: QPoint) -> tuple[Place, QRect] | None:
        return next(((place, QRect(*box)) for place, box in self.places if QRect(*box).contains(point)), None)

    def _show(self, places: list[tuple[Place, Box]], spoken: str) -> None:
        self.setAccessibleName(spoken)
        if places != self.places:
            self.places = places
            self.update()
