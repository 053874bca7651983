import threading

import pytest

from app.dice import odds_panel
from app.wording import say


@pytest.fixture
def tray(ui):
    return ui.start("toy").page.tray


def journal(ui):
    return [say(entry.event.message) for entry in ui.party.journal.entries()][2:]


def write(ui, formula):
    ui.press("Esc", "T")
    ui.type(formula)


def test_tapped_dice_are_rolled_and_repeated_with_one_key(ui, tray):
    for name in ("Add a d6", "Add a d20", "Add a d6"):
        ui.click(name)
    assert tray.reading.text() == "2 six-sided dice plus a twenty-sided die"
    ui.click("Roll the tray")
    assert tray.result.text() == str(sum(die.face for die in tray.dice.dice))
    ui.click("Add a d4")
    assert tray.formula.text() == "1d4"
    ui.press("R")
    assert [line.partition(":")[0] for line in journal(ui)] == ["2d6+1d20"] * 2


def test_real_dice_can_be_added_to_when_one_explodes(ui, tray):
    write(ui, "2d6!")
    ui.press("Tab")
    ui.type("6 2")
    ui.press("Return")
    assert ui.notice == "1 more face is needed (d6)."
    ui.type(" 3")
    ui.press("Return")
    assert (journal(ui), tray.faces.text()) == (["2d6!: 11"], "")
    ui.press("Esc", "Ctrl+Z")
    assert not journal(ui) and not tray.result.isVisible()


def test_the_tray_says_which_it_keeps_and_one_control_flips_it(ui, tray):
    write(ui, "1d20")
    ui.click(tray.edges[1])
    ui.click("Keeps the higher")
    assert tray.flip.text() == "Keeps the lower"
    ui.press("Esc", "F")
    ui.type("17 4")
    ui.press("Return")
    assert [tuple(die) for die in tray.dice.dice] == [(20, 17, False), (20, 4, True)]
    write(ui, "11-")
    assert tray.flip.text() == "Keeps the lower"


def test_an_error_is_marked_and_nothing_is_rolled(ui, tray):
    write(ui, "2d6+<b>")
    assert (tray.formula.fault, tray.fault.text()) == ((4, 5), "Cannot read “<” at character 5.")
    ui.press("Return")
    assert not journal(ui)


def test_odds_follow_the_formula_off_the_windows_thread(ui, tray, monkeypatch):
    threads, odds = set(), odds_panel.odds
    monkeypatch.setattr(odds_panel, "odds", lambda *a: threads.add(threading.current_thread()) or odds(*a))
    ui.click("Exact odds")
    write(ui, "3d6")
    ui.wait_until(lambda: tray.odds.odds)
    assert tray.odds.summary.text() == "Mean 10.5, from 3 to 18"
    ui.click(tray.odds.histogram, tray.odds.histogram.rect().topRight())
    assert (tray.odds.target.value(), tray.odds.chance.text()) == (18, say(odds("3d6").at_least(18)))
    write(ui, "900d100")
    ui.wait_until(lambda: "Too many" in tray.odds.summary.text())
    assert threads and threading.main_thread() not in threads


def test_a_characters_tray_is_saved_and_used_after_a_restart(ui, tray):
    write(ui, "1d8+2")
    ui.click("Presets and saved trays")
    ui.click("Save this tray")
    ui.wait_for_dialog()
    ui.type("Axe")
    ui.press("Tab", "Down", "Return")
    ui.wait_for_tasks()
    ui.restart()
    ui.click("Ada · Axe")
    ui.press("F")
    ui.type("5")
    ui.press("Return")
    assert journal(ui) == ["Ada · Axe (1d8+2): 7"]


def test_the_oracle_answers_to_real_dice(ui, tray):
    ui.press("O")
    ui.type("Is it locked?")
    ui.press("Return")
    ui.roll(2, 6)
    assert journal(ui) == ["“Is it locked?” The oracle: Yes, but there is a catch."]


def test_the_dice_stay_put_while_the_tray_grows(ui, tray):
    die = ui.button("Add a d6")
    before = die.mapToGlobal(die.rect().center())
    for name in ("Add a d6", "Roll the tray", "Exact odds"):
        ui.click(name)
        ui.settle()
        assert die.mapToGlobal(die.rect().center()) == before
