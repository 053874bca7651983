"""What the window shows with or without a data folder: the top bar, room for the pages, and the notice."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.shell.look import Look
from app.shell.notice import Notice
from app.shell.top_bar import TopBar
from app.widgets.autosave import keep_drafts_in
from app.widgets.icons import logo
from app.widgets.layout import column


class Chrome(QWidget):
    def __init__(self, folder: Path, language: str | None) -> None:
        self.look = Look(folder, language)
        super().__init__()
        self.folder = folder
        keep_drafts_in(folder)
        self.attached = False  # whether the data folder is open
        self.bar = TopBar(self.look)
        self.stack = QStackedWidget()
        self.setLayout(column(self.bar, (self.stack, 1), spacing=0))
        self.notice = Notice(self)
        self.setWindowTitle("Ciurma")
        self.setWindowIcon(logo())
        self.setMinimumSize(900, 560)
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize()))
        self.restoreGeometry(self.look.geometry)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()
