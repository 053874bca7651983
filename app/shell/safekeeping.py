"""Opens the data folder, backs it up as play goes on, and recovers it when it is damaged."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from random import Random
from typing import Any, TypeVar

from PySide6.QtCore import QDateTime, QLocale, QObject, QTimer

from app.frame.context import Context
from app.frame.logfile import log_path
from app.shell.chrome import Chrome
from app.widgets.background import in_background
from app.widgets.controls import Label
from app.widgets.dialogs import Dialog, accepted
from core.base.message import Msg, Refusal
from core.saves.soundness import reads_whole, unreadable_records
from core.saves.store import Store
from core.storage.backups import (
    Backup,
    Reason,
    back_up,
    back_up_daily,
    backups,
    bring_back_rescued,
    newest_good,
    restore,
    set_aside,
)
from core.storage.errors import DamagedDatabase
from core.storage.sqlite_file import FILE_NAME, verify

log = logging.getLogger(__name__)

T = TypeVar("T")
_FIRST_CHECK_MS = 4_000  # once the launch is over
_CHECK_EVERY_MS = 3_600_000
_WATCH_EVERY_MS = 1_500
_MOST_NAMED = 5


def describe(backup: Backup) -> Msg:
    made = QDateTime.fromSecsSinceEpoch(int(backup.made.timestamp()))
    day, time = (
        QLocale().toString(made.date()),
        QLocale().toString(made.time(), QLocale.FormatType.ShortFormat),
    )
    return Msg("shell.backup", day=day, time=time, reason=Msg(f"shell.backup_reason.{backup.reason}"))


class Safekeeping(QObject):
    _context: Context  # while the window is attached

    def __init__(
        self,
        window: Chrome,
        dice: Random | None,
        attach: Callable[[Store], Context],
        detach: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(window)
        self._window = window
        self._folder = window.folder
        self._dice = dice
        self._show_store, self._detach = attach, detach
        self._sessions: dict[str, int] = {}  # the last one seen, by party
        self._recovery: asyncio.Task[None] | None = None
        self._files = asyncio.Lock()  # one copy or restore at a time
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.check)
        self._read_through = False  # every record, since the folder was opened
        self._watch = QTimer(self)
        self._watch.timeout.connect(self._watch_file)
        self._watch.start(_WATCH_EVERY_MS)

    @property
    def recovering(self) -> bool:
        return self._recovery is not None and not self._recovery.done()

    async def open(self) -> None:
        """Ends with the window attached, or closed."""
        gone = not (self._folder / FILE_NAME).exists() and backups(self._folder)
        if gone and not await self._offer_backup(damaged=False):
            return
        await self._open_until_attached()

    async def _open_until_attached(self) -> None:
        while not self._window.attached:
            try:
                self._attach()
            except Exception as error:
                await self._detach()
                if isinstance(error, DamagedDatabase) or await self._is_damaged():
                    if not await self._offer_backup():
                        return
                elif not await self._ask(
                    Msg("shell.cannot_open"), self._reason(error), Msg("shell.try_again")
                ):
                    self._window.close()
                    return

    async def restore(self, backup: Backup) -> None:
        await self._detach()
        try:
            await self._on_files(lambda: restore(self._folder, backup))
            outcome, failed = Msg("shell.restored", backup=describe(backup)), False
        except Refusal as refusal:
            outcome, failed = refusal.reason, True
        await self._open_until_attached()
        self._window.notice.announce(outcome, failed)

    def check(self) -> None:
        """Look for damage, and make the day's backup."""
        self._timer.start(_CHECK_EVERY_MS)
        if self._window.attached and not self._context.store.database.gone:
            self._context.spawn(self._check(self._context))

    def recover(self) -> None:
        async def start_over() -> None:
            # With the window not attached, the opening that failed is making the offer.
            if self._window.attached and await self._offer_backup():
                await self._open_until_attached()

        self._begin_recovery(start_over)

    async def _check(self, context: Context) -> None:
        database = context.store.database
        # Copies of an empty database must not push out those of a lost one.
        if context.store.entries():
            await self._on_files(lambda: back_up_daily(self._folder, reads_whole))
        else:
            await self._on_files(lambda: verify(database.path))
        if not self._read_through:
            self._read_through = True
            if records := await self._on_files(lambda: unreadable_records(database)):
                context.complain(Msg("storage.found_unreadable", records=records[:_MOST_NAMED]))

    async def _is_damaged(self) -> bool:
        """Damage can show as any error at all."""
        try:
            await self._on_files(lambda: verify(self._folder / FILE_NAME))
        except Refusal as refusal:
            return isinstance(refusal, DamagedDatabase)
        return False

    def _watch_file(self) -> None:
        if self._window.attached and self._context.store.database.gone:
            self._begin_recovery(self._rescue)

    async def _rescue(self) -> None:
        try:
            # The window lets go of the file only once a copy is known to work. Closing makes the last one.
            await self._on_files(self._context.store.database.rescue)
        except Refusal as refusal:
            self._window.notice.announce(Msg("storage.not_rescued", cause=refusal.reason), True)
            return
        await self._detach()
        try:
            await self._on_files(lambda: bring_back_rescued(self._folder))
        except Refusal:
            await self.open()
            return
        await self._open_until_attached()
        self._window.notice.announce(Msg("storage.rescued", path=str(self._folder)), True)

    def _begin_recovery(self, recovery: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if not self.recovering:
            self._recovery = asyncio.ensure_future(recovery())

    def _attach(self) -> None:
        store = Store(self._folder, self._dice)
        try:
            self._context = context = self._show_store(store)
        except BaseException:
            store.close()
            raise
        context.party_opened.connect(self._note_session)
        context.party_changed.connect(self._note_session)
        context.party_changed.connect(self._watch_file)
        self._read_through = False
        self._sessions.clear()
        self._note_session()
        self._timer.start(0 if store.library.unreadable else _FIRST_CHECK_MS)

    def _note_session(self) -> None:
        context = self._context
        if party := context.open_party:
            ended = party.state.session > self._sessions.get(party.id, party.state.session)
            self._sessions[party.id] = party.state.session
            if ended:
                context.spawn(self._on_files(lambda: back_up(self._folder, Reason.SESSION, reads_whole)))

    async def _offer_backup(self, damaged: bool = True) -> bool:
        """False, with the window closed, if the damaged file cannot even be moved."""
        await self._detach()
        title = Msg("shell.damaged" if damaged else "shell.missing")
        try:
            place = str(await self._on_files(lambda: set_aside(self._folder))) if damaged else ""
            backup = await self._on_files(lambda: newest_good(self._folder, reads_whole))
            if backup is None:
                if damaged:
                    await self._ask(title, Msg("shell.damaged_no_backup", path=place), None)
                return True
            offer = Msg(
                "shell.damaged_offer" if damaged else "shell.missing_offer",
                path=place,
                backup=describe(backup),
                parties=backup.party_names(),
            )
            if any(one.reason is Reason.FLAWED and one.made > backup.made for one in backups(self._folder)):
                offer = Msg("storage.later_flawed", offer=offer)
            if await self._ask(title, offer, Msg("shell.restore"), Msg("shell.start_empty")):
                await self._on_files(lambda: restore(self._folder, backup))
        except Refusal as refusal:
            await self._ask(title, refusal.reason, None)
            self._window.close()
            return False
        return True

    async def _on_files(self, work: Callable[[], T]) -> T:
        async with self._files:
            running = asyncio.ensure_future(in_background(lambda _: work()))
            try:
                return await asyncio.shield(running)
            finally:
                # A thread cannot be cancelled, and nothing else may touch the files until it ends.
                await asyncio.wait([running])

    async def _ask(self, title: Msg, text: Msg, accept: Msg | None, decline: Msg | None = None) -> bool:
        dialog = Dialog(self._window, title, Label(title, "title"), Label(text), accept=accept, size=(560, 0))
        dialog.close_button.set(decline or Msg("shell.close"))
        (dialog.accept_button or dialog.close_button).setFocus()
        return await accepted(dialog)

    def _reason(self, error: Exception) -> Msg:
        if isinstance(error, Refusal):
            return error.reason
        log.error("Could not open the data folder", exc_info=error)
        return Msg("shell.unexpected", path=str(log_path(self._folder)))
