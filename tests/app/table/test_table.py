"""The table, on the test game."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from app.frame.logfile import log_path, start_log
from core.content.creature import shipped_creatures
from core.dice.die import Edge
from core.engine.actions import Call

NASTY = '<b>Väinö & "Niccolò"</b>'


@pytest.fixture
def fight(ui):
    """Ada is about to attack one of two crabs, f3 and f4."""
    ui.start("toy").press("Space", "Space", "Space")
    return ui


def hp(ui):
    return [foe.hp for foe in ui.state.foes.values()]


def test_an_attack_takes_one_entry_per_roll_and_shows_its_chance(fight):
    assert fight.reads("Ada attacks: roll 4 or less")
    assert fight.reads("66.7% chance")
    fight.type("3")
    fight.type("7")
    fight.press("Return")
    assert hp(fight) == [5, 12]
    assert fight.reads("7 damage", fight.page.feed)


def test_dice_can_be_tapped_and_a_card_clicked_as_the_target(fight):
    fight.click(fight.page.scene.cards.cards[1])
    for face in (2, 1, 2, 3):
        fight.click(f"I rolled {face}")
    assert hp(fight) == [12, 6]


def test_advantage_takes_two_faces_with_no_enter_and_dims_the_other(fight):
    fight.press("A")
    assert fight.prompt.edge is Edge.ADVANTAGE
    fight.press("1", "Backspace", "6", "2")
    assert fight.page.outcome.dice.dice == ((6, 6, False), (6, 2, True))


def test_a_key_changes_the_target_and_the_table_can_overrule(fight):
    fight.press("Q")
    fight.click("Ruling")
    fight.click("it succeeds")
    fight.roll(1, 1, 1)
    assert hp(fight) == [12, 9]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("19", "3 to 18"), ("1 2", "needs 3 faces"), ("1 2 7", "cannot show 7"), ("1x", "not a number")],
)
def test_bad_dice_are_explained_and_can_be_typed_over(fight, typed, message):
    fight.type("1" + typed)
    fight.press("Return")
    assert message in fight.notice
    fight.roll(1, 2, 3)
    assert (hp(fight), fight.notice) == ([6, 12], "")


def test_the_other_steps_are_reached_by_keyboard(fight):
    fight.press("Down", "Return")
    assert fight.prompt.actor == "c2"


def test_with_large_text_the_tray_and_the_journal_open_as_a_drawer(fight):
    fight.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    assert not fight.page.feed.isVisible()
    fight.press("N")
    fight.type("Seen")
    fight.press("Return")
    assert fight.page.feed.isVisible()
    assert fight.reads("Seen", fight.page.feed)
    fight.press("J")
    assert fight.page.party.isVisible()


def test_a_number_is_corrected_by_keyboard_from_a_card_or_the_palette(fight):
    fight.press("C", "C", "C", "Return")
    fight.click("Correct: HP")
    fight.press("3", "Return", "Ctrl+K")
    fight.wait_for_dialog()
    fight.type("bo correct")
    fight.press("Return")
    fight.wait_for_tasks()
    fight.press("5", "Return")
    assert (hp(fight), fight.state.characters["c2"].hp) == ([3, 12], 5)


def test_a_question_opened_by_mistake_has_a_way_back(fight):
    fight.press("O")
    fight.click("Back")
    assert (fight.prompt.key, fight.party.position.busy) == ("hit", False)


def test_a_crowded_scene_scrolls_to_the_target_and_back(fight):
    fight.context.do(Call("add_creature", creature=shipped_creatures("toy")[0].as_json(), count=30))
    fight.press("Shift+Q")
    assert not fight.page.scene.cards.cards[-1].visibleRegion().isEmpty()
    fight.press("Q")
    assert not fight.page.scene.title.visibleRegion().isEmpty()


def test_tab_goes_through_the_question_in_reading_order(fight):
    names = []
    for _ in range(3):
        fight.press("Tab")
        names.append(fight.window.focusWidget().accessibleName())
    assert names == ["Target: Crab", "Ruling", "Roll for me"]


def test_tab_leads_from_a_field_to_the_button_that_enters_it(ui):
    ui.start("hero").press("O")
    ui.type("Is it locked")
    ui.press("Tab")
    assert ui.window.focusWidget().accessibleName() == "OK"
    ui.press("Return")
    for _ in range(60):
        if len(getattr(ui.prompt, "dice", ())) == 3:
            break
        ui.press("Space")
    ui.type("11")
    ui.press("Tab")
    assert ui.window.focusWidget().accessibleName() == "Roll"


def test_home_and_end_scroll_the_journal_beside_the_table(fight):
    fight.context.do(Call("note", text="line\n" * 60))
    bar = fight.page.feed.verticalScrollBar()
    fight.page.feed.setFocus()
    fight.press("Home")
    assert bar.value() == 0
    fight.press("End")
    assert bar.value() == bar.maximum() > 0


def test_an_entry_beside_the_table_can_be_copied(fight):
    fight.press("6")
    view, corner = fight.page.feed.viewport(), QPoint(5, fight.page.feed.height() - 5)
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, corner, corner))
    fight.click("Copy the entry")
    assert QApplication.clipboard().text() == "Bo loses 0."


@pytest.mark.parametrize("note", [" ".join(["W" * 250] * 12), "line\n" * 1500], ids=["wide", "tall"])
def test_a_huge_note_is_wrapped_and_shown_to_its_end(fight, note):
    bar = fight.page.feed.verticalScrollBar()
    fight.context.do(Call("note", text=note))
    fight.settle()
    assert fight.page.feed.toPlainText().endswith(note.strip())
    assert bar.value() == bar.maximum() > 0


def test_space_held_down_acts_once(fight):
    revision = fight.party.revision
    for repeat in (False, True, True):
        press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", repeat)
        QApplication.sendEvent(fight.window.focusWidget(), press)
    assert fight.party.revision == revision + 1


def test_a_text_field_keeps_its_keys_and_escape_gives_them_back(fight):
    fight.press("N")
    fight.type(f"3 {NASTY}")
    assert fight.prompt.key == "hit"
    fight.press("Escape", "1", "N", "Return")
    assert fight.prompt.key == "damage"
    assert fight.reads(f"3 {NASTY}", fight.page.feed)


def test_a_number_is_corrected_in_place_in_mid_roll(fight):
    fight.press("1")
    card = fight.page.party.cards.cards[0]
    fight.click(card, card.gauge_place(0).center())
    fight.type("4")
    fight.press("Return")
    assert (fight.state.characters["c1"].hp, fight.prompt.key) == (4, "damage")
    assert fight.window.bar.undo.accessibleName() == "Undo: HP set to 4"


def test_it_reopens_on_the_same_question_and_undoes_across_the_restart(fight):
    fight.press("1")
    fight.restart()
    assert fight.reads("Damage")
    assert fight.reads("Ada hits.", fight.page.feed)
    fight.press("Ctrl+Z")
    assert fight.notice == "Undone: Ada attacks: roll 4 or less"
    assert not fight.reads("Ada hits.")
    fight.restart().press("Ctrl+Y")
    assert fight.prompt.key == "damage"


def test_the_question_waits_while_another_page_is_open(fight):
    fight.type("11")
    fight.show("rules")
    fight.show("table").question.roll.field.setFocus()
    fight.type("0")
    fight.press("Return")
    assert hp(fight) == [2, 12]


def test_past_entries_change_language_live(fight):
    fight.press("6")
    fight.click("Suomi")
    assert fight.reads("Ada ei osu.", fight.page.feed)
    assert fight.reads("Ada hyökkää: heitä enintään 4")
    fight.language = None
    assert fight.restart().reads("Pöytä")


def test_an_unexpected_error_is_told_and_logged_and_changes_nothing(fight, monkeypatch, unexpected_errors):
    start_log(fight.folder)
    before = fight.party.position
    with monkeypatch.context() as broken:
        broken.setattr(fight.party, "answer", lambda *_: 1 / 0)
        fight.press("6")
    assert "ciurma.log" in fight.notice
    assert "ZeroDivisionError" in log_path(fight.folder).read_text()
    assert "ZeroDivisionError" in unexpected_errors.pop()
    assert fight.party.position is before


def test_the_palette_finds_steps_and_commands(fight):
    fight.press("Ctrl+K")
    fight.wait_for_dialog()
    fight.type("bo att")
    fight.press("Return")
    fight.wait_for_tasks()
    assert fight.prompt.actor == "c2"
    fight.press("F1")
    fight.wait_for_dialog()
    assert {"Take the highlighted step, or let the app roll", "Ctrl+Z", "Full screen"} <= set(fight.texts())
    fight.press("Escape")


def test_the_screen_is_kept_awake_from_a_move_until_the_table_goes_quiet(ui, monkeypatch):
    calls = []
    monkeypatch.setattr(
        "app.shell.keep_awake.hold_screen", lambda: calls.append("hold") or (lambda: calls.append("release"))
    )
    ui.start("toy").press("Space", "Space")
    assert calls == ["hold"]
    ui.window.workspace.awake.idle.start(0)
    ui.wait_until(lambda: calls == ["hold", "release"])
