"""Foundry's texts: HTML with inline rolls, links to documents, and its game systems' buttons."""

import re

from core.exchange.readers.markup import Link, from_html, spaced

_BRACKETED = r"(?:[^\[\]]|\[[^\[\]]*\])"
_INLINE_ROLL = re.compile(rf"\[\[(?:/[a-zA-Z]+ )?((?>{_BRACKETED}+))\]\](?:\{{([^{{}}]*)\}})?")
_ENRICHER = re.compile(rf"[@&]([A-Z][A-Za-z]{{1,30}})\[((?>{_BRACKETED}*))\](?:\{{([^{{}}]*)\}})?")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_BUTTONS = ("Check", "Damage", "Template")


def from_foundry(text: str) -> tuple[str, list[Link]]:
    links: list[Link] = []

    def enricher(found: re.Match[str]) -> str:
        kind, address, label = found.groups()
        last = address.partition("#")[0].rpartition(".")[2]
        is_table = kind == "RollTable" or "RollTable." in address
        if is_table or kind == "Compendium":
            links.append(Link((last, label or last), label or last, needed=is_table))
        if kind in ("UUID", "Compendium"):
            return str(label or (found[0] if _ID.fullmatch(last) else last))
        return str(label or (_button(address) if kind in _BUTTONS else address))

    return spaced(_ENRICHER.sub(enricher, _INLINE_ROLL.sub(_inline_roll, from_html(text)))), links


def _inline_roll(found: re.Match[str]) -> str:
    formula, _, flavour = (part.strip() for part in found[1].partition("#"))
    label = found[2] or flavour
    if not label or formula.replace(" ", "") in label.replace(" ", ""):
        return label or formula
    return f"{formula} {label}"


def _button(address: str) -> str:
    """As Foundry words it: "reflex|dc:20|basic" is "DC 20 basic Reflex", and "2d6[fire]" is "2d6 fire"."""
    first, *rest = address.split("|")
    given = {name: value or "true" for name, _, value in (part.partition(":") for part in (first, *rest))}
    what = re.sub(r"[\[\],]", " ", given.get("type", first))
    words = (
        f"DC {given['dc']}" if given.get("dc", "").isdigit() else "",
        "basic" if given.get("basic") == "true" else "",
        f"{given['distance']}-foot" if "distance" in given else "",
        what if "distance" in given else what.capitalize(),
    )
    return " ".join(words).strip()
