"""The system's printers."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPagedPaintDevice, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from app.printing.pages import Page
from app.widgets.dialogs import accepted


class _SystemDialog(QPrintDialog):
    def open(self) -> None:  # type: ignore[override]
        # On Windows it blocks, which inside a task would stall every other task. PySide hides this form.
        QTimer.singleShot(0, self, lambda: QDialog.open(self))


def is_installed() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


async def choose_printer(
    parent: QWidget, pages: Sequence[Page], title: str
) -> tuple[QPagedPaintDevice, list[Page]] | None:
    """A printer that is set up, and the pages to send to it."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(pages[0].size, QPageSize.Unit.Point))
    printer.setDocName(title)
    dialog = _SystemDialog(printer, parent)
    dialog.setMinMax(1, len(pages))
    if not await accepted(dialog):
        return None
    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    backwards = printer.pageOrder() is QPrinter.PageOrder.LastPageFirst
    return printer, wanted(pages, printer.pageRanges(), copies, backwards)


def wanted(pages: Sequence[Page], ranges: QPageRanges, copies: int, backwards: bool) -> list[Page]:
    chosen = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    return (chosen[::-1] if backwards else chosen) * copies
