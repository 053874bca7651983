"""A party's state as the JSON documents that are stored: one per field, and one per character."""

import json
from collections.abc import Mapping

from pydantic import ValidationError
from pydantic_core import to_json

from core.engine.game import AnyGame, Game
from core.engine.state import AnyState, S

Documents = Mapping[str, str]

PENDING = "pending"  # the action under way, if any
_ROSTER = "characters"  # their ids, in order
_CHARACTER = "characters/"


def split(state: AnyState) -> dict[str, str]:
    fields = state.as_json()
    characters = fields.pop(_ROSTER)
    fields[_ROSTER] = list(characters)
    fields.update((_CHARACTER + key, character) for key, character in characters.items())
    return {key: to_json(value).decode() for key, value in fields.items()}


def join(game: Game[S], documents: Documents) -> S:
    """A fresh state. Raises ValueError if a document cannot be read."""
    present = [key.removeprefix(_CHARACTER) for key in documents if key.startswith(_CHARACTER)]
    order = [key for key in dict.fromkeys([*_roster(documents), *present]) if key in present]
    fields = {
        key: body for key, body in documents.items() if key != PENDING and not key.startswith(_CHARACTER)
    }
    fields[_ROSTER] = _json_object({key: documents[_CHARACTER + key] for key in order})
    if "switches" not in fields:
        fields["switches"] = game.new_state().switches.model_dump_json()
    return game.state.model_validate_json(_json_object(fields))


def unreadable(game: AnyGame, documents: Documents) -> list[str]:
    """The keys of the documents that keep the state from being read."""
    if _reads(game, documents):
        return []
    return [key for key, body in documents.items() if not _reads(game, {key: body})]


def _reads(game: AnyGame, documents: Documents) -> bool:
    try:
        join(game, documents)
    except (ValidationError, ValueError, TypeError):
        return False
    return True


def _roster(documents: Documents) -> list[str]:
    return [str(key) for key in json.loads(documents.get(_ROSTER, "[]"))]


def _json_object(bodies: Documents) -> str:
    return "{" + ",".join(f"{json.dumps(key)}:{body}" for key, body in bodies.items()) + "}"
