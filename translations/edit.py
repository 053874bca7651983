"""Adds, changes and removes messages in all three catalogues of a part at once.

uv run python -m translations.edit translations/shell/window <<'END'
shell.undo | Undo | Annulla | Kumoa
shell.dice | {n} die ;; {n} dice | {n} dado ;; {n} dadi | {n} noppa ;; {n} noppaa
-shell.no_longer_used
END
"""

import sys
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from translations.catalogue import Forms, read_file

COLUMNS = ("en", "it", "fi")


def edit(part: Path, lines: list[str]) -> None:
    paths = {language: part.with_name(f"{part.name}_{language}.ts") for language in COLUMNS}
    catalogues = {language: read_file(path) if path.exists() else {} for language, path in paths.items()}
    for line in filter(None, map(str.strip, lines)):
        message_id, *cells = (cell.strip() for cell in line.split(" | "))
        if message_id.startswith("-"):
            for catalogue in catalogues.values():
                catalogue.pop(message_id[1:], None)
            continue
        if len(cells) != len(COLUMNS) or not message_id.startswith(f"{part.parent.name}."):
            raise SystemExit(f"Expected '{part.parent.name}.ID | en | it | fi', not: {line}")
        for language, cell in zip(COLUMNS, cells, strict=True):
            catalogues[language][message_id] = tuple(cell.replace("\\n", "\n").split(" ;; "))
    part.parent.mkdir(exist_ok=True)
    for language, path in paths.items():
        path.write_text(_document(language, catalogues[language], catalogues["en"]), "utf-8")


def _document(language: str, catalogue: dict[str, Forms], english: dict[str, Forms]) -> str:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>"]
    root = Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name")
    for message_id, forms in sorted(catalogue.items()):
        message = SubElement(context, "message", id=message_id)
        SubElement(message, "source").text = english[message_id][-1]
        translation = SubElement(message, "translation")
        if len(forms) == 1:
            translation.text = forms[0]
            continue
        message.set("numerus", "yes")
        for form in forms:
            SubElement(translation, "numerusform").text = form
    indent(root)
    return "\n".join([*lines, tostring(root, encoding="unicode"), ""])


if __name__ == "__main__":
    edit(Path(sys.argv[1]), sys.stdin.readlines())
