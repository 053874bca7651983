"""From a key press to the repainted result, commit included."""

import asyncio
from functools import cache, partial
from itertools import cycle
from statistics import median

import qasync
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from sqlalchemy import event
from sqlmodel import Session, SQLModel, create_engine

from app.shell.launch import settle_in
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
    ui.wait_for_foresight()
    revision = ui.party.revision
    elapsed = press(ui.window.focusWidget(), *(key or [Qt.Key.Key_Space]))
    assert ui.party.revision == revision + 1
    # A player would wait for the dice to settle, and so for any backup too.
    ui.page.outcome.dice.set(ui.page.outcome.dice.dice, tumble=False)
    ui.wait_for_tasks()
    return elapsed


def key_presses(folders):
    application()
    for game in game_ids():
        ui = Driver(folders.new_party(game)).launch()
        bare = BareWindow(folders.empty())
        settle_in()
        ours, baseline = interleaved(PRESSES, partial(timed_move, ui), partial(press, bare, Qt.Key.Key_Space))
        yield Figure(f"Key press, {game} (median {median(ours):.1f} ms)", p95(ours), p95(baseline), "ms", 3)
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
