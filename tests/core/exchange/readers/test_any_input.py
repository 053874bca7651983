"""Whatever a reader is given, it gives results that can be stored, or a refusal that can be worded."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.wording import say
from core.base.message import Refusal
from core.exchange.readers.limits import MAX_BYTES, MAX_UNPACKED_BYTES
from core.exchange.readers.reading import read_content
from core.exchange.readers.report import Kind
from core.tables.checks import row_chances
from tests.core.exchange.readers.files import read, refusal, workbook

PIECES = (
    "1|2|3|0|00|-1|1-2|3–6|10+|2-|1;1-3|1,2"
    "|1/4|0,25|4-Jan|45661|²|٣|1e9|999999999|d6|2d6|d66|d0|1d6;1d6|Roll|Min|Max|Weight"
    "|Result|Table|Notes|Name|CR|ATK|HP|table id|creature id|dice|game|toy"
    '|stats.hp|Source: x|Rat|###|# H|---|- |1. |"|**|[[a]]|[a](b)|<br>|\\| |'
)
cells = st.sampled_from(PIECES.split("|")) | st.text(max_size=4)
grids = st.lists(st.lists(cells, max_size=5), max_size=7)
HEADERS = [
    "",
    "d6,Result",
    "d6,A,d6,A",
    "Min,Max,Text",
    "Weight,Result",
    "Name,CR,ATK,HP",
    "table id,dice,min,max,result",
    "creature id,game,name,stats.hp",
]
KEYS = (
    "name formula results range text description weight type rows roll min max dice "
    "oracle_rolls oracle number_of_rolls _id _source authors license documentUuid rangeL flags"
)
scalars = st.none() | st.booleans() | st.integers(-5, 10**20) | st.floats() | cells
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=6,
)
objects = st.dictionaries(st.sampled_from(KEYS.split()), values, max_size=4)


def survives(content, **options):
    try:
        report = read(content, **options)
    except Refusal as refused:
        assert say(refused.reason)
        return
    for item in (*report.tables, *report.creatures):
        assert type(item).model_validate_json(item.model_dump_json()) == item
    for table in report.tables:
        assert len(row_chances(table)) == len(table.rows)


@given(st.binary(max_size=60) | st.text().map(str.encode))
def test_bytes_and_text(content):
    survives(content)


@settings(max_examples=200)
@given(st.sampled_from(HEADERS), grids, st.sampled_from(",;\t|"), st.sampled_from([None, *Kind]))
def test_csv(header, grid, separator, kind):
    survives("\n".join(map(separator.join, [header.split(","), *grid])), kind=kind)


@settings(max_examples=200)
@given(grids, st.sampled_from(["", " ", "\n"]))
def test_lines(grid, space):
    survives("\n".join(map(space.join, grid)))


@given(st.sampled_from(HEADERS), grids, grids)
def test_markdown(header, prose, grid):
    table = [f"|{'|'.join(row)}|" for row in [header.split(","), ["-"], *grid]]
    survives("\n".join([*map(" ".join, prose), *table]))


@given(objects, st.lists(objects, max_size=3), st.sampled_from(["results", "rows"]))
def test_json(table, listed, member):
    survives(
        json.dumps(
            {
                "formula": "1d2",
                **table,
                member: [{"range": [1, 1], "min": 1, "max": 1, **row} for row in listed],
            }
        )
    )


BOOK = workbook(Loot=[["d2", "Result"], [1, "Rope"], [2, "Tea"]])


def repacked(change):
    out = BytesIO()
    with ZipFile(BytesIO(BOOK)) as old, ZipFile(out, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return out.getvalue()


@settings(max_examples=40)
@given(st.integers(0, 900), cells)
def test_a_damaged_workbook(place, cell):
    survives(repacked(lambda sheet: sheet[:place] + cell.encode() + sheet[place + 1 :]))
    survives(BOOK[: place * 5] + cell.encode() + BOOK[place * 5 + 1 :])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"x" * (MAX_BYTES + 1), "32 MB"),
        (lambda: repacked(lambda sheet: sheet + b" " * MAX_UNPACKED_BYTES), "128 MB"),
        (lambda: repacked(lambda sheet: sheet.replace(b'r="3"', b'r="999999999"')), "lines"),
        (lambda: repacked(lambda sheet: b'<!DOCTYPE a [<!ENTITY b "c">]>' + sheet), "damaged"),
        (lambda: repacked(lambda sheet: sheet.replace(b"<c ", b"<c/>" * 900_000 + b"<c ")), "cells"),
        (lambda: "1 a\n" * 200_001, "200000 rows"),
        (lambda: json.dumps({"formula": "1d2", "results": [{}] * 200_001}), "200000 rows"),
        (lambda: "[" * 100_000, "100 levels"),
        (lambda: '{"a":' * 101 + "1" + "}" * 101, "100 levels"),
        (lambda: "1,a\n" * 1_000_001, "lines"),
        (lambda: "1" + ",a" * 1000, "columns"),
    ],
)
def test_past_a_limit_the_refusal_states_it(make, cause):
    assert cause in refusal(make())


def test_progress_rises_and_can_stop_the_reading():
    class Stop(BaseException):
        pass

    told = []

    def progress(done, total):
        told.append(done / total)
        if done > total / 2:
            raise Stop

    with pytest.raises(Stop):
        read_content("".join(f"{n},Thing\n" for n in range(1, 3000)).encode(), progress=progress)
    assert told == sorted(told) and len(set(told)) > 5
