"""Material Design Icons, from the font that QtAwesome ships.

The font is read directly, since importing QtAwesome would load its eleven others at start-up.
"""

import importlib.util
import json
import logging
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPixmap

import resources
from app.widgets.drawings import paint_drawing
from app.widgets.theme import colour
from core.content.drawings import DRAWN

log = logging.getLogger(__name__)

_PIXMAP_SIZE = 64


def paint_icon(painter: QPainter, rect: QRect | QRectF, name: str, ink: QColor) -> None:
    if name.startswith(DRAWN):
        paint_drawing(painter, rect, name.removeprefix(DRAWN), ink)
        return
    family, glyphs = _icon_font()
    if name not in glyphs:
        log.error("No icon is named %s", name)
        return
    glyph_font = QFont(family)
    glyph_font.setPixelSize(max(1, round(min(rect.width(), rect.height()))))
    painter.save()
    painter.setFont(glyph_font)
    painter.setPen(ink)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, chr(int(glyphs[name], 16)))
    painter.restore()


def is_icon(name: str) -> bool:
    return name in _icon_font()[1]


def icon(name: str, ink: str = "text") -> QIcon:
    return _icon(name, colour(ink).name(), colour("muted").name()) if name else QIcon()


def logo() -> QIcon:
    return QIcon(str(Path(resources.__path__[0], "icons", "ciurma.svg")))


@lru_cache(maxsize=512)
def _icon(name: str, ink: str, muted: str) -> QIcon:
    made = QIcon()
    dimmed = QColor(muted)
    dimmed.setAlphaF(0.5)
    for mode, shade in ((QIcon.Mode.Normal, QColor(ink)), (QIcon.Mode.Disabled, dimmed)):
        pixmap = QPixmap(_PIXMAP_SIZE, _PIXMAP_SIZE)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_icon(painter, pixmap.rect(), name, shade)
        made.addPixmap(pixmap, mode)
    return made


@cache
def _icon_font() -> tuple[str, dict[str, str]]:
    spec = importlib.util.find_spec("qtawesome")
    assert spec and spec.submodule_search_locations
    folder = Path(spec.submodule_search_locations[0], "fonts")
    font_id = QFontDatabase.addApplicationFont(str(next(folder.glob("materialdesignicons6*.ttf"))))
    glyphs = json.loads(next(folder.glob("materialdesignicons6*.json")).read_bytes())
    return QFontDatabase.applicationFontFamilies(font_id)[0], glyphs
