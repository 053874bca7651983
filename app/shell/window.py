"""The main window. It paints before the database opens, so it imports nothing heavy."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent

from app.shell.chrome import Chrome
from app.widgets.autosave import store_typing

if TYPE_CHECKING:
    from random import Random

    from app.frame.context import Context
    from app.shell.safekeeping import Safekeeping
    from app.shell.workspace import Workspace
    from core.saves.store import Store


class MainWindow(Chrome):
    painted = Signal()
    closed = Signal()
    workspace: Workspace
    safekeeping: Safekeeping

    def __init__(self, folder: Path, language: str | None = None) -> None:
        super().__init__(folder, language)
        self._has_painted = False
        self._had_phones = False  # before a backup was restored
        self._files_to_open: list[Path] = []

    async def open_folder(self, dice: Random | None = None) -> None:
        from app.shell.safekeeping import Safekeeping

        self.safekeeping = Safekeeping(self, dice, self.attach, self.detach)
        await self.safekeeping.open()

    def attach(self, store: Store) -> Context:
        from app.shell.workspace import Workspace

        self.workspace = Workspace(self, store, self.safekeeping.recover, self.safekeeping.restore)
        self.attached = True
        self.setAcceptDrops(True)
        self.open_files([])
        if self._had_phones or self.workspace.phones.were_invited_tonight:
            self.workspace.phones.resume()
        return self.workspace.context

    async def detach(self) -> None:
        """Stop what is running, and let go of the data folder."""
        if self.attached:
            self.attached = False
            self.setAcceptDrops(False)
            self._had_phones = self.workspace.phones.are_on
            await self.workspace.close()

    def open_files(self, paths: list[Path]) -> None:
        """Show their import preview, as soon as the data folder is open."""
        self._files_to_open += paths
        if self.attached and self._files_to_open:
            self.workspace.import_files(self._files_to_open)
            self._files_to_open = []

    def store_typing(self) -> None:
        store_typing(self)
        # A number or a table's cell commits when it loses the focus.
        if focused := self.focusWidget():
            focused.clearFocus()
            focused.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            self.painted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.attached:
            return
        page = self.workspace.page
        if event.key() == Qt.Key.Key_Escape:
            self.notice.dismiss()
            page.take_keys()
        elif not (page.hasFocus() or page.isAncestorOf(self.focusWidget() or self)):
            # The focus is in the top bar, and the dice keys must still work.
            page.keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.workspace.take_in(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.store_typing()
        self.look.remember_geometry(self.saveGeometry())
        self.closed.emit()
