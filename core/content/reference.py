"""A game's rules, in our own words."""

from core.content.base import Origin, load
from core.message import Text
from core.model import Model


class Rule(Model):
    origin: Origin
    text: Text
    name: Text = Text()
    switch: str | None = None  # the party switch that changes it
    summary: bool = False  # belongs on the one-page summary


class Chapter(Model):
    id: str
    title: Text
    rules: list[Rule]


def shipped_rules(game: str) -> tuple[Chapter, ...]:
    return load(game, "rules", Chapter)
