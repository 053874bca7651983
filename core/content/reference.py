"""A game's rules, in our own words."""

from pydantic import Field

from core.base.message import Msg, Text
from core.base.model import Model
from core.content.base import Origin, load


class Rule(Model):
    origin: Origin
    text: Text
    name: Text = Text()
    lines: list[Msg] = Field(default_factory=list)  # details that are worded from data
    switch: str | None = None  # the party switch that changes it
    summary: bool = False  # belongs on the one-page summary


class Chapter(Model):
    id: str
    title: Text
    rules: list[Rule]


def shipped_rules(game: str) -> tuple[Chapter, ...]:
    return load(game, "rules", Chapter)
