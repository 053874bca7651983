"""The pages of an open data folder, and which of them is in view."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.frame.page import Command, GameViews, Page, PageSpec, lazily, views_of
from app.shell.announcer import Announcer
from app.shell.chrome import Chrome
from app.shell.commands import WindowCommands
from app.shell.keep_awake import KeepAwake
from app.shell.phones import Phones
from app.shell.second_screen import SecondScreen
from app.widgets.autosave import store_typing
from core.base.message import Msg
from core.saves import library
from core.saves.store import Store
from core.storage.backups import Backup

PARTIES = PageSpec(
    "parties", Msg("shell.page.parties"), "sail-boat", lazily("app.shell.parties:PartiesPage"), False
)
_FIRST = (
    PageSpec("table", Msg("shell.page.table"), "dice-5", lazily("app.table.page:TablePage")),
    PageSpec(
        "characters",
        Msg("shell.page.characters"),
        "account-group",
        lazily("app.shell.characters:CharactersPage"),
    ),
)
_CAMPAIGN = PageSpec(
    "campaign",
    Msg("campaign.page"),
    "book-open-page-variant",
    lazily("app.campaign.page:CampaignPage"),
    finds=lazily("app.campaign.finds:campaign_finds"),
)
_LAST = (
    PageSpec("bestiary", Msg("shell.page.bestiary"), "paw", lazily("app.bestiary.page:BestiaryPage"), False),
    PageSpec(
        "tables",
        Msg("shell.page.tables"),
        "format-list-numbered",
        lazily("app.tables.page:TablesPage"),
        False,
    ),
    PageSpec(
        "journal", Msg("shell.page.journal"), "book-open-variant", lazily("app.journal.page:JournalPage")
    ),
    PageSpec("rules", Msg("shell.page.rules"), "scale-balance", lazily("app.shell.rules:RulesPage")),
)
_WORLDS = PageSpec("worlds", Msg("campaign.worlds"), "earth", lazily("app.campaign.worlds:WorldsPage"), False)
SETTINGS = PageSpec("settings", Msg("shell.page.settings"), "tune", lazily("app.shell.settings:SettingsPage"))
_LOOK_OUTSIDE_MS = 1500


class Workspace(QObject):
    def __init__(
        self,
        window: Chrome,
        store: Store,
        recover: Callable[[], None],
        restore: Callable[[Backup], Awaitable[None]],
    ) -> None:
        super().__init__(window)
        self.window = window
        self.context = context = Context(store, window)
        self.tabs: list[PageSpec] = []
        self.page_id = PARTIES.id
        self.page_commands: dict[str, Sequence[Command]] = {}
        self._pages: dict[str, Page] = {}
        self._stale: set[str] = set()
        self.awake = KeepAwake(self)
        self.phones = Phones(context)
        self.second_screen = SecondScreen(context, window.look)
        self._announcer = Announcer(context)
        self.commands = WindowCommands(window, context, self, restore)
        self._keys = [
            _bind(command, window) for command in self.commands.fixed if command.run and command.keys
        ]
        context.party_opened.connect(self._party_opened)
        context.party_changed.connect(self._party_changed)
        context.library_changed.connect(self._everything_changed)
        context.found_damage.connect(recover)
        context.page_wanted.connect(self.show)
        context.told.connect(window.notice.announce)
        window.look.changed.connect(self._everything_changed)
        window.bar.page_chosen.connect(self.show)
        self._watch = QTimer(self)
        self._watch.timeout.connect(context.catch_up)
        self._watch.start(_LOOK_OUTSIDE_MS)
        try:
            last = store.last_party()
            if not (last and context.switch_to(last.id)):
                self._rebuild()
        except BaseException:
            # Its keys would clash with those of the workspace that opens after a restore.
            self._let_go()
            raise

    @property
    def page(self) -> Page:
        return self._pages[self.page_id]

    @property
    def specs(self) -> dict[str, PageSpec]:
        """The tabs, and the pages that the party menu leads to."""
        others = (PARTIES, SETTINGS) if self.context.open_party else ()
        return {spec.id: spec for spec in (*self.tabs, *others, _WORLDS)}

    def show(self, page_id: str) -> None:
        if page_id not in self._pages:
            self._build(self.specs[page_id])
        self.page_id = page_id
        self._refresh()
        self.window.stack.setCurrentWidget(self.page)
        self.window.bar.set_current(page_id)
        self.page.take_keys()

    def step_history(self, back: bool) -> None:
        """Undo or redo, in the history of the screen in view."""
        store_typing(self.page)
        if field := self.window.focusWidget():
            # What is being typed commits as its field loses the focus, so that redo can bring it back.
            field.clearFocus()
            field.setFocus()
        context, label = self.context, self._history()[0 if back else 1]
        if label is None:
            context.complain(Msg("storage.nothing_to_undo" if back else "storage.nothing_to_redo"))
            return
        if self.page.edits_library:
            step = context.store.library.undo if back else context.store.library.redo
            done = context.change_library(lambda: step(self._library_kind()))
        else:
            done = context.play(lambda party: party.undo() if back else party.redo())
        if done:
            context.tell(Msg("shell.undone" if back else "shell.redone", what=label))

    def take_in(self, data: QMimeData) -> None:
        """Import what was dropped or pasted."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if paths:
            self.import_files(paths)
        else:
            self.context.spawn(lazily("app.importing.flow:import_text")(self.context, data.text()))

    def import_files(self, paths: list[Path]) -> None:
        self.context.spawn(lazily("app.importing.flow:import_files")(self.context, paths))

    async def close(self) -> None:
        self._watch.stop()
        self.awake.stop()
        self.second_screen.close()
        await self.phones.close()
        tasks = self.context.tasks - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._let_go()

    def _let_go(self) -> None:
        self._watch.stop()
        self._drop_pages()
        self.window.bar.set_tabs([])
        self.window.look.changed.disconnect(self._everything_changed)
        self.window.bar.page_chosen.disconnect(self.show)
        self.commands.deleteLater()
        for action in self._keys:
            self.window.removeAction(action)
        self.context.store.close()

    def _build(self, spec: PageSpec) -> None:
        page = self._pages[spec.id] = spec.make(self.context)
        self.window.stack.addWidget(page)
        page.resize(self.window.stack.size())  # or it would be arranged twice
        self._stale.add(spec.id)
        self.page_commands[spec.id] = page.commands()
        for command in self.page_commands[spec.id]:
            if command.run and command.keys:
                _bind(command, page)

    def _party_opened(self) -> None:
        # Building a page reads the journal, and may be the first to meet damage.
        self.context.attempt(self._rebuild)

    def _rebuild(self) -> None:
        party = self.context.open_party
        views = views_of(party.game.id) if party else GameViews()
        self._drop_pages()
        self.window.look.set_accent(views.accent)
        first = [*_FIRST, *views.pages] if party else [PARTIES]
        if party and hasattr(party.state, "campaign"):
            first.append(_CAMPAIGN)
        self.tabs = [*first, *(spec for spec in _LAST if party or not spec.needs_party)]
        self.window.bar.set_tabs(self.tabs)
        self._name_party()
        self.show(self.tabs[0].id)

    def _drop_pages(self) -> None:
        store_typing(self.window.stack)
        pages, self._pages = self._pages, {}
        self.page_commands.clear()
        # The one in view goes last, or the stack would show each of the others in turn.
        for page in sorted(pages.values(), key=lambda page: page is self.window.stack.currentWidget()):
            page.hide()
            self.window.stack.removeWidget(page)
            page.deleteLater()

    def _name_party(self) -> None:
        entry = self.context.entry if self.context.open_party else None
        name = self.context.store.distinct_names()[entry.id] if entry else "Ciurma"
        self.window.bar.set_party(name, views_of(entry.game).icon if entry else PARTIES.icon)
        self.window.setWindowTitle(f"{name} – Ciurma" if entry else "Ciurma")

    def _party_changed(self) -> None:
        self.window.notice.dismiss()
        self.awake.played()
        self._stale.update(self._pages)
        self._refresh()

    def _everything_changed(self) -> None:
        self._name_party()
        self._stale.update(self._pages)
        self._refresh()

    def _refresh(self) -> None:
        if self.page_id not in self._pages:
            return
        if self.page_id in self._stale:
            self._stale.discard(self.page_id)
            self.page.refresh()
        self.window.bar.set_history(*self._history())

    def _history(self) -> tuple[Msg | None, Msg | None]:
        if self.page.edits_library:
            return self.context.store.library.labels(self._library_kind())
        return self.context.party.labels()

    def _library_kind(self) -> str:
        return library.PARTIES if self.page_id == PARTIES.id else library.CONTENT


def _bind(command: Command, widget: QWidget) -> QAction:
    """The keys work while the widget is visible."""
    action, run = QAction(widget), command.run
    assert run is not None
    action.setShortcuts([QKeySequence(key) for key in command.keys])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: run())
    widget.addAction(action)
    return action
