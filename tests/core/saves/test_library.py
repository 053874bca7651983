import json

import pytest

from core.base.message import Msg, Refusal, Text
from core.content.table import TABLE, Row, Table
from core.saves.library import CONTENT, PARTIES, Library
from tests.core.saves.test_party import sql

LABEL = Msg("engine.a_change")


def table(rows):
    listed = [Row(min=n, max=n, text=Text(f"Row {n}")) for n in range(1, rows + 1)]
    return Table(id="long", name=Text("Long"), dice=f"1d{rows}", rows=listed)


def write(store, item, kind=CONTENT):
    store.library.write(LABEL, {(TABLE, "long"): item}, kind=kind)


def test_editing_one_cell_stores_a_small_part_of_a_long_table(store):
    edited = table(1000)
    edited.rows[700].text = Text("Changed")
    write(store, table(1000))
    store.library.items(TABLE, Table)
    write(store, edited)
    ((images,),) = sql(store, "SELECT images FROM change ORDER BY number DESC LIMIT 1")
    assert len(json.loads(images)) == 1
    assert len(images) < len(edited.model_dump_json()) / 25
    assert Library(store.database).items(TABLE, Table) == {"long": edited}
    assert store.library.raw(store.library.content_keys()) == {"table/long": edited.as_json()}
    store.library.undo()
    assert store.library.items(TABLE, Table) == {"long": table(1000)}


def test_a_table_that_shrinks_or_goes_leaves_no_pages(store):
    for item, documents in ((table(60), 3), (table(3), 1), (table(60), 3), (None, 0)):
        write(store, item)
        assert len(sql(store, "SELECT key FROM document")) == documents


def test_content_and_the_list_of_parties_are_undone_and_redone_apart(store):
    write(store, table(3))
    write(store, None)
    store.create("toy", "Crew")
    store.library.undo(CONTENT)
    assert (store.library.ids(TABLE), len(store.parties())) == ({"long"}, 1)
    store.create("toy", "Another")
    store.library.redo(CONTENT)
    store.library.undo(PARTIES)
    assert (store.library.ids(TABLE), [party.name for party in store.parties()]) == (set(), ["Crew"])


def test_an_import_is_not_undone_from_under_a_later_edit(store):
    write(store, table(60), PARTIES)
    write(store, table(61))
    with pytest.raises(Refusal, match="undo_later_first"):
        store.library.undo(PARTIES)
