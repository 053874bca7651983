"""A table's rows, as Qt's item views want them."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from app.widgets.icons import icon
from app.widgets.live import plain_tip
from app.widgets.theme import colour
from app.wording import say, tr
from core.base.message import Msg, Text, Value
from core.content.base import Content
from core.content.table import Row, Table
from core.engine.prompts import clean_text
from core.tables import editing
from core.tables.checks import Review, span_text

Index = QModelIndex | QPersistentModelIndex
Change = Callable[[Table], Table]  # may refuse
Role = Qt.ItemDataRole

_ROOT = QModelIndex()


class Column(IntEnum):
    ROLL = 0
    WEIGHT = 1
    CHANCE = 2
    RESULT = 3
    THEN = 4


def name_of(things: Mapping[str, Content], key: str) -> Value:
    return things[key].name if key in things else Msg("tables.missing")


class Rows(QAbstractTableModel):
    def __init__(self, change: Callable[[Change], bool]) -> None:
        super().__init__()
        self._change = change
        self._rows: list[Row] = []
        self._editable = False
        self._names: Mapping[str, Content] = {}
        self._review: Review | None = None
        self._faults: dict[int, list[Msg]] = {}

    def show(self, rows: list[Row], editable: bool, names: Mapping[str, Content]) -> None:
        # A reset would lose the current cell, and this is called after each edit.
        reshaped = len(rows) != len(self._rows)
        if reshaped:
            self.beginResetModel()
        self._rows, self._editable, self._names, self._review, self._faults = rows, editable, names, None, {}
        self.endResetModel() if reshaped else self._redraw()

    def show_review(self, review: Review) -> None:
        """The caller repaints. Announcing new data would wipe a cell that is being typed in."""
        self._review, self._faults = review, {}
        for problem in review.problems:
            for place in problem.rows:
                self._faults.setdefault(place, []).append(problem.message)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return tr(f"tables.column.{Column(section).name.lower()}")
        if role == Role.TextAlignmentRole and section >= Column.RESULT:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        typed_in = self._editable and index.column() in (Column.ROLL, Column.WEIGHT, Column.RESULT)
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if typed_in else Qt.ItemFlag.NoItemFlags)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        place, column = index.row(), index.column()
        faults = self._faults.get(place) if column == Column.ROLL else None
        if role in (Role.DisplayRole, Role.EditRole):
            text, about = say(self._cell(place, column)), self._rows[place].description
            return (
                f"{text}\n{say(about)}"
                if about and (column, role) == (Column.RESULT, Role.DisplayRole)
                else text
            )
        if role == Role.TextAlignmentRole and column < Column.RESULT:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.ForegroundRole and column in (Column.WEIGHT, Column.CHANCE, Column.THEN):
            return colour("muted")
        if role == Role.DecorationRole and faults:
            return icon("alert", "warning")
        if role == Role.ToolTipRole:
            return plain_tip(say(faults, "dots") if faults else self.data(index))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        place, typed = index.row(), str(value)
        if typed == self.data(index, Role.EditRole):
            return False
        if index.column() == Column.ROLL:
            return self._change(lambda table: editing.with_span(table, place, typed))
        if index.column() == Column.WEIGHT:
            return self._change(lambda table: editing.with_weight(table, place, typed))
        return self._change(lambda table: editing.with_row(table, place, text=Text(clean_text(typed))))

    def _cell(self, place: int, column: int) -> Value:
        row, review = self._rows[place], self._review
        if column == Column.ROLL:
            return span_text(row.min, row.max)
        if column == Column.RESULT:
            return row.text
        if column == Column.THEN:
            return self._then(row)
        if not review or not review.weights:
            return ""
        return review.weights[place] if column == Column.WEIGHT else review.chances[place]

    def _then(self, row: Row) -> list[Value]:
        names = self._names
        return [
            *(
                Msg("tables.creature_count", name=name_of(names, a.creature), count=a.count)
                for a in row.creatures
            ),
            *(Msg("tables.link", table=name_of(names, link)) for link in row.links),
            Msg("tables.again", n=row.rolls_again) if row.rolls_again else "",
        ]

    def _redraw(self) -> None:
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(Column) - 1)
        if self._rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self._rows) - 1, len(Column) - 1))
