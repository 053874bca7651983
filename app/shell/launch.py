"""Opens the window, and runs the event loop until it closes."""

import logging
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QEventLoop, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from app.shell.quick_launch import settle_in
from app.shell.single_window import SingleWindow
from app.shell.window import MainWindow
from app.wording import tr
from core.base.message import Msg, Refusal

log = logging.getLogger(__name__)

_PAINT_WAIT_MS = 300
_PIXMAP_CACHE_KB = 48_000  # the layers of a battle map that fills a dense screen


class _Application(QApplication):
    file_opened = Signal(list)

    def event(self, event: QEvent) -> bool:
        # This is how macOS hands over a file that was double-clicked.
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit([Path(event.file())])
        return super().event(event)


def run_window(
    folder: Path, language: str | None, files: list[Path], share: tuple[str, int] | None = None
) -> int:
    # Until the folder opens there is nothing to store.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = _Application(["ciurma"])
    application.setDesktopFileName("ciurma")
    application.setQuitOnLastWindowClosed(False)
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
    single = SingleWindow(folder)
    if not single.claim(files):
        if share:
            raise Refusal(Msg("phones.cli.already_open"))
        print(tr("cli.already_open"))
        return 0
    window = MainWindow(folder, language)
    window.open_files(files)
    single.wanted.connect(window.open_files)
    single.wanted.connect(window.come_forward)
    single.answer()
    application.file_opened.connect(window.open_files)
    # The desktop is logging out, and may end the process without closing its windows.
    application.commitDataRequest.connect(window.store_typing)
    _show_and_paint(window)
    try:
        if window.isVisible():
            _run_loop(application, window, share)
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


def _run_loop(application: QApplication, window: MainWindow, share: tuple[str, int] | None) -> None:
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
        if sys.platform != "win32":
            for request in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                loop.add_signal_handler(request, window.close)
        opening = loop.create_task(_open(window, share))
        opening.add_done_callback(lambda _: settle_in())
        loop.run_forever()
        opening.cancel()
        opened, _ = loop.run_until_complete(asyncio.gather(opening, window.detach(), return_exceptions=True))
    if share and isinstance(opened, Refusal):
        raise opened


async def _open(window: MainWindow, share: tuple[str, int] | None) -> None:
    await window.open_folder()
    if share and window.attached:
        try:
            print(await window.workspace.phones.share(*share), flush=True)
        except Refusal:
            window.close()
            raise
