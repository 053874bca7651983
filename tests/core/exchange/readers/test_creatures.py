from datetime import datetime

import pytest

from app.wording import say
from core.exchange.readers.report import Kind
from tests.core.exchange.readers.files import read, warnings, workbook

FOUND = [("Goblin", 0.25, {"attack": 1, "defence": 2}), ("Käärme", 2, {"attack": 3, "defence": 1})]
CSV = "Name,CR,ATK,DEF\nGoblin,1/4,1,2\nKäärme,2,3,1\n"
SAME_LIST = {
    "English": CSV,
    "Italian": "nome;GS;ATT;DIF\nGoblin;0,25;1;2\nKäärme;2;3;1".encode("cp1252"),
    "Finnish": "Nimi\tHaastearvo\tHyökkäys\tPuolustus\nGoblin\t¼\t1\t2\nKäärme\t2\t3\t1".encode("utf-16"),
    "titled": "Our monsters,,,\n,,,\n" + CSV.replace("2\nK", "2\n,,,\nName,CR,ATK,DEF\nK"),
    "two headers": "Name,CR,ATK,DEF\nGoblin,1/4,1,2\n\nDEF,ATK,Nimi,HA\n1,3,Käärme,2",
    "reordered": '#,DEF , Challenge (XP),atk,Monster\n1,2.0,"0,25",+1,Goblin\n2,1,2 (450 XP),3E+00, Käärme',
    "Markdown": "# Foes\n|Name|CR|ATK|DEF|\n|-|-|-|-|\n|**Goblin**|0.25|1|2|\n|[[Käärme]]|2|3|1|",
    "workbook": workbook(
        Foes=[
            [],
            [None, "Name", "CR", "ATK", "DEF"],
            [None, "Goblin", 0.25, 1, 2],
            [None, "Käärme", 2.0, "3", 1],
        ]
    ),
}


def found(report):
    return [(say(one.name), one.challenge, one.stats) for one in report.creatures]


@pytest.mark.parametrize("content", SAME_LIST.values(), ids=SAME_LIST)
def test_a_list_as_people_save_it_gives_the_same_creatures(content):
    report = read(content)
    assert (found(report), report.tables, warnings(report)) == (FOUND, [], "")


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("½", 0.5),
        ("1½", 1.5),
        ("1/8", 0.125),
        ("0,125", 0.125),
        (".5", 0.5),
        ("CR 3", 3),
        ("２", 2),
        ("0", 0),
    ],
)
def test_challenge_ratings(cell, value):
    assert found(read(f"Name;CR\nRat;{cell}")) == [("Rat", value, {})]


@pytest.mark.parametrize(
    "cell", ["", "-", "n/a", "NaN", "inf", "#REF!", "about 2", "2-3", "-1", "1/0", "1e99"]
)
def test_a_creature_with_an_unreadable_challenge_comes_in_and_is_listed(cell):
    report = read(f"Name;CR\nRat;{cell}\nBat;1")
    assert found(report) == [("Rat", None, {}), ("Bat", 1, {})]
    assert warnings(report).startswith("Rat: the challenge rating") and len(report.warnings) == 1


@pytest.mark.parametrize("cell", ["4-Jan", "01-apr", "1.4.", "04/01/2025", "45661", datetime(2025, 1, 4)])
def test_a_challenge_that_became_a_date(cell):
    report = read(workbook(Foes=[["Name", "CR"], ["Rat", cell]]))
    assert found(report) == [("Rat", None, {})]
    assert "into the date" in warnings(report)


def test_the_files_hp_are_taken_only_when_asked_for():
    content = "Nome;GS;Punti Ferita\nDrago;14;195 (17d12 + 85)\nTitano;30;1.500"
    report = read(content)
    assert [one.stats for one in report.creatures] == [{}, {}]
    assert report.offers_hp and "195" in say(report.creatures[0].description)
    assert [one.stats for one in read(content, own_hp=True).creatures] == [{"hp": 195}, {"hp": 1500}]


def test_a_game_that_does_not_work_hp_out_takes_them():
    assert found(read("Name,HP\nRat,3", game="toy")) == [("Rat", None, {"hp": 3})]


def test_what_finds_no_field_is_kept_in_the_description():
    report = read("Name,CR,AC,Armour,Notes\nRat,0,12,17,Bites")
    assert found(report) == [("Rat", 0, {})]
    assert say(report.creatures[0].description) == "Bites\nAC: 12\nArmour: 17"
    assert "“17”" in warnings(report)


def test_rows_that_are_left_out_or_doubtful_are_named():
    report = read("Name,CR,ATK\nRat,0,25,1\n,3,3\nBat,1,1\nBat,2,2\nTotal,6,7")
    assert found(report) == [("Rat", None, {}), ("Bat", 1, {"attack": 1}), ("Bat", 2, {"attack": 2})]
    for cause in ("more cells", "no name", "a total", "2 creatures have this name"):
        assert cause in warnings(report)


def test_the_column_mapper():
    content = "Beast,Level,Bite,Page\nRat,1/2,2,14\nBat,1,3,15"
    unmapped = read(content, kind=Kind.CREATURES)
    assert (unmapped.creatures, [column.example for column in unmapped.columns]) == (
        [],
        ["Rat", "1/2", "2", "14"],
    )
    chosen = dict(
        zip((c.key for c in unmapped.columns), ["name", "challenge", "stats.attack", "skip"], strict=True)
    )
    report = read(content, kind=Kind.CREATURES, columns=chosen)
    assert found(report) == [("Rat", 0.5, {"attack": 2}), ("Bat", 1, {"attack": 3})]
    assert not report.creatures[0].description


def test_a_workbook_of_creatures_and_tables():
    report = read(
        workbook(Foes=[["Name", "CR"], ["Rat", 0]], Loot=[[1, "Rope"], [2, "Tea"]], Notes=[["Ask"], ["Buy"]])
    )
    assert (found(report), [say(table.name) for table in report.tables]) == ([("Rat", 0, {})], ["Loot"])
    assert "Notes" in warnings(report)
