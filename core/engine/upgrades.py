"""The one way from older documents to today's.

The version is itself a document, so undo takes it back with the rest. Whatever is opened, undone or imported
therefore comes through here whole, and nothing that is stored needs rewriting beforehand.
"""

from collections.abc import Callable
from contextlib import suppress

from pydantic_core import from_json, to_json

from core.base.message import Msg, Refusal
from core.engine.documents import FORMAT, ROSTER, VERSION, Documents, collections_of, placed
from core.engine.game import AnyGame


def upgrade(game: AnyGame, documents: Documents) -> dict[str, str]:
    """What cannot be read is passed on as it is. Documents of a newer version are refused."""
    version, upgraded = version_of(documents), dict(documents)
    if version > FORMAT:
        raise Refusal(Msg("engine.newer_party", version=version, known=FORMAT))
    for older in range(version, FORMAT):
        upgraded = _STEPS[older](game, upgraded)
    return upgraded | {VERSION: str(FORMAT)}


def version_of(documents: Documents) -> int:
    written = documents.get(VERSION, "")
    return max(1, int(written)) if written.isdecimal() else 1


def by_entity(game: AnyGame, documents: Documents) -> dict[str, str]:
    """From a document for each field and each character, which is also how party files are laid out."""
    spread = dict(documents)
    characters = [key for key, body in documents.items() if key.startswith(f"{ROSTER}/") and body[:1] != "["]
    listed = []
    with suppress(ValueError, TypeError):
        listed = [f"{ROSTER}/{key}" for key in from_json(documents.get(ROSTER, "[]"))]
        spread.pop(ROSTER, None)
    for place, key in enumerate(dict.fromkeys([*listed, *characters])):
        if key in characters:
            spread[key] = placed(place, documents[key])
    for name in collections_of(game.state).keys() & spread.keys():  # type: ignore[arg-type]
        with suppress(ValueError, TypeError, AttributeError):
            for place, (key, member) in enumerate(from_json(documents[name]).items()):
                spread[f"{name}/{key}"] = placed(place, to_json(member).decode())
            del spread[name]
    return spread


_STEPS: dict[int, Callable[[AnyGame, Documents], dict[str, str]]] = {1: by_entity}  # by the older version
