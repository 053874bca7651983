import pytest
from PySide6.QtCore import Qt

from app.games.hackd6.views import VIEWS
from core.content.creature import shipped_creatures
from core.games.hackd6.content import CreatureStats

MITE = shipped_creatures("hackd6")[0]


@pytest.fixture
def form(ui, qtbot):
    made = VIEWS.creature_form(ui.context)
    qtbot.addWidget(made)
    made.show()
    return made


def test_opening_a_creature_changes_nothing(form):
    odd = [{}, {"attack": -40, "defence": 0, "hp": 123456, "weapon": "<b>Claw</b>"}]
    for creature in [*shipped_creatures("hackd6"), *(MITE.model_copy(update={"stats": one}) for one in odd)]:
        form.load(creature)
        assert form.stats() == CreatureStats.model_validate(creature.stats).as_json()


def test_typed_values_become_the_stats(form, qtbot):
    form.load(MITE.model_copy(update={"stats": {}}))
    qtbot.keyClicks(form.numbers["attack"], "x0")
    qtbot.keyClicks(form.numbers["defence"], "-")
    qtbot.keyClicks(form.numbers["hp"], "012")
    qtbot.keyClicks(form.weapon, " Sting ")
    qtbot.keyClicks(form.effect, "poi")
    qtbot.keyClicks(form.being, "ani")
    qtbot.keyClick(form.armour, Qt.Key.Key_Down)
    qtbot.keyClick(form.enhanced, Qt.Key.Key_Space)
    assert form.stats() == {
        "trait": None,
        "attack": 0,
        "defence": None,
        "hp": 12,
        "armour": 1,
        "weapon": "Sting",
        "enhanced": True,
        "effect": "poisoned",
        "being": "animal",
    }


def test_an_emptied_number_goes_back_to_the_challenge_rating(form, qtbot):
    form.load(MITE)
    form.numbers["attack"].selectAll()
    qtbot.keyClick(form.numbers["attack"], Qt.Key.Key_Delete)
    assert form.stats()["attack"] is None
