"""Applies the theme to Qt's own widgets. The style sheet is `resources/style/window.qss`."""

import re
from dataclasses import asdict
from pathlib import Path

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

import resources
from app.widgets.theme import blend, colour, font, load_fonts, px, theme

_Role = QPalette.ColorRole
_PALETTE = {
    "window": (_Role.Window,),
    "field": (_Role.Base,),
    "panel": (_Role.AlternateBase, _Role.ToolTipBase),
    "raised": (_Role.Button, _Role.Light, _Role.Midlight),
    "border": (_Role.Mid, _Role.Dark),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "accent": (_Role.Highlight, _Role.Link, _Role.Accent),
    "on_accent": (_Role.HighlightedText,),
}


def apply_style(application: QApplication) -> None:
    load_fonts()
    sheet = _style_sheet()
    if sheet == application.styleSheet():
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
    palette = QPalette()
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(role, colour(name))
    for role in _PALETTE["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, colour("muted"))
    application.setPalette(palette)
    application.setFont(font())
    application.setStyleSheet(sheet)


def _style_sheet() -> str:
    folder = Path(resources.__path__[0], "style")
    values = asdict(theme()) | {
        "hover": blend("text", "raised", 0.1),
        "tint": blend("accent", "panel", 0.18),
        "accent_hover": blend("text", "accent", 0.18),
        "folder": folder.as_posix(),
        "shade": "dark" if theme().dark else "light",
    }
    sheet = re.sub(r"@(\w+)", lambda name: str(values[name[1]]), (folder / "window.qss").read_text("utf-8"))
    return re.sub(r"(\d+)em\b", lambda size: f"{px(int(size[1]))}px", sheet)
