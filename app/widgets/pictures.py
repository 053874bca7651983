"""Portraits and creatures' pictures."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.widgets.dialogs import ask_files
from app.widgets.icons import paint_icon
from app.widgets.live import follow
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.theme import colour, px
from core.base.message import Msg, Refusal
from core.content.picture import Picture

LONGEST_SIDE = 640


async def ask_picture(parent: QWidget) -> Picture | None:
    paths = await ask_files(parent, Msg("shell.choose_picture"), [Msg("shell.picture_files")])
    return read_picture(paths[0]) if paths else None


def read_picture(path: Path) -> Picture:
    """Scaled down, since pictures live in the database and travel in party files."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    image = reader.read()
    if image.isNull():
        raise Refusal(Msg("shell.not_a_picture", name=path.name))
    if max(image.width(), image.height()) > LONGEST_SIDE:
        image = image.scaled(
            LONGEST_SIDE,
            LONGEST_SIDE,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
    buffer = QBuffer()
    image.save(buffer, "PNG" if image.hasAlphaChannel() else "JPEG", 88)  # type: ignore[call-overload]
    return Picture.of(bytes(buffer.data().data()))


class Portrait(QWidget):
    """A picture cropped to a square, or an icon where there is none."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.image = QImage()
        self._icon = ""
        follow(self, "size", lambda portrait: portrait.setFixedSize(px(size), px(size)))

    def set(self, picture: Picture | None, icon: str) -> None:
        self.image, self._icon = QImage.fromData(picture.data()) if picture else QImage(), icon
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, inset = QRectF(self.rect()), self.width() * 0.2
        with smooth_painter(self) as painter:
            paint_box(painter, frame, 12, colour("accent", 0.16))
            if not self.image.isNull():
                outline, side = QPainterPath(), min(self.image.width(), self.image.height())
                outline.addRoundedRect(frame, 12, 12)
                painter.setClipPath(outline)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                crop = QRectF((self.image.width() - side) / 2, (self.image.height() - side) / 4, side, side)
                painter.drawImage(frame, self.image, crop)
            elif self._icon:
                paint_icon(
                    painter, frame.adjusted(inset, inset, -inset, -inset), self._icon, colour("accent")
                )
