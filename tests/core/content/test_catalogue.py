import pytest

from core.base.message import Refusal
from core.content.base import Content
from core.content.catalogue import Catalogue, take_missed


class Drink(Content):
    heals: int


@pytest.fixture
def drinks():
    take_missed()
    return Catalogue(Drink, lambda: [Drink(id="grog", name="Grog", heals=2)], heals=0)


def test_a_missing_id_gets_a_neutral_stand_in_and_is_reported_once(drinks):
    assert drinks["grog"].heals == 2
    assert (drinks["dark_rum"].name.get("en"), drinks["dark_rum"].heals) == ("Dark rum", 0)
    assert take_missed() == ["dark_rum"]
    assert take_missed() == []


def test_a_stand_in_is_never_offered(drinks):
    drinks["dark_rum"]
    assert list(drinks) == ["grog"]
    assert "dark_rum" not in drinks
    assert drinks.get("dark_rum") is None
    with pytest.raises(Refusal):
        drinks.existing("dark_rum")
