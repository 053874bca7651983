"""Reads a Hero Designer character, of the 5th or the 6th edition."""

import hashlib
from xml.etree.ElementTree import Element

from core.base.limits import MAX_TEXT_LENGTH
from core.base.message import Msg, Refusal, Text
from core.content.base import Origin
from core.content.creature import Creature
from core.engine.game import ImportedCharacter
from core.games.hero.character.editing import lower_than_in_file
from core.games.hero.character.hdc.armour import choose_armour
from core.games.hero.character.hdc.document import Entry, entries, open_document
from core.games.hero.character.hdc.draft import Draft, add
from core.games.hero.character.hdc.powers import (
    is_characteristic,
    read_characteristic,
    read_power,
)
from core.games.hero.character.hdc.slots import without_idle_slots
from core.games.hero.character.hdc.training import read_level, read_martial_arts, read_skill
from core.games.hero.character.hdc.traits import as_trait, read_complication
from core.games.hero.character.sheet import FIELDS, Sheet
from core.games.hero.character.stats import DEFENCES, FIGURED, PRIMARY, Stat
from core.games.hero.content import MAX_ITEMS
from core.games.hero.state import Character, Experience
from core.games.hero.switches import Switches

_NAMELESS = "Hero"
_SECTIONS = ("SKILLS", "PERKS", "TALENTS", "POWERS", "EQUIPMENT", "DISADVANTAGES")
_MAX_ENTRIES = 10 * MAX_ITEMS
_PROSE = ("BACKGROUND", "PERSONALITY", "QUOTE", "TACTICS", "APPEARANCE")


def read_character(data: bytes) -> ImportedCharacter | None:
    root = open_document(data)
    if root is None:
        return None
    characteristics = list(entries(root, "CHARACTERISTICS"))
    kinds = {entry.kind for entry in characteristics}
    if not kinds.issuperset(("STR", "DEX", "CON", "BODY", "EGO")):
        raise Refusal(Msg("hero.hdc.not_a_character"))
    draft = Draft(edition=6 if "OCV" in kinds else 5)
    for entry in characteristics:
        if is_characteristic(entry):
            read_characteristic(draft, entry)
        elif entry.number():
            draft.keep_as_note(entry)
    _read_abilities(draft, root)
    draft.clip_names()
    sheet = _sheet(draft)
    shown: list[Stat] = [stat for stat in PRIMARY if stat != "COM" or draft.edition == 5]
    shown += [
        stat
        for stat in FIGURED
        if stat in ("PD", "ED", "SPD", "REC", "END", "STUN") or (stat in kinds and "MCV" not in stat)
    ]
    values: dict[str, int] = {stat: sheet.value(stat, Switches()) for stat in shown}
    _convert_defences(draft, sheet)

    info = Entry(next(iter(root.findall("CHARACTER_INFO")), Element("CHARACTER_INFO")))
    name = draft.clipped_name(info.get("CHARACTER_NAME") or info.get("ALTERNATE_IDENTITIES"))
    if not name:
        name = _NAMELESS
        draft.warnings.insert(0, Msg("hero.hdc.nameless", name=name))
    notes = _notes(draft, info)
    player = draft.clipped_name(info.get("PLAYER_NAME"))
    digest = hashlib.sha256(f"{name}{sheet.model_dump_json()}".encode()).hexdigest()[:16]
    character = Character(
        id="",
        name=name,
        player=player,
        notes=notes,
        sheet=sheet,
        ledger=_ledger(root),
        expects_fifth=draft.edition == 5,
    )
    return ImportedCharacter(
        character=character,
        creature=Creature(
            id=f"hdc.{digest}",
            game="hero",
            name=Text(name),
            description=Text(notes),
            origin=Origin.USER,
            stats=sheet.as_json(),
        ),
        characteristics=values,
        # What changes the numbers comes before the long list of mere notes.
        warnings=sorted(draft.warnings, key=lambda one: one.id == "hero.hdc.only_a_note"),
        cautions=lambda state: (
            [Msg("hero.hdc.other_rules", notice=notice)]
            if (notice := lower_than_in_file(character, state))
            else []
        ),
    )


def _ledger(root: Element) -> list[Experience]:
    """What a file calls experience has been spent on its sheet."""
    points = sum(Entry(one).number("EXPERIENCE") for one in root.findall("BASIC_CONFIGURATION"))
    lines = ((points, Msg("hero.experience.in_file")), (-points, Msg("hero.experience.spent_in_file")))
    return [Experience(session=0, points=amount, what=what) for amount, what in lines if points > 0]


def _read_abilities(draft: Draft, root: Element) -> None:
    listed = [entry for section in _SECTIONS for entry in entries(root, section)]
    manoeuvres = list(entries(root, "MARTIALARTS"))
    if len(listed) + len(manoeuvres) > _MAX_ENTRIES:
        raise Refusal(Msg("hero.hdc.too_many", limit=_MAX_ENTRIES))
    listed = without_idle_slots(draft, listed)
    # Powers name the skills that cast them, and levels name attacks.
    levels = [entry for entry in listed if entry.kind == "COMBAT_LEVELS"]
    others = [entry for entry in listed if entry.kind != "COMBAT_LEVELS"]
    for entry in sorted(others, key=lambda one: one.element.tag != "SKILL"):
        if entry.element.tag == "SKILL":
            read_skill(draft, entry)
        elif entry.section == "DISADVANTAGES":
            read_complication(draft, entry)
        elif entry.section == "PERKS":
            draft.perks.append(as_trait(entry))
        else:
            read_power(draft, entry)
    read_martial_arts(draft, manoeuvres)
    for entry in levels:
        read_level(draft, entry)
    choose_armour(draft)


def _sheet(draft: Draft) -> Sheet:
    primaries = {FIELDS[stat]: 10 + draft.primaries.get(stat, 0) for stat in PRIMARY}
    feeding = {FIELDS[stat]: primaries[FIELDS[stat]] - draft.unfigured.get(stat, 0) for stat in PRIMARY}
    whole, plain = (Sheet.checked({**scores, "edition": draft.edition}) for scores in (primaries, feeding))
    for stat in FIGURED:
        if "CV" not in stat:
            add(draft.bought, stat, plain.figured(stat, Switches()) - whole.figured(stat, Switches()))
    lists: tuple[str, ...] = (
        "bought",
        "resistant",
        "skills",
        "levels",
        "arts",
        "weapons",
        "armour",
        "powers",
    )
    lists += ("complications", "perks", "languages", "gear")
    return Sheet.checked(
        {**primaries, "edition": draft.edition, **{key: getattr(draft, key) for key in lists}}
    )


def _convert_defences(draft: Draft, sheet: Sheet) -> None:
    for defence in DEFENCES:
        if amount := min(max(draft.converted.get(defence, 0), 0), sheet.value(defence, Switches())):
            sheet.bought[defence] = sheet.bought.get(defence, 0) - amount
            sheet.resistant[defence] = sheet.resistant.get(defence, 0) + amount
    Sheet.checked(sheet.as_json())


def _notes(draft: Draft, info: Entry) -> str:
    prose = [text for tag in _PROSE if (text := (info.element.findtext(tag) or "").strip())]
    notes = "\n\n".join(part for part in ("\n".join(draft.notes), *prose) if part)
    if len(notes) > MAX_TEXT_LENGTH:
        draft.warnings.append(Msg("hero.hdc.notes_cut", limit=MAX_TEXT_LENGTH))
    return notes[:MAX_TEXT_LENGTH]
