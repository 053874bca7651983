"""Opens every screen of every game in each language. A missing wording or icon fails by itself."""

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QWidget,
)

from core.base.message import LANGUAGES
from core.content.creature import shipped_creatures
from core.engine.actions import Call
from core.games import game_ids

CONTROLS = (QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QAbstractItemView)
NASTY = '<b>Väinö & "Niccolò"</b>'


def visible(root):
    return [widget for widget in root.findChildren(QWidget) if widget.isVisible()]


def is_part_of_a_control(widget):
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, CONTROLS) or is_part_of_a_control(parent))


def unnamed_controls(root):
    controls = [w for w in visible(root) if isinstance(w, CONTROLS) and not is_part_of_a_control(w)]
    return [w for w in controls if not (w.accessibleName() or (isinstance(w, QAbstractButton) and w.text()))]


def words_on_each_page(ui):
    words = {}
    for page_id in ui.window.workspace.specs:
        page = ui.show(page_id)
        if page_id == "bestiary":
            # The order, and so the first creature, depends on the language.
            row = page.list.creatures.index(shipped_creatures(ui.party.game.id)[0])
            page.list.setCurrentIndex(page.list.model().index(row))
            ui.settle()
        else:
            ui.wait_for_tasks()
        words[page_id] = {
            text
            for text in ui.texts(page)
            if not (page_id == "bestiary" and text == page.card.forecast.text())
        }
        assert not unnamed_controls(ui.window), page_id
        assert not [
            w
            for w in visible(page)
            if isinstance(w, QLabel) and NASTY in w.text() and w.textFormat() != Qt.TextFormat.PlainText
        ]
    return words


@pytest.mark.parametrize("game", game_ids())
def test_a_live_switch_gives_the_same_words_as_a_fresh_launch(ui, game):
    ui.start(game)
    ui.context.do(
        Call(
            "describe_character",
            character=next(iter(ui.state.characters)),
            name=NASTY,
            player=NASTY,
            notes=NASTY,
        )
    )
    ui.press(*["Space"] * 8)
    ui.restart()
    words_on_each_page(ui)
    for ui.language in LANGUAGES:
        ui.click(ui.window.bar.languages[ui.language])
        switched = words_on_each_page(ui)
        assert words_on_each_page(ui.restart()) == switched


@pytest.mark.parametrize("game", game_ids())
def test_no_page_outgrows_a_small_screen_with_large_text(ui, game):
    ui.window.look.set_language("fi")
    ui.window.look.set_zoom(1.5)
    ui.start(game)
    for page_id in ui.window.workspace.specs:
        needed = ui.show(page_id).minimumSizeHint()
        assert needed.width() <= 1280 and needed.height() <= 720 - ui.window.bar.height(), page_id
    assert ui.window.size().toTuple() == (1280, 720)


@pytest.mark.parametrize("game", game_ids())
def test_a_party_of_another_game_opens_after_every_page_has_been_seen(ui, game):
    ui.start(game)
    for page_id in [*ui.window.workspace.specs, "table"]:
        ui.show(page_id)
    ui.start("hero" if game == "toy" else "toy", "Others").press("Space")
    assert ui.party.revision == 1 and ui.page.question.isVisible()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_dialog_opens(ui, language):
    ui.start("toy").click(ui.window.bar.languages[language])
    dialogs = (
        "shell.print",
        "shell.import",
        "shell.backups",
        "shell.palette",
        "shell.shortcuts",
        "shell.about",
    )
    for command in ui.window.workspace.commands.everywhere():
        if command.label.id in dialogs:
            command.run()
            dialog = ui.wait_for_dialog()
            assert dialog.windowTitle()
            assert command.label.id == "shell.import" or not unnamed_controls(dialog)
            ui.press("Escape")
            ui.wait_for_tasks()


def test_qts_own_dialogs_follow_the_language(ui):
    ui.click("Suomi")
    assert QCoreApplication.translate("QPlatformTheme", "Open") == "Avaa"
