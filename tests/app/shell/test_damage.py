"""Whatever happens to the file, nobody is locked out and nothing passes in silence."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from core.base.message import Msg, Text
from core.content.table import TABLE, Row, Table
from core.engine.actions import Call
from core.saves.store import Store
from core.storage.backups import Reason, back_up, backups
from core.storage.sqlite_file import FILE_NAME
from tests.playing import wander

OVERWRITES = int(os.environ.get("CIURMA_OVERWRITES", "4"))


def garble(ui, mark):
    back_up(ui.folder, Reason.SESSION)
    ui.quit()
    path = ui.folder / FILE_NAME
    path.write_bytes(path.read_bytes().replace(mark, b"\xff" + mark[1:]))
    ui.launch().window.safekeeping.check()
    ui.wait_for_tasks()


@pytest.mark.parametrize(
    ("mark", "named"),
    [
        (b"NOTEMARK", "an entry in the journal of “PARTYMARK”"),
        (b"PARTYMARK", "the party “\ufffdARTYMARK”"),
        (b"SHEETMARK", "characters/c1 in “PARTYMARK”"),
    ],
)
def test_one_bad_byte_is_named_the_rest_opens_and_the_copy_does_not_count_as_good(ui, mark, named):
    ui.start("toy", "PARTYMARK").context.do(Call("note", text="NOTEMARK"))
    ui.context.do(Call("describe_character", character="c1", name="Ada", player="", notes="SHEETMARK"))
    garble(ui, mark)
    assert named in ui.notice
    assert [c.name for c in ui.state.playing()] == ["Ada", "Bo"]
    assert [backup.reason for backup in backups(ui.folder)] == [Reason.FLAWED, Reason.SESSION]
    ui.press("Space")
    assert ui.prompt.key == "approach"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted")
@pytest.mark.parametrize("delete", [lambda folder: (folder / FILE_NAME).unlink(), shutil.rmtree])
def test_a_database_deleted_in_play_is_written_again_with_all_that_was_played(ui, delete):
    ui.start("toy").context.do(Call("note", text="Before"))
    delete(ui.folder)
    ui.context.do(Call("note", text="After"))
    ui.wait_until(lambda: "written it again" in ui.notice)
    ui.restart()
    assert [entry.event.message.values["text"] for entry in ui.party.journal.entries(2)] == [
        "Before",
        "After",
    ]


def test_a_table_deleted_before_a_party_was_made_comes_back_by_undo_on_its_page(ui):
    table = Table(id="own", name=Text("Own"), dice="1d2", rows=[Row(min=1, max=2, text=Text("Fog"))])
    for item in (table, None):
        ui.context.edit_library(Msg("tables.deleted", name=table.name), {(TABLE, "own"): item})
    ui.start("toy").show("tables")
    ui.press("Ctrl+Z")
    assert (ui.context.store.library.ids(TABLE), ui.context.entry.name) == ({"own"}, "Crew")


def rows(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.text_factory = bytes
        return [connection.execute(f"SELECT * FROM {name}").fetchall() for name in ("document", "journal")]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("played"), Random(1)
    with Store(folder, rng) as store:
        for game in ("toy", "hackd6"):
            party = store.open(store.create(game, game).id)
            for _ in range(40):
                wander(party, rng)
    back_up(folder, Reason.SESSION)
    return folder


@pytest.mark.parametrize("seed", range(OVERWRITES))
def test_after_any_overwrite_a_launch_opens_and_names_the_loss_or_offers_a_backup(
    ui, played, seed, record_property
):
    ui.quit()
    shutil.copytree(played, ui.folder, dirs_exist_ok=True)
    path, rng = ui.folder / FILE_NAME, Random(seed)
    data = bytearray(path.read_bytes())
    # Every fourth goes for the start of a page, where SQLite keeps its structure.
    start = rng.randrange(len(data)) if seed % 4 else rng.randrange(0, len(data), 4096) + rng.randrange(100)
    noise = rng.randbytes(min(rng.choice([1, 4, 64, 512, 4096]), len(data) - start))
    data[start : start + len(noise)] = noise
    path.write_bytes(data)

    ui.launch(wait=False).wait_until(lambda: ui.opening.done() or ui.top is not ui.window)
    if ui.top is ui.window:
        ui.window.safekeeping.check()
        ui.wait_for_tasks()
        ui.settle()
        ui.wait_until(lambda: ui.top is not ui.window or not ui.window.safekeeping.recovering)
    if ui.top is not ui.window:
        record_property("outcome", "backup offered")
        ui.wait_for_dialog()
        assert ui.sees("Its parties: hackd6, toy.")
        ui.press("Return")
        ui.wait_until(lambda: ui.window.attached)
        assert (ui.context.entry.name, ui.top) == ("hackd6", ui.window)
        ui.activate(ui.window)
        ui.press("Ctrl+Z")
        assert ui.notice.startswith("Undone")
    elif ui.notice:
        record_property("outcome", "loss named")
        assert ui.notice.startswith("Damaged, and not wholly readable")
    else:
        record_property("outcome", "unharmed" if rows(path) == rows(played / FILE_NAME) else "still reads")
        assert (len(ui.context.store.parties()), ui.context.proceed()) == (2, True)
