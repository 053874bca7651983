"""Launch, memory and processor time, each in a process of its own."""

import compileall
import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from core.content.worlds import has_world
from core.games import game_ids
from tests.benchmarks.figures import Figure, interleaved

ROOT = Path(__file__).parents[2]


def probe(mode, folder, *actions):
    start = time.monotonic()
    command = [sys.executable, "-m", "tests.benchmarks.probe", mode, folder, *map(str, actions)]
    readings = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
    return {
        name: value if name.startswith("memory") else (value - start) * 1000
        for name, value in readings.items()
    }


def reading(mode, folder, name):
    return probe(mode, folder)[name]


def launch(folders, options):
    for package in ("app", "core", "translations"):
        compileall.compile_dir(ROOT / package, quiet=1)
    new = {game: folders.new_party(game) for game in game_ids()}

    def against(what, ours, baseline, target):
        """Each side is a mode, a folder and the reading to take."""
        runs = interleaved(
            7 if options.quick else 21, *(partial(reading, *side) for side in (ours, baseline))
        )
        return Figure.paired(what, *runs, "ms", target)

    plain = new["hackd6"]
    yield against("Launch to first paint", ("launch", plain, "painted"), ("bare", plain, "painted"), 2)
    for game, folder in new.items():
        what = f"Launch to a playable table, {game}"
        yield against(what, ("launch", folder, "playable"), ("query", folder, "painted"), 1.5)
    for game in filter(has_world, game_ids()):
        folder, what = folders.campaign(game), f"Launch to a playable table, {game} campaign"
        yield against(what, ("launch", folder, "playable"), ("query", folder, "painted"), 1.5)
    crowded = ("launch", folders.crowded(), "playable")
    yield against("Launch, crowded against new", crowded, ("launch", plain, "playable"), 1.25)


def memory(folders, options):
    actions = 1_000 if options.quick else 5_000
    parties = {game: folders.new_party(game) for game in game_ids()}
    parties |= {f"{game} campaign": folders.campaign(game) for game in filter(has_world, game_ids())}
    for game, folder in parties.items():
        baseline, played = probe("query", folder), probe("play", folder, actions)
        yield Figure(
            f"Memory at action {actions:,}, {game}", played["memory"], baseline["memory"], "MiB", 1.6
        )
        yield Figure(
            f"The same against action 500, {game}", played["memory"], played["memory_at_500"], "MiB", 1.05
        )


def cpu_per_key(checkout, game, presses, folders):
    script = Path(__file__).with_name("key_cpu.py")
    command = [sys.executable, "-P", script, game, str(presses), folders.empty()]
    environment = os.environ | {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"}
    return float(
        subprocess.run(command, cwd=checkout, env=environment, stdout=subprocess.PIPE, check=True).stdout
    )


def against_release(folders, options):
    pairs, presses = (1, 60) if options.quick else (3, 200)
    for game in game_ids():
        sides = (
            partial(cpu_per_key, tree, game, presses, folders) for tree in (ROOT, options.release.resolve())
        )
        yield Figure.paired(
            f"CPU time per key against release 1, {game}", *interleaved(pairs, *sides), "ms", 0.5
        )
