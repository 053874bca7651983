"""Making and changing sheets."""

from collections.abc import Sequence
from random import Random
from typing import Any

from core.games.hero.character.sheet import FIELDS, UNARMED, Sheet
from core.games.hero.character.stats import Figured
from core.games.hero.content import Item, Power, Skill, standard_manoeuvres
from core.games.hero.state import Character, ready_made_characters
from core.games.hero.switches import Switches

_NAMES = {
    "f": ["Aino", "Cosima", "Dagna", "Fosca", "Helmi", "Isaura", "Kaisla", "Mirja", "Piera"],
    "m": ["Baldo", "Eero", "Gualtiero", "Jalo", "Lauri", "Otso", "Ranieri"],
}


def random_character(dice: Random, taken: Sequence[str] = ()) -> Character:
    """A ready-made one, with a few points moved about and a skill of its own."""
    character = dice.choice(ready_made_characters()).model_copy(deep=True)
    sheet = character.sheet
    fields = list(FIELDS.values())
    for _ in range(6):
        lowered, raised = dice.sample(fields, 2)
        setattr(sheet, lowered, getattr(sheet, lowered) - 1)
        setattr(sheet, raised, getattr(sheet, raised) + 1)
    schools = {power.skill for power in Power.catalogue().values()}
    unknown = [
        skill for key, skill in Skill.catalogue().items() if key not in schools and not sheet.skill(key)
    ]
    sheet.skills.append(dice.choice(unknown).model_copy())
    names = _NAMES[character.gender or "m"]  # the concept is worded for that gender
    character.name = dice.choice([name for name in names if name not in taken] or names)
    return character


def changed(sheet: Sheet, **fields: Any) -> Sheet:
    return Sheet.checked(sheet.as_json() | fields)


def with_figured(sheet: Sheet, stat: Figured, value: int, switches: Switches) -> Sheet:
    """Bought up or down to this value."""
    bought = sheet.bought | {stat: value - sheet.figured(stat, switches)}
    return changed(sheet, bought={key: amount for key, amount in bought.items() if amount})


def with_items(sheet: Sheet, field: str, items: Sequence[Item]) -> Sheet:
    """A new spell brings its skill along, and nothing is left pointing at what has gone."""
    result = changed(sheet, **{field: [item.as_json() for item in items]})
    for power in result.powers:
        if power.skill and not result.skill(power.skill):
            _replace_missing_skill(result, power, learn=field == "powers")
    kept = (*result.weapons, *result.powers, *result.manoeuvres)
    ids = {UNARMED, *standard_manoeuvres(), *(item.id for item in kept)}
    for level in result.levels:
        level.attacks = [attack for attack in level.attacks if attack in ids]
    return result


def _replace_missing_skill(sheet: Sheet, power: Power, learn: bool) -> None:
    listed = Skill.catalogue().get(power.skill or "")
    if learn and listed:
        sheet.skills.append(listed.model_copy())
    else:
        power.skill = None
