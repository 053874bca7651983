"""One table. Each change is stored at once, and undoes."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget
from shiboken6 import isValid

from app.frame.context import Context
from app.tables.row_dialog import RowDialog
from app.tables.rows import Change, Column, Rows
from app.widgets.autosave import Autosave
from app.widgets.background import in_background
from app.widgets.controls import Button, Check, Field, Label
from app.widgets.dialogs import accepted
from app.widgets.flow import Flow
from app.widgets.layout import boxed, column, row
from app.widgets.live import follow, named, tipped
from app.widgets.theme import px
from app.wording import say
from core.base.message import Msg, Value
from core.content.base import Content
from core.content.table import TABLE, Table
from core.tables import editing
from core.tables.checks import review

_MOST_WRAPPED = 300  # measuring more rows than this would be slow
_MOST_PROBLEMS = 3
_WIDTHS = {Column.ROLL: 96, Column.WEIGHT: 72, Column.CHANCE: 96}


class Editor(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.table: Table | None = None
        self._own = False
        self._tables: Mapping[str, Table] = {}
        self._creatures: Mapping[str, Content] = {}
        self.name = self._field(Msg("tables.name"), editing.renamed)
        # 1d10 on the way to 1d100 would squeeze the rows.
        self.dice = self._field(Msg("tables.dice"), editing.with_dice, as_typed=False)
        self.about = self._field(Msg("tables.about"), editing.described)
        follow(self.dice, "width", lambda field: field.setFixedWidth(px(120)))
        self._fields = boxed(row((self.name, 2), self.dice, (self.about, 3)))
        self.title, self.caption, self.problems = (
            Label(role="title"),
            Label(role="muted"),
            Label(role="warning"),
        )
        self.rows = Rows(self.change)
        self.view = self._make_view()
        even = Button(Msg("tables.even_out"), self._even_out, "equal")
        self.rerolls_gaps = Check(Msg("tables.rerolls_gaps"), partial(self._switch, "rerolls_gaps"))
        self.draws_once = Check(Msg("tables.draws_once"), partial(self._switch, "draws_once"))
        self._tools = Flow(
            Button(Msg("tables.add_row"), self._add_row, "plus"),
            Button(Msg("tables.edit_row"), self._edit_row, "link-variant"),
            Button(Msg("tables.remove_row"), self._remove_row, "minus"),
            tipped(even, Msg("tables.even_out_help")),
            self.rerolls_gaps,
            tipped(self.draws_once, Msg("tables.draws_once_help")),
        )
        self.setLayout(
            column(self._fields, self.title, self.caption, (self.view, 1), self.problems, self._tools)
        )

    def show_table(self, table: Table, tables: Mapping[str, Table], creatures: Mapping[str, Content]) -> None:
        another = self.table is None or self.table.id != table.id
        if another:
            self.view.reset()  # an open cell must not write into the next table
        self.table, self._tables, self._creatures = table, tables, creatures
        self._own = own = table.id in self._context.store.library.items(TABLE, Table)
        for field, value in (
            (self.name, table.name),
            (self.dice, table.dice),
            (self.about, table.description),
        ):
            if another or not (field.isModified() or field.text().split() == say(value).split()):
                field.setText(say(value))
                field.setCursorPosition(0)
        self.title.set_or_hide(None if own else Msg("tables.title", name=table.name, dice=table.dice))
        self.caption.set_or_hide(say([table.source, table.licence, "" if own else table.description], "dots"))
        self._fields.setVisible(own)
        self._tools.setVisible(own)
        self.rerolls_gaps.setChecked(table.rerolls_gaps)
        self.draws_once.setChecked(table.draws_once)
        self.rows.show(table.rows, own, {**tables, **creatures})
        self.view.setColumnHidden(Column.WEIGHT, not own)
        self.view.setColumnHidden(
            Column.THEN, not any(one.links or one.creatures or one.rolls_again for one in table.rows)
        )
        for place, width in _WIDTHS.items():
            self.view.setColumnWidth(place, px(width))
        heights = self.view.verticalHeader()
        heights.setMinimumSectionSize(px(30))
        heights.setDefaultSectionSize(px(30))
        wrapped = len(table.rows) <= _MOST_WRAPPED
        modes = QHeaderView.ResizeMode
        heights.setSectionResizeMode(modes.ResizeToContents if wrapped else modes.Fixed)
        if another:
            self.problems.hide()
            self.view.scrollToTop()
        self._context.spawn(self._review(table))

    def change(self, change: Change) -> bool:
        table, library = self.table, self._context.store.library
        if table is None or not self._own:
            return False

        def write() -> None:
            if (changed := change(table)) != table:
                library.write(Msg("tables.edited", name=table.name), {(TABLE, table.id): changed})

        return self._context.change_library(write)

    def point_at(self, total: int) -> None:
        rows = self.table.rows if self.table else []
        self._go_to(next((place for place, one in enumerate(rows) if one.min <= total <= one.max), -1))

    def _field(self, name: Msg, change: Callable[[Table, str], Table], as_typed: bool = True) -> Field:
        field = Field(name)

        def finish() -> None:
            if field.isModified():
                field.setModified(False)
                if not self.change(lambda table: change(table, field.text())):
                    field.setModified(True)  # what is refused stays in the field

        field.editingFinished.connect(finish)
        if as_typed:
            Autosave(field, lambda: finish() if field.text().strip() else None, field)
        return tipped(field, name)

    def _make_view(self) -> QTableView:
        view = named(QTableView(), Msg("tables.rows"))
        view.setStyleSheet("QTableView::item { padding: 3px 5px; }")
        view.setModel(self.rows)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        view.setTabKeyNavigation(False)
        view.verticalHeader().hide()
        view.horizontalHeader().setHighlightSections(False)
        for stretched in (Column.RESULT, Column.THEN):
            view.horizontalHeader().setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)
        view.doubleClicked.connect(self._double_clicked)
        return view

    async def _review(self, table: Table) -> None:
        tables, creatures = self._tables, self._creatures
        found = await in_background(lambda _: review(table, tables, creatures))
        if isValid(self) and table is self.table:
            self.rows.show_review(found)
            self.view.viewport().update()
            lines: list[Value] = [problem.message for problem in found.problems[:_MOST_PROBLEMS]]
            if more := len(found.problems) - len(lines):
                lines.append(Msg("tables.more_problems", n=more))
            self.problems.set_or_hide("\n".join(map(say, lines)))

    def _go_to(self, place: int) -> None:
        self.view.setCurrentIndex(self.rows.index(place, Column.RESULT))

    def _add_row(self) -> None:
        if self.change(editing.with_new_row):
            self._go_to(self.rows.rowCount() - 1)
            self.view.setFocus()
            self.view.edit(self.view.currentIndex())

    def _place(self) -> int | None:
        """The selected row. A cell that is being typed in is stored first."""
        self.view.setFocus()
        if self.view.currentIndex().isValid():
            return self.view.currentIndex().row()
        self._context.complain(Msg("tables.select_a_row"))
        return None

    def _remove_row(self) -> None:
        place = self._place()
        if place is not None and self.change(partial(editing.without_row, place=place)):
            self._go_to(min(place, self.rows.rowCount() - 1))

    def _switch(self, name: str, on: bool) -> None:
        self.change(lambda table: table.model_copy(update={name: on}))

    def _even_out(self) -> None:
        self.change(lambda table: editing.with_weights(table, [1] * len(table.rows)))

    def _double_clicked(self, index: QModelIndex) -> None:
        if self._own and index.column() in (Column.CHANCE, Column.THEN):
            self._edit_row()

    def _edit_row(self) -> None:
        if (place := self._place()) is not None:
            self._context.spawn(self._ask_row(place))

    async def _ask_row(self, place: int) -> None:
        assert self.table
        others = {key: one for key, one in self._tables.items() if key != self.table.id}
        dialog = RowDialog(self, self.table.rows[place], others, self._creatures)
        if await accepted(dialog):
            self.change(lambda table: editing.with_row(table, place, **dict(dialog.edited())))
