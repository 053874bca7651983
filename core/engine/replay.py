"""Runs one action from its start, on the answers stored so far."""

import json
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from pydantic import Field

from core.base.model import Model
from core.engine.actions import Call
from core.engine.answers import Default
from core.engine.game import Game
from core.engine.play import P, Play, T
from core.engine.prompts import Prompt
from core.engine.roll import Roll
from core.engine.shelf import Shelf
from core.engine.state import S


class Entry(Model):
    """An answer, a random pick, or a correction (whose key is its action and whose value its arguments)."""

    key: str
    value: Any
    correction: bool = False

    @property
    def only_adjusts(self) -> bool:
        return (
            not self.correction and isinstance(self.value, dict) and set(self.value) in ({"select"}, {"edge"})
        )


class Pending(Model):
    """An action that waits for an answer. The stored state is still the one from before it."""

    action: str
    args: dict[str, Any]
    switches: dict[str, Any]  # as they were at its start
    entries: list[Entry] = Field(default_factory=list)

    @property
    def call(self) -> Call:
        return Call(self.action, **self.args)


class StaleAction(Exception):
    """The stored answers do not fit the rule as it is now."""


class _Waiting(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class _Ended(Exception):
    pass


class Replay(Play[S]):
    """With `dice`, new random picks are added to the pending action. Without, it only looks."""

    def __init__(self, game: Game[S], state: S, pending: Pending, dice: Random | None, shelf: Shelf) -> None:
        super().__init__(game, state)
        self._pending = pending
        self._dice = dice
        self._shelf = shelf
        self._position = 0

    def until_prompt(self) -> Prompt | None:
        """The question that the action stops at, or None when it has finished."""
        current = self.state.switches
        self.state.switches = type(current).model_validate(self._pending.switches)
        try:
            self._run_until_ended(self._pending.call)
        except _Waiting as waiting:
            return waiting.prompt
        finally:
            self.state.switches = current
        if self._upcoming():
            raise StaleAction("answers are left over")
        return None

    def _run_until_ended(self, call: Call) -> None:
        outer, self._needs = self._needs, []
        try:
            with suppress(_Ended):
                self.run(_own_copy(call))
        finally:
            self._needs = outer

    def _ask(self, build: Callable[[], P]) -> tuple[P, Any]:
        while True:
            prompt = build()
            if isinstance(prompt, Roll) and prompt.by_app:
                return prompt, self._roll_for_nobody(prompt)
            entry = self._upcoming()
            if entry is None:
                raise _Waiting(prompt)
            if not entry.correction:
                return prompt, self._take(entry, prompt.key, prompt.fits)
            self._position += 1
            self._run_until_ended(Call(entry.key, **entry.value))
            if not all(still_there() for still_there in self._needs):
                raise _Ended

    def _roll_for_nobody(self, roll: Roll) -> Any:
        return self._draw(roll.key, lambda dice, _: roll.record(Default(), dice), roll.fits)

    def _draw(self, key: str, make: Callable[[Random, Shelf], T], fits: Callable[[Any], bool]) -> T:
        entry = self._upcoming()
        if entry is None:
            if self._dice is None:
                raise StaleAction(f"no stored pick for {key}")
            entry = Entry(key=key, value=_through_json(make(self._dice, self._shelf)))
            self._pending.entries.append(entry)
        value: T = self._take(entry, key, fits)
        return value

    def _upcoming(self) -> Entry | None:
        entries = self._pending.entries
        return entries[self._position] if self._position < len(entries) else None

    def _take(self, entry: Entry, key: str, fits: Callable[[Any], bool]) -> Any:
        if entry.correction or entry.key != key or not fits(entry.value):
            raise StaleAction(f"{entry.key} does not answer {key}")
        self._position += 1
        return _through_json(entry.value)


def _own_copy(call: Call) -> Call:
    return Call(call.action, **_through_json(call.args))


def _through_json(value: Any) -> Any:
    # A first run then sees just what a run after a restart will, and a rule cannot alter what is stored.
    return json.loads(json.dumps(value))
