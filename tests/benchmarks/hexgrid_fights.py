"""How smooth the largest battle map is.

uv run python -m tests.benchmarks.hexgrid_fights
"""

import asyncio
import os
import time
from itertools import takewhile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import qasync
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.content.creature import shipped_creatures
from core.engine.actions import Call
from core.games.hexgrid.fight.maps import BattleMap
from tests.app.driver import Driver

CREATURES = {creature.id: creature.as_json() for creature in shipped_creatures("hexgrid")}
LEFT = Qt.MouseButton.LeftButton


def report(name, actions):
    """Processor time, with the repaint."""
    times = []
    for action in actions:
        start = time.process_time()
        action()
        QApplication.processEvents()
        times.append(1000 * (time.process_time() - start))
    print(f"{name}: median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms")


def smoothness(ui, tiles):
    dice, battle_map = Random(1), BattleMap.blank(40, 40)
    for _ in range(240):
        battle_map.paint((dice.randrange(40), dice.randrange(40)), dice.choice("#o"))
    ui.start("hexgrid", tiles)
    ui.context.do(Call("set_switches", switches={"tiles": tiles}))
    ui.context.do(Call("lay_map", battle_map=battle_map.as_json()))
    for kind in ("deckhand", "musketeer"):
        ui.context.do(Call("add_creature", creature=CREATURES[f"hexgrid.{kind}"], count=4))
    while ui.party.position.busy:
        ui.context.proceed()
    board = ui.show("map").board
    view = board.viewport()
    print(f"40 × 40 {tiles}, {len(board.tokens)} tokens")
    sweep = [board.point_of((x, y)) for y in range(16, 24) for x in range(10, 30)]
    report("  hover", (lambda p=p: QTest.mouseMove(view, p) for p in sweep))
    start = board.point_of(next(iter(board.guide.figures)))
    QTest.mousePress(view, LEFT, pos=start)
    report("  drag a token", (lambda p=p: QTest.mouseMove(view, p) for p in [*sweep, start]))
    QTest.mouseRelease(view, LEFT, pos=start)
    report("  zoom", [lambda: board.zoom(1.05)] * 20)
    QTest.mousePress(view, Qt.MouseButton.MiddleButton, pos=sweep[0])
    report("  pan", (lambda p=p: QTest.mouseMove(view, p) for p in sweep))
    QTest.mouseRelease(view, Qt.MouseButton.MiddleButton, pos=sweep[0])
    board.fit()
    report(
        "  one input, with the opponents' turns after it",
        (ui.context.proceed for _ in takewhile(lambda _: ui.state.encounter, range(60))),
    )


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    asyncio.set_event_loop(qasync.QEventLoop(application, already_running=True))
    with TemporaryDirectory() as folder:
        driver = Driver(Path(folder)).launch()
        driver.window.resize(1280, 720)
        for tiling in ("squares", "hexes"):
            smoothness(driver, tiling)
        driver.quit()
