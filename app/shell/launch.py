"""Opens the window, and runs the event loop until it closes."""

import asyncio
import sys
from pathlib import Path

import qasync
from PySide6.QtWidgets import QApplication

from app.shell.window import MainWindow


def run_window(folder: Path, language: str | None) -> int:
    application = QApplication(["ciurma"])
    application.setDesktopFileName("ciurma")
    application.setQuitOnLastWindowClosed(False)
    window = MainWindow(folder, language)
    window.show()
    application.processEvents()
    loop = qasync.QEventLoop(application)
    asyncio.set_event_loop(loop)
    with loop:
        loop.run_until_complete(_live(window))
    return 0


async def _live(window: MainWindow) -> None:
    from core.store import Store

    closed = asyncio.Event()
    window.closed.connect(closed.set)
    window.attach(Store(window.folder))
    sys.excepthook = lambda _kind, error, _trace: window.workspace.context.report(error)
    await closed.wait()
    await window.detach()
