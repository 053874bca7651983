"""The rules reference: the written chapters, then one for each profession and its abilities."""

from collections.abc import Sequence
from functools import cache

from core.base.message import LANGUAGES, Text
from core.content.base import Origin
from core.content.reference import Chapter, Rule, shipped_rules
from core.games.hackd6.content import (
    ANCESTRIES,
    FOLDER,
    KNACKS,
    PROFESSIONS,
    Ability,
    Background,
    Profession,
    abilities_of,
)

_AT_LEVEL = Text({"en": "{} (level {})", "it": "{} (livello {})", "fi": "{} (taso {})"})
_KNACKS = Text({"en": "Veterans’ knacks", "it": "Doti da veterani", "fi": "Konkarien niksit"})


@cache
def reference() -> Sequence[Chapter]:
    peoples = [_background(ancestry) for ancestry in ANCESTRIES.values()]
    written = [
        chapter.model_copy(update={"rules": peoples}) if chapter.id == "ancestries" else chapter
        for chapter in shipped_rules(FOLDER)
    ]
    professions = [_chapter(one) for one in PROFESSIONS.values() if not one.variant_of]
    knacks = [
        Rule(origin=one.origin, name=one.name, text=one.description, switch="knacks")
        for one in KNACKS.values()
    ]
    return (*written, *professions, Chapter(id="knacks", title=_KNACKS, rules=knacks))


def _chapter(profession: Profession) -> Chapter:
    variants = [one for one in PROFESSIONS.values() if one.variant_of == profession.id]
    rules = [*map(_background, [profession, *variants]), *map(_ability, abilities_of(profession.id))]
    return Chapter(id=profession.id, title=profession.name, rules=rules)


def _background(one: Background) -> Rule:
    text = Text({code: f"{one.description.get(code)}\n{one.gives.get(code)}" for code in LANGUAGES})
    return Rule(origin=one.origin, name=one.name, text=text)


def _ability(one: Ability) -> Rule:
    name = Text({code: _AT_LEVEL.get(code).format(one.name.get(code), one.level) for code in LANGUAGES})
    switch = "ability_limits" if one.origin is Origin.HOUSE else None
    return Rule(origin=one.origin, name=name, text=one.description, switch=switch)
