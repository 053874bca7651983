"""Colours, fonts and sizes. Painted widgets read them at each paint."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtGui import QColor, QFont, QFontDatabase

import resources

FAMILY = "Inter"
BODY_SIZE = 14


@dataclass(frozen=True)
class Accent:
    light: str  # dark enough for white text
    dark: str  # light enough for dark text


DEFAULT_ACCENT = Accent(light="#9a5b13", dark="#e6b25c")


@dataclass(frozen=True, eq=False)
class Theme:
    """Compared by identity, since it is part of the key of every kept measurement."""

    dark: bool
    window: str
    panel: str
    raised: str
    field: str
    border: str
    text: str
    muted: str
    good: str
    warning: str
    bad: str
    on_accent: str
    accent: str = ""
    zoom: float = 1.0


DARK = Theme(
    dark=True,
    window="#11141b",
    panel="#1a1f2a",
    raised="#272e3d",
    field="#12161e",
    border="#364055",
    text="#eaedf3",
    muted="#9ca7bb",
    good="#6fd394",
    warning="#f0bd5e",
    bad="#ff8577",
    on_accent="#11141b",
)
LIGHT = Theme(
    dark=False,
    window="#ebe6db",
    panel="#fbf9f4",
    raised="#efeadf",
    field="#ffffff",
    border="#cfc6b4",
    text="#22252c",
    muted="#625f59",
    good="#1c7340",
    warning="#8f5e00",
    bad="#b3281c",
    on_accent="#ffffff",
)


@cache
def _made(dark: bool, accent: Accent, zoom: float) -> Theme:
    return replace(DARK if dark else LIGHT, accent=accent.dark if dark else accent.light, zoom=zoom)


_current = _made(True, DEFAULT_ACCENT, 1.0)


def theme() -> Theme:
    return _current


def set_theme(dark: bool, accent: Accent, zoom: float) -> None:
    global _current
    _current = _made(dark, accent, zoom)


def px(size: float) -> int:
    """A length at the current zoom."""
    return round(size * _current.zoom)


def colour(name: str, alpha: float = 1.0) -> QColor:
    """A theme colour by its field's name, or any "#rrggbb"."""
    result = QColor(getattr(_current, name, name))
    if alpha != 1:
        result.setAlphaF(alpha)
    return result


def blend(over: str, under: str, share: float) -> str:
    top, bottom = colour(over), colour(under)
    channels = ((top.red(), bottom.red()), (top.green(), bottom.green()), (top.blue(), bottom.blue()))
    return "#" + "".join(f"{round(a * share + b * (1 - share)):02x}" for a, b in channels)


def font(size: float = BODY_SIZE, weight: int = 400, italic: bool = False) -> QFont:
    return QFont(_font(px(size), weight, italic))


@lru_cache(maxsize=128)
def _font(pixels: int, weight: int, italic: bool) -> QFont:
    made = QFont(FAMILY, italic=italic)
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight(weight))
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


@cache
def load_fonts() -> None:
    for path in sorted(Path(resources.__path__[0], "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
