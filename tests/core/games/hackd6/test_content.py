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
    content.ancestries: 6,
    content.professions: 7,
    content.abilities: 42,
    content.weapons: 8,
    content.armours: 6,
    content.habitats: 6,
    content.patrons: 16,
    content.goals: 18,
    content.places: 16,
    content.twists: 16,
    content.obstacles: 48,
    content.people: 24,
    content.artefacts: 24,
    content.resources: 18,
    content.leads: 18,
    content.losses: 6,
}


def bestiary():
    return [(one, CreatureStats.model_validate(one.stats)) for one in shipped_creatures("hackd6")]


@pytest.mark.parametrize("loader", AT_LEAST, ids=lambda loader: loader.__name__)
def test_there_is_enough_and_no_id_hides_another(loader):
    entries = list(loader().values())
    assert len(entries) >= AT_LEAST[loader]
    assert list(load("hackd6", loader.__name__, type(entries[0]))) == entries


def test_each_profession_has_the_levels_of_the_source():
    levels = {key: [one.level for one in content.abilities_of(key)] for key in content.professions()}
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
    assert any(place.habitat is habitat for place in content.places().values())
    approaches = [a for one in content.obstacles().values() if one.fits(habitat) for a in one.approaches]
    tags = Counter(tag for approach in approaches for tag in content.with_implied(approach.tags))
    assert {tag for tag in Tag if tags[tag] < 3} == set()
    assert {approach.stat for approach in approaches} == set(Stat)


def test_every_cost_and_every_turn_is_used():
    assert {obstacle.cost for obstacle in content.obstacles().values()} == set(Cost)
    assert {twist.effect for twist in content.twists().values()} == set(Turn)
    for twist in content.twists().values():
        assert (twist.tag is not None) == (twist.effect in (Turn.EASIER, Turn.HARDER))


def test_any_four_parts_of_a_mission_are_whole_sentences_short_enough_to_read_aloud():
    for loader in (content.patrons, content.goals, content.places, content.twists):
        for sentence in (form for one in loader().values() for form in one.description.forms()):
            assert sentence[0].isupper() and sentence.rstrip("”»").endswith("."), sentence
            assert len(sentence) <= 140, sentence


def test_every_icon_exists():
    fonts = Path(find_spec("qtawesome").origin).with_name("fonts")
    known = json.loads(next(fonts.glob("materialdesignicons6*charmap*.json")).read_text())
    pictured = [*shipped_creatures("hackd6")]
    for loader in (content.ancestries, content.professions, content.people):
        pictured += loader().values()
    assert {one.icon for one in pictured} - known.keys() == set()
