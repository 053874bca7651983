import pytest

from app.wording import Wording
from core.base.message import LANGUAGES
from core.content.base import Origin
from core.content.creature import shipped_creatures
from core.content.table import shipped_tables
from core.games.hackd6.content import ABILITIES, ANCESTRIES, PROFESSIONS
from core.games.hackd6.reference import reference
from core.games.hackd6.switches import Switches

RULES = [rule for chapter in reference() for rule in chapter.rules]


def test_every_switch_is_explained_by_a_rule():
    assert {rule.switch for rule in RULES} == {None, *Switches.model_fields}


def test_every_ability_and_background_is_told():
    told = "\n".join(rule.text.get("fi") for rule in RULES)
    for one in [*ABILITIES.values(), *ANCESTRIES.values(), *PROFESSIONS.values()]:
        assert one.description.get("fi") in told
    flash = next(rule for rule in RULES if rule.name.get("it") == "Lampo (livello 5)")
    assert (flash.origin, flash.switch) == (Origin.HOUSE, "ability_limits")


def test_no_chapter_is_empty_and_the_summary_is_short():
    assert all(chapter.rules for chapter in reference())
    assert 12 <= sum(rule.summary for rule in RULES) <= 16


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_background_says_it_gives_is_what_it_gives(language):
    wording = Wording(language)
    for one in [*ANCESTRIES.values(), *PROFESSIONS.values()]:
        words = wording.say(one.gives)
        assert words.count("+") == 1 + bool(one.hp) + bool(one.tag), words
        assert not one.hp or f"+{one.hp} {wording.tr('hackd6.number.hp')}" in words
        assert one.id == "human" or all(wording.say(stat.label) in words for stat in one.stats)


def test_each_table_covers_its_die_and_names_its_creatures_rightly():
    names = {creature.id: creature.name for creature in shipped_creatures("hackd6")}
    for table in shipped_tables("hackd6"):
        assert (table.dice, [(row.min, row.max) for row in table.rows]) == (
            "d6",
            [(n, n) for n in range(1, 7)],
        )
        assert all(names[one.creature] == row.text for row in table.rows for one in row.creatures)
