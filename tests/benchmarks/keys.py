"""From a key press to the repainted result, commit included."""

import asyncio
from functools import cache, partial
from itertools import cycle
from random import Random
from statistics import median

import qasync
from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from sqlalchemy import event
from sqlmodel import Session, SQLModel, create_engine

from app.shell.quick_launch import settle_in
from core.engine.prompts import Choice
from core.engine.roll import Roll
from core.games import game_ids
from core.storage.schema import Preference
from tests.app.driver import Driver
from tests.benchmarks.figures import Figure, interleaved, milliseconds, p95

PRESSES = 600
_UNDO = (Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


@cache
def application():
    started = QApplication.instance() or QApplication([])
    started.setQuitOnLastWindowClosed(False)
    asyncio.set_event_loop(qasync.QEventLoop(started, already_running=True))
    return started


class BareWindow(QWidget):
    """Makes one SQLModel commit for a key, as durably as Ciurma does, and repaints in full."""

    def __init__(self, folder):
        super().__init__()
        self.engine, self.presses = create_engine(f"sqlite:///{folder}/bare.db"), 0
        pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL"
        event.listen(self.engine, "connect", lambda connection, _: connection.executescript(pragmas))
        SQLModel.metadata.create_all(self.engine)
        self.setGeometry(1290, 0, 1280, 720)
        self.show()
        QTest.qWaitForWindowExposed(self)

    def keyPressEvent(self, event):
        self.presses += 1
        with Session(self.engine) as session:
            session.add(Preference(key=str(self.presses), value="pressed"))
            session.commit()
        self.update()

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.darkBlue)


def press(widget, *key):
    def until_painted():
        QTest.keyClick(widget, *key)
        # The first pass lays out, and the second paints what that moved.
        QApplication.processEvents()
        QApplication.processEvents()

    QApplication.processEvents()
    return milliseconds(until_painted)


def timed_move(ui, *key):
    ui.activate(ui.window)
    ui.wait_for_tasks()
    ui.wait_for_foresight()
    return at_once(ui, *key)


def at_once(ui, *key):
    revision = ui.party.revision
    elapsed = press(ui.window.focusWidget(), *(key or [Qt.Key.Key_Space]))
    assert ui.party.revision == revision + 1
    # A player would wait for the dice to settle.
    for animation in ui.page.findChildren(QVariantAnimation):
        animation.setCurrentTime(animation.duration())
    return elapsed


def with_real_dice(ui, dice):
    """The key that ends each answer: the last face, Enter, an option's number, or else Space."""
    prompt, keys = ui.prompt, [Qt.Key.Key_Space]
    if isinstance(prompt, Roll) and prompt.dice:
        faces = [str(dice.randint(1, sides)) for sides in prompt.all_dice]
        keys = [*" ".join(faces), Qt.Key.Key_Return] if ui.page.question.roll.field.isVisible() else faces
    elif isinstance(prompt, Choice) and not (prompt.several or prompt.on_board):
        number = 1 + [option.id for option in prompt.options].index(prompt.default()[0])
        keys = [str(number)] if number < 10 else keys
    ui.activate(ui.window)
    for key in keys[:-1]:
        QTest.keyClick(ui.window.focusWidget(), key)
    return timed_move(ui, keys[-1])


def unforeseen(ui):
    ui.page.foresight.stop()
    ui.activate(ui.window)
    elapsed = at_once(ui)
    ui.page.foresight.stop()
    return elapsed


def key_presses(folders):
    application()
    for game in game_ids():
        ways = [
            ("Space", "table", timed_move, 3),
            ("real dice", "table", partial(with_real_dice, dice=Random(1)), 3),
            *([("Space on the Map page", "map", timed_move, 3)] if game == "hexgrid" else []),
            ("not foreseen", "table", unforeseen, None),
        ]
        for way, page, move, target in ways:
            ui = Driver(folders.new_party(game)).launch()
            ui.show(page)
            bare = BareWindow(folders.empty())
            settle_in()
            ours, baseline = interleaved(PRESSES, partial(move, ui), partial(press, bare, Qt.Key.Key_Space))
            what = f"Key press, {game}, {way} (median {median(ours):.1f} ms)"
            yield Figure(what, p95(ours), p95(baseline), "ms", target)
            bare.close()
            ui.quit()


def at_scale(folders):
    application()
    crowded, new = Driver(folders.crowded()).launch(), Driver(folders.new_party("hackd6")).launch()
    settle_in()
    new.window.move(1290, 0)
    for what, key in (("An action", ()), ("An undo", _UNDO)):
        large, small = interleaved(200, *(partial(timed_move, ui, *key) for ui in (crowded, new)))
        yield Figure(f"{what}, crowded against new", median(large), median(small), "ms", 1.25)

    page = crowded.show("bestiary")
    words = ("rust", "gecko", "e 99", "ar")
    keys = cycle([key for word in words for key in (*word, *[Qt.Key.Key_Backspace] * len(word))])

    def search():
        crowded.activate(crowded.window)
        elapsed = press(page.search, next(keys))
        crowded.wait_until(lambda: page.card.creature is page.list.current)
        page.card.hide()
        return elapsed

    searches, actions = interleaved(150, search, partial(timed_move, new))
    yield Figure("Bestiary search key, against an action", median(searches), median(actions), "ms", 2)
    crowded.quit()
    new.quit()
