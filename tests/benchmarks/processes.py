"""Launch and memory, each in a process of its own."""

import compileall
import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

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


def launch(folders):
    for package in ("app", "core", "translations"):
        compileall.compile_dir(ROOT / package, quiet=1)
    new = {game: folders.new_party(game) for game in game_ids()}
    modes = [("bare", new["hackd6"]), ("query", new["hackd6"]), ("launch", folders.crowded())]
    modes += [("launch", folder) for folder in new.values()]
    bare, query, crowded, *each = interleaved(LAUNCHES, *(partial(probe, *mode) for mode in modes))
    games = dict(zip(new, each, strict=True))

    def middle(runs, name):
        return median(run[name] for run in runs)

    yield Figure(
        "Launch to first paint", middle(games["hackd6"], "painted"), middle(bare, "painted"), "ms", 2
    )
    for game, runs in games.items():
        yield Figure(
            f"Launch to a playable table, {game}",
            middle(runs, "playable"),
            middle(query, "painted"),
            "ms",
            1.5,
        )
    yield Figure(
        "Launch, crowded against new",
        middle(crowded, "playable"),
        middle(games["hackd6"], "playable"),
        "ms",
        1.25,
    )


def memory(folders):
    for game in game_ids():
        folder = folders.new_party(game)
        baseline, played = probe("query", folder), probe("play", folder)
        yield Figure(f"Memory at action 5,000, {game}", played["memory"], baseline["memory"], "MiB", 1.6)
        yield Figure(
            f"The same against action 500, {game}", played["memory"], played["memory_at_500"], "MiB", 1.05
        )
