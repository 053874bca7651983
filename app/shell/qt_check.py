"""Says what to install when Qt's system libraries are missing, where Qt itself would abort."""

import ctypes
import os
import sys

from core.base.message import Msg, Refusal

# Each library, and its Debian or Ubuntu package.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_ON_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def require_qt(on_screen: bool) -> None:
    """Call it before importing PySide6."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    on_x11 = on_screen and platform == "xcb"
    libraries = _ALWAYS | _ON_X11 if on_x11 else _ALWAYS
    missing = [package for library, package in libraries.items() if not _loads(library)]
    if missing:
        raise Refusal(Msg("cli.missing_libraries", packages=" ".join(missing)))
    if on_x11 and not os.environ.get("DISPLAY"):
        raise Refusal(Msg("cli.no_screen"))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
