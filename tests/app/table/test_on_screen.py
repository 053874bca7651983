"""What the players must read is painted, whole, at 1280 × 720."""

import pytest
from PySide6.QtCore import QPoint, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from app.wording import say
from core.engine.actions import Call
from core.games import game_ids
from tests.app.ink import painted_words, squeezed


@pytest.fixture
def fight(ui):
    return ui.start("toy")


def whole(widget):
    tall_enough = widget.height() >= widget.heightForWidth(widget.width())
    return tall_enough and widget.visibleRegion().boundingRect() == widget.rect()


def on_screen(ui):
    for animation in ui.page.findChildren(QVariantAnimation):
        animation.setCurrentTime(animation.duration())
    ui.settle()
    return ui.window.screen().grabWindow(ui.window.winId()).toImage()


def must_be_read(ui, page_id):
    position = ui.party.position
    prompt, overview = position.prompt, position.overview
    yield from (prompt.title, *prompt.lines) if prompt else (position.steps[0].label,)
    if not overview.tale:  # which fills the table with its own words
        yield [*ui.party.moment.recent, *position.events][-1].message
    if page_id == "table":
        yield from (figure.name for figure in overview.party)
        yield from () if overview.scene else overview.story


@pytest.mark.parametrize(
    ("game", "page_id", "language"),
    [*((game, "table", "fi") for game in game_ids()), ("hexgrid", "map", "it")],
)
def test_every_move_shows_its_question_its_outcome_and_the_party(ui, game, page_id, language):
    ui.window.look.set_language(language)
    page = ui.start(game).show(page_id)
    for move in range(14):
        ui.press("Space")
        shown = on_screen(ui)
        ui.window.repaint()
        assert shown.size() == ui.window.size() and shown == on_screen(ui), f"stale pixels at move {move}"
        words = painted_words(page)
        assert not [text for text in map(say, must_be_read(ui, page_id)) if squeezed(text) not in words], move
        for part in [page.question, *([page.outcome] if page_id == "table" else [])]:
            labels = [label for label in part.findChildren(QLabel) if label.isVisible()]
            assert all(map(whole, labels)), move
        assert whole(page.question), move


def test_words_that_have_scrolled_away_do_not_count_as_read(fight):
    fight.context.do(Call("note", text="Opening\n" + "line\n" * 60 + "Ending"))
    fight.settle()
    assert fight.reads("Ending", fight.page.feed) and not fight.reads("Opening", fight.page.feed)


def test_the_journal_is_the_same_whether_it_grew_or_was_written_at_once(fight):
    fight.press(*["Space"] * 40, "Ctrl+Z", "Ctrl+Z", "Space")
    moment = fight.party.moment
    events = [*moment.recent, *moment.position.events]
    lines = [say(text) for event in events for text in (event.message, event.detail) if text]
    assert fight.page.feed.toPlainText() == "\n".join(lines)


@pytest.mark.parametrize("part", ["journal", "question"])
def test_words_are_selected_and_copied_and_the_keys_still_play(fight, part):
    fight.press("Space", "Space", "Space")
    page = fight.page
    widget = page.feed.viewport() if part == "journal" else page.question.title
    QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=QPoint(1, 1))
    QTest.mouseMove(widget, widget.rect().bottomRight())
    QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=widget.rect().bottomRight())
    QApplication.clipboard().clear()
    fight.press("Ctrl+C")
    assert "Ada" in QApplication.clipboard().text()
    revision = fight.party.revision
    fight.press("6", "Space")
    assert fight.party.revision == revision + 2
