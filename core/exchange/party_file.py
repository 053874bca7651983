"""The `.ciurma` file: a whole party, or one character. `docs/data.md` describes the format."""

import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC
from random import Random
from typing import Any, Literal

from pydantic import AwareDatetime, ConfigDict, Field
from pydantic_core import from_json, to_json

from core.base.ids import new_id
from core.base.message import Msg, Refusal
from core.base.model import Model
from core.content.creature import CREATURE, Creature
from core.content.picture import PICTURE, Picture
from core.content.table import TABLE, Table
from core.content.world import WORLD, World
from core.engine.actions import Call
from core.engine.answers import Default
from core.engine.documents import FORMAT, PENDING, VERSION, Documents, by_field
from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.position import Position, locate
from core.engine.shelf import EmptyShelf
from core.engine.snapshot import Snapshot
from core.engine.state import BaseCharacter, clean_name
from core.engine.transition import Transition
from core.engine.upgrades import by_entity
from core.games import load_game
from core.saves.library import Edits
from core.saves.pages import PAGE
from core.saves.party import Party
from core.saves.store import PARTY, PartyEntry, Store
from core.storage.journal import JournalEntry

MAX_BYTES = 256 * 2**20
_TRIAL_INPUTS = 12

_SIGNATURE = re.compile(r'"format"\s*:\s*"ciurma"')
_KNOWN_KINDS: dict[str, type[Model]] = {CREATURE: Creature, TABLE: Table, PICTURE: Picture, WORLD: World}


class FileEntry(Model):
    at: AwareDatetime
    event: dict[str, Any]


class PartyFile(Model):
    format: Literal["ciurma"] = "ciurma"
    version: int = Field(default=FORMAT, ge=1, strict=True)
    game: str
    name: str
    character: dict[str, Any] | None = None  # in a character's file, which has no documents and no journal
    documents: dict[str, Any] = Field(default_factory=dict)
    journal: list[FileEntry] = Field(default_factory=list)
    library: dict[str, dict[str, Any]] = Field(default_factory=dict)  # by "kind/id"

    def character_names(self) -> list[str]:
        return [one["name"] for key, one in self.documents.items() if key.startswith("characters/")]


class _Item(Model):
    """A library item of any kind, as it came."""

    model_config = ConfigDict(extra="allow")


def export_party(store: Store, party_id: str) -> bytes:
    """Reads only the database, so it may run on another thread."""
    entry = store.entries()[party_id]
    stored, entries = store.contents(
        party_id, lambda one: to_json({"at": one.at, "event": one.event.as_json()})
    )
    game = load_game(entry.game)
    documents = {key: from_json(body) for key, body in by_field(game.state, _readable(game, stored)).items()}
    own_creatures = entry.game if documents.get("own_creatures") else None
    file = PartyFile.model_construct(
        game=entry.game,
        name=entry.name,
        documents=documents,
        library=_needed(store, documents, own_creatures),
    )
    # Entries are written out one by one, since a long journal is several times larger as objects.
    rest = file.model_dump_json(exclude={"journal"}).encode().removesuffix(b"}")
    return rest + b',"journal":[' + b",".join(entries) + b"]}"


def export_character(store: Store, game_id: str, character: BaseCharacter) -> bytes:
    body = character.as_json()
    file = PartyFile(game=game_id, name=character.name, character=body, library=_needed(store, body, None))
    return file.model_dump_json().encode()


def is_party_file(data: bytes) -> bool:
    """Whether it claims to be one, whole or not."""
    # An editor that sorts keys moves the signature, but nothing else can hold it unescaped.
    return _SIGNATURE.search(_text(data[:MAX_BYTES])) is not None


def read_party_file(data: bytes) -> PartyFile:
    """Checks all of it, so that importing it cannot fail half way."""
    if len(data) > MAX_BYTES:
        raise Refusal(Msg("storage.file.too_large", limit=MAX_BYTES // 2**20))
    if not is_party_file(data):
        raise Refusal(Msg("storage.file.foreign"))
    try:
        raw = from_json(_text(data, errors="strict"), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(Msg("storage.file.cut_short")) from error
    if not isinstance(raw, dict) or raw.get("format") != "ciurma":
        raise Refusal(Msg("storage.file.foreign"))
    if isinstance(raw.get("version"), int) and raw["version"] > FORMAT:
        raise Refusal(Msg("storage.file.newer", version=raw["version"], known=FORMAT))
    file = PartyFile.checked(raw)
    clean_name(file.name)
    _check_library(file)
    _check_play(file)
    return file


def import_party(store: Store, file: PartyFile) -> PartyEntry:
    """Nothing is overwritten: a name or a library item that clashes comes in as a copy."""
    edits, new_ids = _library_edits(store, file)
    entry = PartyEntry(id=new_id(), name=store.free_name(clean_name(file.name)), game=file.game)
    documents = _snapshot(file, new_ids)
    store.add(entry, documents, _entries(file), Msg("storage.file.import", name=entry.name), edits)
    return entry


def import_character(store: Store, file: PartyFile, party: Party[Any]) -> None:
    if party.game.id != file.game:
        raise Refusal(Msg("storage.file.other_game", name=file.name, game=load_game(file.game).name))
    edits, new_ids = _library_edits(store, file)
    if edits:
        store.library.write(Msg("storage.file.import", name=file.name), edits)
    party.do(Call("add_character", character=_with_ids(file.character, new_ids)))


def _text(data: bytes, errors: str = "replace") -> str:
    """JSON says by its first bytes which Unicode it is in, so there is nothing to guess."""
    return data.decode(json.detect_encoding(data), errors)


def _damaged(part: str) -> Refusal:
    return Refusal(Msg("storage.file.damaged", part=part))


def _check_library(file: PartyFile) -> None:
    for key, item in file.library.items():
        kind, _, item_id = key.partition("/")
        if kind in (PARTY, PAGE) or item.get("id") != item_id:
            raise _damaged(key)
        _KNOWN_KINDS.get(kind, _Item).checked(item)


def _check_play(file: PartyFile) -> None:
    game = load_game(file.game)
    if file.character is not None:
        game.character.checked(file.character)
        return
    if "switches" not in file.documents:
        raise _damaged("documents")
    documents = _snapshot(file, {})
    for key in documents.unreadable:
        raise _damaged(key)
    _entries(file)
    try:
        _try_out(locate(game, documents))
    except Exception as error:
        raise _damaged("documents") from error


def _try_out(position: Position[Any]) -> None:
    """Documents that each read may still not fit together, as when a fight names a stranger."""
    dice = Random(0)
    for _ in range(_TRIAL_INPUTS):
        for figure in (*position.overview.party, *position.overview.scene):
            position.corrections(figure.id)
        transition = Transition(position, dice, EmptyShelf())
        try:
            transition.answer(Default()) if position.prompt else transition.start(position.steps[0].call)
        except Refusal:
            return
        position = transition.position


def _snapshot(file: PartyFile, new_ids: Mapping[str, str]) -> Snapshot[Any]:
    game = load_game(file.game)
    bodies = {key: to_json(document).decode() for key, document in _with_ids(file.documents, new_ids).items()}
    return Snapshot(game, by_entity(game, bodies) | {VERSION: str(file.version)})


def _readable(game: AnyGame, stored: Documents) -> Documents:
    documents = Snapshot(game, stored)
    try:
        from_json(documents.get(PENDING, "null"))
    except ValueError:
        return documents.after({PENDING: None})
    return documents


def _entries(file: PartyFile) -> list[JournalEntry]:
    try:
        return [
            JournalEntry(Event.from_json(entry.event), entry.at.astimezone(UTC)) for entry in file.journal
        ]
    except (ValueError, OverflowError) as error:
        raise _damaged("journal") from error


def _needed(store: Store, holder: Any, own_creatures_of: str | None) -> dict[str, dict[str, Any]]:
    """The library items whose ids stand in `holder`, and those that they name in turn."""
    keys = {
        key.partition("/")[2]: key for key in store.library.content_keys() if not key.startswith(f"{PARTY}/")
    }
    wanted = set(_strings(holder))
    if own_creatures_of:
        creatures = store.library.items(CREATURE, Creature)
        wanted |= {key for key, creature in creatures.items() if creature.game == own_creatures_of}
    needed: dict[str, dict[str, Any]] = {}
    while found := [keys.pop(item_id) for item_id in sorted(wanted & keys.keys())]:
        items = store.library.raw(found)
        needed |= items
        wanted = set(_strings(list(items.values())))
    return needed


def _library_edits(store: Store, file: PartyFile) -> tuple[Edits, dict[str, str]]:
    present = store.library.raw(list(file.library))
    new_ids: dict[str, str] = {}
    # A table whose creature comes in as a copy differs from the one here, and becomes a copy too.
    while clashes := [
        item["id"]
        for key, item in file.library.items()
        if key in present and item["id"] not in new_ids and _with_ids(item, new_ids) != present[key]
    ]:
        new_ids |= {old: new_id() for old in clashes}
    arriving = [
        (key, item) for key, item in file.library.items() if key not in present or item["id"] in new_ids
    ]
    items = [(key.partition("/")[0], _with_ids(item, new_ids)) for key, item in arriving]
    return {(kind, item["id"]): _Item.model_validate(item) for kind, item in items}, new_ids


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(inner)


def _with_ids(value: Any, new_ids: Mapping[str, str]) -> Any:
    if not new_ids:
        return value
    if isinstance(value, dict):
        return {new_ids.get(key, key): _with_ids(inner, new_ids) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_ids(inner, new_ids) for inner in value]
    return new_ids.get(value, value) if isinstance(value, str) else value
