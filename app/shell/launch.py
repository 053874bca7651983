"""Opens the window, and runs the event loop until it closes."""

import logging
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from app.shell.quick_launch import settle_in
from app.shell.single_window import SingleWindow
from app.shell.window import MainWindow
from app.wording import tr

log = logging.getLogger(__name__)

_PAINT_WAIT_MS = 300
_PIXMAP_CACHE_KB = 48_000  # the layers of a battle map that fills a dense screen


def run_window(folder: Path, language: str | None) -> int:
    # Every move is on disk already, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["ciurma"])
    application.setDesktopFileName("ciurma")
    application.setQuitOnLastWindowClosed(False)
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    single = SingleWindow(folder)
    if not single.claim():
        print(tr("cli.already_open"))
        return 0
    window = MainWindow(folder, language)
    single.wanted.connect(window.come_forward)
    _show_and_paint(window)
    try:
        if window.isVisible():
            _run_loop(application, window)
    finally:
        single.release()
    return 0


def _show_and_paint(window: MainWindow) -> None:
    """The frame appears before the slow imports begin."""
    waiting = QEventLoop()
    window.painted.connect(waiting.quit)
    QTimer.singleShot(_PAINT_WAIT_MS, waiting, waiting.quit)
    window.show()
    waiting.exec()


def _run_loop(application: QApplication, window: MainWindow) -> None:
    import asyncio

    import qasync

    def report(_kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        if window.attached:
            window.workspace.context.report(error)
        else:
            log.error("Unexpected error", exc_info=error)

    sys.excepthook = report
    with qasync.QEventLoop(application) as loop:
        asyncio.set_event_loop(loop)
        window.closed.connect(loop.stop)
        opening = loop.create_task(window.open_folder())
        opening.add_done_callback(lambda _: settle_in())
        loop.run_forever()
        opening.cancel()
        loop.run_until_complete(asyncio.gather(opening, window.detach(), return_exceptions=True))
