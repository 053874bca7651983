"""Real files, which are not ours to ship. Each folder's expected.json has their right values."""

import json
from pathlib import Path

import pytest

from app.wording import say
from tests.core.exchange.readers.files import read, rows, warnings

SAMPLES = Path(__file__).parents[5] / "shared" / "samples"
pytestmark = pytest.mark.skipif(not SAMPLES.exists(), reason="../shared/samples is absent")


def cases(folder):
    listing = SAMPLES / folder / "expected.json"
    expected = json.loads(listing.read_bytes()) if listing.exists() else {}
    return [pytest.param(SAMPLES / folder / name, values, id=name) for name, values in expected.items()]


@pytest.mark.parametrize(("path", "expected"), cases("tables"))
def test_tables(path, expected):
    report = read(path.read_bytes())
    table, first = report.tables[0], expected["first_table"]
    # The listing counts a grid once, and here each of its result columns is a table.
    assert len(report.tables) == expected["table_count"] + ("two result columns" in expected["note"])
    assert (say(table.name) or None, len(table.rows)) == (first["name"], first["row_count"])
    assert table.dice == first["dice"].replace("1d6;1d6", "d66")
    for roll, text in first["rolls"].items():
        assert [say(row.text) for row in table.rows if row.min <= int(roll) <= row.max] == [text]
    faults = [say(one) for one in report.warnings if one.id == "importing.in_table"]
    assert len(faults) == bool(first["gaps"]) + bool(first["overlaps"])
    assert all(str(roll) in warnings(report) for roll in first["gaps"] + first["overlaps"])


@pytest.mark.parametrize(("path", "expected"), cases("creatures"))
def test_creatures(path, expected):
    report = read(path.read_bytes(), own_hp=True)
    by_name = {say(one.name): one for one in report.creatures}
    assert len(report.creatures) == expected["row_count"]
    assert [name for name, one in by_name.items() if one.challenge is None] == expected[
        "rows_with_unreadable_cr"
    ]
    for name, values in expected["creatures"].items():
        assert (by_name[name].challenge, by_name[name].stats) == (
            values["cr_value"],
            {"hp": int(values["hp"].split()[0])},
        )
        assert f"{expected['columns']['armour']}: {values['armour']}" in say(by_name[name].description)
    assert all(
        name in warnings(report) for name in expected["rows_with_unreadable_cr"] + expected["duplicate_names"]
    )


@pytest.mark.parametrize(("path", "expected"), [case for case in cases("faults") if case.id != "formulas"])
def test_files_that_are_easily_misread(path, expected):
    found = read(path.read_bytes()).tables
    names = {table.id: say(table.name) for table in found}
    assert len(found) == len(set(names.values())) == len(expected["tables"])
    for table, wanted in zip(found, expected["tables"], strict=True):
        assert wanted.get("name", "") in say(table.name)
        assert (table.dice, rows(table)) == (wanted["dice"], list(map(tuple, wanted["rows"])))
        links = {str(row.min): [names[link] for link in row.links] for row in table.rows if row.links}
        assert links == expected.get("links", {}).get(say(table.name), {})
