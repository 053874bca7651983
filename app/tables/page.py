"""The browser and editor of tables."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent

from app.frame.context import Context
from app.frame.page import Command, Page, lazily
from app.tables.editor import Editor
from app.tables.finder import Finder
from app.tables.roller import Roller
from app.widgets.controls import Button, Check
from app.widgets.flow import Flow
from app.widgets.layout import boxed, column, row, scrolling
from app.widgets.live import follow
from app.widgets.menus import Menu
from app.widgets.theme import px, theme
from app.wording import Wording, language, tr
from core.base.message import LANGUAGES, Msg, Text
from core.content.base import Content, Origin
from core.content.creature import Creature
from core.content.table import TABLE, Table
from core.engine.actions import Call
from core.games import game_ids
from core.tables import editing
from core.tables.catalogue import all_creatures, all_tables

_OWN_ACTIONS = ("roll_table", "use_encounter_table")


class TablesPage(Page):
    edits_library = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games = [context.open_party.game.id] if context.open_party else game_ids()
        self._tables: dict[str, Table] = {}
        self._creatures: dict[str, Creature] = {}
        self._wanted: str | None = None
        self._drawn: object = None
        self._played_at = -1  # the library's revision when this page last changed the party
        self.finder = Finder(Msg("tables.search"), Msg("shell.page.tables"), self._icon)
        self.finder.selected.connect(self._select)
        self.editor = Editor(context)
        self.roller = Roller(context)
        self.roller.landed_on.connect(self.editor.point_at)
        self.encounters = Check(Msg("tables.use_for_encounters"), self._use_for_encounters)
        self._delete_button = Button(Msg("shell.delete"), self._delete, "delete-outline")
        self._copy_button = Button("", self._copy, "content-copy")
        self._export_button = Button(Msg("tables.export"), self._export_menu, "export")
        library = Flow(
            Button(Msg("tables.new"), self._new, "plus"),
            Button(Msg("tables.import"), self._import, "import"),
            self._export_button,
            Button(Msg("tables.print"), self._print, "printer"),
        )
        side = boxed(column((self.finder, 1), library))
        follow(side, "width", lambda widget: widget.setFixedWidth(px(250)))
        actions = Flow(
            Button(Msg("tables.roll"), lambda: self._roll(by_app=True), "dice-multiple", "primary"),
            Button(Msg("dice.real_dice"), lambda: self._roll(by_app=False), "hand-back-right-outline"),
            self._copy_button,
            self._delete_button,
            self.encounters,
        )
        self.encounters.setVisible(context.open_party is not None)
        self._area = scrolling(column(actions, self.roller, (self.editor, 1), spacing=10))
        self.setLayout(row(side, (self._area, 1), spacing=14, margin=10))

    @property
    def table(self) -> Table:
        assert self.editor.table
        return self.editor.table

    def refresh(self) -> None:
        library = self.context.store.library
        # A roll changes only the party, and must not cost a pass over the library.
        drawn = (library.revision, language(), theme(), self._encounter_table())
        if drawn != self._drawn:
            self._drawn = drawn
            self._tables = all_tables(library, self._games)
            self._creatures = all_creatures(library, self._games)
            self.finder.offer(self._tables, self._wanted)
            fallback = self.finder.current or next(iter(self._tables))
            self._show(self._wanted if self._wanted in self._tables else fallback)
        self.roller.refresh()
        self.edits_library = not self._played_last()

    def take_keys(self) -> None:
        self.roller.question.take_keys() if self.roller.asking else self.finder.list.setFocus()

    def commands(self) -> list[Command]:
        return [
            Command(Msg("tables.search"), self.finder.search.setFocus, ["Ctrl+F"], "magnify"),
            Command(Msg("tables.roll"), lambda: self._roll(by_app=True), ["Ctrl+R"], "dice-multiple"),
            Command(Msg("dice.real_dice"), lambda: self._roll(by_app=False), ["Ctrl+Shift+R"]),
            Command(Msg("tables.new"), self._new, [], "plus"),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.roller.asking and self.roller.question.key(event))

    def _played_last(self) -> bool:
        """Whether the last thing done here was a roll, or anything else that is in the party's history."""
        last = self.context.open_party.undo_kind if self.context.open_party else None
        return self._played_at == self.context.store.library.revision and last in _OWN_ACTIONS

    def _encounter_table(self) -> str | None:
        return self.context.open_party.state.encounter_table if self.context.open_party else None

    def _icon(self, table: Content) -> str:
        if table.id == self._encounter_table():
            return "sword-cross"
        return "pencil-outline" if table.origin is Origin.USER else "book-outline"

    def _select(self, table_id: str) -> None:
        self._wanted = table_id
        if table_id != self.table.id:
            self.roller.forget()
            self._show(table_id)

    def _show(self, table_id: str) -> None:
        self.editor.show_table(self._tables[table_id], self._tables, self._creatures)
        own = table_id in self.context.store.library.items(TABLE, Table)
        self._delete_button.setVisible(own)
        self._copy_button.set(Msg("shell.duplicate" if own else "tables.copy_to_edit"))
        self.encounters.setChecked(table_id == self._encounter_table())

    def _finish_typing(self) -> None:
        # A field in mid-edit is stored when it loses the focus, which a shortcut does not take.
        self.setFocus()

    def _roll(self, by_app: bool) -> None:
        self._finish_typing()
        self._played_at = self.context.store.library.revision
        self.roller.roll(self.table, by_app)
        self._area.verticalScrollBar().setValue(0)

    def _use_for_encounters(self, wanted: bool) -> None:
        label = Msg("tables.use_for_encounters" if wanted else "tables.use_games_own")
        self._played_at = self.context.store.library.revision
        self.context.do(Call("use_encounter_table", table=self.table.id if wanted else None), label)
        self.encounters.setChecked(self.table.id == self._encounter_table())

    def _new(self) -> None:
        self._finish_typing()
        self._add(editing.blank(tr("tables.untitled")))

    def _copy(self) -> None:
        self._finish_typing()
        name = Msg("tables.copy_of", name=self.table.name)
        self._add(editing.copied(self.table, Text({code: Wording(code).say(name) for code in LANGUAGES})))

    def _add(self, table: Table) -> None:
        self.finder.search.clear()
        self.roller.forget()
        self._wanted = table.id
        if self.context.edit_library(Msg("tables.added", name=table.name), {(TABLE, table.id): table}):
            self.editor.name.setFocus()
            self.editor.name.selectAll()

    def _delete(self) -> None:
        self._finish_typing()
        self.roller.forget()
        self.context.edit_library(Msg("tables.deleted", name=self.table.name), {(TABLE, self.table.id): None})

    def _import(self) -> None:
        self.context.spawn(lazily("app.importing.flow:choose_and_import")(self.context))

    def _print(self) -> None:
        from app.printing.dialog import open_print_dialog

        self._finish_typing()
        self.context.spawn(open_print_dialog(self.context, tables=[self.table]))

    def _export_menu(self) -> None:
        self._finish_typing()
        own = list(self.context.store.library.items(TABLE, Table).values())
        menu = Menu(self)
        menu.add(Msg("tables.export_this"), lambda: self._export([self.table]))
        menu.add(Msg("tables.export_own"), lambda: self._export(own), enabled=bool(own))
        menu.below(self._export_button)

    def _export(self, tables: Sequence[Table]) -> None:
        self.context.spawn(lazily("app.importing.export:export_tables")(self.context, tables))
