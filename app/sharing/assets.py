"""The page's own files, and the drawings and icons that it shows. No request ever names a path."""

from functools import cache, lru_cache
from pathlib import Path

from aiohttp import web
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QColor, QImage, QPainter

import resources
from app.widgets.icons import is_icon, paint_icon
from core.content.drawings import DRAWN, drawing_svg

KEPT = {"Cache-Control": "private, max-age=86400"}

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_ICON_SIZE = 144


async def page_file(request: web.Request) -> web.Response:
    path = _files().get(request.match_info.get("name", "index.html"))
    if path is None:
        raise web.HTTPNotFound
    return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")


async def emblem(request: web.Request) -> web.Response:
    """In black: the page uses it as a stencil."""
    name = request.match_info["name"]
    if name.startswith(DRAWN) and (svg := drawing_svg(name.removeprefix(DRAWN), "#000")):
        return web.Response(body=svg, content_type="image/svg+xml", headers=KEPT)
    if is_icon(name):
        return web.Response(body=_icon_png(name), content_type="image/png", headers=KEPT)
    raise web.HTTPNotFound


@cache
def _files() -> dict[str, Path]:
    root = Path(resources.__path__[0])
    paths = (*(root / "phone").iterdir(), root / "icons" / "ciurma.svg")
    return {path.name: path for path in paths if path.suffix in _TYPES}


@lru_cache(maxsize=256)
def _icon_png(name: str) -> bytes:
    image = QImage(_ICON_SIZE, _ICON_SIZE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_icon(painter, image.rect(), name, QColor("black"))
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
