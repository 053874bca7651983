"""The one path: sections become pages, and the same pages go to the preview, a printer or a PDF."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from app.printing.layout import Block, Mark
from app.printing.text import GREY, LEFT, RIGHT, Style, require_font, write
from core.base.files import write_atomically
from core.base.message import Msg, Refusal

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
MARGIN = 34.0
_FOOTER = 10.0
_FOOTER_STYLE = Style(6.3, colour=GREY)
_FOLIO = 50  # characters of a title
_SHRINK_STEP = 0.04
_LETTER_TERRITORIES = {"US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ"}
_CHARACTER_MAP = re.compile(rb"(?s)beginbfrange\n.*?endbfrange")

Progress = Callable[[int], None]  # told the number of pages done; it raises to cancel


@dataclass(frozen=True)
class Section:
    """Something that starts on a new page."""

    title: str
    body: Block
    credit: str = ""
    smallest: float = 1  # how far it may be shrunk to stay on one page


@dataclass(frozen=True)
class Page:
    size: QSizeF
    marks: list[Mark]
    scale: float
    credit: str
    folio: str

    def paint(self, painter: QPainter) -> None:
        """The painter's unit must be the point."""
        for x, y, paint in self.marks:
            painter.save()
            painter.translate(MARGIN, MARGIN)
            painter.scale(self.scale, self.scale)
            painter.translate(x, y)
            paint(painter)
            painter.restore()
        width, top = self.size.width() - 2 * MARGIN, self.size.height() - MARGIN - 3
        folio = min(_FOOTER_STYLE.width(self.folio), width / 2)
        write(painter, QRectF(MARGIN, top, width - folio - 12, 8), self.credit, _FOOTER_STYLE, LEFT)
        write(painter, QRectF(MARGIN + width - folio, top, folio, 8), self.folio, _FOOTER_STYLE, RIGHT)

    def image(self, pixels_per_point: float) -> QImage:
        image = QImage((self.size * pixels_per_point).toSize(), QImage.Format.Format_RGB32)
        image.fill(0xFFFFFF)
        with QPainter(image) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(pixels_per_point, pixels_per_point)
            self.paint(painter)
        return image


def local_paper(locale: QLocale | None = None) -> str:
    territory = QLocale.territoryToCode((locale or QLocale.system()).territory())
    return "letter" if territory in _LETTER_TERRITORIES else "a4"


def paginate(sections: Iterable[Section], paper: str, progress: Progress = lambda _: None) -> list[Page]:
    require_font()
    size = QPageSize(PAPERS[paper]).size(QPageSize.Unit.Point)
    width, height = size.width() - 2 * MARGIN, size.height() - 2 * MARGIN - _FOOTER
    pages: list[Page] = []
    for section in sections:
        scale = _scale(section, width, height)
        filled = []
        for marks in _flow(section.body, width / scale, height / scale):
            filled.append(marks)
            progress(len(pages) + len(filled))
        title = section.title if len(section.title) <= _FOLIO else section.title[:_FOLIO] + "…"
        for number, marks in enumerate(filled, 1):
            folio = f"{title} · {number}/{len(filled)}" if len(filled) > 1 else title
            pages.append(Page(size, marks, scale, section.credit, folio))
    return pages


def send(pages: Sequence[Page], device: QPagedPaintDevice, progress: Progress = lambda _: None) -> None:
    """At true size, unless the device's paper is smaller than the pages."""
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal(Msg("print.printer_failed"))
    try:
        paper = device.pageLayout().fullRect(device.pageLayout().Unit.Point)
        for number, page in enumerate(pages):
            progress(number)
            if number and not device.newPage():
                raise Refusal(Msg("print.printer_failed"))
            shrink = min(1, paper.width() / page.size.width(), paper.height() / page.size.height())
            painter.resetTransform()
            painter.scale(shrink * device.logicalDpiX() / 72, shrink * device.logicalDpiY() / 72)
            page.paint(painter)
    finally:
        finished = painter.end()
    if not finished:
        raise Refusal(Msg("print.printer_failed"))


def save_pdf(pages: Sequence[Page], path: Path, title: str, progress: Progress = lambda _: None) -> None:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Ciurma")
    writer.setPageSize(QPageSize(pages[0].size, QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF())
    send(pages, writer, progress)
    write_atomically(path, _CHARACTER_MAP.sub(_with_spaces, bytes(buffer.data().data())))


def _with_spaces(character_map: re.Match[bytes]) -> bytes:
    """Qt declares the font's space to be a tab, and some readers then find no phrase of two words."""
    return re.sub(rb"\[[^]]*]", lambda codes: codes[0].replace(b"<0009>", b"<0020>"), character_map[0])


def _scale(section: Section, width: float, height: float) -> float:
    for step in range(round((1 - section.smallest) / _SHRINK_STEP) + 1 if section.smallest < 1 else 0):
        scale = 1 - step * _SHRINK_STEP
        whole = section.body.fit(width / scale, height / scale)
        if whole and not whole.rest:
            return scale
    return 1


def _flow(body: Block, width: float, height: float) -> Iterator[list[Mark]]:
    rest: Block | None = body
    while rest:
        part = rest.fit(width, height, height)
        if part is None:
            raise ValueError("a block that cannot be split is taller than the page")
        yield part.marks
        rest = part.rest
