"""Gathers the licence of everything that ships, into the bundle's `licences` folder."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from contents import ROOT
from trimming import Entry

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# These carry no text of their own; licences/README.txt speaks for them.
_QT = {"pyside6_essentials", "shiboken6"}


def licence_files(modules: list[Entry], binaries: list[Entry]) -> list[Entry]:
    texts = {
        "": sorted(Path(__file__).with_name("licences").iterdir()),
        "Ciurma": [ROOT / "LICENSE"],
        "game-icons": [ROOT / "resources" / "drawings" / "CREDITS.txt"],
        "Inter": [ROOT / "resources" / "fonts" / "OFL.txt"],
        "Python": [_python_licence()],
        **_of_packages(modules),
        **_of_system_libraries(binaries),
    }
    return [
        (str(Path("licences", part, path.name)), str(path), "DATA")
        for part, paths in texts.items()
        for path in paths
    ]


def _python_licence() -> Path:
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return next(path for path in places if path.exists())


def _of_packages(modules: list[Entry]) -> dict[str, list[Path]]:
    owners = metadata.packages_distributions()
    imported = {name.partition(".")[0] for name, _, _ in modules}
    # PyInstaller's launcher and QtAwesome's font ship without being imported.
    names = {"pyinstaller", "qtawesome", *(name for top in imported for name in owners.get(top, ()))}
    texts = {}
    for package in map(metadata.distribution, sorted(names)):
        if package.name.lower().replace("-", "_") in {"ciurma", *_QT}:
            continue
        files = [f for f in package.files or () if f.parts[0].endswith("-info") and _LICENCE.match(f.name)]
        if not files:
            raise SystemExit(f"{package.name} would ship without its licence")
        texts[f"{package.name}-{package.version}"] = [Path(str(file.locate())) for file in files]
    return texts


def _of_system_libraries(binaries: list[Entry]) -> dict[str, list[Path]]:
    texts = {}
    for target, source, kind in binaries:
        is_loose = kind == "BINARY" and Path(target).name == target and not target.startswith("libpython")
        if sys.platform == "linux" and is_loose:
            if package := _debian_package(Path(source).resolve()):
                texts[package] = [Path("/usr/share/doc", package, "copyright")]
            else:
                print(f"Add the licence of {source} before you hand the bundle out", file=sys.stderr)
    return texts


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg"):
        return ""
    owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True).stdout
    package = owner.partition(":")[0]
    return package if package and Path("/usr/share/doc", package, "copyright").exists() else ""
