"""Leaves out of the bundle what Ciurma never loads, and what must come from the player's own system."""

import re
import subprocess
import sys
from pathlib import Path

from core.base.message import LANGUAGES

Entry = tuple[str, str, str]  # PyInstaller's own: the path in the bundle, the source, and the kind

# Optional imports of our libraries, which would be taken along if they happened to be installed.
UNUSED_MODULES = [
    *("hypothesis", "mypy", "pydantic.mypy", "pytest", "_pytest", "pygments", "rich"),
    *("setuptools", "pkg_resources", "numpy", "PIL", "lxml", "alembic.testing", "sqlalchemy.testing"),
    *("qtawesome", "qtpy", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("tkinter", "curses", "readline", "pydoc", "pdb", "doctest", "unittest", "ssl", "_ssl", "_hashlib"),
]

_UNUSED_BINARIES = re.compile(
    r"plugins/(egldeviceintegrations|generic|networkinformation|tls)/"
    r"|plugins/.*(eglfs|linuxfb|minimal|vkkhr|vnc|virtualkeyboard|qpdf)"
    # Software OpenGL and Direct3D's compiler. Ciurma paints without either.
    r"|(?i:opengl32sw|d3dcompiler_\d+)\.dll"
)
# Every Linux desktop has these, and its drivers, themes and fonts work only with its own.
_FROM_THE_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|glib-|gio-|gobject-|gmodule-|gthread-|gtk-|gdk|pango|cairo|atk|harfbuzz|dbus-"
    r"|fontconfig|freetype|cups|X11\.|Xau|Xdmcp|wayland-|z\.)"
)


def needed_binaries(binaries: list[Entry]) -> list[Entry]:
    kept = [entry for entry in binaries if not _UNUSED_BINARIES.search(Path(entry[0]).as_posix())]
    if sys.platform != "linux":
        return kept
    by_name = {
        Path(entry[0]).name: entry for entry in kept if not _FROM_THE_DESKTOP.match(Path(entry[0]).name)
    }
    waiting = [e for e in kept if e[2] == "EXTENSION" or "/plugins/" in e[0] or e[0].startswith("libpython")]
    needed = set(waiting)
    while waiting:
        linked = {by_name[name] for name in _linked_directly(waiting.pop()[1]) if name in by_name}
        waiting += linked - needed
        needed |= linked
    return sorted(needed)


def needed_data(data: list[Entry], binaries: list[Entry]) -> list[Entry]:
    kept = {entry[0] for entry in binaries}
    catalogues = {f"qtbase_{language}.qm" for language in LANGUAGES}

    def is_needed(target: str, source: str, kind: str) -> bool:
        if kind == "SYMLINK" and sys.platform == "linux":
            return source in kept
        if target.endswith(".qm"):
            return Path(target).name in catalogues
        return True

    return [entry for entry in data if is_needed(*entry)]


def _linked_directly(library: str) -> list[str]:
    """PyInstaller asks `ldd`, which also lists what the desktop's own libraries link to."""
    headers = subprocess.run(["objdump", "-p", library], capture_output=True, text=True, check=True).stdout
    return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)
