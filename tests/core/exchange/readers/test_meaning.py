"""Hand-written tables are read as their writers meant them."""

import json

import pytest

from app.wording import say
from core.exchange.readers.report import Results
from tests.core.exchange.readers.files import read, rows, tables, warnings

WIND = "## Wind\n|d2|Wind|\n|-|-|\n|1|Fair|\n|2|Foul|\n\n"


def results(content, **options):
    return {say(one.name): [text for *_, text in rows(one)] for one in read(content, **options).tables}


@pytest.mark.parametrize(
    ("content", "details"),
    [
        ("d2;Wound;Lethal;Days\n1;Cut;no;2\n2;Burn;yes;-", ["Lethal: no\nDays: 2", "Lethal: yes"]),
        ("d2,Price,Wound\n1,5 gp,Cut\n2,12 gp,Burn", ["Price: 5 gp", "Price: 12 gp"]),
        ("d2,Wound,Effect\n1,Cut,Bleeds\n2,Burn,Hurts", ["Bleeds", "Hurts"]),
        (
            "|d2|Wound|Cure|\n|-|-|-|\n|1|Cut|Stitch it with sail twine|\n|2|Burn|Keep it wet for a week|",
            ["Cure: Stitch it with sail twine", "Cure: Keep it wet for a week"],
        ),
    ],
)
def test_unlike_columns_are_a_result_and_its_details(content, details):
    [table] = read(content).tables
    assert [(say(row.text), say(row.description)) for row in table.rows] == list(
        zip(["Cut", "Burn"], details, strict=True)
    )


def test_either_reading_of_the_columns_is_named_and_can_be_switched():
    seasons, wounds = "d2,Summer,Winter\n1,Sun,Snow\n2,Rain,Ice", "d2,Wound,Days\n1,Cut,2\n2,Burn,6"
    assert "Summer and Winter look like alternatives" in say(read(seasons).notes)
    assert "Wound and Days look like one result" in say(read(wounds).notes)
    assert results(seasons, results=Results.DETAILS) == {"Summer": ["Sun", "Rain"]}
    assert results(wounds, results=Results.TABLES) == {"Wound": ["Cut", "Burn"], "Days": ["2", "6"]}


@pytest.mark.parametrize(
    "other",
    [
        "|Spell|Uses up|\n|-|-|\n|Spark|1|\n|Gust|2|\n|Storm|3|",
        "|Spell|Toll|\n|-|-|\n|Spark|3|\n|Gust|1|\n|Storm|2|",
        "|Cost|Ware|\n|-|-|\n|1|Rope|\n|5|Lamp|\n|20|Tent|",
        "4 HP, 8 STR, bite (d2)\n\n- Sleeps by day.\n- Fears fire.",
        "Bite (d8)\n\n- Sleeps by day.\n- Fears fire.",
        "It has 4 HP and bites for d2 damage.\n\n- Sleeps by day.\n- Fears fire.",
        "**Hit Points** 22 (5d8)\n\n|STR|DEX|\n|-|-|\n|12 (+1)|9 (-1)|",
    ],
)
def test_prices_and_stat_lines_make_no_table_unless_asked_to(other):
    report = read(f"{WIND}## Other\n\n{other}")
    assert [say(table.name) for table in report.tables] == ["Wind"]
    assert "left out" in say([*report.warnings, *report.notes]) and report.offers_lists
    assert len(read(f"{WIND}## Other\n\n{other}", all_lists=True).tables) > 1


def test_a_bestiary_page_gives_no_table_but_a_page_of_lists_does():
    page = "".join(f"## Beast {n}\n\n{n} HP, 9 STR, claws (d6)\n\n- Shy.\n- Hungry.\n\n" for n in range(5))
    assert results(page) == {}
    assert results("## Hats\n- Cap\n- Fez\n## Boots\n- Left\n- Right") == {
        "Hats": ["Cap", "Fez"],
        "Boots": ["Left", "Right"],
    }


@pytest.mark.parametrize("blank", ["—", "-", ""])
@pytest.mark.parametrize("header", ["d2 (day),d4 (night)", "Day,Night", "d2,d4"])
def test_opening_rows_that_only_the_second_dice_reach_are_kept(header, blank):
    content = f"{header},Met\n{blank},1,Owl\n{blank},2,Bat\n1,3,Fox\n2,4,Hare"
    found = [[text for *_, text in listed] for *_, listed in tables(content)]
    assert found == [["Fox", "Hare"], ["Owl", "Bat", "Fox", "Hare"]]


@pytest.mark.parametrize(
    "content",
    [
        "## Jobs\n|d4|Job|||\n|-|-|-|-|\n|1|A|3|C|\n|2|B|4|D|",
        "## Jobs\n|d4|Job|d4|Job (cont.)|\n|-|-|-|-|\n|1|A|2|B|\n|3|C|4|D|",
        "Jobs\nd4,Job,,,\n1,A,,3,C\n2,B,,4,D",
        "## Jobs\n|d4|Job|\n|-|-|\n|1|A|\n|2|B|\n\n|||\n|-|-|\n|3|C|\n|4|D|",
        "## Jobs\n|d4|Job|\n|-|-|\n|1|A|\n|2|B|\n## Jobs (continued)\n|d4|Job|\n|-|-|\n|3|C|\n|4|D|",
    ],
)
def test_two_halves_are_one_table(content):
    assert tables(content) == [("Jobs", "d4", [(n, n, text) for n, text in enumerate("ABCD", 1)])]


@pytest.mark.parametrize("corner", ["d66", "d6", "", "d6/d6"])
def test_a_grid_is_rolled_with_two_dice(corner):
    content = f"Words\n{corner},1-3,4-6\n" + "\n".join(f"{n},A{n},B{n}" for n in range(1, 7))
    [(name, dice, listed)] = tables(content)
    assert (name, dice, listed[0], listed[-1]) == ("Words", "d66", (11, 13, "A1"), (64, 66, "B6"))
    assert len(results(content, results=Results.TABLES)) == (1 if corner == "d66" else 2)


@pytest.mark.parametrize(
    "link",
    [
        "`dice: [](My%20note.md#^small-fry)`",
        "`dice: [[Note^small-fry]]`",
        "[[#^small-fry]]",
        "![[N#^small-fry]]",
    ],
)
def test_a_link_to_a_block_reads_as_its_table_and_brings_it_in(link):
    report = read(
        f"|d2|Catch|\n|-|-|\n|1|Two of {link}|\n|2|Boot|\n\n|Fry|\n|-|\n|Sprat|\n|Smelt|\n\n^small-fry"
    )
    catch, fry = report.tables
    assert (say(catch.rows[0].text), catch.rows[0].links, warnings(report)) == ("Two of Fry", [fry.id], "")


def test_a_link_to_another_note_keeps_its_target_and_is_warned_of():
    report = read("|d2|Catch|\n|-|-|\n|1|`dice: [](Sea.md#^fry)`|\n|2|Boot|")
    assert say(report.tables[0].rows[0].text) == "Sea^fry" and "Sea^fry" in warnings(report)


def test_tables_under_one_heading_get_names_of_their_own():
    grid = "|d2|{}|\n|-|-|\n|1|A|\n|2|B|\n{}\n\n"
    parts = ("Hat", ""), ("Result", "^bad-habit"), ("Result", ""), ("Result", "")
    names = list(results("# Folk\n" + "".join(grid.format(*part) for part in parts)))
    assert names == ["Folk: Hat", "Folk: Bad habit", "Folk 3", "Folk 4"]


@pytest.mark.parametrize(
    "above",
    [
        "d2 Omens\nWhat the birds say",
        "d2 Omens\nDescription: birds",
        "Omens\nWhat the birds are said to foretell",
        "Omens\n`dice: [[Note^omens]]`",
        "## Omens `dice: [[Note^omens]]`",
        "## Omens\n**`dice: [[Note^omens]]`**",
        "##\xa0Omens",
        "Name: Omens\nBirds",
    ],
)
def test_a_description_or_a_button_does_not_replace_the_title(above):
    assert results(f"{above}\n1 Rain\n2 War") == {"Omens": ["Rain", "War"]}


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("1 Fog.\n2 A net with\n3 cod in it.\n3 Ice.", ["Fog.", "A net with 3 cod in it.", "Ice."]),
        ("1 Fog\n2 A net with\n2 cod in it\n3 Ice", ["Fog", "A net with 2 cod in it", "Ice"]),
        ("1. Fog\n2. A net with\n3 Danes\n3. Ice", ["Fog", "A net with 3 Danes", "Ice"]),
        ("1 Fog\n2 A net with\n2-8 cod\n3 Ice", ["Fog", "A net with 2-8 cod", "Ice"]),
        ("d3\n1 Fog\n2 Ice\n3 A net with\n4 cod", ["Fog", "Ice", "A net with 4 cod"]),
    ],
)
def test_a_wrapped_line_that_begins_with_a_number_is_no_row(content, texts):
    [(_, _, listed)] = tables(content)
    assert listed == [(n, n, text) for n, text in enumerate(texts, 1)]


def test_a_delve_site_names_its_denizens_and_joins_its_theme_and_domain():
    def span(low, high, **more):
        return {"roll": {"min": low, "max": high}, **more}

    denizens = [
        span(1, 50, frequency="very_common", npc="npc:mine/beasts/eel"),
        span(51, 99, frequency="common", npc="npc:other/beasts/marsh_rat"),
        span(100, 100, frequency="unforeseen"),
    ]
    package = {
        "npcs": [{"_id": "npc:mine/beasts/eel", "name": "Great Eel"}],
        "themes": [{"_id": "theme:wet", "name": "Wet", "features": [span(1, 20, text="Drip")]}],
        "domains": [{"_id": "domain:cave", "name": "Cave", "features": [span(21, 100, text="Rock")]}],
        "sites": [{"name": "Maw", "theme": "theme:wet", "domain": "domain:cave", "denizens": denizens}],
    }
    assert tables(json.dumps(package)) == [
        ("Wet: features", "1d20", [(1, 20, "Drip")]),
        ("Cave: features", "1d80+20", [(21, 100, "Rock")]),
        ("Maw: features", "1d100", [(1, 20, "Drip"), (21, 100, "Rock")]),
        ("Maw: denizens", "1d100", [(1, 50, "Great Eel"), (51, 99, "Marsh Rat"), (100, 100, "—")]),
    ]
    assert warnings(read(json.dumps(package))) == ""


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("@Check[reflex|dc:20]", "DC 20 Reflex"),
        ("@Check[type:will|dc:15|basic:true|traits:fear]", "DC 15 basic Will"),
        ("@Check[athletics|dc:12]{Climb}", "Climb"),
        ("@Damage[2d6[fire]] in a @Template[burst|distance:10]", "2d6 fire in a 10-foot burst"),
    ],
)
@pytest.mark.parametrize("replacement", [True, False])
def test_foundrys_buttons_and_its_way_of_drawing(written, text, replacement):
    content = {"formula": "1d2", "replacement": replacement, "results": [{"range": [1, 1], "text": written}]}
    [table] = read(json.dumps(content)).tables
    assert (rows(table), table.rerolls_gaps, table.draws_once) == ([(1, 1, text)], True, not replacement)
