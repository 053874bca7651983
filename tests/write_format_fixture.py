"""Writes the sample of today's format that `test_released_formats.py` reads, by playing.

    python -m tests.write_format_fixture

Run it for a release, with `sample_release.py`. After that the folder never changes.
"""

import json
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from app.cli.main import main
from core.base.message import Msg, Text
from core.content.base import Origin
from core.content.creature import CREATURE, shipped_creatures
from core.content.picture import PICTURE, Picture
from core.content.table import TABLE, Appearance, Row, Table
from core.content.world import WORLD, World
from core.engine.actions import Call
from core.engine.documents import FORMAT
from core.exchange.party_file import export_character, export_party
from core.games import game_ids
from core.saves.store import Store
from core.storage.sqlite_file import FILE_NAME
from tests.playing import wander

FIXTURES = Path(__file__).parent / "fixtures"
NOTE = '<b>Väinö & "Niccolò"</b>'
INPUTS = 25
ROWS = 30  # more than a page


def portrait():
    library = json.loads((FIXTURES / "format-1" / "hackd6.ciurma").read_bytes())["library"]
    return next(Picture.checked(item) for key, item in library.items() if key.startswith(PICTURE))


def add_own_content(store, game, picture):
    own = {"id": f"own_{game}", "origin": Origin.USER, "picture": picture.id}
    creature = shipped_creatures(game)[0].model_copy(update=own)
    rows = [
        Row(min=n, max=n, text=Text(f"Row {n}"), creatures=[Appearance(creature=creature.id)])
        for n in range(1, ROWS + 1)
    ]
    table = Table(
        id=f"table_{game}", name=Text(game), origin=Origin.USER, game=game, dice=f"1d{ROWS}", rows=rows
    )
    edits = {(PICTURE, picture.id): picture, (CREATURE, creature.id): creature, (TABLE, table.id): table}
    store.library.write(Msg("tables.added", name=table.name), edits)
    return table


def play(store, game):
    """Stops in mid-action, with a note that has been edited and every kind of library item in use."""
    party, rng, picture = store.open(store.create(game, game).id), Random(1), portrait()
    for _ in range(INPUTS):
        wander(party, rng, curiosity=0.15)
    while party.position.busy:
        party.proceed()
    party.do(Call("note", text="To be edited"))
    party.edit_note(party.journal.entries(1)[0].id, NOTE)
    party.do(Call("set_portrait", character=next(iter(party.state.characters)), picture=picture.id))
    party.do(Call("use_encounter_table", table=add_own_content(store, game, picture).id))
    while not party.position.busy:
        party.proceed()
    return party


def import_own_world(data, game):
    world = str(Path(data, f"fair_{game}"))
    assert main(["--lang", "it", "world", "new", world, "--game", game]) == 0
    assert main(["--data", data, "import", world]) == 0


def play_campaign(store, game):
    """Stops in mid-action halfway through a thread, with a person and a world of the table's own."""
    party = store.open(store.create(game, f"{game}-campaign").id)
    party.do(Call("start_campaign"))
    own = next(one for one in store.library.items(WORLD, World).values() if one.game == game)
    party.do(Call("add_world", world=own.id))
    party.do(Call("add_person", name=NOTE))
    while not (party.state.tonight and party.state.campaign.evening.played > 2 and party.position.busy):
        party.proceed()
    return party


def described(party):
    return {
        "prompt": party.position.prompt.key,
        "entries": len(party.journal.entries()),
        "state": party.state.as_json(),
    }


def write(folder):
    folder.mkdir(exist_ok=True)
    expected = {}
    with TemporaryDirectory() as data:
        for game in game_ids():
            import_own_world(data, game)
        with Store(Path(data), Random(1)) as store:
            for game in game_ids():
                party = play_campaign(store, game)
                (folder / f"{game}-campaign.ciurma").write_bytes(export_party(store, party.id))
                expected[f"{game}-campaign"] = described(party)
                party = play(store, game)
                first = next(iter(party.state.characters.values()))
                (folder / f"{game}.ciurma").write_bytes(export_party(store, party.id))
                (folder / f"{game}-character.ciurma").write_bytes(export_character(store, game, first))
                expected[game] = described(party)
        shutil.copy(Path(data, FILE_NAME), folder)
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False), "utf-8")


if __name__ == "__main__":
    write(FIXTURES / f"format-{FORMAT}")
