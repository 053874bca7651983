"""The window's own commands, and the menus made of them."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QApplication

from app.frame.context import Context
from app.frame.page import Command, PageSpec, lazily, views_of
from app.shell.chrome import Chrome
from app.shell.palette import key_names, show_palette, show_shortcuts
from app.shell.phones import Phones
from app.shell.second_screen import SecondScreen
from app.widgets.menus import Menu
from core.base.message import LANGUAGES, Msg
from core.saves.store import Shelved
from core.storage.backups import Backup

_PARTIES_IN_MENU = 12
_TAB_KEYS = 9


class Pages(Protocol):
    """What the commands act on."""

    tabs: list[PageSpec]
    page_id: str
    phones: Phones
    second_screen: SecondScreen
    page_commands: dict[str, Sequence[Command]]

    @property
    def specs(self) -> dict[str, PageSpec]: ...
    def show(self, page_id: str) -> None: ...
    def step_history(self, back: bool) -> None: ...
    def take_in(self, data: QMimeData) -> None: ...


class WindowCommands(QObject):
    def __init__(
        self, window: Chrome, context: Context, pages: Pages, restore: Callable[[Backup], Awaitable[None]]
    ) -> None:
        super().__init__(window)
        self._window, self._context, self._pages = window, context, pages
        look, opens = window.look, self._opens
        self._print = opens("app.printing.dialog:open_print_dialog", self._context)
        self.groups: list[Sequence[Command]] = [
            (
                Command(Msg("shell.undo"), self._undo, ["Ctrl+Z"], "undo"),
                Command(Msg("shell.redo"), self._redo, ["Ctrl+Y", "Ctrl+Shift+Z"], "redo"),
            ),
            (
                Command(
                    Msg("phones.invite"), lambda: context.spawn(pages.phones.invite()), ["Ctrl+I"], "qrcode"
                ),
                Command(Msg("shell.second_screen"), pages.second_screen.toggle, ["F5"], "television"),
                Command(Msg("shell.print"), self._print, ["Ctrl+P"], "printer"),
                Command(
                    Msg("shell.import"),
                    opens("app.importing.flow:choose_and_import", self._context),
                    ["Ctrl+O"],
                    "import",
                ),
                Command(Msg("shell.import_pasted"), self._paste, ["Ctrl+V"], "content-paste"),
                Command(Msg("campaign.worlds"), partial(pages.show, "worlds"), icon="earth"),
                Command(
                    Msg("shell.backups"),
                    opens("app.shell.backups:show_backups", context, restore),
                    [],
                    "history",
                ),
            ),
            (
                Command(
                    Msg("shell.switch_theme"),
                    lambda: look.set_dark(not look.dark),
                    ["Ctrl+D"],
                    "theme-light-dark",
                ),
                Command(
                    Msg("shell.zoom_in"),
                    partial(look.step_zoom, 1),
                    ["Ctrl++", "Ctrl+="],
                    "magnify-plus-outline",
                ),
                Command(
                    Msg("shell.zoom_out"), partial(look.step_zoom, -1), ["Ctrl+-"], "magnify-minus-outline"
                ),
                Command(Msg("shell.zoom_reset"), partial(look.set_zoom, 1.0), ["Ctrl+0"], "magnify"),
                Command(Msg("shell.full_screen"), window.toggle_full_screen, ["F11"], "fullscreen"),
            ),
            [
                Command(Msg(f"shell.language.{code}"), partial(look.set_language, code), [], "translate")
                for code in LANGUAGES
            ],
            (
                Command(
                    Msg("shell.palette"),
                    self._show_palette,
                    ["Ctrl+K"],
                    "console-line",
                ),
                Command(
                    Msg("shell.shortcuts"),
                    self._show_shortcuts,
                    ["F1"],
                    "keyboard-outline",
                ),
                Command(
                    Msg("shell.about"), opens("app.shell.about:show_about", window), [], "information-outline"
                ),
                Command(Msg("shell.quit"), window.close, ["Ctrl+Q"], "exit-to-app"),
            ),
        ]
        self._party_commands = (
            Command(Msg("shell.page.settings"), self._show_settings, ["Ctrl+,"], "tune"),
            Command(Msg("shell.export_party"), self._export_party, [], "export"),
            Command(Msg("shell.all_parties"), partial(pages.show, "parties"), ["Ctrl+N"], "sail-boat"),
        )
        tab_keys = [
            Command("", partial(self._show_tab, index), [f"Ctrl+{index + 1}"]) for index in range(_TAB_KEYS)
        ]
        self.fixed = [
            *(command for group in self.groups for command in group),
            Command(
                Msg("shell.second_screen.next"), pages.second_screen.move_on, ["Shift+F5"], "monitor-multiple"
            ),
            *self._party_commands,
            *tab_keys,
        ]
        window.bar.undo.clicked.connect(self._undo)
        window.bar.redo.clicked.connect(self._redo)
        window.bar.print.clicked.connect(self._open_print)
        window.bar.party.clicked.connect(self._party_menu)
        window.bar.more.clicked.connect(self._main_menu)

    def everywhere(self) -> list[Command]:
        tabs = [
            Command(tab.title, partial(self._show_tab, index), [f"Ctrl+{index + 1}"], tab.icon)
            for index, tab in enumerate(self._pages.tabs[:_TAB_KEYS])
        ]
        return [*tabs, *(command for command in self.fixed if command.label)]

    def parties(self) -> list[Command]:
        context, names = self._context, self._context.store.distinct_names()
        return [
            Command(
                names[entry.id],
                partial(context.switch_to, entry.id),
                icon=views_of(entry.game).icon,
                current=context.open_party is not None and context.open_party.id == entry.id,
            )
            for entry in context.store.parties(Shelved.IN_USE)
        ]

    def _opens(self, coroutine: str, *arguments: object) -> Callable[[], object]:
        return lambda: self._context.spawn(lazily(coroutine)(*arguments))

    def _undo(self) -> None:
        self._pages.step_history(back=True)

    def _redo(self) -> None:
        self._pages.step_history(back=False)

    def _open_print(self) -> None:
        self._print()

    def _show_palette(self) -> None:
        commands = [*self._pages.page_commands[self._pages.page_id], *self.everywhere(), *self.parties()]
        commands += [found for tab in self._pages.tabs for found in tab.finds(self._context)]
        self._context.spawn(show_palette(self._context, commands))

    def _show_shortcuts(self) -> None:
        here = self._pages.page_id
        lists = [
            (self._pages.specs[here].title, self._pages.page_commands[here]),
            (Msg("shell.everywhere"), self.everywhere()),
        ]
        self._context.spawn(show_shortcuts(self._window, lists))

    def _paste(self) -> None:
        if data := QApplication.clipboard().mimeData():
            self._pages.take_in(data)

    def _show_settings(self) -> None:
        if self._context.attempt(lambda: self._context.party):
            self._pages.show("settings")

    def _export_party(self) -> None:
        export = lazily("app.shell.transfers:export_party")
        self._context.attempt(lambda: self._context.spawn(export(self._context, self._context.entry)))

    def _show_tab(self, index: int) -> None:
        if index < len(self._pages.tabs):
            self._pages.show(self._pages.tabs[index].id)

    def _party_menu(self) -> None:
        parties = [one for index, one in enumerate(self.parties()) if index < _PARTIES_IN_MENU or one.current]
        _menu(self._window, [parties, self._party_commands]).below(self._window.bar.party)

    def _main_menu(self) -> None:
        _menu(self._window, self.groups).below(self._window.bar.more)


def _menu(window: Chrome, groups: Sequence[Sequence[Command]]) -> Menu:
    menu = Menu(window)
    for group in groups:
        for command in group:
            assert command.run is not None
            action = menu.add(command.label, command.run, command.icon)
            if command.current:
                menu.tick(action)
            action.setText(f"{action.text()}\t{key_names(command).partition('  /')[0]}")
        menu.addSeparator()
    return menu
