import pytest

from core.content.creature import CREATURE, Creature, shipped_creatures
from core.games import game_ids


def listed(page):
    return [creature.name.get("en") for creature in page.list.creatures]


@pytest.mark.parametrize("game", game_ids())
def test_a_creature_is_found_in_another_language_forecast_and_sent_into_a_fight(ui, game):
    creature = shipped_creatures(game)[0]
    page = ui.start(game).show("bestiary")
    ui.type(creature.name.get("fi").upper())
    ui.wait_until(lambda: page.card.creature == creature and "Chance to win" in page.card.forecast.text())
    revision = ui.party.revision
    ui.click("Send into a fight")
    assert (ui.window.workspace.page_id, ui.party.revision) == ("table", revision + 1)


@pytest.mark.parametrize("game", game_ids())
def test_a_copy_keeps_the_numbers_and_can_be_edited_deleted_and_undone(ui, game):
    page = ui.start(game).show("bestiary")
    original, stats = page.list.current, ui.party.game.creature_stats
    ui.click("Copy")
    ui.wait_for_dialog()
    ui.press("Ctrl+A")
    ui.type("<i>Mine & yours</i>")
    ui.click("Save")
    ui.wait_until(lambda: page.card.name.text() == "<i>Mine & yours</i>")
    (copy,) = ui.context.store.library.items(CREATURE, Creature).values()
    assert (copy.description, copy.challenge) == (original.description, original.challenge)
    assert stats.checked(copy.stats) == stats.checked(original.stats)
    ui.click("Delete")
    assert "<i>Mine & yours</i>" not in listed(page)
    ui.click(ui.window.bar.undo)
    assert "<i>Mine & yours</i>" in listed(page)


def test_a_new_creature_needs_a_name(ui):
    page = ui.start("toy").show("bestiary")
    ui.click("New creature")
    ui.wait_for_dialog()
    ui.press("Return")
    assert ui.sees("Type a name first.")
    ui.type("Squid")
    ui.press("Return")
    ui.wait_until(lambda: listed(page) == ["Crab", "Squid"])


def test_shipped_creatures_are_marked_hidden_and_shown_again(ui):
    page = ui.start("toy").show("bestiary")
    ui.click("Favourite")
    assert page.favourite.isChecked()
    ui.click("Hide")
    assert listed(page) == []
    page.filters.among.setFocus()
    ui.press("End")
    ui.click("Show again")
    page.filters.among.setFocus()
    ui.press("Up")
    assert listed(page) == ["Crab"]
