import json
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import pytest

from core.content.base import load
from core.content.creature import shipped_creatures
from core.games.hackd6 import content
from core.games.hackd6.content import Being, Condition, Cost, CreatureStats, Habitat, Stat, Tag, Turn

AT_LEAST = {
    "ancestries": 6,
    "professions": 7,
    "abilities": 42,
    "weapons": 8,
    "armours": 6,
    "habitats": 6,
    "patrons": 16,
    "goals": 18,
    "places": 16,
    "twists": 16,
    "obstacles": 48,
    "people": 24,
    "artefacts": 24,
    "resources": 18,
    "leads": 18,
    "losses": 6,
}


def bestiary():
    return [(one, CreatureStats.model_validate(one.stats)) for one in shipped_creatures("hackd6")]


@pytest.mark.parametrize("name", AT_LEAST)
def test_there_is_enough_and_no_id_hides_another(name):
    entries = list(getattr(content, name.upper()).values())
    assert len(entries) >= AT_LEAST[name]
    assert list(load("hackd6", name, type(entries[0]))) == entries


def test_each_profession_has_the_levels_of_the_source():
    levels = {key: [one.level for one in content.abilities_of(key)] for key in content.PROFESSIONS}
    assert levels == {
        "technician": [2, 3, 3, 4, 4, 5],
        "mercenary": [2, 2, 3, 3, 4, 4, 5, 5],
        "sniper": [2, 2, 3, 3, 4, 4, 5, 5],
        "medic": [2, 3, 4, 5],
        "pirate": [2, 2, 3, 3, 4, 4, 5, 5],
        "explorer": [2, 2, 3, 3, 3, 3, 4, 4, 5],
        "diplomat": [2, 2, 3, 3, 4, 4, 5],
    }


def test_narrow_tags_count_as_their_broad_ones():
    assert content.with_implied([Tag.TRADE, Tag.TAME]) == {Tag.TRADE, Tag.SOCIAL, Tag.TAME, Tag.ANIMAL}
    assert content.with_implied([Tag.SOCIAL]) == {Tag.SOCIAL}


def test_the_bestiary_is_mostly_weak_and_reaches_seven():
    ratings = Counter(creature.challenge for creature, _ in bestiary())
    assert set(ratings) == set(range(8))
    assert len({creature.id for creature, _ in bestiary()}) == ratings.total() >= 48
    weak = [stats for creature, stats in bestiary() if creature.challenge <= 2]
    assert len(weak) >= 36
    assert sum(stats.armour > 0 for stats in weak) <= len(weak) // 10
    assert {stats.effect for stats in weak} == {None, *Condition}
    assert all(stats.weapon and None not in (stats.attack, stats.defence) for _, stats in bestiary())


@pytest.mark.parametrize("habitat", Habitat)
def test_every_habitat_can_fill_an_evening(habitat):
    natives = [(one.challenge, stats) for one, stats in bestiary() if content.lives_in(one, habitat)]
    assert {0, 1, 2} < {challenge for challenge, _ in natives}
    assert any(challenge == 0 and stats.being is Being.ANIMAL for challenge, stats in natives)
    assert any(place.habitat is habitat for place in content.PLACES.values())
    approaches = [a for one in content.OBSTACLES.values() if one.fits(habitat) for a in one.approaches]
    tags = Counter(tag for approach in approaches for tag in content.with_implied(approach.tags))
    assert {tag for tag in Tag if tags[tag] < 3} == set()
    assert {approach.stat for approach in approaches} == set(Stat)


def test_every_cost_and_every_turn_is_used():
    assert {obstacle.cost for obstacle in content.OBSTACLES.values()} == set(Cost)
    assert {twist.effect for twist in content.TWISTS.values()} == set(Turn)
    for twist in content.TWISTS.values():
        assert (twist.tag is not None) == (twist.effect in (Turn.EASIER, Turn.HARDER))


def test_any_four_parts_of_a_mission_are_whole_sentences_short_enough_to_read_aloud():
    for catalogue in (content.PATRONS, content.GOALS, content.PLACES, content.TWISTS):
        for sentence in (form for one in catalogue.values() for form in one.description.forms()):
            assert sentence[0].isupper() and sentence.rstrip("”»").endswith("."), sentence
            assert len(sentence) <= 140, sentence


def test_every_icon_exists():
    fonts = Path(find_spec("qtawesome").origin).with_name("fonts")
    known = json.loads(next(fonts.glob("materialdesignicons6*charmap*.json")).read_text())
    pictured = [*shipped_creatures("hackd6")]
    for catalogue in (content.ANCESTRIES, content.PROFESSIONS, content.PEOPLE):
        pictured += catalogue.values()
    assert {one.icon for one in pictured} - known.keys() == set()
