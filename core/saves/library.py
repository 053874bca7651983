"""The users' own creatures, tables, feats and pictures, and the list of parties, with their history."""

import json
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from core.base.message import Msg
from core.base.model import Model
from core.content.base import M
from core.saves.pages import PAGE, item_key, page_keys, paged, whole
from core.storage.database import Database
from core.storage.history import Bodies
from core.storage.ledger import HasHistory, Ledger
from core.storage.sqlite_file import Garbled

log = logging.getLogger(__name__)

OWNER = "library"
# The kinds of change. Each is undone by itself, so that one undo too many on a page of content bins no party.
CONTENT = "content"
PARTIES = "parties"

Edits = Mapping[tuple[str, str], Model | None]  # by kind and id; None deletes


class Mark(Model):
    """An item whose presence is all that it says, such as a favourite."""


class Library(HasHistory):
    """Items are read a kind at a time, when first wanted. Treat them as read-only, and `write` a copy."""

    def __init__(self, database: Database) -> None:
        self._ledger = Ledger(database, OWNER, kinds_apart=True)
        self._items: dict[str, tuple[type[Model], dict[str, Any]]] = {}
        self._ids: dict[str, frozenset[str]] = {}
        self.unreadable: set[str] = set()  # keys; their documents stay as they are

    def items(self, kind: str, model: type[M]) -> Mapping[str, M]:
        """The same mapping object is returned until an item of this kind changes."""
        if kind not in self._items:
            self._items[kind] = model, self._with(model, {}, self._ledger.documents(f"{kind}/"))
        return self._items[kind][1]

    def item(self, kind: str, item_id: str, model: type[M]) -> M | None:
        """One item, without reading the rest of its kind."""
        return self._with(model, {}, self._ledger.bodies([f"{kind}/{item_id}"])).get(item_id)

    def content_keys(self) -> list[str]:
        """The "kind/id" of every item but the marks."""
        keys = self._ledger.keys(other_than=Mark().model_dump_json())
        return [key for key in keys if not key.startswith(f"{PAGE}/")]

    def raw(self, keys: list[str]) -> dict[str, dict[str, Any]]:
        """The JSON of those of these items that exist and can be read."""
        found = {}
        for key, body in self._ledger.bodies(keys).items():
            with suppress(ValueError, TypeError):
                if isinstance(body, Garbled):
                    self.unreadable.add(key)
                found[key] = dict(json.loads(whole(key, body or "", self._ledger.bodies)))
        return found

    def ids(self, kind: str) -> frozenset[str]:
        if kind not in self._ids:
            self._ids[kind] = frozenset(key.partition("/")[2] for key in self._ledger.documents(f"{kind}/"))
        return self._ids[kind]

    def write(
        self, label: Msg, edits: Edits, also: Callable[[Connection], None] | None = None, kind: str = CONTENT
    ) -> None:
        """Any number of edits, as one step of the history."""
        items = {"/".join(key): item for key, item in edits.items()}
        before = self._ledger.bodies(list(items))
        bodies: dict[str, str | None] = {}
        for key, item in items.items():
            bodies |= dict.fromkeys([key, *page_keys(key, before[key])])
            bodies |= paged(key, item) if item else {}
        self._ledger.commit(label, kind, bodies, first=also)
        self._apply(bodies)

    def undo(self, kind: str | None = None) -> None:
        self._apply(self._ledger.undo(kind))

    def redo(self, kind: str | None = None) -> None:
        self._apply(self._ledger.redo(kind))

    def catch_up(self) -> bool:
        """Notice what the command line has added."""
        changed = self._ledger.catch_up()
        if changed:
            self._items, self._ids = {}, {}
        return changed

    def _apply(self, bodies: Bodies) -> None:
        bodies = {**bodies, **self._ledger.bodies(list(set(map(item_key, bodies)) - bodies.keys()))}
        for kind in {key.partition("/")[0] for key in bodies}:
            self._ids.pop(kind, None)
            if kind in self._items:
                model, items = self._items[kind]
                own = {key: body for key, body in bodies.items() if key.startswith(f"{kind}/")}
                self._items[kind] = model, self._with(model, items, own)

    def _with(self, model: type[M], items: Mapping[str, M], bodies: Bodies) -> dict[str, M]:
        changed = dict(items)
        for key, body in bodies.items():
            item_id = key.partition("/")[2]
            self.unreadable.discard(key)
            try:
                if body is None:
                    changed.pop(item_id, None)
                else:
                    body = whole(key, body, self._ledger.bodies)
                    changed[item_id] = model.model_validate_json(body)
                if isinstance(body, Garbled):
                    self.unreadable.add(key)
            except (ValueError, TypeError):
                log.warning("Cannot read the library's %s", key, exc_info=True)
                self.unreadable.add(key)
        return changed
