"""What an earlier release stored must open whole. Add a folder for each format, and never change one."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from core.content.creature import CREATURE, Creature
from core.content.picture import PICTURE, Picture
from core.content.table import TABLE, Table
from core.content.world import WORLD, World
from core.exchange.party_file import import_character, import_party, read_party_file
from core.saves.store import Store
from tests.playing import read_in_every_language

FORMATS = sorted(Path(__file__).parent.glob("fixtures/format-*"))
GAMES = ("hackd6", "hero", "hexgrid")

pytestmark = pytest.mark.parametrize("game", GAMES)
in_every_format = pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)


def holds(now, then):
    """Whether all that was stored is still there. A later format may hold more."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_as_stored(party, fixture, name):
    expected = json.loads((fixture / "expected.json").read_text("utf-8"))[name]
    entries = party.journal.entries()
    assert not party.unreadable
    assert not party.position.dropped
    assert holds(party.state.as_json(), expected["state"])
    assert (party.position.prompt.key, len(entries)) == (expected["prompt"], expected["entries"])


def assert_whole(store, party, fixture):
    assert_as_stored(party, fixture, party.game.id)
    entries = party.journal.entries()
    assert '<b>Väinö & "Niccolò"</b>' in read_in_every_language([entry.event for entry in entries])
    table = store.library.items(TABLE, Table)[party.state.encounter_table]
    creature = store.library.items(CREATURE, Creature)[table.rows[0].creatures[0].creature]
    assert store.library.item(PICTURE, creature.picture, Picture).data().startswith(b"\x89PNG")


@in_every_format
def test_a_database_opens_with_its_history_and_plays_on(fixture, game, tmp_path):
    shutil.copy(fixture / "ciurma.db", tmp_path)
    with Store(tmp_path, Random(1)) as store:
        party = store.open(store.find(game).id)
        assert_whole(store, party, fixture)
        while party.undo_label:
            party.undo()
            assert not (party.unreadable or party.position.dropped)
        while party.redo_label:
            party.redo()
        assert_whole(store, party, fixture)
        for _ in range(10):
            party.proceed()


@in_every_format
def test_a_party_file_and_a_characters_file_open(fixture, game, store):
    party = store.open(import_party(store, read_party_file((fixture / f"{game}.ciurma").read_bytes())).id)
    assert_whole(store, party, fixture)
    file = read_party_file((fixture / f"{game}-character.ciurma").read_bytes())
    import_character(store, file, party)
    joined = list(party.state.characters.values())[-1]
    assert holds(joined.as_json(), file.character | {"id": joined.id})


@pytest.mark.parametrize("fixture", FORMATS[1:], ids=lambda path: path.name)  # format 1 had no campaigns
@pytest.mark.parametrize("source", ["database", "party file"])
def test_a_campaign_opens_with_its_own_world_and_plays_on(fixture, game, source, tmp_path):
    name = f"{game}-campaign"
    if source == "database":
        shutil.copy(fixture / "ciurma.db", tmp_path)
    with Store(tmp_path, Random(1)) as store:
        if source == "party file":
            import_party(store, read_party_file((fixture / f"{name}.ciurma").read_bytes()))
        party = store.open(store.find(name).id)
        assert_as_stored(party, fixture, name)
        assert store.library.item(WORLD, party.state.campaign.worlds[1], World).scene
        lines = read_in_every_language([entry.event for entry in party.journal.entries()])
        assert any("Väinö" in line for line in lines)
        for _ in range(10):
            party.proceed()
