"""Armour and force fields, and the parts that they cover."""

import re

from core.base.message import Msg
from core.games.hero.character.hdc.document import Entry
from core.games.hero.character.hdc.draft import Draft, add

DEFENCE_LEVELS = {"PD": "PDLEVELS", "ED": "EDLEVELS", "MD": "MDLEVELS", "PowD": "POWDLEVELS"}
_LOCATIONS = re.compile(r"locations? *([0-9]{1,2}) *[-–] *([0-9]{1,2})", re.I)
_PARTS = {
    r"helm\w*|cap|coif|hat": range(3, 6),
    r"gloves?|gauntlets?": range(6, 7),
    r"bracers?": range(7, 9),
    r"greaves": range(15, 17),
    r"boots?": range(17, 19),
}


def defences_of(entry: Entry) -> dict[str, int]:
    return {defence: amount for defence, key in DEFENCE_LEVELS.items() if (amount := entry.number(key))}


def read_armour(draft: Draft, entry: Entry) -> None:
    defences = defences_of(entry)
    listed = next((one for one in entry.modifiers() if _LOCATIONS.search(one.get("COMMENTS"))), None)
    if entry.section == "EQUIPMENT" or entry.modifier("REALARMOR") or entry.modifier("MASS"):
        draft.armour.append(
            {
                "name": entry.name,
                "defences": defences,
                "worn": entry.carried,
                "covers": _covers(entry, listed),
            }
        )
    else:
        for defence, amount in defences.items():
            add(draft.resistant, defence, amount)
    draft.note_modifiers(entry, ("REALARMOR", "MASS", "FOCUS"), listed)


def _covers(entry: Entry, listed: Entry | None) -> list[int]:
    """The hit locations that its comment lists, or else that its name suggests."""
    if listed and (span := _LOCATIONS.search(listed.get("COMMENTS"))):
        return list(range(max(int(span[1]), 3), min(int(span[2]), 18) + 1))
    return [
        roll
        for part, rolls in _PARTS.items()
        if re.search(rf"\b({part})\b", entry.name, re.I)
        for roll in rolls
    ]


def choose_armour(draft: Draft) -> None:
    """Of the pieces that may cover the body, one counts."""
    worn = [piece for piece in draft.armour if piece["worn"] and not piece["covers"]]
    if len(worn) > 1:
        main = max(worn, key=lambda one: ("shield" not in one["name"].lower(), sum(one["defences"].values())))
        for piece in worn:
            piece["worn"] = piece is main
        others = [piece["name"] for piece in worn if piece is not main]
        draft.warnings.append(Msg("hero.hdc.one_armour", item=main["name"], others=others))
