"""Characteristics, attacks and defences, wherever in the file they were bought."""

import re
from dataclasses import replace

from core.base.message import Msg
from core.dice.damage import MAX_DICE, Damage
from core.games.hero.character.hdc import modifiers
from core.games.hero.character.hdc.armour import DEFENCE_LEVELS, defences_of, read_armour
from core.games.hero.character.hdc.document import Entry
from core.games.hero.character.hdc.draft import Draft, Raw, add
from core.games.hero.character.hdc.modifiers import called, is_switched_on
from core.games.hero.character.hdc.points import points_of
from core.games.hero.character.hdc.traits import as_trait
from core.games.hero.character.stats import ADJUSTABLE, DEFENCES, FIGURED, LIMIT, PRIMARY, share

_WEAPONS = {"HKA": True, "RKA": True, "ENERGYBLAST": False, "HANDTOHANDATTACK": False}  # whether killing
_SPELL_TURNS = 5  # of what the file would keep up for as long as END is paid
_THROWN = {"en": "thrown", "it": "da lancio", "fi": "heitettynä"}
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
    elif is_switched_on(entry) and (boost := _boost(draft, entry)):
        _power(draft, entry, boost)
    elif kind in ("ARMOR", "FORCEFIELD"):
        read_armour(draft, entry)
    elif not entry.carried:
        draft.keep_as_note(entry)
    elif is_characteristic(entry) and not entry.says("AFFECTS_TOTAL", "no"):
        read_characteristic(draft, entry)
        carried = (called(entry, "real armor"), _strength_minimum(entry))
        draft.note_modifiers(entry, ("NOFIGURED", "RESISTANT", "FOCUS"), *carried)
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
    elif is_switched_on(entry):
        _power(draft, entry, {"effect": "other"})
    elif entry.section == "EQUIPMENT" and not (entry.parent and entry.parent.kind == "COMPOUNDPOWER"):
        draft.gear.append(as_trait(entry))
    elif entry.section == "TALENTS":
        draft.perks.append(as_trait(entry))
    else:
        draft.keep_as_note(entry)


def _boost(draft: Draft, entry: Entry) -> Raw | None:
    """A defence or a characteristic that is a spell."""
    lasting = {"self_only": True, "turns": 1 if entry.modifier("CHARGES") else _SPELL_TURNS}
    if entry.kind in ("ARMOR", "FORCEFIELD"):
        return lasting | {"effect": "shield", "defences": defences_of(entry)}
    stat = {"RUNNING": "RUN", "MENTALDEFENSE": "MD", "POWERDEFENSE": "PowD"}.get(entry.kind, entry.kind)
    if stat in ADJUSTABLE and entry.number() > 0:
        amount = entry.number() * (2 if stat == "RUN" and draft.edition == 5 else 1)
        return lasting | {"effect": "bonus", "stat": stat, "dice": str(min(amount, LIMIT))}
    return (
        {"effect": "other"}
        if is_characteristic(entry) or entry.kind in ("DAMAGERESISTANCE", "COMBAT_LUCK")
        else None
    )


def _dice(entry: Entry, killing: bool = False) -> Damage:
    """A "−1 pip" is a whole die more, less one."""
    minus = entry.has_adder("MINUSONEPIP")
    dice = min(max(entry.number() + minus, 0), MAX_DICE)
    return Damage(dice, entry.has_adder("PLUSONEHALFDIE"), entry.has_adder("PLUSONEPIP") - minus, killing)


def _attack(draft: Draft, entry: Entry) -> None:
    ranged = entry.kind in ("RKA", "ENERGYBLAST")
    against = entry.get("INPUT").upper() if entry.get("INPUT").upper() in ("PD", "ED") else "PD"
    dice = str(_dice(entry, _WEAPONS[entry.kind]))
    spell = entry.modifier("REQUIRESASKILLROLL") or (ranged and any(map(entry.modifier, ("AOE", "STUNONLY"))))
    if spell:
        effect = {"dice": dice, "against": against, "stun_only": entry.modifier("STUNONLY") is not None}
        _power(draft, entry, effect | {"ranged": ranged or entry.modifier("RANGED") is not None})
        return
    minimum, clumsy = _strength_minimum(entry), called(entry, r"side effects? *[-−][0-9] *OCV")
    written = minimum and re.search(r"[0-9]{1,3}", f"{minimum.get('OPTION_ALIAS')} {minimum.get('ALIAS')}")
    natural = entry.modifier("FOCUS") is None and entry.section != "EQUIPMENT"
    usual_end = _usual_end(points_of(entry, draft.edition, entry.number()))
    weapon: Raw = {
        "id": draft.attack_id(entry),
        "name": entry.name,
        "damage": dice,
        "against": against,
        "ocv": -int(re.sub(r"\D", "", clumsy.get("ALIAS"))[0]) if clumsy else 0,
        "ranged": ranged and not entry.modifier("NORANGE"),
        "adds_strength": not ranged and not entry.modifier("NOSTRBONUS"),
        "strength_minimum": int(written[0]) if written else 0,
        "natural": natural,
        "endurance": usual_end if natural and ranged and not entry.modifier("CHARGES") else None,
        **modifiers.of_use(entry, usual_end),
    }
    draft.weapons.append(weapon)
    if not ranged and entry.modifier("RANGED"):
        thrown = {language: f"{entry.name} ({word})" for language, word in _THROWN.items()}
        draft.weapons.append(weapon | {"id": draft.attack_id(entry), "name": thrown, "ranged": True})
    draft.note_modifiers(entry, modifiers.ON_A_WEAPON, minimum, clumsy)


def _usual_end(points: tuple[int, int] | None) -> int | None:
    return max((points[0] + 4) // 10, 1) if points else None


def _strength_minimum(entry: Entry) -> Entry | None:
    return entry.modifier("STRMINIMUM") or called(entry, r"STR\s*Min")


def _effect(entry: Entry) -> Raw | None:
    dice, stat = _dice(entry), entry.get("INPUT").upper()
    touch = {"ranged": entry.modifier("RANGED") is not None, "dice": dice.formula}
    match entry.kind:
        case "EGOATTACK":
            return {"dice": str(dice), "against": "MD", "stun_only": True}
        case "MINDCONTROL":
            return {"effect": "threshold", "dice": dice.formula, "against": "MD"}
        case "ENTANGLE" | "FLASH":
            return {"effect": entry.kind.lower(), "dice": dice.formula}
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
    levels = sum(effect["defences"].values()) if "defences" in effect else entry.number()
    points, (casting, understood) = points_of(entry, draft.edition, levels), modifiers.of_casting(entry)
    active, real = points or (0, 0)
    what = as_trait(entry)["description"] if effect.get("effect") == "other" else ""
    power: Raw = {
        "id": draft.attack_id(entry),
        "name": entry.name,
        "description": " · ".join(filter(None, (what, modifiers.in_words(entry)))),
        "ranged": True,
        "active": active,
        "active_in_file": active,
        "real": real,
        **modifiers.of_use(entry, _usual_end(points)),
        **casting,
        **effect,
    }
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
        elif points is None and power["points_a_penalty"]:
            draft.warnings.append(Msg("hero.hdc.no_active_points", item=entry.name))
    draft.powers.append(power)
    draft.note_modifiers(entry, modifiers.ON_A_POWER, *understood)


def _casting_skill(draft: Draft, needed: Entry) -> str | None:
    option = needed.get("OPTIONID")
    if re.fullmatch(r"[0-9]{1,2}", option):
        if all(one["id"] != f"roll{option}" for one in draft.skills):
            draft.skills.append({"id": f"roll{option}", "name": needed.name, "roll": int(option)})
        return f"roll{option}"
    said = f"{needed.get('OPTION_ALIAS')} {needed.get('COMMENTS')}".casefold()
    named = [one for one in draft.skills if one["name"].casefold() in said]
    magical = [one for one in draft.skills if one["id"].startswith("powerskill")]
    return next((str(one["id"]) for one in (*named, *magical)), None)


def _special_defence(draft: Draft, entry: Entry) -> None:
    defence, amount = "MD" if entry.kind == "MENTALDEFENSE" else "PowD", entry.number()
    if defence == "MD" and draft.edition == 5 and "MD" not in draft.bought:
        amount += share(10 + draft.primaries.get("EGO", 0), 5)
    add(draft.resistant if entry.modifier("RESISTANT") else draft.bought, defence, amount)
