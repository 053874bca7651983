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
from tempfile import TemporaryDirectory

import qasync
from PySide6.QtWidgets import QApplication

from app.journal.export import export_journal
from app.journal.recap import Recap
from app.wording import Wording
from core.base.message import Msg
from core.engine.documents import split
from core.saves.store import PartyEntry
from core.storage.journal import JournalEntry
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
        start, cpu, pause = time.perf_counter(), time.process_time(), 0
        action()
        last = time.perf_counter()
        while ui.context.tasks:
            time.sleep(0.002)
            ui.settle()
            pause, last = max(pause, time.perf_counter() - last), time.perf_counter()
        wall, cpu = time.perf_counter() - start, time.process_time() - cpu
        print(f"{count:>7}  {name:<24} wall {wall:.3f} s  CPU {cpu:.3f} s  longest pause {pause:.3f} s")

    timed("recap", lambda: Recap(ui.context).refresh())
    timed("open the page", lambda: ui.show("journal"))
    timed("search, common word", lambda: ui.page.search.setText("brakka"))
    timed("search, absent word", lambda: ui.page.search.setText("nowhere to be found"))
    timed("the next such search", lambda: ui.page.search.setText("nor this xyz"))
    path, journal = ui.folder / "out.html", ui.party.journal
    timed("export as HTML", lambda: export_journal(path, "", "", journal.entries(), Wording("en")))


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
