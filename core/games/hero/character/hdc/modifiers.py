"""The advantages and limitations that the app plays."""

import re

from core.games.hero.character.hdc.document import Entry
from core.games.hero.character.hdc.draft import Raw

_COUNTS = {"ONE": 1, "TWO": 2, "THREE": 3, "FOUR": 4, "SIX": 6, "EIGHT": 8, "TWELVE": 12, "SIXTEEN": 16}
_QUICK = ("FULL", "SEGMENT", "EXTRA", "DELAYEDPHASE")
_ON_ANY = ("ARMORPIERCING", "NND", "CHARGES", "REDUCEDEND", "INCREASEDEND", "COSTSEND")
# Nobody casts while held or entangled, and the rest change no number: the sheet shows them.
_IN_WORDS = ("GESTURES", "INCANTATIONS", "FOCUS")
_OF_CASTING = ("SELFONLY", "EXTRATIME", "CONCENTRATION", "HANDTOHANDATTACK")
ON_A_WEAPON = (*_ON_ANY, "NOSTRBONUS", "HANDTOHANDATTACK", "NORANGE", "RANGED", "FOCUS", "REALWEAPON")
ON_A_POWER = (
    *_ON_ANY,
    *_IN_WORDS,
    "AOE",
    "RANGED",
    "NORANGE",
    "REQUIRESASKILLROLL",
    "STUNONLY",
    *_OF_CASTING,
)


def called(entry: Entry, pattern: str) -> Entry | None:
    """Players often write a limitation as a custom one."""
    return next((one for one in entry.modifiers() if re.match(pattern, one.get("ALIAS"), re.I)), None)


def is_switched_on(entry: Entry) -> bool:
    """It has to be cast, or runs out: it is no part of the sheet's own numbers."""
    worn = entry.section == "EQUIPMENT" or entry.modifier("REALARMOR") or entry.modifier("MASS")
    return bool(entry.modifier("CHARGES") or (entry.modifier("REQUIRESASKILLROLL") and not worn))


def of_use(entry: Entry, usual_end: int | None) -> Raw:
    use: Raw = {
        "piercing": entry.modifier("ARMORPIERCING") is not None,
        "ignores_defences": entry.modifier("NND") is not None,
    }
    if charges := entry.modifier("CHARGES"):
        written = re.match(r"[0-9]{1,3}", charges.get("OPTION_ALIAS"))
        use["charges"] = int(written[0]) if written else _COUNTS.get(charges.get("OPTIONID"), 32)
        if charges.has_adder("NEVERRECOVER") or charges.has_adder("RECOVERABLE"):
            use["recharge"] = "never" if charges.has_adder("NEVERRECOVER") else "fight"
    if reduced := entry.modifier("REDUCEDEND"):
        use["endurance"] = 0 if reduced.get("OPTIONID") != "HALFEND" else usual_end and max(usual_end // 2, 1)
    elif (more := entry.modifier("INCREASEDEND")) and usual_end:
        times = re.search(r"[0-9]{1,2}", more.get("OPTIONID"))
        use["endurance"] = min(usual_end * int(times[0] if times else 2), 999)
    return use


def of_casting(entry: Entry) -> tuple[Raw, list[Entry | None]]:
    """The fields of a power, and the modifiers among them that are known by more than their kind."""
    alone, backlash = entry.modifier("SELFONLY") or called(entry, "self only"), entry.modifier("SIDEEFFECTS")
    casting: Raw = {"self_only": alone is not None}
    if time := entry.modifier("EXTRATIME"):
        casting["time"] = "full" if time.get("OPTIONID") in _QUICK else "long"
    if concentration := entry.modifier("CONCENTRATION"):
        casting["concentration"] = "total" if concentration.get("OPTIONID") == "ZERO" else "half"
    if needed := entry.modifier("REQUIRESASKILLROLL"):
        option = needed.get("OPTIONID")
        per = re.search(
            r"1PER([0-9]{1,2})", " ".join([option, *(one.kind for one in needed.children("ADDER"))])
        )
        casting["points_a_penalty"] = 0 if option.isdigit() else int(per[1]) if per else 10
    dice = backlash and re.search(r"([0-9]{1,2})d6(\+1d3)?.*stun", backlash.get("COMMENTS"), re.I)
    if dice:
        casting["backlash"] = f"{dice[1]}{'½' if dice[2] else ''}d6"
    return casting, [alone, backlash if dice else None]


def in_words(entry: Entry) -> str:
    needs = (one for one in entry.modifiers() if one.kind in (*_IN_WORDS, "NND"))
    return ", ".join(": ".join(filter(None, (one.get("ALIAS"), one.get("COMMENTS")))) for one in needs)
