"""The figures on the map. The crew is round and opponents are square, so colour is not the only sign."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.games.hexgrid.map.looks import centre, pen, side_ink, square, write
from app.games.hexgrid.map.sketch import SketchItem
from app.widgets.icons import paint_icon
from app.widgets.theme import colour
from core.content.drawings import emblem
from core.games.hexgrid.fight.encounter import Opponent
from core.games.hexgrid.fight.field import Combatant
from core.games.hexgrid.fight.geometry.tiling import Cell, Tiling
from core.games.hexgrid.overview import icon_of

_GLIDE_MS = 320
_MIDDLE = QPointF(0, -3)


def tag_of(one: Combatant) -> str:
    """What tells it from others with the same icon."""
    if isinstance(one.who.name, str):
        return one.who.name[:2]
    return str(one.name.ordinal or "")


def emblem_of(one: Combatant) -> str:
    return emblem(one.who.drawing if isinstance(one.who, Opponent) else "", icon_of(one.who))


def paint_disc(painter: QPainter, rect: QRectF, crew: bool) -> None:
    radius = rect.width() * (0.5 if crew else 0.16)
    painter.drawRoundedRect(rect, radius, radius)


class TokenFace(NamedTuple):
    crew: bool
    icon: str
    tag: str
    hp: int
    most: int
    active: bool
    change: int  # in HP, by the last input

    def bounds(self) -> QRectF:
        return QRectF(-42, -46, 86, 84)

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        if self.active:
            painter.setPen(pen(colour("accent"), 6))
            painter.setBrush(colour("accent", 0.35))
            paint_disc(painter, square(_MIDDLE, 64), self.crew)
        painter.setPen(pen(colour("window"), 2))
        painter.setBrush(colour(side_ink(self.crew)))
        paint_disc(painter, square(_MIDDLE, 52 if self.crew else 48), self.crew)
        paint_icon(painter, square(_MIDDLE, 38), self.icon, colour("on_accent"))
        bar, share = QRectF(-26, 22, 52, 9), self.hp / self.most
        painter.setBrush(colour("window"))
        painter.drawRoundedRect(bar, 4, 4)
        painter.setBrush(colour("good" if share > 0.5 else "warning" if share > 0.25 else "bad"))
        painter.drawRoundedRect(QRectF(-26, 22, max(6, 52 * share), 9), 4, 4)
        if self.tag:
            self._pill(painter, QPointF(20, 12), self.tag, 19, "window", "text")
        if self.change:
            text, fill = (f"+{self.change}", "good") if self.change > 0 else (f"−{-self.change}", "text")
            self._pill(painter, QPointF(-12, -31), text, 22, fill, "window")

    def _pill(self, painter: QPainter, middle: QPointF, text: str, size: int, fill: str, ink: str) -> None:
        width = size * (0.5 + 0.56 * len(text))
        rect = QRectF(middle.x() - width / 2, middle.y() - size * 0.6, width, size * 1.2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(fill))
        painter.drawRoundedRect(rect, size * 0.5, size * 0.5)
        write(painter, rect, text, size, colour(ink))


class Standing(NamedTuple):
    face: TokenFace
    cell: Cell
    came_from: Cell | None  # where it stood one input ago, if that was shown

    @classmethod
    def of(cls, one: Combatant, cell: Cell, active: bool, before: "Standing | None") -> "Standing":
        change = one.hp - before.face.hp if before else 0
        face = TokenFace(one.crew, emblem_of(one), tag_of(one), one.hp, one.profile.max_hp, active, change)
        return cls(face, cell, before.cell if before else None)


class Token(SketchItem[TokenFace]):
    standing: Standing

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(depth=10)
        self.home = QPointF()
        self._glide = QVariantAnimation(scene)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._glided)
        scene.addItem(self)

    def stand(self, standing: Standing, home: QPointF) -> None:
        face, moves = standing.face, home != self.home
        self.standing, self.home = standing, home
        self.setZValue(12 if face.change else 11 if face.active else 10)
        if moves or standing.came_from is None:
            self.put(home, glide=standing.came_from is not None)

    def put(self, point: QPointF, glide: bool = False) -> None:
        self._glide.stop()
        if glide and point != self.pos():
            self._glide.setStartValue(self.pos())
            self._glide.setEndValue(point)
            self._glide.start()
        else:
            self.setPos(point)

    def leave(self) -> None:
        self._glide.stop()
        self._glide.deleteLater()
        self.scene().removeItem(self)

    def _glided(self, point: QPointF) -> None:
        # Giving a stopped animation new ends reports a value too.
        if self._glide.state() == QVariantAnimation.State.Running:
            self.setPos(point)


class Tokens(dict[str, Token]):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self._scene = scene

    def show(self, standing: Mapping[str, Standing], tiling: Tiling, fresh: bool) -> None:
        for key in self.keys() - standing.keys():
            self.pop(key).leave()
        for key, one in standing.items():
            if key not in self:
                self[key] = Token(self._scene)
            self[key].set(one.face)
            if fresh:
                self[key].stand(one, centre(tiling, one.cell))
