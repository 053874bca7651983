"""The list of what was found, with a tick for each thing to take."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from app.importing.batch import Find, Thing
from app.widgets.live import named, plain_tip
from app.widgets.theme import colour, px
from app.wording import say
from core.base.message import Msg
from core.content.creature import Creature
from core.content.table import Table

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


def summary(thing: Thing) -> Msg:
    if isinstance(thing, Table):
        return Msg("importing.table_summary", dice=thing.dice, n=len(thing.rows))
    if isinstance(thing, Creature):
        if thing.challenge is None:
            return Msg("importing.without_challenge")
        return Msg("importing.challenge", value=thing.challenge)
    return Msg(f"{thing.game}.name")


def plain_view(name: Msg, model: QAbstractTableModel) -> QTableView:
    """Rows of one height, so that a hundred thousand cost no more than ten."""
    view = named(QTableView(), name)
    model.setParent(view)
    view.setModel(model)
    view.setStyleSheet("QTableView::item { padding: 0 6px; }")
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.horizontalHeader().hide()
    view.horizontalHeader().setResizeContentsPrecision(100)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(px(28))
    return view


def fit_columns(view: QTableView, wide: int) -> None:
    header = view.horizontalHeader()
    header.setMaximumSectionSize(px(2000))
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)


class FoundModel(QAbstractTableModel):
    def __init__(self, on_tick: Callable[[], object]) -> None:
        super().__init__()
        self.finds: list[Find] = []
        self._on_tick = on_tick

    def show(self, finds: list[Find]) -> None:
        self.beginResetModel()
        self.finds = finds
        self.endResetModel()

    def tick_all(self, taken: bool) -> None:
        for find in self.finds:
            find.taken = taken
        self.redraw()

    def redraw(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.finds) - 1, 0))
        self._on_tick()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.finds)

    def columnCount(self, parent: Index | None = None) -> int:
        return 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        find, is_name = self.finds[index.row()], index.column() == 0
        if role == Role.DisplayRole:
            return say(find.thing.name if is_name else summary(find.thing))
        if role == Role.ToolTipRole:
            return plain_tip(say(find.thing.name))
        if role == Role.CheckStateRole and is_name:
            return Qt.CheckState.Checked if find.taken else Qt.CheckState.Unchecked
        return colour("muted") if role == Role.ForegroundRole and not is_name else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole:
            return False
        self.finds[index.row()].taken = Qt.CheckState(value) is Qt.CheckState.Checked
        self.dataChanged.emit(index, index)
        self._on_tick()
        return True
