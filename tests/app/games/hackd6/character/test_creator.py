import pytest

from core.engine.actions import Call
from core.games.hackd6.content import ANCESTRIES, Stat


@pytest.fixture
def creator(ui):
    ui.start("hackd6").show("characters")
    ui.press("Ctrl+Shift+N")
    return ui.page.creator


def newest(ui):
    return list(ui.state.characters.values())[-1]


def shown_stats(creator):
    return [die.value for die in creator.preview.dice.values()]


def test_two_digits_and_a_name_make_a_character(ui, creator):
    ui.press("3", "2")
    assert shown_stats(creator) == [4, 3, 4, 3]
    assert ui.sees("16 HP") and ui.sees("Synth · Mercenary")
    ui.type("Kappa <b>")
    ui.press("Tab", "Tab")
    ui.type("Aino")
    ui.press("Return")
    made = newest(ui)
    assert (made.name, made.player, made.hp) == ("Kappa <b>", "Aino", 16)
    assert ui.page.creator is None
    assert ui.context.selected_character == made.id


def test_arrows_and_tab_reach_every_pick(ui, creator):
    ui.press("Right", "Right", "Tab", "Down", "Tab", "Down", "Tab", "Down")
    assert (creator.draft.ancestry, creator.draft.profession) == ("vaaldarach", "sniper")
    assert creator.draft.moved == (Stat.DEXTERITY, Stat.TOUGHNESS)
    assert shown_stats(creator) == [4, 4, 3, 3]


def test_the_sheet_follows_the_mouse_and_the_suggested_name_is_kept(ui, creator):
    ui.click("Dairder")
    ui.click("Sniper")
    ui.click("Sniper")
    assert creator.profession.tiles["sniper"].isChecked()
    assert shown_stats(creator) == [4, 4, 3, 3]
    assert ui.sees("14 HP") and ui.sees("Rail rifle") and ui.sees("Level 2: Double attack, Nanites")
    suggested = creator.name.placeholderText()
    ui.click("Join the party")
    assert newest(ui).name == suggested in set(ANCESTRIES["dairder"].names[newest(ui).gender]) - {"Brakka"}


def test_a_random_character_is_the_one_on_the_sheet_and_keeps_typed_names(ui, creator):
    ui.click(creator.player)
    ui.type("Teo")
    drafts = set()
    for _ in range(6):
        ui.click("Pick at random")
        drafts.add(creator.draft)
    assert len(drafts) > 1
    shown = shown_stats(creator)
    ui.click("Join the party")
    assert ([newest(ui).stats[stat] for stat in Stat], newest(ui).player) == (shown, "Teo")


def test_cancelling_adds_nobody(ui, creator):
    before = list(ui.state.characters)
    ui.click("Cancel")
    assert ui.page.creator is None
    assert list(ui.state.characters) == before


def test_the_picks_survive_a_change_of_language(ui, creator):
    ui.press("5", "6")
    ui.window.look.set_language("fi")
    ui.settle()
    assert ui.sees("Valmeri · Samooja") and ui.sees("Kesy eläin")


def test_a_pirates_blades_are_shown_with_the_stat_that_they_will_use(ui, creator):
    ui.press("4", "5")
    assert ui.sees("Twin cutlasses") and ui.sees("Dexterity · damage 2")
    ui.press("Return")
    assert ui.page.creator is None
    assert ui.sees("Dexterity · damage 2")


def test_a_newcomer_has_the_partys_level_and_a_typed_name_only_the_gender_that_is_picked(ui):
    ui.start("hackd6").context.do(Call("set_number", figure="c1", number="level", value=4))
    ui.show("characters")
    ui.press("Ctrl+Shift+N", "4", "2")
    ui.type("Giulia")
    assert ui.page.creator.grammar.gender.key is None
    ui.page.creator.grammar.gender.setFocus()
    ui.press("Down")
    ui.click("Join the party")
    assert (newest(ui).gender, newest(ui).level, newest(ui).hp) == ("f", 4, 19)
