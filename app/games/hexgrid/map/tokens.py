"""The figures on the map. The crew is round and opponents are square, so colour is not the only sign."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from app.games.hexgrid.map.looks import (
    ALLY,
    FOE,
    GOLD,
    OUTLINE,
    PALE,
    UNIT,
    middle_of,
    pen,
    pirate_ink,
    square,
    write,
)
from app.games.hexgrid.map.sketch import SketchItem
from app.widgets.icons import paint_icon
from app.widgets.theme import colour
from core.content.drawings import emblem
from core.games.hexgrid.fight.encounter import Opponent
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.tiling import Cell, Tiling
from core.games.hexgrid.fight.objectives import ICONS
from core.games.hexgrid.overview import icon_of
from core.games.hexgrid.state import State

_GLIDE_MS = 320
_MIDDLE = QPointF(0, -3)


def tag_of(one: Combatant) -> str:
    """What tells it from others with the same picture."""
    if isinstance(one.who.name, str):
        return one.who.name[:2]
    return str(one.name.ordinal or "")


def emblem_of(one: Combatant) -> str:
    return emblem(one.who.drawing if isinstance(one.who, Opponent) else "", icon_of(one.who))


def paint_disc(painter: QPainter, rect: QRectF, crew: bool) -> None:
    radius = rect.width() * (0.5 if crew else 0.16)
    painter.drawRoundedRect(rect, radius, radius)


def ink_of(one: Combatant, state: State) -> str:
    if one.pirate:
        return pirate_ink(list(state.characters).index(one.id))
    return ALLY if one.crew else FOE


class TokenFace(NamedTuple):
    crew: bool
    ink: str
    icon: str  # none for a pirate, whose initials fill the token
    tag: str
    size: int
    grade: str
    badge: str  # an icon for its part in the objective
    hp: int
    most: int
    active: bool
    change: int  # in HP, by the last input

    def bounds(self) -> QRectF:
        grown = (self.size - 1) * UNIT / 2
        return QRectF(-42, -48, 86, 86).adjusted(-grown, -grown, grown, grown)

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        grown = (self.size - 1) * UNIT
        body, half = square(_MIDDLE, (56 if self.crew else 52) + grown), grown / 2
        if self.active:
            painter.setPen(pen(colour(PALE), 5))
            painter.setBrush(colour(OUTLINE, 0.6))
            paint_disc(painter, body.adjusted(-7, -7, 7, 7), self.crew)
        painter.setPen(pen(colour(OUTLINE), 2.5) if self.grade == "ordinary" else pen(colour(GOLD), 5))
        painter.setBrush(colour(self.ink))
        paint_disc(painter, body, self.crew)
        if self.icon:
            paint_icon(
                painter, body.adjusted(6, 5, -6, -7), self.icon, colour(OUTLINE if self.crew else PALE)
            )
        else:
            write(painter, body, self.tag, 29, colour(OUTLINE))
        bar, share = QRectF(-26 - half, 22 + half, 52 + grown, 9), self.hp / self.most
        painter.setPen(pen(colour(OUTLINE), 2))
        painter.setBrush(colour(OUTLINE))
        painter.drawRoundedRect(bar, 4, 4)
        painter.setBrush(colour("#58d36b" if share > 0.5 else GOLD if share > 0.25 else "#ff5a4d"))
        bar.setWidth(max(6, bar.width() * share))
        painter.drawRoundedRect(bar, 4, 4)
        if self.tag and self.icon:
            self._pill(painter, QPointF(22 + half, 10 + half), self.tag, 22, PALE, OUTLINE)
        if self.badge:
            corner = QPointF(23 + half, -27 - half)
            painter.setPen(pen(colour(OUTLINE), 2))
            painter.setBrush(colour(GOLD))
            painter.drawEllipse(corner, 14, 14)
            paint_icon(painter, square(corner, 21), self.badge, colour(OUTLINE))
        if self.change:
            text, fill = (f"+{self.change}", "good") if self.change > 0 else (f"−{-self.change}", "text")
            self._pill(painter, QPointF(-14 - half, -33 - half), text, 22, fill, "window")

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
    wounds: int

    @classmethod
    def of(cls, fight: Fight, one: Combatant, before: "Standing | None" = None) -> "Standing":
        turn, objective = fight.encounter.turn, fight.encounter.objective
        # A change of gear moves the maximum, which is no wound.
        change = before.wounds - one.fighter.wounds if before else 0
        face = TokenFace(
            crew=one.crew,
            ink=ink_of(one, fight.state),
            icon="" if one.pirate else emblem_of(one),
            tag=tag_of(one),
            size=one.size,
            grade=one.grade,
            badge=ICONS[objective.goal] if objective.figure == one.id else "",
            hp=one.hp,
            most=one.profile.max_hp,
            active=bool(turn and turn.fighter == one.id),
            change=change,
        )
        return cls(face, one.cell, before.cell if before else None, one.fighter.wounds)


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
                self[key].stand(one, middle_of(tiling, one.cell, one.face.size))
