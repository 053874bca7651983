"""A party's documents at one moment, with their members read once for all the moments that share them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import partial
from typing import Any, Generic

from core.engine.documents import (
    PENDING,
    VERSION,
    Changes,
    Documents,
    collections_of,
    json_object,
    member_in,
    place_in,
    placed,
    plain_fields,
)
from core.engine.entities import Entities
from core.engine.game import Game
from core.engine.state import S
from core.engine.upgrades import upgrade

_ABSENT = object()


class Snapshot(Mapping[str, str], Generic[S]):
    """Never changes. Documents that cannot be read are left out, and a missing field has its default."""

    def __init__(self, game: Game[S], stored: Documents) -> None:
        self._game = game
        self._adapters = collections_of(game.state)
        self._members: dict[str, dict[str, Any]] = {name: {} for name in self._adapters}
        self._bodies = plain_fields(game.new_state())
        self._fields = list(self._bodies)
        self.unreadable: dict[str, str] = {}
        for key, body in upgrade(game, stored).items():
            try:
                self._check_field(key, body)
                self._put(key, body)
            except (ValueError, TypeError):
                self.unreadable[key] = body
        for name in self._members:
            self._sort(name)

    def __getitem__(self, key: str) -> str:
        return self._bodies[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._bodies)

    def __len__(self) -> int:
        return len(self._bodies)

    def view(self) -> S:
        """The state, for reading only."""
        return self._state({name: members.copy() for name, members in self._members.items()})

    def draft(self) -> S:
        """The state, for a rule to change."""
        return self._state(
            {name: Entities(members, partial(self._member, name)) for name, members in self._members.items()}
        )

    def shown(self, draft: S) -> S:
        """Turns a draft that a rule has left half way into a state for reading only."""
        vars(draft).update({name: dict(dict.items(getattr(draft, name))) for name in self._members})
        return draft

    def changes_in(self, draft: S) -> Changes:
        written: Changes = {**plain_fields(draft)}
        for name in self._members:
            written |= self._written(name, getattr(draft, name))
        return {key: body for key, body in written.items() if body != self._bodies.get(key)}

    def after(self, changes: Mapping[str, str | None]) -> "Snapshot[S]":
        """Raises ValueError if a member cannot be read."""
        later = copy(self)
        later._bodies, later._members = self._bodies.copy(), self._members.copy()
        for name in {key.partition("/")[0] for key in changes} & self._members.keys():
            later._members[name] = self._members[name].copy()
        shuffled = set()
        for key, body in changes.items():
            if body is None:
                later._drop(key)
                continue
            if later._is_out_of_place(key, body):
                shuffled.add(key.partition("/")[0])
            later._put(key, body)
        for name in shuffled:
            later._sort(name)
        return later

    def _state(self, collections: dict[str, Any]) -> S:
        fields = json_object({name: self._bodies[name] for name in self._fields})
        state = self._game.state.model_validate_json(fields)
        vars(state).update(collections)
        return state

    def _member(self, name: str, member_id: str) -> Any:
        member = self._adapters[name].validate_json(member_in(self._bodies[f"{name}/{member_id}"]))
        if getattr(member, "id", member_id) != member_id:
            raise ValueError(f"{name}/{member_id} has another id")
        return member

    def _written(self, name: str, now: dict[str, Any]) -> Changes:
        """The members that a rule has had in its hands, has added or has removed."""
        before, adapter = self._members[name], self._adapters[name]
        handled = {key: one for key, one in dict.items(now) if one is not before.get(key, _ABSENT)}
        written: Changes = {}
        places: dict[str, int] = {}
        if (order := list(now)) != list(before):
            written = {f"{name}/{key}": None for key in before if key not in now}
            kept = [key for key in before if key in now]
            if order[: len(kept)] != kept:
                kept = []
            first = self._place(name, kept[-1]) + 1 if kept else 0
            places = {key: place for place, key in enumerate(order[len(kept) :], first)}
            handled |= {key: now[key] for key in places}
        for key, member in handled.items():
            place = places[key] if key in places else self._place(name, key)
            written[f"{name}/{key}"] = placed(place, adapter.dump_json(member).decode())
        return written

    def _place(self, name: str, member_id: str) -> int:
        return place_in(self._bodies[f"{name}/{member_id}"])

    def _is_out_of_place(self, key: str, body: str) -> bool:
        name, _, member_id = key.partition("/")
        members = self._members.get(name)
        if not members:
            return False
        if member_id in members:
            return place_in(body) != self._place(name, member_id)
        return place_in(body) <= self._place(name, next(reversed(members)))

    def _check_field(self, key: str, body: str) -> None:
        if key in self._fields:
            self._game.state.model_validate_json(json_object({"switches": self["switches"], key: body}))

    def _put(self, key: str, body: str) -> None:
        name, is_member, member_id = key.partition("/")
        if not (name in self._members if is_member else key in (*self._fields, PENDING, VERSION)):
            raise ValueError(f"{key} is no part of the state")
        self._bodies[key] = body
        if is_member:
            try:
                place_in(body)
                self._members[name][member_id] = self._member(name, member_id)
            except (ValueError, TypeError):
                self._drop(key)
                raise

    def _drop(self, key: str) -> None:
        name, _, member_id = key.partition("/")
        if key in self._fields:
            self._bodies[key] = plain_fields(self._game.new_state())[key]
            return
        self._bodies.pop(key, None)
        with suppress(KeyError):
            del self._members[name][member_id]

    def _sort(self, name: str) -> None:
        members = self._members[name]
        self._members[name] = {key: members[key] for key in sorted(members, key=partial(self._place, name))}


def snapshot_of(game: Game[S], documents: Documents) -> Snapshot[S]:
    return documents if isinstance(documents, Snapshot) else Snapshot(game, documents)


def join(game: Game[S], documents: Documents) -> S:
    """A fresh state that shares nothing, for long play in memory."""
    state = snapshot_of(game, documents).draft()
    vars(state).update({name: dict(getattr(state, name)) for name in collections_of(game.state)})
    return state
