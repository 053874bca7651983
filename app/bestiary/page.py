"""The bestiary browser."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from app.bestiary.creature_list import CreatureList
from app.bestiary.editor import CreatureEditor
from app.bestiary.filter_bar import FilterBar
from app.bestiary.stat_card import StatCard
from app.frame.context import Context
from app.frame.page import Command, Page, lazily
from app.widgets.controls import Button, Field, Label
from app.widgets.dialogs import accepted
from app.widgets.flow import Flow
from app.widgets.layout import column, panel, row, scrolling
from app.widgets.menus import Menu
from app.wording import tr
from core.base.ids import new_id
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg, Text
from core.content.base import Origin
from core.content.creature import CREATURE, FAVOURITE, HIDDEN, Creature
from core.games import game_ids
from core.saves.bestiary import Bestiary
from core.saves.library import Mark

_CARD_DELAY_MS = 120  # typing goes first


class BestiaryPage(Page):
    edits_library = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._library = context.store.library
        self._bestiary = Bestiary(self._library)
        self._reported: set[str] = set()
        self.search = Field(Msg("bestiary.search"))
        self.search.setClearButtonEnabled(True)
        self.filters = FilterBar(
            context.open_party.game.id if context.open_party else None, lambda _: self.refresh()
        )
        self.list, self.card = CreatureList(), StatCard(context)
        self.found = Label(role="small")
        self.new = Button(Msg("bestiary.new"), self._new, "plus", "chip")
        self.more = Button(Msg("shell.more_steps"), self._list_menu, "dots-vertical", "chip")
        self.favourite = Button(Msg("bestiary.favourite"), partial(self._toggle, FAVOURITE), "star")
        self.favourite.setCheckable(True)
        self.edit = Button(Msg("bestiary.edit"), self._edit, "pencil")
        self.remove = Button(Msg("shell.delete"), self._remove, "delete-outline")
        copy = Button(Msg("bestiary.copy"), self._copy, "content-copy")
        card = Button(Msg("bestiary.print_one"), lambda: self._print(self._current()), "printer")
        self._actions = Flow(self.favourite, self.edit, copy, self.remove, card)
        self._card_timer = QTimer(self, singleShot=True, interval=_CARD_DELAY_MS)
        self._card_timer.timeout.connect(self._show_card)
        self._typing = False
        self.search.textChanged.connect(self._typed)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.current_changed.connect(self._selection_moved)
        self._card_area = scrolling(self.card)
        left = column(
            self.search, self.filters, (self.list, 1), row((self.found, 1), self.new, self.more), spacing=6
        )
        self.setLayout(
            row((left, 2), (panel((self._card_area, 1), self._actions, margin=16), 3), spacing=12, margin=10)
        )

    def refresh(self) -> None:
        self.filters.offer(self._bestiary.all())
        self._fill(self.list.current.id if self.list.current else None)
        if fresh := sorted(self._library.unreadable - self._reported):
            self._reported.update(fresh)
            self.context.complain(Msg("shell.unreadable_records", n=len(fresh), keys=fresh[:5]))

    def take_keys(self) -> None:
        self.search.setFocus()

    def commands(self) -> list[Command]:
        return [
            Command(Msg("bestiary.search"), self.search.setFocus, ["Ctrl+F"], "magnify"),
            Command(Msg("bestiary.fight"), self._fight, ["Ctrl+Return"], "sword-cross"),
            Command(Msg("bestiary.new"), self._new, ["Ctrl+Shift+N"], "plus"),
            Command(Msg("bestiary.edit"), self._edit, ["F2"], "pencil"),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.search.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
        else:
            event.ignore()

    def _current(self) -> list[Creature]:
        return [self.list.current] if self.list.current else []

    def _typed(self) -> None:
        self._typing = True
        self._fill(None)
        self._typing = False

    def _fill(self, keep: str | None) -> None:
        found = self._bestiary.search(self.search.text(), self.filters.filters())
        self.list.set(found, self._library.ids(FAVOURITE), keep)
        self.found.set(Msg("bestiary.found", n=len(found)) if found else Msg("shell.nothing_found"))

    def _selection_moved(self) -> None:
        self._card_timer.start() if self._typing else self._show_card()

    def _show_card(self) -> None:
        self._card_timer.stop()
        creature = self.list.current
        self._actions.setVisible(creature is not None)
        self.card.setVisible(creature is not None and self.context.attempt(partial(self.card.set, creature)))
        if creature is None:
            self.card.creature = None
            return
        own, hidden = creature.origin is Origin.USER, creature.id in self._library.ids(HIDDEN)
        self.favourite.setChecked(creature.id in self._library.ids(FAVOURITE))
        self.edit.setVisible(own)
        self.remove.set(Msg("shell.delete") if own else Msg("bestiary.unhide" if hidden else "bestiary.hide"))
        self.remove.set_icon("delete-outline" if own else "eye-outline" if hidden else "eye-off-outline")

    def _fight(self) -> None:
        if self._card_timer.isActive():
            self._show_card()
        self.card.send_into_fight()

    def _toggle(self, mark: str) -> None:
        for creature in self._current():
            marked = creature.id in self._library.ids(mark)
            label = Msg(f"bestiary.marked_{mark}", name=creature.name)
            self.context.edit_library(label, {(mark, creature.id): None if marked else Mark()})

    def _remove(self) -> None:
        for creature in self._current():
            if creature.origin is Origin.USER:
                self.context.edit_library(
                    Msg("bestiary.deleted", name=creature.name), {(CREATURE, creature.id): None}
                )
            else:
                self._toggle(HIDDEN)

    def _new(self) -> None:
        def blank(game: str) -> None:
            self._open_editor(Creature(id=new_id(), name=Text(), game=game, challenge=1, origin=Origin.USER))

        if self.filters.game.key:
            blank(self.filters.game.key)
            return
        menu = Menu(self)
        for game in game_ids():
            menu.add(Msg(f"{game}.name"), partial(blank, game))
        menu.below(self.new)

    def _edit(self) -> None:
        for creature in self._current():
            self._open_editor(creature) if creature.origin is Origin.USER else self._copy()

    def _copy(self) -> None:
        for creature in self._current():
            name = Text(tr("bestiary.copy_name", name=creature.name)[:MAX_NAME_LENGTH])
            self._open_editor(
                creature.model_copy(update={"id": new_id(), "name": name, "origin": Origin.USER}), creature
            )

    def _open_editor(self, creature: Creature, original: Creature | None = None) -> None:
        async def edit() -> None:
            if await accepted(CreatureEditor(self.context, creature, original)):
                self.context.library_was_changed()
                if not any(one.id == creature.id for one in self.list.creatures):
                    self.filters.widen()
                    self.search.clear()
                self._fill(creature.id)

        self.context.spawn(edit())

    def _list_menu(self) -> None:
        context, listed, menu = self.context, list(self.list.creatures), Menu(self)
        menu.add(
            Msg("shell.import"),
            lambda: context.spawn(lazily("app.importing.flow:choose_and_import")(context)),
            "import",
        )
        export = lazily("app.importing.export:export_creatures")
        menu.add(
            Msg("bestiary.export"),
            lambda: context.spawn(export(context, listed)),
            "export",
            enabled=bool(listed),
        )
        menu.add(Msg("bestiary.print_listed"), partial(self._print, listed), "printer", enabled=bool(listed))
        menu.below(self.more)

    def _print(self, creatures: list[Creature]) -> None:
        from app.printing.dialog import open_print_dialog

        self.context.spawn(open_print_dialog(self.context, creatures=creatures))
