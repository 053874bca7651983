"""What six phones cost the window, and how soon one phone's tap reaches the others."""

import json
import shutil
import sys
from contextlib import closing
from itertools import product, zip_longest

from PySide6.QtCore import QEventLoop, QProcess, Qt, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.shell.quick_launch import settle_in
from core.base.message import LANGUAGES
from core.engine.seats import awaited
from core.games import game_ids
from tests.app.driver import Driver
from tests.app.sharing.caller import Caller, finished
from tests.benchmarks import handsets
from tests.benchmarks.figures import Figure
from tests.benchmarks.keys import application, timed, timed_move

PHONES = 6
READERS = {"one language": ["it"], "three languages": list(LANGUAGES)}


class SharedWindow:
    """With a phone for each character, and onlookers to make up the number."""

    def __init__(self, folder, languages):
        self.ui = ui = Driver(folder).launch()
        url = finished(ui, ui.window.workspace.phones.share("127.0.0.1", 0))
        self._streams = ui.window.workspace.phones.server.room.streams
        self.seats = list(ui.state.characters)
        headers = [
            Caller(ui, url, language).join(seat).headers
            for language, seat in zip_longest((languages * PHONES)[:PHONES], self.seats)
        ]
        self._phones = QProcess()
        self._phones.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._phones.start(sys.executable, ["-P", handsets.__file__])
        self._ask(headers)
        assert len(self._streams.phones) == PHONES

    def key(self):
        """Until the window is painted and every phone has been written to."""
        ui = self.ui

        def send():
            QTest.keyClick(ui.window.focusWidget(), Qt.Key.Key_Space)
            while not self._streams.are_up_to_date:
                QApplication.processEvents()

        ui.activate(ui.window)
        ui.wait_for_tasks()
        elapsed = timed(ui, send)
        self._ask({"revision": ui.party.revision})
        return elapsed

    def tap(self, seat):
        """What Space would do."""
        party = self.ui.party
        tap = {"kind": "default"} if party.position.prompt else {"kind": "step", "place": 0}
        tap |= {"party": party.id, "revision": party.revision}
        self.ui.activate(self.ui.window)
        self.ui.wait_for_tasks()
        elapsed = self._ask({"revision": party.revision + 1, "phone": self.seats.index(seat), "tap": tap})
        for animation in self.ui.page.findChildren(QVariantAnimation):
            animation.setCurrentTime(animation.duration())
        return elapsed

    def close(self):
        self._phones.closeWriteChannel()
        self._phones.waitForFinished()
        self.ui.quit()

    def _ask(self, order):
        waiting = QEventLoop()
        self._phones.readyRead.connect(waiting.quit)
        self._phones.finished.connect(waiting.quit)
        self._phones.write(f"{json.dumps(order)}\n".encode())
        while not self._phones.canReadLine():
            assert self._phones.state() != QProcess.ProcessState.NotRunning, "the phones have stopped"
            waiting.exec()
        return float(self._phones.readLine().data())


def with_six_phones(folders, options):
    """Two windows play the same campaign with the same dice, so each move is held against itself."""
    application()
    for (read_in, languages), game in product(READERS.items(), game_ids()):
        folder = folders.campaign(game)
        twin = shutil.copytree(folder, folders.empty(), dirs_exist_ok=True)
        alone, keys, taps = Driver(folder).launch(), [], []
        alone.window.move(1290, 0)
        with closing(SharedWindow(twin, languages)) as shared:
            settle_in()
            for move in range(100 if options.quick else 400):
                seat = awaited(shared.ui.party.position)
                if move % 2 and seat in shared.seats:
                    taps.append((shared.tap(seat), timed_move(alone)))
                else:
                    keys.append((shared.key(), timed_move(alone)))
                assert shared.ui.party.position.steps == alone.party.position.steps
        alone.quit()
        yield Figure.paired(f"A key, six phones in {read_in}, {game}", *zip(*keys, strict=True), "ms", 1.25)
        yield Figure.paired(f"A tap, six phones in {read_in}, {game}", *zip(*taps, strict=True), "ms", 2)
