import csv
import unicodedata
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.base.message import LANGUAGES, Text
from core.content.base import Origin
from core.content.creature import Creature, shipped_creatures
from core.content.table import Appearance, Row, Table, shipped_tables
from core.exchange import exporting
from core.games import game_ids
from tests.core.exchange.readers.files import read

PIECES = [
    *"=+-@'\",;|\\*_`<>&#\n\t aä1🐉",
    "###",
    "<br>",
    "&amp;",
    "[[a]]",
    "Source: ",
    "\n|-|\n",
    "true",
    "```",
]
strings = (
    st.lists(st.sampled_from(PIECES), max_size=5).map("".join).map(lambda s: unicodedata.normalize("NFC", s))
)
filled = strings.filter(bool)
texts = (filled | st.fixed_dictionaries(dict.fromkeys(LANGUAGES, filled))).map(Text)
table_rows = st.builds(
    lambda low, more, **fields: Row(min=low, max=low + more, **fields),
    low=st.integers(-9, 20),
    more=st.integers(0, 5),
    text=texts,
    description=texts | st.just(Text()),
    links=st.lists(st.sampled_from(["t0", "toy.loot"]), max_size=2),
    rolls_again=st.integers(0, 2),
    creatures=st.lists(
        st.builds(Appearance, creature=st.just("toy.rat"), count=st.sampled_from(["1", "-1 + 2d4"])),
        max_size=2,
    ),
)
shared = {
    "name": texts,
    "description": texts | st.just(Text()),
    "origin": st.just(Origin.USER),
    "source": strings,
    "licence": strings,
}
tables = st.builds(
    Table,
    id=st.uuids().map(lambda u: u.hex),
    dice=st.sampled_from(["d66", "1d20 - 5"]),
    rows=st.lists(table_rows, max_size=3),
    game=st.sampled_from([None, "toy"]),
    **shared,
)
creatures = st.builds(
    Creature,
    id=st.uuids().map(lambda u: u.hex),
    game=st.just("hackd6"),
    challenge=st.sampled_from([None, 0, 0.125, 1 / 3, 30]),
    habitat=texts,
    stats=st.fixed_dictionaries(
        {},
        optional={
            "attack": st.integers(-2, 9),
            "hp": st.none(),
            "weapon": strings,
            "enhanced": st.booleans(),
        },
    ),
    **shared,
)
TABLE_FORMATS = [exporting.tables_as_csv, lambda listed: exporting.tables_as_markdown(listed, "fi")]
CREATURE_FORMATS = [exporting.creatures_as_csv, exporting.creatures_as_markdown]


def assert_no_formula(text):
    for separator in ",;\t":
        cells = [
            cell for row in csv.reader(StringIO(text[1:], newline=""), delimiter=separator) for cell in row
        ]
        assert not [cell for cell in cells if cell.lstrip(" ").startswith(tuple("=+-@"))]


@given(st.lists(tables, min_size=1, max_size=2))
def test_tables_come_back_unchanged(listed):
    for write in TABLE_FORMATS:
        assert read(write(listed)).tables == listed
    assert_no_formula(exporting.tables_as_csv(listed))


@given(st.lists(creatures, min_size=1, max_size=2))
def test_creatures_come_back_unchanged(listed):
    for write in CREATURE_FORMATS:
        assert read(write(listed)).creatures == listed
    assert_no_formula(exporting.creatures_as_csv(listed))


def as_own(items):
    return [item.model_copy(update={"origin": Origin.USER}) for item in items]


@pytest.mark.parametrize("write", CREATURE_FORMATS)
def test_every_games_shipped_creatures_come_back_from_one_file(write):
    shipped = [creature for game in game_ids() for creature in shipped_creatures(game)]
    report = read(write(shipped))
    assert (report.creatures, report.warnings) == (as_own(shipped), [])


@pytest.mark.parametrize("write", TABLE_FORMATS)
def test_the_shipped_tables_come_back(write):
    shipped = [table for folder in ("common", *game_ids()) for table in shipped_tables(folder)]
    assert read(write(shipped)).tables == as_own(shipped)


def test_how_a_table_draws_comes_back():
    table = shipped_tables("common")[0].model_copy(update={"rerolls_gaps": True, "draws_once": True})
    for text in exporting.tables_as_csv([table]), exporting.tables_as_markdown([table], "en"):
        [back] = read(text).tables
        assert back.rerolls_gaps and back.draws_once


def test_an_export_that_an_italian_spreadsheet_saved_again():
    table = Table(
        id="t",
        name=Text("Città"),
        origin=Origin.USER,
        dice="1d2-2",
        rows=[Row(min=-1, max=0, text=Text("=Oro"))],
    )
    out = StringIO()
    csv.writer(out, delimiter=";").writerows(csv.reader(StringIO(exporting.tables_as_csv([table])[1:])))
    assert read(out.getvalue().encode("cp1252")).tables == [table]
