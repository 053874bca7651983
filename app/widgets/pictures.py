"""Portraits and creatures' pictures."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.widgets.dialogs import ask_files
from app.widgets.icons import paint_icon
from app.widgets.live import follow
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.theme import colour, px
from core.base.message import Msg, Refusal
from core.content.drawings import DRAWN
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


def image_of(picture: Picture | None) -> QImage:
    return QImage.fromData(picture.data()) if picture else QImage()


def paint_portrait(painter: QPainter, frame: QRectF, image: QImage, icon: str, ink: str = "accent") -> None:
    """The image cropped to the frame, or else the icon."""
    side = min(frame.width(), frame.height())
    radius = min(12, side / 5)
    paint_box(painter, frame, radius, colour(ink, 0.16))
    if not image.isNull():
        outline = QPainterPath()
        outline.addRoundedRect(frame, radius, radius)
        size = frame.size().scaled(image.width(), image.height(), Qt.AspectRatioMode.KeepAspectRatio)
        crop = QRectF(QPointF((image.width() - size.width()) / 2, (image.height() - size.height()) / 4), size)
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(frame, image, crop)
        painter.restore()
    elif icon:
        inset = side * (0.08 if icon.startswith(DRAWN) else 0.2)
        paint_icon(painter, frame.adjusted(inset, inset, -inset, -inset), icon, colour(ink))


class Portrait(QWidget):
    """A square of that size. With none, it takes the room that is left."""

    def __init__(self, size: int | None) -> None:
        super().__init__()
        self.image, self.icon = QImage(), ""
        self._picture: Picture | None = None
        if size:
            follow(self, "size", lambda portrait: portrait.setFixedSize(px(size), px(size)))

    def set(self, picture: Picture | None, icon: str) -> None:
        if (picture, icon) != (self._picture, self.icon):
            self._picture, self.image, self.icon = picture, image_of(picture), icon
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_portrait(painter, QRectF(self.rect()), self.image, self.icon)
