from itertools import islice
from random import Random

import pytest

from core.base.message import Msg, Text
from core.content.base import Origin
from core.content.creature import CREATURE, FAVOURITE, HIDDEN, Creature, shipped_creatures
from core.engine.forecast import Forecast, trial_fights
from core.saves.bestiary import Among, Bestiary, Filters, Order
from core.saves.library import Mark
from tests.playing import Table

LABEL = Msg("engine.a_change")


@pytest.fixture
def names(store):
    rows = [("Lohikäärmeen poika", 3, ""), ("Äyriäinen", 0.25, "Syö käärmeitä"), ("Zombie", None, "")]
    creatures = [
        Creature(
            id=name, game="toy", name=Text(name), challenge=gs, description=Text(line), origin=Origin.USER
        )
        for name, gs, line in rows
    ]
    store.library.write(LABEL, {(CREATURE, creature.id): creature for creature in creatures})
    bestiary = Bestiary(store.library)

    def search(text="", language="en", **filters):
        return [c.name.get("en") for c in bestiary.search(text, Filters(language, game="toy", **filters))]

    return search


def test_search_ignores_case_and_accents_and_matches_inside_words_names_first(names):
    assert names("käärme") == names("KAARME") == ["Lohikäärmeen poika", "Äyriäinen"]
    assert names("poika käärme") == ["Lohikäärmeen poika"]
    assert names("granch") == names("rapu") == ["Crab"]
    assert names("%") == []


def test_typing_and_deleting_find_what_a_first_search_does(store, names):
    for text in ["k", "kä", "kä ", "kä p", "kä", "k", "", "r", "rapu", "ra", "o", "o z", "z", "z o", "  "]:
        first = Bestiary(store.library).search(text, Filters("en", game="toy"))
        assert names(text) == [one.name.get("en") for one in first], text


def test_order_follows_the_language_or_the_challenge(names):
    assert names() == ["Äyriäinen", "Crab", "Lohikäärmeen poika", "Zombie"]
    assert names(language="fi") == ["Lohikäärmeen poika", "Crab", "Zombie", "Äyriäinen"]
    assert names(order=Order.STRONGEST) == ["Lohikäärmeen poika", "Crab", "Äyriäinen", "Zombie"]


def test_filters_and_marks(store, names):
    assert names(among=Among.SHIPPED) == names(habitat="shore") == names(challenge=1) == ["Crab"]
    store.library.write(LABEL, {(HIDDEN, "toy.crab"): Mark(), (FAVOURITE, "Zombie"): Mark()})
    assert names() == names(among=Among.OWN)
    assert (names(among=Among.HIDDEN), names(among=Among.FAVOURITES)) == (["Crab"], ["Zombie"])


def test_more_enemies_make_a_longer_and_costlier_forecast():
    table = Table("toy")
    one, four = (
        Forecast.of(
            list(
                islice(
                    trial_fights(
                        table.game, table.position.documents, shipped_creatures("toy")[0], count, Random(1)
                    ),
                    50,
                )
            )
        )
        for count in (1, 4)
    )
    assert (one.fights, one.win_chance) == (50, 1)
    assert four.median_rounds > one.median_rounds
    assert four.hp_lost > one.hp_lost
