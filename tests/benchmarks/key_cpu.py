"""Prints the mean CPU milliseconds of Space in the current checkout: `key_cpu.py GAME KEYS FOLDER`.

It uses only what release 1 has too.
"""

import asyncio
import gc
import os
import sys
from pathlib import Path
from time import process_time

import qasync
from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QApplication

import app
from tests.app.driver import Driver

WARM_UP = 10


def play(ui, keys):
    for _ in range(keys):
        revision = ui.party.revision
        ui.press("Space")
        assert ui.party.revision == revision + 1
        for animation in ui.page.findChildren(QVariantAnimation):
            animation.setCurrentTime(animation.duration())
        ui.settle()
        if hasattr(ui, "wait_for_foresight"):
            ui.wait_for_foresight()  # release 1 goes on to work out the next answers


if __name__ == "__main__":
    game, keys, folder = sys.argv[1:]
    assert Path(app.__file__).is_relative_to(Path.cwd())
    asyncio.set_event_loop(qasync.QEventLoop(QApplication([]), already_running=True))
    ui = Driver(Path(folder)).launch().start(game)
    gc.freeze()  # as a launch does
    play(ui, WARM_UP)
    start = process_time()
    play(ui, int(keys))
    print((process_time() - start) * 1000 / int(keys), flush=True)
    os._exit(0)
