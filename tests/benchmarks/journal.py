"""How the Journal page, the recap and the export cope with a long journal of real HackD6 play.

uv run python -m tests.benchmarks.journal
"""

import asyncio
import os
import time
from dataclasses import replace
from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import qasync
from PySide6.QtWidgets import QApplication

from app.journal.export import export_journal
from app.journal.recap import Recap
from app.wording import Wording
from core.engine.documents import split
from core.message import Msg
from core.storage.journal import JournalEntry
from core.store import PartyEntry
from tests.app.driver import Driver
from tests.playing import Table

PER_SESSION = 400


def measure(ui, table, count):
    now, played = datetime.now(UTC), enumerate(islice(cycle(table.events), count))
    entries = [JournalEntry(replace(event, session=1 + n // PER_SESSION), now) for n, event in played]
    entry = PartyEntry(id=str(count), name=str(count), game=table.game.id)
    ui.context.store.add(entry, split(table.state), entries, Msg("engine.a_change"))
    del entries
    ui.context.switch_to(entry.id)

    def timed(name, action):
        start = last = time.perf_counter()
        action()
        pause = 0
        while True:
            ui.settle()
            pause, last = max(pause, time.perf_counter() - last), time.perf_counter()
            if not ui.context.tasks:
                break
            time.sleep(0.002)
        print(f"{count:>7}  {name:<24}{(last - start) * 1000:>7.0f} ms   longest pause {pause * 1000:.0f} ms")

    def recap():
        start = time.perf_counter()
        Recap(ui.context).refresh()
        return time.perf_counter() - start

    print(f"{count:>7}  {'recap':<24}{median(recap() for _ in range(7)) * 1000:>7.0f} ms")
    timed("open the page", lambda: ui.show("journal"))
    timed("search, common word", lambda: ui.page.search.setText("brakka"))
    timed("search, absent word", lambda: ui.page.search.setText("nowhere to be found"))
    timed("the next such search", lambda: ui.page.search.setText("nor this xyz"))
    start = time.perf_counter()
    export_journal(ui.folder / "out.html", "", "", ui.party.journal.entries(), Wording("en"))
    print(f"{count:>7}  {'export as HTML':<24}{(time.perf_counter() - start) * 1000:>7.0f} ms")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    asyncio.set_event_loop(qasync.QEventLoop(QApplication(), already_running=True))
    evening = Table("hackd6")
    while len(evening.events) < 1000:
        evening.proceed()
    with TemporaryDirectory() as folder:
        window = Driver(Path(folder)).launch()
        for size in (1_000, 100_000):
            measure(window, evening, size)
        window.quit()
