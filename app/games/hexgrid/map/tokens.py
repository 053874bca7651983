"""The figures on the map. The crew is round and opponents are square, so colour is not the only sign."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QPropertyAnimation, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsObject,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from app.games.hexgrid.map.looks import centre, pen, side_ink, square, write
from app.widgets.icons import paint_icon
from app.widgets.theme import Theme, colour, theme
from core.games.hexgrid.fight.field import Combatant
from core.games.hexgrid.fight.geometry.tiling import Cell, Tiling
from core.games.hexgrid.fight.overview import icon_of

_GLIDE_MS = 320
_MIDDLE = QPointF(0, -3)


@dataclass(frozen=True)
class Face:
    crew: bool
    icon: str
    tag: str
    hp: int
    most: int
    active: bool
    change: int  # in HP, by the last input
    look: Theme


def tag_of(one: Combatant) -> str:
    """What tells it from others with the same icon."""
    if isinstance(one.name, str):
        return one.name[:2]
    return "" if one.name is one.who.name else str(one.fighter.number)


def paint_disc(painter: QPainter, rect: QRectF, crew: bool) -> None:
    radius = rect.width() * (0.5 if crew else 0.16)
    painter.drawRoundedRect(rect, radius, radius)


class Token(QGraphicsObject):
    def __init__(self, face: Face) -> None:
        super().__init__()
        self.face = face
        self.home = QPointF()
        self._glide = QPropertyAnimation(self, b"pos", self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def wear(self, face: Face) -> None:
        self.setZValue(12 if face.change else 11 if face.active else 10)
        if face != self.face:
            self.face = face
            self.update()

    def put(self, point: QPointF, glide: bool = False) -> None:
        self._glide.stop()
        if glide and point != self.pos():
            self._glide.setStartValue(self.pos())
            self._glide.setEndValue(point)
            self._glide.start()
        else:
            self.setPos(point)

    def boundingRect(self) -> QRectF:
        return QRectF(-42, -46, 86, 84)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        face = self.face
        if face.active:
            painter.setPen(pen(colour("accent"), 6))
            painter.setBrush(colour("accent", 0.35))
            paint_disc(painter, square(_MIDDLE, 64), face.crew)
        painter.setPen(pen(colour("window"), 2))
        painter.setBrush(colour(side_ink(face.crew)))
        paint_disc(painter, square(_MIDDLE, 52 if face.crew else 48), face.crew)
        paint_icon(painter, square(_MIDDLE, 34), face.icon, colour("on_accent"))
        bar, share = QRectF(-26, 22, 52, 9), face.hp / face.most
        painter.setBrush(colour("window"))
        painter.drawRoundedRect(bar, 4, 4)
        painter.setBrush(colour("good" if share > 0.5 else "warning" if share > 0.25 else "bad"))
        painter.drawRoundedRect(QRectF(-26, 22, max(6, 52 * share), 9), 4, 4)
        if face.tag:
            self._pill(painter, QPointF(20, 12), face.tag, 19, "window", "text")
        if face.change:
            text, fill = (f"+{face.change}", "good") if face.change > 0 else (f"−{-face.change}", "text")
            self._pill(painter, QPointF(-12, -31), text, 22, fill, "window")

    def _pill(self, painter: QPainter, middle: QPointF, text: str, size: int, fill: str, ink: str) -> None:
        width = size * (0.5 + 0.56 * len(text))
        rect = QRectF(middle.x() - width / 2, middle.y() - size * 0.6, width, size * 1.2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(fill))
        painter.drawRoundedRect(rect, size * 0.5, size * 0.5)
        write(painter, rect, text, size, colour(ink))


class Tokens(dict[str, Token]):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self._scene = scene
        self.trails: list[tuple[QLineF, bool]] = []  # of the last input's moves, and whether the crew's

    def show(self, figures: Mapping[Cell, Combatant], tiling: Tiling, active: str, follows_on: bool) -> None:
        """`follows_on` tells that this comes straight after what was shown last, so changes are marked."""
        present = {one.id for one in figures.values()}
        for key in [key for key in self if key not in present]:
            token = self.pop(key)
            token.put(token.pos())
            self._scene.removeItem(token)
        self.trails = []
        for cell, one in figures.items():
            known = self.get(one.id) if follows_on else None
            change = one.hp - known.face.hp if known else 0
            icon, most = icon_of(one.who), one.profile.max_hp
            face = Face(one.crew, icon, tag_of(one), one.hp, most, one.id == active, change, theme())
            if one.id not in self:
                self[one.id] = Token(face)
                self._scene.addItem(self[one.id])
            token, home = self[one.id], centre(tiling, cell)
            if known and home != token.home:
                self.trails.append((QLineF(token.home, home), one.crew))
            token.wear(face)
            token.home = home
            token.put(home, glide=known is not None)
