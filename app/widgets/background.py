"""Slow work, off the GUI thread."""

import asyncio
import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from app.widgets.controls import Label
from app.widgets.dialogs import Dialog
from core.base.message import Msg

T = TypeVar("T")
Progress = Callable[[int, int], None]  # how much is done, of how much; it raises once the work is cancelled

_QUIET_MS = 300  # quick work shows no dialog
_threads = ThreadPoolExecutor(max_workers=3, thread_name_prefix="ciurma")
_running: set[Future[Any]] = set()


class _Cancelled(BaseException):
    """Not an `Exception`, so that no reader takes it for a fault in its file."""


class _Meter:
    done = total = 0
    cancelled = False

    def report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _Cancelled
        self.done, self.total = done, total


async def in_background(work: Callable[[Progress], T]) -> T:
    """Cancelling the awaiting task stops the work at its next report. The work must touch no widget."""
    return await _run(work, _Meter())


async def with_progress(parent: QWidget, title: Msg, work: Callable[[Progress], T]) -> T:
    """The same under a progress bar, whose Cancel button cancels the awaiting task."""
    meter, bar, task = _Meter(), QProgressBar(), asyncio.current_task()
    assert task is not None
    dialog = Dialog(parent, title, Label(title, "heading"), bar)
    dialog.close_button.set(Msg("shell.cancel"))
    dialog.rejected.connect(task.cancel)

    def show_progress() -> None:
        bar.setRange(0, meter.total)
        bar.setValue(meter.done)
        timer.setInterval(80)
        if not dialog.isVisible():
            dialog.open()

    timer = QTimer(dialog)
    timer.timeout.connect(show_progress)
    timer.start(_QUIET_MS)
    try:
        return await _run(work, meter)
    finally:
        if isValid(dialog):  # it goes with its parent, which may have been closed meanwhile
            timer.stop()
            dialog.hide()
            dialog.deleteLater()


async def _run(work: Callable[[Progress], T], meter: _Meter) -> T:
    try:
        return await asyncio.wrap_future(_start(work, meter.report))
    finally:
        meter.cancelled = True


def _start(work: Callable[[Progress], T], report: Progress) -> Future[T]:
    """Cycles wait until all work is over: a worker that collected one could destroy a widget, and crash."""
    loop = asyncio.get_running_loop()

    def finished(future: Future[T]) -> None:
        _running.discard(future)
        if not _running:
            gc.enable()

    gc.disable()
    future = _threads.submit(work, report)
    _running.add(future)
    future.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(finished, future))
    return future
