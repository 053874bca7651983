"""Reads a user's world, and names the file, the line and the cause of each mistake."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from core.base.encodings import guess_encoding
from core.base.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from core.base.message import Msg, Refusal, Text
from core.base.model import Model
from core.campaign.checking import mistakes
from core.campaign.verbs import verbs_of
from core.content.creature import shipped_creatures
from core.content.drawings import drawing_svg
from core.content.world import FORMAT
from core.content.worlds import HEAD
from core.exchange.readers.decoding import tidy
from core.exchange.worlds.files import Files
from core.exchange.worlds.lines import line_of
from core.exchange.worlds.schema import Head, Part
from core.games import load_game
from core.tables.checks import problems as table_problems

MAX_ENTRIES = 1500
_MOST_TOLD = 100
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
_HARMLESS = ("campaign.check.unread", "campaign.check.never")
_CAUSES = {"missing": "missing", "extra_forbidden": "unknown_field", "string_pattern_mismatch": "bad_id"}

Place = tuple[str | int, ...]


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    cause: Msg = field(compare=False)

    @property
    def message(self) -> Msg:
        return Msg("campaign.world.at", file=self.file, line=self.line, cause=self.cause)

    @property
    def stops_play(self) -> bool:
        return self.cause.id not in _HARMLESS


def read_world(files: Files) -> tuple[Head | None, list[Problem]]:
    """The world with all its files in one, unless some cannot be read."""
    reader = _Reader(files)
    return reader.read(), sorted(reader.problems)


def walk(thing: object, place: Place = ()) -> Iterator[tuple[Place, Model]]:
    """Every model in it, with where it stands."""
    if isinstance(thing, Model):
        yield place, thing
        for name, value in thing:
            yield from walk(value, (*place, name))
    elif isinstance(thing, list):
        for index, item in enumerate(thing):
            yield from walk(item, (*place, index))


class _Reader:
    def __init__(self, files: Files) -> None:
        self.files = files
        self.texts = {
            name: _text(name, data) for name, data in files.items() if name.lower().endswith(".toml")
        }
        self.problems: list[Problem] = []
        self.homes: dict[tuple[str, str], tuple[str, Place]] = {}  # of each entry, by kind and id

    def read(self) -> Head | None:
        parts = {name: part for name in self.texts if (part := self._part(name))}
        head = parts.get(HEAD)
        if self.problems or not isinstance(head, Head):
            return None
        try:
            vocabulary = verbs_of(load_game(head.game)).vocabulary
        except Refusal as refusal:
            self._note(HEAD, ("game",), refusal.reason)
            return None
        entries = {
            kind: [one for part in parts.values() for one in getattr(part, kind)]
            for kind in Part.model_fields
        }
        if sum(map(len, entries.values())) > MAX_ENTRIES:
            raise Refusal(Msg("campaign.world.too_many_entries", limit=MAX_ENTRIES))
        for name, part in parts.items():
            self._look_through(name, part, head)
        world = head.model_copy(update=entries)
        creatures = {creature.id for creature in (*shipped_creatures(world.game), *world.creature)}
        for mistake in mistakes(world, vocabulary, creatures):
            self._note(*self.homes[mistake.kind, mistake.entry], mistake.cause, mistake.near)
        if not world.thread:
            self._note(HEAD, (), Msg("campaign.world.no_thread"))
        return world

    def _part(self, name: str) -> Part | None:
        try:
            raw = tomllib.loads(self.texts[name])
            if isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
                raise Refusal(Msg("campaign.world.newer", version=raw["format"], known=FORMAT))
            return (Head if name == HEAD else Part).model_validate(raw)
        except ValidationError as error:
            for details in error.errors()[:_MOST_TOLD]:
                self._note(name, details["loc"], _cause(details))
        except (ValueError, RecursionError) as error:
            at = re.search(r"line (\d+), column (\d+)", str(error))
            line, column = map(int, at.groups()) if at else (self.texts[name].rstrip().count("\n") + 1, 1)
            self.problems.append(Problem(name, line, Msg("campaign.world.not_toml", column=column)))
        return None

    def _look_through(self, name: str, part: Part, head: Head) -> None:
        for kind in Part.model_fields:
            self.homes |= {
                (kind, one.id): (name, (kind, index)) for index, one in enumerate(getattr(part, kind))
            }
        for place, model in walk(part):
            for key, value in model:
                if isinstance(value, Text) and isinstance(value.raw, str) and value:
                    setattr(model, key, Text({head.language: value.raw}))
                if cause := self._fault_in(key, value):
                    self._note(name, (*place, key), cause)
        for index, creature in enumerate(part.creature):
            try:
                load_game(head.game).creature_stats.model_validate(creature.stats)
            except ValidationError as error:
                self._note(
                    name, ("creature", index, "stats", *error.errors()[0]["loc"]), _cause(error.errors()[0])
                )
        for index, table in enumerate(part.table):
            for fault in table_problems(table)[:1]:
                self._note(name, ("table", index), fault.message)

    def _fault_in(self, key: str, value: Any) -> Msg | None:
        limit = MAX_NAME_LENGTH if key == "name" else MAX_TEXT_LENGTH
        if isinstance(value, Text) and any(len(form) > limit for form in value.forms()):
            return Msg("campaign.world.too_long", field=key, limit=limit)
        if key == "drawing" and value and drawing_svg(value, "") is None:
            return Msg("campaign.world.no_drawing", name=value)
        if (
            key == "picture"
            and value
            and not self.files.get(picture_path(value), b"").startswith(_SIGNATURES)
        ):
            return Msg("campaign.world.no_picture", name=value)
        return None

    def _note(self, file: str, place: Sequence[str | int], cause: Msg, near: str = "") -> None:
        if len(self.problems) < _MOST_TOLD or (
            cause.id not in _HARMLESS and not any(one.stops_play for one in self.problems)
        ):
            problem = Problem(file, line_of(self.texts[file], place, near), cause)
            if not any(one == problem and one.cause == cause for one in self.problems):
                self.problems.append(problem)


def _text(name: str, data: bytes) -> str:
    """TOML is Unicode. A guess at anything else could garble a story without a word."""
    encoding = guess_encoding(data)
    text = data.decode(encoding, "replace")
    if not encoding.startswith("utf") or "\ufffd" in text:
        raise Refusal(Msg("campaign.world.not_unicode", path=name))
    return tidy(text)


def picture_path(written: str) -> str:
    """It is only ever looked up among the world's own files."""
    return written.replace("\\", "/").removeprefix("./")


def _cause(details: ErrorDetails) -> Msg:
    name = next((key for key in reversed(details["loc"]) if isinstance(key, str) and key != "[key]"), "")
    if details["type"] == "literal_error":
        allowed = re.findall(r"'(\w+)'|(\d+)", str(details.get("ctx", {}).get("expected", "")))
        return Msg("campaign.world.one_of", field=name, allowed=[word or number for word, number in allowed])
    if details["type"] == "value_error" and name == "choice":
        return Msg("campaign.world.failure_needs_dice")
    return Msg(f"campaign.world.{_CAUSES.get(details['type'], 'bad_value')}", field=name)
