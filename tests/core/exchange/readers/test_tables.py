from datetime import datetime

import pytest

from app.wording import say
from tests.core.exchange.readers.files import read, refusal, rows, tables, warnings, workbook

LOOT = [(1, 2, "Rope"), (3, 5, "Tea, käärme"), (6, 6, "2d4 città")]
CSV = 'd6,Result\n1-2,Rope\n3-5,"Tea, käärme"\n6,2d4 città\n'

SAME_TABLE = {
    "csv": CSV,
    "semicolons": "d6;Result\n1-2;Rope\n3-5;Tea, käärme\n6;2d4 città",
    "tabs": "Tiro\tRisultato\n1–2\tRope\n3—5\tTea, käärme\n6\t2d4 città\n",
    "pipes": "01-02|Rope\n03-05|Tea, käärme\n06|2d4 città",
    "fenced pipes": "| 1-2 | Rope |\n| 3-5 | Tea, käärme |\n| 6 | 2d4 città |",
    "missing quotes": "d6,Result\n1-2,Rope\n3-5,Tea, käärme\n6,2d4 città",
    "missing quotes and header": "1-2,Rope\n3-5,Tea, käärme\n6,2d4 città",
    "spaces": 'd6, Result\n1 - 2, Rope\n3 - 5, "Tea, käärme"\n6, 2d4 città\n',
    "title and empty rows": "Loot,\n,\n" + CSV.replace("Rope\n", "Rope\n,\n\n") + ",\n,\n",
    "declared separator": "sep=,\n" + CSV,
    "code fence": f"```csv\n{CSV}```\n",
    "reversed": 'Result,d6\nRope,1-2\n"Tea, käärme",3-5\n2d4 città,6',
    "offset": '\n,,d6,Result\n,,1-2,Rope\n,,3-5,"Tea, käärme"\n,,6.0,2d4 città',
    "unknown header": "Numero;Bottino\n1-2;Rope\n3-5;Tea, käärme\n6;2d4 città",
    "min and max": "min;max;text\n1;2;Rope\n3;5;Tea, käärme\n6;6;2d4 città",
    "max and min": "text;max;min\nRope;2;1\nTea, käärme;5;3\n2d4 città;6;6",
    "bare min and max": "1;2;Rope\n3;5;Tea, käärme\n6;6;2d4 città",
    "weights": "Weight;Result\n2;Rope\n3;Tea, käärme\n1;2d4 città",
    "remarks": "d6;Result;Remarks\n1-2;Rope;ok\n3-5;Tea, käärme;ok\n6;2d4 città;",
    "an unheaded remark": "1-2;Rope;ok\n3-5;Tea, käärme;ok\n6;2d4 città;ok",
    "result on the next row": "d6;Result\n1-2;\n;Rope\n3-5;Tea, käärme\n6;\n2d4 città",
    "repeated header": "d6;Result\n1-2;Rope\nd6;Result\n3-5;Tea, käärme\n6;2d4 città",
    "text": "d6 Loot\n1-2 Rope\n3-5 Tea, käärme\n6 2d4 città",
    "text with marks": "Loot (1d6)\n\n1-2: Rope\n3-5. Tea, käärme\n6) 2d4 città",
    "text with tabs": "d6 Loot\n1-2\tRope\n3-5\tTea, käärme\n6\t2d4 città",
    "text with dashes": "1-2 - Rope\n3-5 - Tea, käärme\n6 - 2d4 città",
    "text with lists": "1, 2 Rope\n3, 4, 5 Tea, käärme\n6 2d4 città",
    "text with open ends": "d6\n2 or less Rope\n3 to 5 Tea, käärme\n6+ 2d4 città",
    "tight dashes": "Roll Result\n1-2-Rope\n3-5Tea, käärme\n6 2d4 città",
    "counts": "d6;No.;Result\n1-2;;Rope\n3-5;-;Tea, käärme\n6;2d4;città",
    "on its side": "|1-2|3-5|6|\n|-|-|-|\n|Rope|Tea, käärme|2d4 città|",
    "labelled on its side": "Loot\nd6;1-2;3-5;6\nResult;Rope;Tea, käärme;2d4 città",
    "a stray cell": "|d6|A|\n|-|-|\n|1-2|Rope|ours|\n|3-5|Tea, käärme|\n|6|2d4 città|",
    "next line": "d6 Loot\n1-2\nRope\n3-5\nTea, käärme\n6\n2d4 città",
    "next paragraph": "Loot\n\n1-2\n\nRope\n\n3-5\n\nTea, käärme\n\n6\n\n2d4 città\n",
    "wrapped": "1-2 Rope\n3-5 Tea,\nkäärme\n6 2d4\n   città",
    "wide digits": "１－２ Rope\n３－５\xa0Tea, käärme\n６ 2d4 città",
    "bullets": "## Loot\n\n- **1-2:** Rope\n- **3–5** Tea, käärme\n- 6: *2d4* città\n",
    "markdown": "|d6|Loot|\n|:-:|--|\n|**1-2**|[[Gear/Rope]]|\n|3-5|Tea, käärme|\n|6|`dice: 2d4` città|",
    "bare markdown": "d6 | Loot\n--- | ---\n1-2 | Rope\n3-5 | Tea, käärme\n6 | 2d4 città",
    "callout": "> [!note] Loot\n> |d6|x|\n> |-|-|\n> |1-2|Rope|\n> |3-5|Tea, käärme|\n> |6|2d4 città|",
    "side by side": "|d6|Loot|d6|Loot|\n|-|-|-|-|\n|1-2|Rope|6|2d4 città|\n|3-5|Tea, käärme|||",
    "workbook": workbook(
        Sheet1=[["Loot"], [], ["d6", "Result"], ["1-2", "Rope"], ["3-5", "Tea, käärme"], [6, "2d4 città"]]
    ),
    "old Mac": CSV.replace("\n", "\r").encode("mac_roman"),
    **{
        encoding: CSV.replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850")
    },
    "separate accents": CSV.replace("ä", "a\u0308"),
}


@pytest.mark.parametrize("content", SAME_TABLE.values(), ids=SAME_TABLE)
def test_a_file_as_people_save_it_gives_the_same_table(content):
    report = read(content)
    assert [(table.dice.removeprefix("1"), rows(table)) for table in report.tables] == [("d6", LOOT)]
    assert warnings(report) == ""


@pytest.mark.parametrize(
    ("ranges", "dice", "spans"),
    [
        ("01-05 06-95 96–00", "1d100", [(1, 5), (6, 95), (96, 100)]),
        ("01-50 51-99 00", "1d100", [(1, 50), (51, 99), (100, 100)]),
        ("1-5 6-9 0", "1d10", [(1, 5), (6, 9), (10, 10)]),
        ("2-6 7-9 10+", "2d6", [(2, 6), (7, 9), (10, 12)]),
        ("6- 7-9 10+", "2d6", [(2, 6), (7, 9), (10, 12)]),
        ("3-10 11-18", "3d6", [(3, 10), (11, 18)]),
        ("-3--1 0 1-2", "1d6-4", [(-3, -1), (0, 0), (1, 2)]),
        ("−4–−2 −1–+1 +2–+4", "1d9-5", [(-4, -2), (-1, 1), (2, 4)]),
        ("11-36 41-66", "d66", [(11, 36), (41, 66)]),
        ("1-30 31-66", "1d066", [(1, 30), (31, 66)]),
        ("111-366 411-666", "1d6*100+1d6*10+1d6", [(111, 366), (411, 666)]),
        ("1-2;1-3 1-2;4-6 3-6;1-6", "d66", [(11, 13), (21, 23), (14, 16), (24, 26), (31, 66)]),
    ],
)
@pytest.mark.parametrize("separator", [" ", ",", "\n"])
def test_ranges_and_the_dice_that_they_imply(ranges, dice, spans, separator):
    report = read("\n".join(f"{written}{separator}Thing" for written in ranges.split()))
    assert [(table.dice, [row[:2] for row in rows(table)]) for table in report.tables] == [(dice, spans)]
    assert warnings(report) == ""


def test_percentile_dice_show_100_as_00():
    assert tables("d100,Result\n00-49,Low\n50-99,High")[0][2] == [
        (1, 49, "Low"),
        (100, 100, "Low"),
        (50, 99, "High"),
    ]


def test_a_d66_in_two_columns():
    [(_, dice, found)] = tables("d6,d6,Result\n1-3,1-3,A\n,4-6,B\n4-6,1-3,C\n,4-6,D")
    assert (dice, found[0], found[-1], len(found)) == ("d66", (11, 13, "A"), (64, 66, "D"), 12)


def test_gaps_and_overlaps_are_warned_of_and_kept():
    report = read("d10 Holes\n1-3 A\n3-5 B\n8-10 C")
    assert rows(report.tables[0]) == [(1, 3, "A"), (3, 5, "B"), (8, 10, "C")]
    assert "6–7" in say(report.warnings[0]) and "3" in say(report.warnings[1])


@pytest.mark.parametrize(
    "dates",
    [
        ("4-Jan", "12-May"),
        ("01-apr", "05-dic"),
        ("2025-01-04", "2025-05-12"),
        ("1.4.2025", "5.12.2025"),
        ("45661", "45789"),
    ],
)
@pytest.mark.parametrize("separator", ",\t")
def test_a_date_is_named_and_mended_where_its_neighbours_prove_the_range(dates, separator):
    report = read(f"d20,Result\n{dates[0]},A\n{dates[1]},B\n13-20,C".replace(",", separator))
    assert rows(report.tables[0]) == [(1, 4, "A"), (5, 12, "B"), (13, 20, "C")]
    assert warnings(report).count("into the date") == 2


def test_a_date_is_never_guessed():
    report = read(
        workbook(Loot=[["d20", "Result"], ["1-2", "A"], [datetime(2025, 7, 9), "B"], ["13-20", "C"]])
    )
    assert (say(report.tables[0].name), rows(report.tables[0])) == ("Loot", [(1, 2, "A"), (13, 20, "C")])
    assert "“B” into the date “2025-07-09”" in warnings(report)


@pytest.mark.parametrize("row", ["x,Lost", ",Lost", "Lost", "#REF!,Lost"])
def test_a_row_without_a_range_is_named(row):
    report = read(f"d4,Result\n1-2,A\n{row}\n3-4,B\n{row}")
    assert rows(report.tables[0]) == [(1, 2, "A"), (3, 4, "B")]
    assert warnings(report).count("Lost") == 2


def test_a_mistyped_first_range_is_not_a_header():
    assert "“1 2” is not a range" in warnings(read("1 2|Rope\n3-4|Tea\n5|Hat\n6|Boot"))


def test_quotes_that_do_not_enclose_a_cell_stay():
    found = tables('d4,Result\n1,"Halt!" cries a guard\n2,"Unclosed\n3,A 10\' pole\n4,2d6')
    assert [text for *_, text in found[0][2]] == ['"Halt!" cries a guard', '"Unclosed', "A 10' pole", "2d6"]


def test_each_result_column_makes_a_table():
    assert tables("Weather\nd2,Summer,Winter\n1,Sun,Snow\n2,Rain,Ice") == [
        ("Weather: Summer", "d2", [(1, 1, "Sun"), (2, 2, "Rain")]),
        ("Weather: Winter", "d2", [(1, 1, "Snow"), (2, 2, "Ice")]),
    ]


def test_each_range_column_makes_a_table():
    assert tables("|Day|Night|Encounter|\n|-|-|-|\n|1-4|1|Deer|\n|—|2-5|Wolf|\n|5-6|6|Bear|") == [
        ("Day", "1d6", [(1, 4, "Deer"), (5, 6, "Bear")]),
        ("Night", "1d6", [(1, 1, "Deer"), (2, 5, "Wolf"), (6, 6, "Bear")]),
    ]


def test_different_tables_side_by_side_and_above_one_another():
    assert tables("d2,Hat,,d3,Gold\n1,Cap,,1,1\n2,Fez,,2,2\n,,,3,3\n\nBoots\nd2,Result\n1,Left\n2,Right") == [
        ("Hat", "d2", [(1, 1, "Cap"), (2, 2, "Fez")]),
        ("Gold", "d3", [(1, 1, "1"), (2, 2, "2"), (3, 3, "3")]),
        ("Boots", "d2", [(1, 1, "Left"), (2, 2, "Right")]),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "1 A 4 D\n2 B 5 E\n3 C 6 F",
        "1. A\t4. D\n2. B\t5. E\n3. C\t6. F",
        "d6\n1 A 3 C 5 E\n2 B 4 D 6 F",
        "1,A,4,D\n2,B,5,E\n3,C,6,F",
        "| | | |\n|-|-|-|\n|1. A|2. B|3. C|\n|4. D|5. E|6. F|",
        "## d6\n|A|B|C|\n|-|-|-|\n|D|E|F|",
    ],
)
def test_a_table_that_is_folded_into_columns(content):
    assert [listed for *_, listed in tables(content)] == [
        [(n, n, text) for n, text in enumerate("ABCDEF", 1)]
    ]


def test_a_title_in_the_place_of_a_header():
    content = (
        "## Gear (d4)\n|Hats||||\n|-|-|-|-|\n|1|A|3|C|\n|2|B|4|D|\n\n|Boots|||\n|-|-|-|\n|1|2|3-4|\n|E|F|G|"
    )
    assert [(name, dice, len(listed)) for name, dice, listed in tables(content)] == [
        ("Hats", "d4", 4),
        ("Boots", "d4", 3),
    ]


def test_columns_that_are_lined_up_with_spaces():
    assert tables("d2  Summer     Winter\n1   Sun        Snow\n2   Hard rain  Ice") == [
        ("Summer", "d2", [(1, 1, "Sun"), (2, 2, "Hard rain")]),
        ("Winter", "d2", [(1, 1, "Snow"), (2, 2, "Ice")]),
    ]


def test_an_empty_result_and_a_footer_are_named():
    report = read("1-2 Rope\n3-4\n5-6 Tea\nPage 12")
    assert rows(report.tables[0]) == [(1, 2, "Rope"), (3, 4, ""), (5, 6, "Tea")]
    assert "Page 12" in warnings(report) and "3-4 has no result" in warnings(report)


def test_a_column_may_name_the_table():
    found = tables("Table,Roll,Result\nHat,1,Cap\nHat,2,Fez\nBoots,1,Left\nBoots,2,Right")
    assert [(name, len(listed)) for name, _, listed in found] == [("Hat", 2), ("Boots", 2)]


def test_an_encounter_table_is_not_a_creature_list():
    report = read("d2,Creature,CR\n1,Rat,0\n2,Wolf,1")
    assert (rows(report.tables[0]), report.creatures) == ([(1, 1, "Rat"), (2, 2, "Wolf")], [])


def test_prices_are_not_ranges():
    report = read("Item,Cost\nRope,1\nLamp,5\nTent,20")
    assert rows(report.tables[0]) == [(1, 1, "Rope"), (2, 2, "Lamp"), (3, 3, "Tent")]
    assert "no ranges" in warnings(report)


def test_descriptions_source_and_licence():
    [table] = read(
        "d2 Loot\n### On a body\n1 Rope ### Frayed\n2 Tea\n\nSource: Our zine\nLicense: CC0"
    ).tables
    assert (say(table.description), table.source, table.licence) == ("On a body", "Our zine", "CC0")
    assert (say(table.rows[0].text), say(table.rows[0].description)) == ("Rope", "Frayed")


def test_lists_under_dice_titles():
    assert tables(
        "Dungeons\n\nd2 It is a...\nTomb.\n2d4 caves.\n\nd3 Held by...\n\n3 orcs\n\n1-4 rats\n\nNobody"
    ) == [
        ("It is a...", "d2", [(1, 1, "Tomb."), (2, 2, "2d4 caves.")]),
        ("Held by...", "d3", [(1, 1, "3 orcs"), (2, 2, "1-4 rats"), (3, 3, "Nobody")]),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "1 - 3 orcs\n2 - 10 coins\n3 - Rain",
        "1\n3 orcs\n2\n10 coins\n3\nRain",
        "1. 3 orcs\n1. 10 coins\n1. Rain",
        "1 3 orcs\n2 10 coins\n3 Rain",
        "3 orcs\n10 coins\nRain",
        "Result\n3 orcs\n10 coins\nRain",
    ],
)
def test_a_count_in_a_result_is_not_a_range(content):
    assert tables(content) == [("", "1d3", [(1, 1, "3 orcs"), (2, 2, "10 coins"), (3, 3, "Rain")])]


def test_an_english_article_is_not_an_italian_range():
    assert tables("1 a 10 foot pole\n2 a hat")[0][2] == [(1, 1, "a 10 foot pole"), (2, 2, "a hat")]
    assert tables("1 a 10 Corda\n11 a 20 Tè")[0][2] == [(1, 10, "Corda"), (11, 20, "Tè")]


def test_tables_in_text_are_told_apart_by_their_numbering():
    found = tables("Hats\n1. Cap\n2. Fez\nBoots\n1. Left\n2. Right\n\nd2 Belts\n1 Thin\n2 Wide")
    assert [(name, [text for *_, text in listed]) for name, _, listed in found] == [
        ("Hats", ["Cap", "Fez"]),
        ("Boots", ["Left", "Right"]),
        ("Belts", ["Thin", "Wide"]),
    ]


NOTE = """---
title: Marsh
source: "Our zine"
license: CC-BY-4.0
---
Some prose, with a comma.

## Encounters
Roll 2d4 each night.

| Roll | Result |
|------|--------|
| 2-4 | A find: [[#Finds\\|treasure]] |
| 5-7 | **Fog** \\| mist<br>and rain |
| 8+ | Roll twice |

## Finds
1. A boot
   - It leaks.
2. See [[Ruins]]

## Prices
| Item | Cost |
|--|--|
| Rope | 1 gp |
| Lamp | 5 gp |
"""


def test_an_obsidian_note():
    report = read(NOTE)
    encounters, finds = report.tables
    assert (say(encounters.name), encounters.dice, say(finds.name), finds.dice) == (
        "Encounters",
        "2d4",
        "Finds",
        "1d2",
    )
    assert rows(encounters) == [
        (2, 4, "A find: treasure"),
        (5, 7, "Fog | mist\nand rain"),
        (8, 8, "Roll twice"),
    ]
    assert (encounters.rows[0].links, encounters.rows[2].rolls_again) == ([finds.id], 2)
    assert (finds.source, finds.licence, say(finds.rows[0].description)) == (
        "Our zine",
        "CC-BY-4.0",
        "- It leaks.",
    )
    assert [(link.table, link.row, link.name) for link in report.named_links] == [(finds.id, 1, "Ruins")]
    assert "Prices" in warnings(report)


def test_a_guessed_encoding_is_named():
    report = read("|d2|Ferita|\n|-|-|\n|1|Città più|\n|2|Perché|".encode("cp1252"))
    assert rows(report.tables[0]) == [(1, 1, "Città più"), (2, 2, "Perché")]
    assert report.encoding == "cp1252" and "Windows-1252" in say(report.notes)


@pytest.mark.parametrize(("text", "encoding"), [("Łódź", "cp1250"), ("Дракон", "cp1251"), ("竜", "cp932")])
def test_a_chosen_encoding_overrules_the_guess(text, encoding):
    report = read(f"d2,Result\n1,{text}\n2,B".encode(encoding), encoding=encoding)
    assert (rows(report.tables[0])[0], report.notes) == ((1, 1, text), [])


def test_letters_that_fit_no_encoding_are_warned_of():
    assert "\ufffd" in warnings(read(CSV.encode().replace("à".encode(), b"\xe0"), encoding="utf-8"))


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("1d6*10 or 2d6*10 coins", "1d6*10 or 2d6*10 coins"),
        ("***Very* old** ==rum==", "Very old rum"),
        ("<name> &amp; salt&notes <b title='x'>too</b>", "<name> & salt&notes too"),
        ("[A map](https://example.org/a_(b)) ![of it](a.png)", "A map of it"),
        ("\\*stars\\* and `a_b_`", "*stars* and a_b_"),
        ("<style>p {}</style><!-- no -->Plain", "Plain"),
    ],
)
def test_markup_leaves_its_words(written, text):
    assert tables(f"|d2|Result|\n|-|-|\n|1|{written}|\n|2|B|")[0][2][0] == (1, 1, text)


def test_names_and_texts_are_cut_to_the_editors_limits():
    report = read(f"## {'Long ' * 30}\n|d2|Result|\n|-|-|\n|1|{'x' * 1_000_000}|\n|2|B|")
    [table] = report.tables
    assert (len(table.name.raw), len(table.rows[0].text.raw)) == (80, 10_000)
    assert [one.id for one in report.warnings] == ["importing.clipped"] * 2
    [creature] = read(f"Name,CR,Notes\n{'y' * 81},1,{'z' * 10_001}").creatures
    assert (len(creature.name.raw), len(creature.description.raw)) == (80, 10_000)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"hello", "No table"),
        (b"Dear all,\nthis is a letter. It has no table.\nBye.", "No table"),
        (b"1-2\n3-4\n", "no results"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or password"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a text file"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"<?xml version='1.0'?>\n<a>\n<b/>\n</a>", "XML"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(content, cause):
    assert cause in refusal(content)
