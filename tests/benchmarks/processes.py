"""Launch and memory, each in a process of its own."""

import compileall
import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from core.games import game_ids
from tests.benchmarks.figures import Figure, interleaved

ROOT = Path(__file__).parents[2]
LAUNCHES = 21


def probe(mode, folder):
    start = time.monotonic()
    command = [sys.executable, "-m", "tests.benchmarks.probe", mode, folder]
    readings = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
    return {
        name: value if name.startswith("memory") else (value - start) * 1000
        for name, value in readings.items()
    }


def reading(mode, folder, name):
    return probe(mode, folder)[name]


def launch(folders):
    for package in ("app", "core", "translations"):
        compileall.compile_dir(ROOT / package, quiet=1)
    new = {game: folders.new_party(game) for game in game_ids()}

    def against(what, ours, baseline, target):
        """Each side is a mode, a folder and the reading to take."""
        runs = interleaved(LAUNCHES, *(partial(reading, *side) for side in (ours, baseline)))
        return Figure.paired(what, *runs, "ms", target)

    plain = new["hackd6"]
    yield against("Launch to first paint", ("launch", plain, "painted"), ("bare", plain, "painted"), 2)
    for game, folder in new.items():
        what = f"Launch to a playable table, {game}"
        yield against(what, ("launch", folder, "playable"), ("query", folder, "painted"), 1.5)
    crowded = ("launch", folders.crowded(), "playable")
    yield against("Launch, crowded against new", crowded, ("launch", plain, "playable"), 1.25)


def memory(folders):
    for game in game_ids():
        folder = folders.new_party(game)
        baseline, played = probe("query", folder), probe("play", folder)
        yield Figure(f"Memory at action 5,000, {game}", played["memory"], baseline["memory"], "MiB", 1.6)
        yield Figure(
            f"The same against action 500, {game}", played["memory"], played["memory_at_500"], "MiB", 1.05
        )
