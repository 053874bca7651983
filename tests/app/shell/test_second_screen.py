"""The view for a television."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton

from app.wording import say
from core.engine.actions import Call
from tests.app.ink import painted_words, squeezed
from tests.app.table.test_fit import GAMES, crowd


def television(ui):
    ui.press("F5")
    window = ui.window.workspace.second_screen.window
    window.resize(1280, 720)
    ui.settle()
    return window


def missing(ui, stage):
    position, words = ui.party.position, painted_words(stage)
    overview = position.overview
    asked = position.prompt.title if position.prompt else position.steps[0].label
    wanted = [asked, *overview.story, *(figure.name for figure in overview.party)]
    return [text for text in map(say, wanted) if squeezed(text) not in words]


def controls(stage):
    widgets = [*stage.findChildren(QPushButton), *stage.findChildren(QLineEdit)]
    return [widget for widget in widgets if widget.isVisible()]


@pytest.mark.parametrize(("game", "language"), [*zip(GAMES, ("fi", "en", "it"), strict=True)])
def test_it_follows_a_campaign_in_type_larger_than_the_laptops(ui, game, language):
    ui.window.look.set_language(language)
    ui.start(game).context.do(Call("start_campaign"))
    window = television(ui)
    for move in range(16):
        assert not missing(ui, window.stage) and not controls(window.stage), move
        assert window.transform().m11() >= 1, move
        ui.context.proceed()
        ui.settle()


@pytest.mark.parametrize("game", GAMES)
def test_a_crowded_fight_fits_on_it(ui, game):
    crowd(ui, game)
    stage = television(ui).stage
    for move in range(4):
        parts = [*stage.party.shown, *stage.scene.cards.shown, stage.asking, *stage.findChildren(QLabel)]
        for part in (part for part in parts if part.isVisible()):
            assert stage.rect().contains(part.mapTo(stage, part.rect().bottomRight())), move
        assert not missing(ui, stage), move
        ui.context.proceed()
        ui.settle()


def test_it_shows_the_map_and_the_dice(ui):
    stage = television(ui.start("hexgrid")).stage
    ui.press("Space", "Space")
    assert stage.scene.game_widget.map.isVisible() and stage.outcome.dice.isVisible()


def test_the_keys_still_play_and_the_same_key_closes_it(ui):
    television(ui.start("toy"))
    ui.press("Space")
    assert ui.party.revision == 1
    ui.press("F5")
    assert ui.window.workspace.second_screen.window is None


def test_it_follows_the_language_and_another_party(ui):
    window = television(ui)
    assert window.stage is None
    for game in ("hero", "hackd6"):
        ui.start(game, game).click("Suomi")
        assert not missing(ui, window.stage)


SEVERAL_SCREENS = """
import asyncio, pathlib, sys, qasync
from PySide6.QtWidgets import QApplication
app = QApplication([])
loop = qasync.QEventLoop(app, already_running=True)
asyncio.set_event_loop(loop)
from tests.app.driver import Driver

def where():
    window = ui.window.workspace.second_screen.window
    shown = window.isVisible() and window.isFullScreen() and window.geometry() == window.screen().geometry()
    print(window.screen().name() if shown else "hidden")

ui = Driver(pathlib.Path(sys.argv[1])).launch().start("hackd6")
ui.press("F5"); where()
ui.press("Shift+F5"); where()
ui.restart().press("F5"); where()
chosen = ui.window.workspace.second_screen.window.screen()
app.screenRemoved.emit(chosen); where()
print(bool(ui.notice))
ui.press("Space")
app.screenAdded.emit(chosen); where()
ui.quit()
loop.stop(); loop.close()
"""


def test_it_remembers_its_screen_and_waits_for_one_that_goes_away(tmp_path):
    """Qt's screens are set when it starts, so this takes a process. Unplugging is only signalled."""
    screens = [
        {"name": name, "x": 1920 * index, "y": 0, "width": 1920, "height": 1080}
        for index, name in enumerate(("laptop", "television", "projector"))
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    paths = [str(Path(__file__).parents[3]), *sys.path]
    done = subprocess.run(
        [sys.executable, "-c", SEVERAL_SCREENS, "data"],
        cwd=tmp_path,
        env={
            **os.environ,
            "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
            "PYTHONPATH": os.pathsep.join(paths),
        },
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    first, second, *later = done.stdout.split()
    assert {first, second} == {"television", "projector"}
    assert later == [second, "hidden", "True", second]
