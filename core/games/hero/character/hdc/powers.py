"""Characteristics, attacks and defences, wherever in the file they were bought."""

import re
from dataclasses import replace

from core.base.message import Msg
from core.dice.damage import MAX_DICE, Damage
from core.games.hero.character.hdc.document import Entry
from core.games.hero.character.hdc.draft import Draft, Raw, add
from core.games.hero.character.stats import ADJUSTABLE, DEFENCES, FIGURED, PRIMARY, share

_WEAPONS = {"HKA": True, "RKA": True, "ENERGYBLAST": False, "HANDTOHANDATTACK": False}  # whether killing
DEFENCE_LEVELS = {"PD": "PDLEVELS", "ED": "EDLEVELS", "MD": "MDLEVELS", "PowD": "POWDLEVELS"}
_EXTREMITIES = re.compile(
    r"\b(helm\w*|cap|coif|hat|boots?|gloves?|gauntlets?|greaves|bracers?|shield)\b", re.I
)
_APPLIED = ("AOE", "RANGED", "NORANGE", "REQUIRESASKILLROLL", "STUNONLY")
_COMBAT_LUCK = 3


def is_characteristic(entry: Entry) -> bool:
    return entry.kind in (*PRIMARY, *FIGURED, "RUNNING")


def read_characteristic(draft: Draft, entry: Entry) -> None:
    kind, levels = entry.kind, entry.number()
    if kind in PRIMARY:
        add(draft.primaries, kind, levels)
        add(draft.unfigured, kind, levels if entry.modifier("NOFIGURED") else 0)
    elif kind == "RUNNING":
        # The 5th edition counts in hexes.
        add(draft.bought, "RUN", levels * (2 if draft.edition == 5 else 1))
    else:
        add(draft.bought, kind, levels)
        if kind in DEFENCES and entry.modifier("RESISTANT"):
            add(draft.converted, kind, levels)


def read_power(draft: Draft, entry: Entry) -> None:
    kind = entry.kind
    if kind in _WEAPONS:
        _attack(draft, entry)
    elif kind in ("ARMOR", "FORCEFIELD"):
        _armour(draft, entry)
    elif not entry.carried:
        draft.keep_as_note(entry)
    elif is_characteristic(entry) and not entry.says("AFFECTS_TOTAL", "no"):
        read_characteristic(draft, entry)
        draft.note_modifiers(entry, ("NOFIGURED", "RESISTANT"))
    elif kind == "DAMAGERESISTANCE":
        for defence, attribute in DEFENCE_LEVELS.items():
            add(draft.converted, defence, entry.number(attribute))
    elif kind == "COMBAT_LUCK":
        for defence in ("PD", "ED"):
            add(draft.resistant, defence, _COMBAT_LUCK * entry.number())
    elif kind in ("MENTALDEFENSE", "POWERDEFENSE"):
        _special_defence(draft, entry)
    elif effect := _effect(entry):
        _power(draft, entry, effect)
    else:
        draft.keep_as_note(entry)


def _dice(entry: Entry, killing: bool = False) -> Damage:
    """A "−1 pip" is a whole die more, less one."""
    minus = entry.has_adder("MINUSONEPIP")
    dice = min(max(entry.number() + minus, 0), MAX_DICE)
    return Damage(dice, entry.has_adder("PLUSONEHALFDIE"), entry.has_adder("PLUSONEPIP") - minus, killing)


def _attack(draft: Draft, entry: Entry) -> None:
    ranged = entry.kind in ("RKA", "ENERGYBLAST")
    against = entry.get("INPUT").upper() if entry.get("INPUT").upper() in ("PD", "ED") else "PD"
    dice = str(_dice(entry, _WEAPONS[entry.kind]))
    if ranged and any(map(entry.modifier, ("AOE", "REQUIRESASKILLROLL", "STUNONLY"))):
        stun_only = entry.modifier("STUNONLY") is not None
        _power(draft, entry, {"dice": dice, "against": against, "stun_only": stun_only})
        return
    minimum = _strength_minimum(entry)
    written = minimum and re.search(r"[0-9]{1,3}", f"{minimum.get('OPTION_ALIAS')} {minimum.get('ALIAS')}")
    draft.weapons.append(
        {
            "id": draft.attack_id(entry),
            "name": entry.name,
            "damage": dice,
            "against": against,
            "ranged": ranged and not entry.modifier("NORANGE"),
            "adds_strength": not ranged and not entry.modifier("NOSTRBONUS"),
            "strength_minimum": int(written[0]) if written else 0,
            "natural": entry.modifier("FOCUS") is None and entry.section != "EQUIPMENT",
        }
    )
    draft.note_modifiers(entry, ("NOSTRBONUS", "HANDTOHANDATTACK", "NORANGE", "FOCUS"), minimum)


def _strength_minimum(entry: Entry) -> Entry | None:
    """Players often write it as a custom limitation."""
    custom = (one for one in entry.modifiers() if re.match(r"STR\s*Min", one.get("ALIAS"), re.I))
    return entry.modifier("STRMINIMUM") or next(custom, None)


def _effect(entry: Entry) -> Raw | None:
    dice, stat = _dice(entry), entry.get("INPUT").upper()
    touch = {"ranged": entry.modifier("RANGED") is not None, "dice": dice.formula}
    match entry.kind:
        case "EGOATTACK":
            return {"dice": str(dice), "against": "MD", "stun_only": True}
        case "MINDCONTROL":
            return {"effect": "threshold", "dice": dice.formula, "against": "MD"}
        case "DRAIN" if stat == "STUN":
            return touch | {"dice": str(replace(dice, killing=False)), "against": "PowD", "stun_only": True}
        case "DRAIN" if stat in ADJUSTABLE:
            return touch | {"effect": "penalty", "against": "PowD", "stat": stat}
        case "AID" if stat in ADJUSTABLE:
            return touch | {"effect": "bonus", "stat": stat}
        case "HEALING" if not entry.modifier("REGENEXTRATIME"):
            return touch | {"effect": "healing"}
    return None


def _power(draft: Draft, entry: Entry, effect: Raw) -> None:
    power: Raw = {"id": draft.attack_id(entry), "name": entry.name, "ranged": True, **effect}
    if entry.modifier("NORANGE") or (draft.edition == 6 and entry.kind == "DRAIN"):
        power["ranged"] = entry.modifier("NORANGE") is None
    if area := entry.modifier("AOE"):
        # The 5th edition sizes an area by active points, which the file does not hold.
        stated = area.number() if draft.edition == 6 else 1 if area.get("OPTIONID") == "HEX" else 0
        power["radius"] = stated or 4
        if not stated:
            draft.warnings.append(Msg("hero.hdc.radius_guessed", item=entry.name, metres=4))
    if needed := entry.modifier("REQUIRESASKILLROLL"):
        power["skill"] = _casting_skill(draft, needed)
        if power["skill"] is None:
            draft.warnings.append(Msg("hero.hdc.no_casting_skill", item=entry.name))
        else:
            draft.warnings.append(Msg("hero.hdc.no_active_points", item=entry.name))
    draft.powers.append(power)
    draft.note_modifiers(entry, _APPLIED)


def _casting_skill(draft: Draft, needed: Entry) -> str | None:
    option = needed.get("OPTIONID")
    if re.fullmatch(r"[0-9]{1,2}", option):
        draft.skills.append({"id": f"roll{len(draft.skills)}", "name": needed.name, "roll": int(option)})
        return str(draft.skills[-1]["id"])
    said = f"{needed.get('OPTION_ALIAS')} {needed.get('COMMENTS')}".casefold()
    named = [one for one in draft.skills if one["name"].casefold() in said]
    magical = [one for one in draft.skills if one["id"].startswith("powerskill")]
    return next((str(one["id"]) for one in (*named, *magical)), None)


def _armour(draft: Draft, entry: Entry) -> None:
    defences = {defence: amount for defence, key in DEFENCE_LEVELS.items() if (amount := entry.number(key))}
    if entry.section == "EQUIPMENT" or entry.modifier("REALARMOR") or entry.modifier("MASS"):
        draft.armour.append({"name": entry.name, "defences": defences, "worn": entry.carried})
    else:
        for defence, amount in defences.items():
            add(draft.resistant, defence, amount)
    draft.note_modifiers(entry, ("REALARMOR", "MASS", "FOCUS"))


def choose_armour(draft: Draft) -> None:
    """With no hit locations the piece that covers the body is the one that counts."""
    worn = [piece for piece in draft.armour if piece["worn"]]
    if len(worn) > 1:
        main = max(
            worn, key=lambda one: (not _EXTREMITIES.search(one["name"]), sum(one["defences"].values()))
        )
        for piece in worn:
            piece["worn"] = piece is main
        others = [piece["name"] for piece in worn if piece is not main]
        draft.warnings.append(Msg("hero.hdc.one_armour", item=main["name"], others=others))


def _special_defence(draft: Draft, entry: Entry) -> None:
    defence, amount = "MD" if entry.kind == "MENTALDEFENSE" else "PowD", entry.number()
    if defence == "MD" and draft.edition == 5 and "MD" not in draft.bought:
        amount += share(10 + draft.primaries.get("EGO", 0), 5)
    add(draft.resistant if entry.modifier("RESISTANT") else draft.bought, defence, amount)
