import pytest

from core.engine.actions import Call
from core.games.hackd6.character.creation import Draft, build
from core.games.hackd6.content import Condition, Stat


@pytest.fixture
def pane(ui):
    return ui.start("hackd6").show("characters").pane


def named(ui, name):
    return next(one for one in ui.state.characters.values() if one.name == name)


def enter(ui, field, value):
    field.setFocus()
    ui.press("Ctrl+A")
    ui.type(str(value))
    ui.press("Return")


def switch(ui, **changes):
    assert ui.context.do(Call("set_switches", switches=ui.state.switches.as_json() | changes))
    ui.settle()


def test_numbers_are_corrected_in_place_and_kept(ui, pane):
    enter(ui, pane.vitals.numbers["max_hp"], 25)
    enter(ui, pane.vitals.numbers["hp"], 7)
    enter(ui, pane.stats.numbers["mind"], 1)
    enter(ui, pane.kit.numbers["medkits"], 4)
    assert ui.sees("7 of 25 HP") and ui.sees("Mind 1") and ui.sees("16.7")
    brakka = named(ui.restart(), "Brakka")
    assert (brakka.hp, brakka.max_hp, brakka.stats[Stat.MIND], brakka.medkits) == (7, 25, 1, 4)


def test_looking_at_sheets_changes_nothing(ui, pane):
    switch(ui, stat_cap=False)
    enter(ui, pane.stats.numbers["toughness"], 9)
    switch(ui, stat_cap=True)
    revision = ui.party.revision
    for name in ("Ilo", "Sefa", "Brakka"):
        ui.click(name)
    assert ui.party.revision == revision
    assert pane.stats.numbers["toughness"].value() == 9


def test_a_level_brings_abilities_and_a_point_to_spend(ui, pane):
    assert ui.sees("Not yet known: Triple attack")
    assert not pane.stats.raisers[Stat.MIND].isVisible()
    enter(ui, pane.vitals.numbers["level"], 3)
    assert ui.sees("Known: Triple attack") and ui.sees("Not yet known: Fury")
    ui.click("Spend a point: Mind")
    assert named(ui, "Brakka").stats[Stat.MIND] == 4
    assert not ui.sees("to spend")
    ui.press("Esc")
    ui.press("Ctrl+Z")
    assert ui.sees("Mind 3") and ui.sees("1 stat point to spend")


def test_a_party_that_picks_its_abilities_picks_them_here(ui, pane):
    switch(ui, all_abilities=False)
    enter(ui, pane.vitals.numbers["level"], 2)
    ui.click("Learn: Nanites")
    assert named(ui, "Brakka").picked == ["nanites"]
    assert ui.sees("Not yet known: Double attack") and not ui.sees("Learn:")


def test_a_cyborg_picks_an_implant(ui, pane):
    cyborg = build(Draft("Iota", profession="technician")).as_json() | {"level": 3}
    ui.context.do(Call("add_character", character=cyborg))
    ui.settle()
    ui.click("Iota")
    pane.abilities.implant.setFocus()
    ui.press("Down")
    assert named(ui, "Iota").implant is Condition.POISONED


def test_items_are_stowed_given_and_dropped(ui, pane):
    ui.click("In use: Padded suit")
    assert named(ui, "Brakka").armour is None
    ui.click("Give: Shock maul")
    ui.click("Ilo")
    assert "shock_maul" in [item.kind for item in named(ui, "Ilo").weapons]
    ui.click(pane.kit.give_medkit)
    ui.click("Sefa")
    assert (named(ui, "Brakka").medkits, named(ui, "Sefa").medkits) == (0, 2)
    ui.click("Drop: Padded suit")
    assert named(ui, "Brakka").items == []
    assert not ui.sees("Drop: Padded suit")


def test_an_artefact_is_added_by_keyboard(ui, pane):
    ui.click("Add an item")
    ui.wait_for_dialog()
    ui.press("Down", "Down", "Tab")
    ui.type("Warm")
    ui.press("Tab")
    ui.type("30")
    ui.press("Tab", "Space", "Return")
    ui.wait_for_tasks()
    added = named(ui, "Brakka").items[-1]
    assert (added.kind, added.value, added.understood) == ("ancestor_tooth", 30, True)
    assert ui.sees("very distant ancestor")


def test_a_tamed_animal_leaves_at_no_hp(ui, pane):
    ui.click("Sefa")
    assert ui.sees("Tamed:")
    enter(ui, pane.kit.numbers["pet_hp"], 0)
    assert named(ui, "Sefa").pet is None
    assert not ui.sees("Tamed:")
