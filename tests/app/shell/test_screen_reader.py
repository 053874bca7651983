"""What a screen reader is told, through Qt's own accessibility interface."""

import re

import pytest
from PySide6.QtGui import QAccessible

from app.wording import say
from core.engine.actions import Call
from core.games import game_ids

TEXTS = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value, QAccessible.Text.Help)
MARKUP = re.compile(r"</?(qt|br|p|b|i|span|div|html|table|a|h\d)\b[^>]*>|&(amp|lt|quot|#x27);")


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    return said


def readable(node):
    if node is not None and not node.state().invisible:
        yield from map(node.text, TEXTS)
        for index in range(min(node.childCount(), 60)):
            yield from readable(node.child(index))


def leaks(widget):
    texts = [text for text in readable(QAccessible.queryAccessibleInterface(widget)) if text]
    assert texts
    return [text for text in texts if MARKUP.search(text)]


@pytest.mark.parametrize("game", game_ids())
def test_no_markup_reaches_a_screen_reader(ui, game):
    ui.start(game).press(*["Space"] * 8)
    for page_id in ui.window.workspace.specs:
        ui.show(page_id)
        assert not leaks(ui.window), page_id
    ui.click(ui.window.bar.more)
    assert not leaks(ui.top)
    ui.press("Escape")


@pytest.mark.parametrize("language", ["en", "fi"])
def test_each_move_says_its_results_and_then_its_question(ui, heard, language):
    ui.window.look.set_language(language)
    ui.start("toy")
    for _ in range(8):
        heard.clear()
        ui.press("Space")
        (said,) = heard
        asked = ui.prompt.title if ui.prompt else ui.party.position.steps[0].label
        rest = said
        for words in (*(event.message for event in ui.party.news), asked):
            assert say(words) in rest, said
            rest = rest.partition(say(words))[2]


def test_a_note_does_not_repeat_the_question(ui, heard):
    ui.start("toy").press("Space", "Space", "Space", "N")
    ui.type("Mind the step")
    ui.press("Return")
    assert "Mind the step" in heard[-1] and say(ui.prompt.title) not in heard[-1]


def test_a_story_is_read_whole_with_its_numbered_choices(ui, heard):
    ui.start("hackd6").context.do(Call("start_campaign"))
    while not (ui.state.stage and ui.state.stage.scene and ui.party.position.steps[0].stakes):
        ui.press("Space")
    position = ui.party.position
    assert all(say(paragraph) in heard[-1] for paragraph in position.overview.story)
    assert f"2: {say(position.steps[1].label).rstrip('.')}" in heard[-1]
    assert not leaks(ui.window)


def test_a_refusal_is_said_too(ui, heard):
    ui.start("toy").press("Ctrl+Z")
    assert heard[-1] == ui.notice == "There is nothing to undo."
