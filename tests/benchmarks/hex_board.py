"""Times the Hex grid page on a board of 217 hexes: from an input event until the window has repainted.

QT_QPA_PLATFORM=offscreen uv run python -m tests.benchmarks.hex_board
"""

import asyncio
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import qasync
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.engine.actions import Call
from core.games.hexgrid.character.callings import callings, random_board
from core.games.hexgrid.character.hexes import disc
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import FEATS
from tests.app.driver import Driver
from tests.app.games.hexgrid.board_player import LEFT, BoardPlayer

RINGS, FILLED = 8, 150


def report(ui, name, inputs, enter):
    walls, cpus = [], []
    for one in inputs:
        wall, cpu = time.perf_counter(), time.process_time()
        enter(one)
        ui.settle()
        walls.append(1000 * (time.perf_counter() - wall))
        cpus.append(1000 * (time.process_time() - cpu))
    slow = quantiles(walls, n=20, method="inclusive")[-1]
    clock = f"median {median(walls):5.1f} ms   95th percentile {slow:5.1f} ms"
    print(f"{name:28} {clock}   CPU {median(cpus):5.1f} ms")


def measure(ui):
    filled = random_board(callings()[0], FILLED, RINGS, Random(1)).as_json()
    pirate = {"name": "Anne", "experience": 200, "grown_rings": RINGS - 4, "board": filled}
    ui.start("hexgrid", ready_made=False).context.do(Call("add_character", character=pirate))
    board, cells = BoardPlayer(ui), disc(RINGS)
    page, viewport = board.page, board.viewport
    report(ui, "hover, empty-handed", cells, board.hover)
    page.controller.pick_up(Stat.HEALTH)
    report(ui, "hover with a stat", cells, board.hover)
    page.controller.pick_up(FEATS["whirlwind"])
    report(ui, "hover with a Size 3 feat", cells, board.hover)
    report(ui, "pick up a feat", FEATS.values(), page.controller.pick_up)
    page.controller.hold(None)
    middle = board.at((0, 0))
    QTest.mousePress(viewport, LEFT, pos=middle)
    report(ui, "drag to pan", range(100), lambda n: QTest.mouseMove(viewport, middle + QPoint(20 + n, n)))
    QTest.mouseRelease(viewport, LEFT, pos=middle)
    report(ui, "zoom a step", [1.1] * 10 + [1 / 1.1] * 10, board.canvas.zoom_by)
    board.canvas.fit()
    page.controller.pick_up(Stat.HEALTH)
    empty = [cell for cell in cells if cell not in page.controller.bench.survey.filled]
    report(ui, "place a point and save", empty[:30], page.controller.use)


if __name__ == "__main__":
    asyncio.set_event_loop(qasync.QEventLoop(QApplication(), already_running=True))
    with TemporaryDirectory() as folder:
        driver = Driver(Path(folder)).launch()
        measure(driver)
        driver.quit()
