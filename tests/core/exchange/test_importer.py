import subprocess
import sys

import pytest

from app.wording import say
from core.base.message import Refusal
from core.content.creature import CREATURE, Creature
from core.content.table import TABLE, Appearance, Table
from core.engine.actions import Call
from core.exchange import exporting, importer
from tests.core.exchange.readers.files import read

LINKED = "## Marsh\n1. [[Finds]]\n2. [[Ruins]]\n\n## Finds\n1. A boot\n2. A hat\n"


def take(store, content, **options):
    report = read(content, **options)
    importer.store_taken(store.library, importer.Taken(report.tables, report.creatures, report.named_links))
    return report


def by_name(store):
    return {say(table.name): table for table in store.library.items(TABLE, Table).values()}


def test_a_whole_import_is_one_step_of_history(store):
    take(store, LINKED + "\n|Name|HP|\n|-|-|\n|Rat|3|", game="toy")
    assert (len(store.library.ids(TABLE)), len(store.library.ids(CREATURE))) == (2, 1)
    assert say(store.library.undo_label) == "Import: 2 tables and 1 creature"
    store.library.undo()
    assert not (store.library.ids(TABLE) or store.library.ids(CREATURE) or store.library.undo_label)


def test_a_link_finds_a_table_that_was_imported_earlier(store):
    take(store, "d2 Ruins\n1 Tower\n2 Well")
    take(store, LINKED)
    tables = by_name(store)
    assert [row.links for row in tables["Marsh"].rows] == [[tables["Finds"].id], [tables["Ruins"].id]]


def test_a_link_to_a_table_that_was_not_taken_is_dropped(store):
    marsh, finds = read(LINKED).tables
    importer.store_taken(store.library, importer.Taken([marsh], left_tables={marsh.id, finds.id}))
    assert by_name(store)["Marsh"].rows[0].links == []


def test_importing_an_export_adds_copies_that_link_to_one_another(store):
    old = take(store, LINKED).tables
    take(store, exporting.tables_as_csv(old))
    stored = store.library.items(TABLE, Table)
    marsh, finds = sorted(
        (t for t in stored.values() if t not in old), key=lambda t: say(t.name), reverse=True
    )
    assert (len(stored), marsh.rows[0].links) == (4, [finds.id])


def test_tables_exported_apart_from_their_creatures_still_find_them(store):
    [rat], table = read("Name,HP\nRat,3", game="toy").creatures, read(LINKED).tables[1]
    table.rows[0].creatures = [Appearance(creature=rat.id)]
    take(store, exporting.tables_as_csv([table]))
    take(store, exporting.creatures_as_csv([rat]))
    assert (
        store.library.items(CREATURE, Creature)[by_name(store)["Finds"].rows[0].creatures[0].creature] == rat
    )


def test_cancelling_while_storing_stores_nothing(store):
    def cancel(_done, _total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        importer.store_taken(store.library, importer.Taken(read(LINKED).tables), cancel)
    store.library.catch_up()
    assert not store.library.ids(TABLE)


def test_a_path_that_is_no_file(tmp_path):
    for path, cause in ((tmp_path / "gone.csv", "no file"), (tmp_path, "folder")):
        with pytest.raises(Refusal) as caught:
            importer.file_bytes(path)
        assert cause in say(caught.value.reason)


def test_choosing_the_open_database_is_refused_and_loses_no_later_move(store):
    def seen_by_another_process():
        count = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); "
        count += "print(c.execute('SELECT count(*) FROM journal').fetchone()[0]); c.close()"
        return int(subprocess.check_output([sys.executable, "-c", count, store.database.path]))

    party = store.open(store.create("toy", "Crew").id)
    with pytest.raises(Refusal) as refused:
        importer.file_bytes(store.database.path)
    assert ".ciurma" in say(refused.value.reason)
    before = seen_by_another_process()
    party.do(Call("note", text="Land ho"))
    assert seen_by_another_process() == before + 1
