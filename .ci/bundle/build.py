"""Builds the self-contained bundle into dist/, for the system that it runs on.

uv run --group bundle .ci/bundle/build.py
"""

import platform
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from app import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


def build() -> None:
    dist = ROOT / "dist"
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={ROOT / 'build'}"]
    PyInstaller.__main__.run([*options, f"--distpath={dist}", str(HERE / "ciurma.spec")])
    folder = "Ciurma.app" if sys.platform == "darwin" else "Ciurma"
    if sys.platform != "darwin":
        (dist / folder / "_internal" / "licences").rename(dist / folder / "licences")
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = f"Ciurma-{__version__}-{system}-{platform.machine().lower()}"
    # A zip file would lose the links and the right to execute.
    archive = shutil.make_archive(str(dist / name), "zip" if system == "windows" else "gztar", dist, folder)
    files = [path for path in (dist / folder).rglob("*") if path.is_file() and not path.is_symlink()]
    print(f"{dist / folder}: {sum(path.stat().st_size for path in files) / 1e6:.0f} MB")
    print(f"{archive}: {Path(archive).stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    build()
