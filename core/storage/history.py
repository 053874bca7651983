"""An owner's changes, as undo and redo find them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, update
from sqlmodel import col, select

from core.base.message import Msg, Refusal, decode, encode
from core.storage.prepared import Prepared
from core.storage.schema import Change
from core.storage.sqlite_file import Garbled

Bodies = Mapping[str, str | None]  # by key; None deletes

_WHO, _NUMBER, _KIND = bindparam("who"), bindparam("which"), bindparam("sort")  # type: ignore[var-annotated]
_OWN = col(Change.owner) == _WHO
_IN_STATE = (
    _OWN
    & (col(Change.undone) == bindparam("state"))
    & (col(Change.kind) == func.coalesce(_KIND, Change.kind))
)
_THE_CHANGE = _OWN & (col(Change.number) == _NUMBER)
_CHANGES = select(Change.number, Change.kind, Change.label).where(_IN_STATE).limit(1)
_FIRST, _LAST = (
    Prepared(_CHANGES.order_by(col(Change.number))),
    Prepared(_CHANGES.order_by(col(Change.number).desc())),
)
_HIGHEST = Prepared(select(func.max(Change.number)).where(_OWN))
_IMAGES = Prepared(select(Change.images).where(_THE_CHANGE))
_ADD = Prepared(insert(Change))
_FLIP = Prepared(update(Change).where(_THE_CHANGE), ["undone", "images"])
_FORGET_OLD = Prepared(delete(Change).where(_OWN, col(Change.number) <= _NUMBER))
_FORGET_UNDONE = Prepared(delete(Change).where(_IN_STATE))


@dataclass(frozen=True)
class Done:
    number: int
    kind: str
    label: Msg


def end(connection: Connection, owner: str, kind: str | None, undone: bool) -> Done | None:
    """The last change that stands, or the first that has been undone."""
    rows = (_FIRST if undone else _LAST).run(connection, {"who": owner, "state": undone, "sort": kind})
    return next((Done(number, its_kind, _read_label(label)) for number, its_kind, label in rows), None)


def add(connection: Connection, owner: str, label: Msg, kind: str, before: Bodies, depth: int) -> Done:
    number = (_HIGHEST.run(connection, {"who": owner})[0][0] or 0) + 1
    if number > depth:
        _FORGET_OLD.run(connection, {"who": owner, "which": number - depth})
    row = {"owner": owner, "number": number, "undone": False, "kind": kind}
    _ADD.run(connection, {**row, "label": json.dumps(encode(label)), "images": _stored(before)})
    return Done(number, kind, label)


def images(connection: Connection, owner: str, number: int) -> Bodies:
    try:
        return read_images(_IMAGES.run(connection, {"who": owner, "which": number})[0][0])
    except (ValueError, TypeError) as error:
        raise Refusal(Msg("storage.unreadable_history")) from error


def flip(connection: Connection, owner: str, number: int, undone: bool, other_side: Bodies) -> None:
    _FLIP.run(connection, {"who": owner, "which": number, "undone": undone, "images": _stored(other_side)})


def forget_undone(connection: Connection, owner: str, kind: str | None) -> None:
    _FORGET_UNDONE.run(connection, {"who": owner, "state": True, "sort": kind})


def built_on(connection: Connection, owner: str, change: Done, keys: Bodies) -> Msg | None:
    """The label of a later change of another kind that still stands, and wrote one of these keys."""
    later = select(Change.number, Change.label).where(
        Change.owner == owner, Change.number > change.number, Change.kind != change.kind, ~col(Change.undone)
    )
    for number, label in connection.execute(later).all():
        if images(connection, owner, number).keys() & keys.keys():
            return _read_label(label)
    return None


def reads_whole(connection: Connection, owner: str) -> bool:
    try:
        for label, stored in connection.execute(
            select(Change.label, Change.images).where(Change.owner == owner)
        ):
            decode(json.loads(label))
            read_images(stored)
            if isinstance(label, Garbled) or isinstance(stored, Garbled):
                return False
    except (ValueError, TypeError):
        return False
    return True


def read_images(stored: str) -> Bodies:
    bodies = dict(json.loads(stored))
    if not all(isinstance(body, str | None) for body in bodies.values()):
        raise ValueError("not a change's images")
    return bodies


def _stored(bodies: Bodies) -> str:
    return json.dumps(bodies, ensure_ascii=False)


def _read_label(stored: str) -> Msg:
    try:
        label = decode(json.loads(stored))
    except (ValueError, TypeError):
        label = ""
    return label if isinstance(label, Msg) else Msg("engine.a_change")
