"""Reads the Qt Linguist catalogues: `<folder>/<part>_<language>.ts`, where an id starts with its folder."""

from pathlib import Path
from xml.etree.ElementTree import parse

import translations

Forms = tuple[str, ...]  # one text, or the singular and the plural


def read_file(path: Path) -> dict[str, Forms]:
    catalogue: dict[str, Forms] = {}
    for message in parse(path).iter("message"):
        forms = message.findall("translation/numerusform") or message.findall("translation")
        catalogue[message.attrib["id"]] = tuple(form.text or "" for form in forms)
    return catalogue


def read_folder(folder: str, language: str) -> dict[str, Forms]:
    catalogue: dict[str, Forms] = {}
    # Ids also come from imported party files, so a folder must never be a path.
    if folder.isidentifier():
        for root in translations.__path__:
            for path in Path(root, folder).glob(f"*_{language}.ts"):
                catalogue.update(read_file(path))
    return catalogue
