"""A party's state as the JSON documents that are stored.

There is one for each field. A keyed collection has one for each member instead, `FIELD/ID`, which holds
`[place, member]`: the place keeps the order without a list of ids that every arrival would rewrite.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from core.engine.state import AnyState

Documents = Mapping[str, str]
Changes = dict[str, str | None]  # None deletes

PENDING = "pending"  # the action under way, if any
VERSION = "version"  # of the documents; version 1 had none
FORMAT = 2
ROSTER = "characters"


@cache
def collections_of(state: Any) -> dict[str, TypeAdapter[Any]]:
    """A state class's `dict[str, …]` fields, and what reads and writes a member of each."""
    found = {}
    for name, field in state.model_fields.items():
        if get_origin(field.annotation) is dict and get_args(field.annotation)[0] is str:
            member = get_args(field.annotation)[1]
            if isinstance(member, type) and issubclass(member, BaseModel):
                member.model_rebuild()  # once, for the adapter and the state to share
            found[name] = TypeAdapter(member)
    return found


def split(state: AnyState) -> dict[str, str]:
    documents = {VERSION: str(FORMAT), **plain_fields(state)}
    for name, adapter in collections_of(type(state)).items():
        for place, (key, member) in enumerate(getattr(state, name).items()):
            documents[f"{name}/{key}"] = placed(place, adapter.dump_json(member).decode())
    return documents


def by_field(state: type[AnyState], documents: Documents) -> dict[str, str]:
    """The layout of a party file: a document for each field and each character, and a list of their ids."""
    gathered = {key: body for key, body in documents.items() if "/" not in key and key != VERSION}
    for name in collections_of(state):
        keys = sorted(
            (key for key in documents if key.startswith(f"{name}/")), key=lambda key: place_in(documents[key])
        )
        members = {key.partition("/")[2]: member_in(documents[key]) for key in keys}
        if name == ROSTER:
            gathered[name] = json.dumps(list(members))
            gathered |= {f"{name}/{key}": member for key, member in members.items()}
        else:
            gathered[name] = json_object(members)
    return gathered


def plain_fields(state: AnyState) -> dict[str, str]:
    fields = state.model_dump(mode="json", exclude=set(collections_of(type(state))))
    return {name: to_json(value).decode() for name, value in fields.items()}


def placed(place: int, member: str) -> str:
    return f"[{place},{member}]"


def place_in(document: str) -> int:
    return int(document[1 : document.index(",")])


def member_in(document: str) -> str:
    return document[document.index(",") + 1 : -1]


def json_object(bodies: Documents) -> str:
    return "{" + ",".join(f"{json.dumps(key)}:{body}" for key, body in bodies.items()) + "}"
