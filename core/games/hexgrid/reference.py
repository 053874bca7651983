"""The rules, with every feat and item, worded from the data that the game plays by."""

from collections.abc import Iterable

from core.content.reference import Chapter, Rule, shipped_rules
from core.games.hexgrid.character.wording import rule_lines, tags
from core.games.hexgrid.content import FEATS, ITEMS, Source


def reference() -> list[Chapter]:
    listed: dict[str, Iterable[Source]] = {
        "feats": FEATS.values(),
        "equipment": ITEMS.values(),
    }
    return [
        chapter.model_copy(update={"rules": [*chapter.rules, *map(_rule, listed.get(chapter.id, ()))]})
        for chapter in shipped_rules("hexgrid")
    ]


def _rule(source: Source) -> Rule:
    return Rule(
        origin=source.origin,
        name=source.name,
        text=source.description,
        lines=[tags(source), *rule_lines(source)],
    )
