"""The shipped drawings: the game-icons set, read one at a time."""

from functools import cache
from pathlib import Path
from zipfile import ZipFile

import resources

_FOLDER = Path(resources.__path__[0], "drawings")

DRAWN = "drawing:"  # before a drawing's name, wherever an icon's name may stand


def emblem(drawing: str, icon: str = "") -> str:
    """The drawing as an icon's name, or else the icon."""
    return DRAWN + drawing if drawing else icon


def drawing_names() -> list[str]:
    return [name.removesuffix(".svg") for name in _archive().namelist()]


def drawing_svg(name: str, colour: str) -> bytes | None:
    """None for an unknown name, which a user's file may well hold."""
    try:
        return _archive().read(f"{name}.svg").replace(b"currentColor", colour.encode())
    except KeyError:
        return None


def artists() -> str:
    return " ".join((_FOLDER / "CREDITS.txt").read_text("utf-8").rpartition("\n\n")[2].split())


@cache
def _archive() -> ZipFile:
    return ZipFile(_FOLDER / "game-icons.zip")
