"""The list of creatures. Only the rows in view are ever worded or painted."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from app.frame.page import views_of
from app.widgets.icons import paint_icon
from app.widgets.live import follow, named
from app.widgets.painting import CENTRED, elided, paint_box, paint_text
from app.widgets.theme import colour, px
from app.wording import say
from core.base.message import Msg
from core.content.base import Origin
from core.content.creature import Creature
from core.content.drawings import emblem

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def icon_of(creature: Creature) -> str:
    return emblem(creature.drawing, creature.icon) or views_of(creature.game).icon


class _Model(QAbstractListModel):
    creatures: Sequence[Creature] = ()
    favourites: frozenset[str] = frozenset()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.creatures)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return say(self.creatures[index.row()].name) if role == Qt.ItemDataRole.AccessibleTextRole else None


class _RowFace(NamedTuple):
    icon: str
    name: str
    below: str
    challenge: str
    favourite: bool
    selected: bool

    def draw(self, painter: QPainter, rect: QRect) -> None:
        place = rect.adjusted(3, 2, -3, -2)
        painter.fillRect(rect, colour("panel"))
        if self.selected:
            paint_box(painter, place, 8, colour("accent", 0.18), colour("accent"))
        sign = QRect(place.left() + px(4), place.top(), px(32), place.height())
        paint_icon(painter, sign, self.icon, colour("accent"))
        words = place.adjusted(px(40), px(2), -px(68), -px(2))
        upper, lower = words.adjusted(0, 0, 0, -px(17) if self.below else 0), words.adjusted(0, px(19), 0, 0)
        paint_text(painter, upper, elided(self.name, 14, 600, words.width()), 14, 600)
        paint_text(painter, lower, elided(self.below, 12, 400, words.width()), 12, 400, "muted")
        if self.favourite:
            star = QRect(place.right() - px(66), place.top(), px(16), place.height())
            paint_icon(painter, star, "star", colour("warning"))
        badge = QRect(place.right() - px(46), place.center().y() - px(11), px(40), px(23))
        paint_box(painter, badge, 7, colour("raised"))
        paint_text(painter, badge, self.challenge, 12, 700, "text", CENTRED)


class _Row(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        creature, rect = self._model.creatures[index.row()], option.rect
        own = Msg("bestiary.own") if creature.origin is Origin.USER else ""
        face = _RowFace(
            icon_of(creature),
            say(creature.name),
            say([creature.habitat, own], "dots"),
            "–" if creature.challenge is None else say(creature.challenge),
            favourite=creature.id in self._model.favourites,
            selected=bool(option.state & QStyle.StateFlag.State_Selected),
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        face.draw(painter, rect)
        painter.restore()


class CreatureList(QTableView):
    """A table of one column, because a list view would visit every row after each search."""

    current_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.current: Creature | None = None
        self.setModel(self._model)
        self.setItemDelegate(_Row(self._model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().hide()
        follow(
            named(self, Msg("shell.page.bestiary")),
            "rows",
            lambda view: view.verticalHeader().setDefaultSectionSize(px(46)),
        )
        self.selectionModel().currentChanged.connect(self._moved)

    @property
    def creatures(self) -> Sequence[Creature]:
        return self._model.creatures

    def set(self, creatures: Sequence[Creature], favourites: frozenset[str], keep: str | None) -> None:
        """Selects the creature with the id `keep`, or else the first."""
        self._model.beginResetModel()
        self._model.creatures, self._model.favourites = creatures, favourites
        self._model.endResetModel()
        if creatures:
            row = next((row for row, one in enumerate(creatures) if one.id == keep), 0) if keep else 0
            self.setCurrentIndex(self._model.index(row))
        else:
            self._moved()

    def _moved(self) -> None:
        row = self.currentIndex().row()
        self.current = self.creatures[row] if row >= 0 else None
        self.current_changed.emit()
