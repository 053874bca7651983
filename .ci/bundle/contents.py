"""What Ciurma finds at run time by name or by path, which PyInstaller cannot see."""

import importlib.util
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent


def modules() -> list[str]:
    """All of them: games, views, sheets, subcommands and common actions are discovered, not imported."""
    paths = [path.relative_to(ROOT) for top in ("app", "core") for path in (ROOT / top).rglob("*.py")]
    names = {".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths}
    return sorted(names - {"app.__main__"})


def data_files() -> list[tuple[str, str]]:
    ours = [
        path
        for top in ("app", "core", "resources", "translations")
        for path in (ROOT / top).rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]
    # Alembic reads its scripts as source files.
    ours += (ROOT / "core" / "storage" / "migrations").rglob("*.py")
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in ours] + _icon_font()


def program_icon(folder: Path) -> str | None:
    """The icon as Windows or macOS wants it. On Linux the desktop entry carries it."""
    kind = {"win32": ("ico", 256), "darwin": ("icns", 512)}.get(sys.platform)
    return str(draw_icon(folder / f"ciurma.{kind[0]}", kind[1])) if kind else None


def draw_icon(path: Path, side: int) -> Path:
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QGuiApplication, QImageReader

    _application = QGuiApplication.instance() or QGuiApplication(["ciurma", "-platform", "offscreen"])
    reader = QImageReader(str(ROOT / "resources" / "icons" / "ciurma.svg"))
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(path)):
        raise SystemExit(f"Could not write {path}")
    return path


def _icon_font() -> list[tuple[str, str]]:
    """QtAwesome is never imported. Its `__init__.py` comes along only so that its folder can be found."""
    package = importlib.util.find_spec("qtawesome")
    assert package and package.origin
    fonts = Path(package.origin).with_name("fonts").glob("materialdesignicons6*")
    return [(package.origin, "qtawesome"), *((str(path), "qtawesome/fonts") for path in fonts)]
