"""Wanders through every game, and keeps one of each kind of thing that gets stored.

    python -m tests.sample_release tests/fixtures/format-N/sample.json.xz

It imports only what release 1 had too, so that it can be run with that release first on the path.
"""

import json
import lzma
import sys
from random import Random

from core.content.creature import shipped_creatures
from core.content.table import shipped_tables
from core.engine.actions import Call
from core.engine.events import Event
from core.games import game_ids
from tests.playing import Table, corrections_on_offer, wander

SEEDS, INPUTS = 9, 1_000


def shapes(stored):
    """Each message inside a stored value, as its id and the names and types of its values."""
    if isinstance(stored, dict):
        if "id" in stored and "values" in stored:
            kinds = (
                (name, type(v).__name__, *(v if isinstance(v, dict) else ()))
                for name, v in stored["values"].items()
            )
            yield stored["id"], frozenset(kinds)
        stored = list(stored.values())
    if isinstance(stored, list):
        for inner in stored:
            yield from shapes(inner)


class Sample:
    def __init__(self):
        self.seen = set()
        self.kept = {"events": [], "labels": [], "half_done": []}

    def keep(self, kind, stored, traits):
        if fresh := {(kind, trait) for trait in traits} - self.seen:
            self.seen |= fresh
            self.kept[kind].append(stored)

    def look_at(self, table):
        position = table.position
        for event in table.news:
            self.keep("events", event.as_json(), shapes(event.as_json()))
        labels = [step.label for step in position.steps if not step.blocked]
        for label in [*labels, *([position.prompt.title] if position.prompt else [])]:
            stored = Event(label).as_json()["message"]
            self.keep("labels", stored, shapes(stored))
        if "pending" in position.documents:
            pending, game = position.pending, table.game.id
            keys = ["a correction" if entry.correction else entry.key for entry in pending.entries[-1:]]
            self.keep(
                "half_done",
                {
                    "game": game,
                    "action": pending.action,
                    "prompt": position.prompt.key,
                    "documents": dict(position.documents),
                },
                [(game, pending.action, position.prompt.key), (game, *keys, position.prompt.key, "in turn")],
            )


def asides(game_id, rng):
    tables = [table.id for folder in (game_id, "common") for table in shipped_tables(folder)]
    return [
        Call("ask_oracle"),
        Call("note", text="Zeb <b>lied</b>"),
        Call("roll_table", table=rng.choice(tables), by_app=rng.random() < 0.5),
        Call("roll_tray", formula=rng.choice(["2d6+1", "3d6n", "2d6k", "4d6kh3"]), edge=rng.randint(-1, 1)),
    ]


def play(game_id, seed, sample):
    table, rng = Table(game_id, seed=seed), Random(seed)
    presets = list(table.game.presets.values())
    table.do(Call("set_switches", switches=presets[seed % len(presets)].as_json()))
    if seed % 2 and hasattr(table.state, "campaign"):
        table.do(Call("start_campaign"))
    for _ in range(INPUTS):
        chance = rng.random()
        try:
            if chance < 0.05:
                calls = corrections_on_offer(table.position, rng)
                table.do(
                    rng.choice([c for c in calls if c.action != "remove_character" or rng.random() < 0.1])
                )
            elif chance < 0.065:
                table.do(rng.choice(asides(game_id, rng)))
            elif chance < 0.07:
                creature = rng.choice(shipped_creatures(game_id)).as_json()
                table.do(Call("add_creature", creature=creature, count=rng.randint(1, 2)))
            else:
                wander(table, rng, curiosity=(0.1, 0.35, 0.6)[seed // 3 % 3])
        except Exception as error:
            # A refusal, whose class has moved between releases, or nothing on offer.
            if not hasattr(error, "reason") and not isinstance(error, IndexError):
                raise
            continue
        sample.look_at(table)


if __name__ == "__main__":
    sample = Sample()
    for game_id in game_ids():
        for seed in range(SEEDS):
            play(game_id, seed, sample)
    with lzma.open(sys.argv[1], "wt", encoding="utf-8") as file:
        json.dump(sample.kept, file, ensure_ascii=False)
    print({kind: len(kept) for kind, kept in sample.kept.items()})
