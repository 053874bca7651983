"""From a key press or a click to the repainted result, commit included."""

import asyncio
from functools import cache, partial
from itertools import cycle
from random import Random
from statistics import median

import qasync
from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from sqlalchemy import event
from sqlmodel import Session, SQLModel, create_engine

from app.shell.quick_launch import settle_in
from core.engine.prompts import Choice
from core.engine.roll import Roll
from core.games import game_ids
from core.storage.schema import Preference
from tests.app.driver import Driver
from tests.benchmarks.figures import Figure, interleaved, milliseconds, p95

TARGET = 10  # times the bare commit and repaint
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


def until_painted(send):
    def work():
        send()
        # Whatever the first pass sets off is painted by the second.
        QApplication.processEvents()
        QApplication.processEvents()

    QApplication.processEvents()
    return milliseconds(work)


def press(widget, *key):
    return until_painted(partial(QTest.keyClick, widget, *key))


def timed(ui, send):
    revision = ui.party.revision
    elapsed = until_painted(send)
    assert ui.party.revision == revision + 1
    # A player would wait for the dice to settle.
    for animation in ui.page.findChildren(QVariantAnimation):
        animation.setCurrentTime(animation.duration())
    return elapsed


def timed_move(ui, *key):
    if not ui.window.isActiveWindow():
        ui.activate(ui.window)
    ui.wait_for_tasks()
    return timed(ui, partial(QTest.keyClick, ui.window.focusWidget(), *(key or [Qt.Key.Key_Space])))


def undo(ui):
    """Two moves on and one back, so that the evening goes on."""
    timed_move(ui)
    timed_move(ui)
    while isinstance(ui.window.focusWidget(), QLineEdit):  # which has its own undo
        timed_move(ui)
    return timed_move(ui, *_UNDO)


def correction(ui):
    """The Enter that ends it."""
    timed_move(ui)
    card, index, gauge = next(
        (card, index, gauge)
        for card in ui.page.party.cards.shown
        for index, gauge in enumerate(card.figure.gauges)
        if gauge.correct
    )
    # While a card can be picked, the first click picks it.
    for _ in range(3):
        if not QApplication.activePopupWidget():
            ui.click(card, card.gauge_place(index).center())
    field = QApplication.activePopupWidget().number
    full = gauge.maximum or 1
    QTest.keyClicks(field, str(field.value() - 1 if field.value() >= full else full))
    return timed(ui, partial(QTest.keyClick, field, Qt.Key.Key_Return))


def map_click(ui):
    """A pirate's move."""
    board = ui.page.board
    timed_move(ui)
    while not (cells := sorted(set(board.guide.reachable) - board.guide.figures.keys())):
        timed_move(ui)
    point = board.point_of(cells[len(cells) // 2])
    return timed(ui, partial(QTest.mouseClick, board.viewport(), Qt.MouseButton.LeftButton, pos=point))


def with_real_dice(ui, dice):
    """The key that ends each answer: the last face, Enter, an option's number, or else Space."""
    prompt, keys = ui.prompt, [Qt.Key.Key_Space]
    if isinstance(prompt, Roll) and prompt.dice:
        faces = [str(dice.randint(1, sides)) for sides in prompt.all_dice]
        keys = [*" ".join(faces), Qt.Key.Key_Return] if ui.page.question.roll.field.isVisible() else faces
    elif isinstance(prompt, Choice) and not (prompt.several or prompt.on_board):
        number = 1 + [option.id for option in prompt.options].index(prompt.default()[0])
        keys = [str(number)] if number < 10 else keys
    for key in keys[:-1]:
        QTest.keyClick(ui.window.focusWidget(), key)
    return timed_move(ui, keys[-1])


def key_presses(folders, options):
    application()
    for game in game_ids():
        ways = [
            ("Space", "table", timed_move),
            ("Real dice", "table", partial(with_real_dice, dice=Random(1))),
            ("Undo", "table", undo),
            ("A correction", "table", correction),
        ]
        if game == "hexgrid":
            ways += [("Space on the Map page", "map", timed_move), ("A click on the map", "map", map_click)]
        for way, page, move in ways:
            ui = Driver(folders.new_party(game)).launch()
            ui.show(page)
            bare = BareWindow(folders.empty())
            ui.activate(ui.window)
            settle_in()
            runs = 100 if options.quick else 600
            ours, baseline = interleaved(runs, partial(move, ui), partial(press, bare, Qt.Key.Key_Space))
            what = f"{way}, {game} (median {median(ours):.1f} ms)"
            yield Figure(what, p95(ours), p95(baseline), "ms", TARGET)
            bare.close()
            ui.quit()


def at_scale(folders, options):
    application()
    crowded, new = Driver(folders.crowded()).launch(), Driver(folders.new_party("hackd6")).launch()
    settle_in()
    new.window.move(1290, 0)
    for what, key in (("An action", ()), ("An undo", _UNDO)):
        large, small = interleaved(
            50 if options.quick else 200, *(partial(timed_move, ui, *key) for ui in (crowded, new))
        )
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

    searches, actions = interleaved(50 if options.quick else 150, search, partial(timed_move, new))
    yield Figure("Bestiary search key, against an action", median(searches), median(actions), "ms", 2)
    crowded.quit()
    new.quit()
