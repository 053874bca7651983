import json

import pytest

from app.wording import say
from tests.core.exchange.readers.files import read, refusal, rows, tables, warnings

ID = "a1B2c3D4e5F6g7H8"


def roll_table(*results, **more):
    ranged = [{"range": [n, n], "weight": 7, **result} for n, result in enumerate(results, 1)]
    return {"name": "Loot", "formula": f"1d{len(results)}", "results": ranged, **more}


FINDS = {**roll_table({"text": "A boot"}, {"text": "A hat"}), "name": "Finds", "_id": ID}
VERSIONS = {
    "0.6": (
        {"type": 0, "text": "Rope", "resultId": ""},
        {"type": 1, "text": "Finds", "collection": "RollTable", "resultId": ID},
    ),
    "10": (
        {"type": 0, "text": "Rope"},
        {"type": 2, "text": "Finds", "documentCollection": "world.pack", "documentId": ID},
    ),
    "12": (
        {"type": "text", "text": "<p>Rope</p>"},
        {"type": "text", "text": f"@UUID[RollTable.{ID}]{{Finds}}"},
    ),
    "13": (
        {"type": "text", "name": "", "description": "<p>Rope</p>"},
        {
            "type": "document",
            "name": "Finds",
            "description": "",
            "documentUuid": f"Compendium.a.b.RollTable.{ID}",
        },
    ),
}
WRAPPINGS = {
    "list": json.dumps,
    "lines": lambda listed: "\n".join(map(json.dumps, listed)),
    "adventure": lambda listed: json.dumps({"name": "Marsh", "tables": listed}, indent=2),
}


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
@pytest.mark.parametrize("results", VERSIONS.values(), ids=VERSIONS)
def test_every_foundry_version_with_a_link_to_another_table(results, wrap):
    report = read(wrap([roll_table(*results), FINDS]))
    loot, finds = report.tables
    assert (loot.dice, rows(loot)) == ("1d2", [(1, 1, "Rope"), (2, 2, "Finds")])
    assert [row.links for row in loot.rows] == [[], [finds.id]]
    assert warnings(report) == ""


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("[[2d4]] pirates", "2d4 pirates"),
        ("[[/r 1d6*10 # coins]]", "1d6*10 coins"),
        ("[[/gmr 1d4[fire]]]{1d4[fire] burns}", "1d4[fire] burns"),
        (f"[[/roll 1d6]]{{wolves}} and @Compendium[dnd5e.monsters.{ID}]{{a bear}}", "1d6 wolves and a bear"),
        ("@Actor[Old Tom] is &amp;Reference[prone]", "Old Tom is prone"),
        ("<h2>Fish&nbsp;&amp; chips</h2><p>1 <b>&lt;</b> 2 < 3</p>", "Fish & chips\n1 < 2 < 3"),
        ("half \ud83d pair", "half pair"),
    ],
)
def test_foundry_markup_becomes_plain_text(written, text):
    assert tables(json.dumps(roll_table({"text": written})))[0][2] == [(1, 1, text)]


def test_a_v13_result_with_a_name_and_a_description():
    [row] = read(json.dumps(roll_table({"name": "Rope", "description": "<p>Frayed</p>"}))).tables[0].rows
    assert (say(row.text), say(row.description)) == ("Rope", "Frayed")


def test_weights_count_only_without_ranges():
    content = {"name": "Loot", "results": [{"text": "A", "weight": 3}, "B"]}
    assert tables(json.dumps(content)) == [("Loot", "1d4", [(1, 3, "A"), (4, 4, "B")])]


@pytest.mark.parametrize("bounds", [[None, 2], ["n/a", 2], [float("inf"), 2], [1.5, 2], [2], {"a": 1}, None])
def test_a_broken_range_is_named(bounds):
    report = read(json.dumps(roll_table({"text": "A"}, {"text": "Lost", "range": bounds})))
    assert rows(report.tables[0]) == [(1, 1, "A")]
    assert "Lost" in warnings(report)


def test_a_formula_that_only_foundry_can_roll():
    report = read(json.dumps(roll_table({"text": "A"}, {"text": "B"}, formula="1d2 + @level")))
    assert report.tables[0].dice == "1d2"
    assert "@level" in warnings(report)


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_datasworn(version):
    old = version == "0.0.10"

    def row(low, high, text, **more):
        bounds = {"min": low, "max": high}
        return {**(bounds if old else {"roll": bounds if low else None}), "text": text, **more}

    def oracle(name, path, *listed):
        return {"_id": prefix + path, "name": name, "dice": "1d6", "rows": listed}

    prefix = "zine/oracles/" if old else "oracle_rollable:zine/"
    first = oracle(
        "Peril",
        "sea/peril",
        row(None, None, "At night"),
        row(
            1,
            2,
            "__Storm__",
            text2="Wet",
            oracle_rolls=[{"oracle": prefix + "sea/reef/peril", "number_of_rolls": 2}],
        ),
        row(3, 4, f"[Reef]({'id:' if old else 'datasworn:'}{prefix}sea/reef/peril)"),
        row(5, 6, "Both", oracle_rolls=[{"oracle": None, "number_of_rolls": 2}]),
    )
    reef = {"name": "Reef", "contents": {"peril": oracle("Peril", "sea/reef/peril", row(1, 6, "Rocks"))}}
    package = {"datasworn_version": version, "title": "Zine", "authors": [{"name": "Crew"}], "license": "CC0"}
    report = read(
        json.dumps(
            {
                **package,
                "oracles": {
                    "sea": {"name": "Sea", "contents": {"peril": first}, "collections": {"reef": reef}}
                },
            }
        )
    )
    sea, inner = report.tables
    assert [say(table.name) for table in report.tables] == ["Sea: Peril", "Reef: Peril"]
    assert rows(sea) == [(1, 2, "Storm"), (3, 4, "Reef"), (5, 6, "Both")]
    assert [(one.links, one.rolls_again) for one in sea.rows] == [
        ([inner.id] * 2, 0),
        ([inner.id], 0),
        ([], 2),
    ]
    assert (say(sea.rows[0].description), inner.source, inner.licence) == ("Wet", "Zine, Crew", "CC0")
    assert "At night" in say(sea.description)
    assert warnings(report) == ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"name": "Loot",\n"results": [1, 2,]}', "line 2"),
        ('{"name": "Lo', "line 1"),
        ('{"name": "A package"}', "no Foundry"),
        ("[\n1,\n2\n]", "no Foundry"),
        ('{"n": ' + "9" * 5000 + "}", "digits"),
    ],
)
def test_other_json_is_refused(content, cause):
    assert cause in refusal(content)
