"""Complications, perks, languages and plain gear."""

import re

from core.games.hero.character.hdc.document import Entry
from core.games.hero.character.hdc.draft import Draft, Raw

_TROUBLES = {
    "HUNTED": "hunted",
    "DEPENDENTNPC": "dependent",
    "RIVALRY": "rival",
    "PSYCHOLOGICALLIMITATION": "code",
}
_BY_WORDS = {"secret": r"\b(secret|segret|salai)", "debt": r"\b(debt|owes?\b|debit|velk)"}


def as_trait(entry: Entry) -> Raw:
    name = entry.get("NAME") or entry.get("INPUT") or entry.name
    details = (
        entry.get("ALIAS"),
        entry.get("INPUT"),
        entry.get("OPTION_ALIAS"),
        entry.get("LEVELS").strip("0") and entry.get("LEVELS"),
    )
    adders = (one.get("OPTION_ALIAS").lstrip("(") or one.get("ALIAS") for one in entry.children("ADDER"))
    return {
        "name": name,
        "description": ", ".join(part for part in (*details, *adders) if part and part != name),
    }


def read_complication(draft: Draft, entry: Entry) -> None:
    trait = as_trait(entry)
    said = (kind for kind, words in _BY_WORDS.items() if re.search(words, trait["name"], re.I))
    kind = _TROUBLES.get(entry.kind, "other")
    draft.complications.append(trait | {"kind": next(said, kind) if kind in ("other", "code") else kind})
