import pytest

from app.wording.nouns import inflect
from core.base.message import Msg
from core.content.base import Origin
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


def saved_creature(ui):
    ui.click("Save")
    ui.wait_for_tasks()
    (creature,) = ui.context.store.library.items(CREATURE, Creature).values()
    return creature


def test_the_forms_of_a_name_survive_copying_and_editing_but_not_another_name(ui):
    page = ui.start("toy").show("bestiary")
    grammar = {"en": {}, "it": {"gender": "m", "plural": "lupi"}, "fi": {"gen": "suden", "ade": "sudella"}}
    wolf = page.list.current.model_copy(update={"grammar": grammar})
    page._open_editor(wolf.model_copy(update={"id": "mine", "origin": Origin.USER}))
    ui.wait_for_dialog()
    saved_creature(ui)
    ui.click("Copy")
    ui.wait_for_dialog()
    ui.context.edit_library(Msg("shell.delete"), {(CREATURE, "mine"): None})
    assert saved_creature(ui).grammar == grammar
    ui.click("Edit")
    ui.wait_for_dialog()
    ui.press("Ctrl+A")
    ui.type("Orso")
    assert saved_creature(ui).grammar == {"en": {}, "it": {"gender": "m"}, "fi": {}}


def test_a_users_creature_declares_how_its_name_inflects(ui):
    ui.start("toy").show("bestiary")
    ui.click("New creature")
    forms = ui.wait_for_dialog().grammar
    ui.type("Lupa")
    ui.click("Forms of the name")
    forms.gender.setFocus()
    ui.press("Down")
    for place, text in ((("it", "plural"), "lupe"), (("fi", "gen"), "luvan")):
        ui.click(forms.fields[place])
        ui.type(text)
    noun = saved_creature(ui).noun
    assert inflect(noun.counted(3), "da", "it") == "dalle tre lupe"
    assert inflect(noun, "all", "fi") == "luvalle"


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
