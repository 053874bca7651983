"""The table draws each likely result ahead of its key."""

import pytest
from PySide6.QtCore import QVariantAnimation

from app.widgets import faces
from core.engine.answers import Default, Numbers
from core.games import game_ids


@pytest.fixture
def fight(ui):
    ui.start("toy").press("Space", "Space", "Space")
    ui.wait_for_foresight()
    return ui


@pytest.fixture
def late_work(fight, monkeypatch):
    """Presses a key, and gives the plans made and the faces drawn between it and the repaint."""

    def press(key):
        work, plan, draw = [], fight.page.plan, faces._drawn
        with monkeypatch.context() as patch:
            patch.setattr(fight.page, "plan", lambda moment: work.append("a plan") or plan(moment))
            patch.setattr(faces, "_drawn", lambda face, *size: work.append(face) or draw(face, *size))
            patch.setattr(fight.page.foresight, "go_on", lambda: None)
            revision = fight.party.revision
            fight.press(key)
        assert fight.party.revision == revision + 1
        return work

    return press


def on_screen(ui):
    for animation in ui.page.findChildren(QVariantAnimation):
        animation.setCurrentTime(animation.duration())
    ui.settle()
    return ui.window.screen().grabWindow(ui.window.winId()).toImage()


@pytest.mark.parametrize("key", ["Space", "1", "6", "Q", "A"])
def test_a_key_finds_its_result_planned_and_drawn(late_work, key):
    assert late_work(key) == []


def test_the_second_of_two_dice_is_foreseen_once_the_first_is_in(fight, late_work):
    fight.press("A", "6")
    fight.wait_for_foresight()
    assert late_work("2") == []


def test_typed_dice_are_foreseen_before_enter(ui):
    ui.start("hero")
    for _ in range(60):
        if len(getattr(ui.prompt, "dice", ())) == 3:
            break
        ui.press("Space")
    ui.type("2 3 4")
    ui.wait_for_foresight()
    foreseen = ui.party.foresee(Numbers((2, 3, 4)))
    assert ui.page.foresight.plan_of(foreseen)
    ui.press("Return")
    assert ui.party.moment is foreseen


def test_a_change_of_language_reaches_what_was_foreseen(fight):
    fight.click("Suomi")
    fight.press("6")
    assert "Ada ei osu." in fight.page.feed.accessibleDescription()


def test_a_change_of_size_reaches_what_was_foreseen(fight):
    fight.window.resize(1400, 800)
    fight.settle()
    fight.press("6")
    panel = fight.page.question
    assert panel.mapTo(fight.page, panel.rect().bottomLeft()).y() == fight.page.height() - 11


def test_a_page_out_of_view_keeps_no_plans(fight):
    table, foreseen = fight.page, fight.party.foresee(Default())
    assert table.foresight.plan_of(foreseen)
    fight.show("rules")
    assert not table.foresight.plan_of(foreseen) and not table.foresight.busy


@pytest.mark.parametrize(("game", "page"), [*((game, "table") for game in game_ids()), ("hexgrid", "map")])
def test_a_foreseen_result_leaves_the_screen_as_a_new_plan_and_a_full_repaint_do(ui, game, page):
    ui.start(game).show(page)
    for move in range(16):
        ui.wait_for_foresight()
        ui.press("Space")
        shown = on_screen(ui)
        ui.page.arrange()
        ui.window.repaint()
        assert shown.size() == ui.window.size() and shown == on_screen(ui), move
