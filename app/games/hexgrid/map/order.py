"""The order of turns, for all to see."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from app.frame.context import Context
from app.games.hexgrid.map.looks import OUTLINE, PALE, side_ink
from app.games.hexgrid.map.menus import open_figure_menu
from app.games.hexgrid.map.tokens import emblem_of, ink_of, paint_disc, tag_of
from app.widgets.icons import paint_icon
from app.widgets.live import plain_tip
from app.widgets.painting import CENTRED, elided, paint_box, paint_text, smooth_painter, text_size
from app.widgets.theme import blend, colour, px
from app.wording import say, tr
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.labels import health, threat
from core.games.hexgrid.state import State

_NAMED, _BARE, _HEIGHT, _GAP = 138, 76, 25, 3


class Place(NamedTuple):
    id: str
    crew: bool
    ink: str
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
            ink=ink_of(one, fight.state),
            icon="exit-run" if one.fighter.away else emblem_of(one),
            name=name,
            number=f" {tag}" if tag and not one.crew else "",
            tag=tag,
            hp=one.hp,
            most=one.profile.max_hp,
            active=fight.actor is one,
            spoken=say([one.name, health(one), "" if one.pirate else threat(one)], "dots"),
        )

    def draw(self, painter: QPainter, rect: QRect) -> None:
        fill, edge = (blend("accent", "panel", 0.25), "accent") if self.active else ("panel", "border")
        painter.setOpacity(1 if self.hp else 0.45)
        paint_box(painter, rect, px(6), colour(fill), colour(edge), 2 if self.active else 1)
        disc = QRectF(rect.x() + px(4), rect.y() + px(3), px(19), px(19))
        painter.setPen(colour(OUTLINE))
        painter.setBrush(colour(self.ink))
        paint_disc(painter, disc, self.crew)
        paint_icon(
            painter,
            disc.adjusted(2, 2, -2, -2),
            self.icon if self.hp else "sleep",
            colour(OUTLINE if self.crew else PALE),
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


class OrderStrip(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._order: list[Place] = []
        self._most_rows, self._downwards = 1, False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def places(self) -> list[tuple[Place, QRect]]:
        return list(zip(self._order, self._cells(self.width()), strict=True))

    def set(self, state: State, most_rows: int, downwards: bool = False) -> None:
        """Reads like text, or like a newspaper's columns. Past `most_rows` the names give way to tags."""
        fight, before = Fight(state), self.places
        # A beaten opponent's place goes to the reinforcements.
        self._order = [Place.of(fight, one) for one in fight.order() if one.crew or not one.fighter.down]
        self._most_rows, self._downwards = most_rows, downwards
        self.setAccessibleName(tr("hexgrid.fight.order", names=[place.spoken for place in self._order]))
        now = self.places
        if [cell for _, cell in now] != [cell for _, cell in before] or self.height() != self.heightForWidth(
            self.width()
        ):
            self.updateGeometry()
            self.update()
        for new, old in zip(now, before, strict=False):
            if new != old:
                self.update(new[1])

    def heightForWidth(self, width: int) -> int:
        return max((cell.bottom() + 1 + px(_GAP) for cell in self._cells(width)), default=0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for place, cell in self.places:
                if event.region().intersects(cell):
                    place.draw(painter, cell)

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
        return next(((place, cell) for place, cell in self.places if cell.contains(point)), None)

    def _cells(self, width: int) -> list[QRect]:
        count, wanted = max(1, len(self._order)), 1 if self._downwards else max(1, width // px(_NAMED + 30))
        columns = max(1, min(max(wanted, -(-count // self._most_rows)), width // px(_BARE), count))
        rows, wide, line = (
            -(-count // columns),
            min(px(260), (width + px(_GAP)) // columns),
            px(_HEIGHT + _GAP),
        )
        indices = range(len(self._order))
        cells = (
            divmod(index, rows) if self._downwards else divmod(index, columns)[::-1] for index in indices
        )
        return [QRect(column * wide, row * line, wide - px(_GAP), px(_HEIGHT)) for column, row in cells]
