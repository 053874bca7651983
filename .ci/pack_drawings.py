"""Rebuilds `resources/drawings/game-icons.zip`: `python .ci/pack_drawings.py ICONS_JSON`.

ICONS_JSON is the file `icons.json` of the npm package `@iconify-json/game-icons`.
"""

import json
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

TARGET = Path(__file__).resolve().parent.parent / "resources" / "drawings" / "game-icons.zip"


def pack(source: Path) -> None:
    icons = json.loads(source.read_bytes())
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {icons["width"]} {icons["height"]}">'
    with ZipFile(TARGET, "w") as archive:
        for name, icon in sorted(icons["icons"].items()):
            # An entry made this way has a fixed date, so the same icons give the same file.
            archive.writestr(ZipInfo(f"{name}.svg"), f"{head}{icon['body']}</svg>", ZIP_DEFLATED, 9)


if __name__ == "__main__":
    pack(Path(sys.argv[1]))
