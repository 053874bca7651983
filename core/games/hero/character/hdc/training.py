"""Skills, Combat Skill Levels and martial manoeuvres."""

import re
from collections.abc import Sequence

from core.base.folding import fold
from core.games.hero.character.hdc.document import Entry
from core.games.hero.character.hdc.draft import Draft, Raw
from core.games.hero.character.hdc.traits import as_trait
from core.games.hero.character.stats import PRIMARY
from core.games.hero.content import MAX_LEVELS, standard_manoeuvres

_FAMILIARITY, _PROFICIENCY, _GENERAL = 8, 10, 11
_NO_ROLL = ("LANGUAGES", "WEAPON_FAMILIARITY", "TRANSPORT_FAMILIARITY", "DEFENSE_MANEUVER", "CRAMMING")
_NO_ROLL_PARTS = ("LEVELS", "RAPID_ATTACK", "TWO_WEAPON", "AUTOFIRE")
_SCOPES = {"ALL": "all", "HTHRANGED": "all", "HTH": "melee", "RANGED": "ranged", "MARTIAL": "martial"}
_SCOPES |= {"MAGIC": "powers", "HTHMENTAL": "melee", "MENTALRANGED": "ranged"}
_NAMED = ("SINGLESINGLE", "SINGLE", "SINGLESTRIKE", "STRIKE", "TIGHT", "BROAD", "MENTAL")
_KINDS = ("dodge", "block", "disarm", "grab")


def read_skill(draft: Draft, entry: Entry) -> None:
    kind = entry.kind
    if kind == "SKILL_LEVELS" and (scope := _skill_scope(entry)) and entry.number() > 0:
        name = entry.get("NAME") or entry.get("OPTION_ALIAS") or entry.name
        draft.levels.append({"name": name, "count": min(entry.number(), MAX_LEVELS), "scope": scope})
        return
    if kind in _NO_ROLL:
        (draft.languages if kind == "LANGUAGES" else draft.perks).append(as_trait(entry))
        return
    if any(part in kind for part in _NO_ROLL_PARTS):
        draft.keep_as_note(entry)
        return
    subject = entry.get("INPUT")
    name = entry.get("NAME") or (f"{entry.get('ALIAS')}: {subject}" if subject else entry.name)
    taken = any(one["id"] == kind.lower() for one in draft.skills)
    skill: Raw = {"id": f"{kind.lower()}{len(draft.skills) if taken else ''}", "name": name}
    if entry.says("FAMILIARITY", "yes") or entry.says("PROFICIENCY", "yes"):
        skill["roll"] = _FAMILIARITY if entry.says("FAMILIARITY", "yes") else _PROFICIENCY
    elif entry.get("CHARACTERISTIC") in PRIMARY:
        skill |= {"characteristic": entry.get("CHARACTERISTIC"), "levels": entry.number()}
    else:
        skill["roll"] = entry.number("ROLL") or _GENERAL + entry.number()
    draft.skills.append(skill)


def _skill_scope(entry: Entry) -> str | None:
    return {"OVERALL": "overall", "NONCOMBAT": "skills"}.get(entry.get("OPTIONID") or entry.get("OPTION"))


def read_level(draft: Draft, entry: Entry) -> None:
    """After the attacks, which it may name."""
    option, said = entry.get("OPTIONID") or entry.get("OPTION"), entry.get("OPTION_ALIAS")
    level: Raw = {"name": entry.get("NAME") or said or entry.name, "count": min(entry.number(), MAX_LEVELS)}
    melee, ranged = bool(re.search(r"hth|hand", said, re.I)), "ranged" in said.casefold()
    category = {(True, True): "all", (True, False): "melee", (False, True): "ranged"}.get((melee, ranged))
    if option in _SCOPES:
        level["scope"] = _SCOPES[option]
    elif option == "DCV":
        level |= {"scope": "all", "serves": "dcv"}
    elif option in ("HTHDCV", "TWODCV", "TWOOCV") and category:
        level |= {"scope": category, "serves": "ocv" if option == "TWOOCV" else "dcv"}
    elif option in _NAMED and (attacks := _named_attacks(draft, entry, option)):
        level |= {"scope": "attacks", "attacks": attacks, "serves": "ocv" if "SINGLE" in option else "both"}
    if "scope" in level and level["count"] > 0:
        draft.levels.append(level)
    else:
        draft.keep_as_note(entry)


def _named_attacks(draft: Draft, entry: Entry, option: str) -> list[str]:
    if option == "MENTAL":
        return [one["id"] for one in draft.powers if one.get("against") == "MD"]
    said = re.split(r",|\band\b|/", entry.get("OPTION_ALIAS").removeprefix("with "))
    wanted = {_squeezed(name) for name in (*said, *(one.get("ALIAS") for one in entry.children("ADDER")))}
    wanted = {name for name in wanted if len(name) > 2}
    standard = [key for key, one in standard_manoeuvres().items() if _squeezed(one.name.get("en")) in wanted]
    own = [
        key
        for name, keys in draft.groups.items()
        for key in keys
        if _squeezed(name) in wanted or any(part in _squeezed(name) for part in wanted - set(standard))
    ]
    return list(dict.fromkeys([*own, *standard]))


def _squeezed(name: str) -> str:
    """So that "Battleaxe" finds "Bronze Battle Axe"."""
    return re.sub(r"\W", "", fold(name))


def read_martial_arts(draft: Draft, entries: Sequence[Entry]) -> None:
    extra = sum(one.number() for one in entries if one.kind == "EXTRADC")
    armed = any(one.kind == "WEAPON_ELEMENT" for one in entries)
    arts: dict[str, Raw] = {}
    for entry in entries:
        if entry.element.tag != "MANEUVER" or "ranged" in entry.get("CATEGORY").casefold():
            if entry.kind not in ("EXTRADC", "WEAPON_ELEMENT"):
                draft.keep_as_note(entry)
        elif manoeuvre := _manoeuvre(entry, extra, draft.edition):
            style = entry.parent.get("NAME") or entry.parent.get("ALIAS") if entry.parent else ""
            name = style or {"en": "Martial arts", "it": "Arti marziali", "fi": "Kamppailulajit"}
            art = arts.setdefault(style, {"name": name, "manoeuvres": [], "with_weapons": armed})
            art["manoeuvres"].append(manoeuvre | {"id": draft.attack_id(entry)})
        else:
            draft.keep_as_note(entry)
    draft.arts += arts.values()


def _manoeuvre(entry: Entry, extra_classes: int, edition: int) -> Raw | None:
    effect, classes = entry.get("EFFECT").casefold(), entry.number("DC") + extra_classes
    manoeuvre: Raw = {
        "name": entry.name,
        "ocv": entry.number("OCV"),
        "dcv": entry.number("DCV"),
        "cost": entry.number("BASECOST"),
        "fells": "falls" in effect,
    }
    if kind := next(
        (
            kind
            for kind in _KINDS
            if kind in effect.replace("must follow grab", "").replace("must follow block", "")
        ),
        None,
    ):
        return manoeuvre | {"kind": kind, "strength": 5 * classes if kind in ("disarm", "grab") else 0}
    if "killingdc" in effect or "hka" in effect:
        # Some 5th-edition files count a killing strike in normal classes, which are worth half as much.
        own = entry.number("DC") // 2 if edition == 5 and entry.number("DC") >= 4 else entry.number("DC")
        return manoeuvre | {"kind": "killing", "classes": own + extra_classes // 2}
    if "nnd" in effect or "flash" in effect or not re.search(r"normaldc|strike|falls", effect):
        return None
    return manoeuvre | {"kind": "throw" if "v/" in effect else "strike", "classes": classes}
