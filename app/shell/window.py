"""The main window. It paints before the database opens, so it imports nothing heavy."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.shell.look import Look
from app.shell.notice import Notice
from app.shell.top_bar import TopBar
from app.widgets.icons import logo
from app.widgets.layout import column

if TYPE_CHECKING:
    from random import Random

    from app.shell.safekeeping import Safekeeping
    from app.shell.workspace import Workspace
    from core.saves.store import Store


class MainWindow(QWidget):
    painted = Signal()
    closed = Signal()
    workspace: Workspace
    safekeeping: Safekeeping

    def __init__(self, folder: Path, language: str | None = None) -> None:
        self.look = Look(folder, language)
        super().__init__()
        self.folder = folder
        self.bar = TopBar(self.look)
        self.stack = QStackedWidget()
        self.setLayout(column(self.bar, (self.stack, 1), spacing=0))
        self.notice = Notice(self)
        self.attached = False
        self._has_painted = False
        self.setWindowTitle("Ciurma")
        self.setWindowIcon(logo())
        self.setMinimumSize(900, 560)
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize()))
        self.restoreGeometry(self.look.geometry)

    async def open_folder(self, dice: Random | None = None) -> None:
        from app.shell.safekeeping import Safekeeping

        self.safekeeping = Safekeeping(self, dice)
        await self.safekeeping.open()

    def attach(self, store: Store) -> None:
        from app.shell.workspace import Workspace

        self.workspace = Workspace(self, store)
        self.attached = True
        self.setAcceptDrops(True)

    async def detach(self) -> None:
        """Stop what is running, and let go of the data folder."""
        if self.attached:
            self.attached = False
            self.setAcceptDrops(False)
            await self.workspace.close()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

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
        # A field in mid-edit commits when it loses the focus.
        if focused := self.focusWidget():
            focused.clearFocus()
        self.look.remember_geometry(self.saveGeometry())
        self.closed.emit()
