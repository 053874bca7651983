"""One of each kind of thing that a release stored in long play, as `sample_release.py` kept it."""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest

from core.base.message import decode
from core.engine.events import Event
from core.engine.position import locate
from tests.playing import Table, read_in_every_language

pytestmark = pytest.mark.parametrize(
    "path",
    sorted(Path(__file__).parent.glob("fixtures/format-*/sample.json.xz")),
    ids=lambda p: p.parent.name,
)


@cache
def sample(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def test_every_journal_entry_and_undo_label_still_reads(path):
    stored = [*map(Event.from_json, sample(path)["events"]), *map(decode, sample(path)["labels"])]
    assert all(line.strip() for line in read_in_every_language(stored))


@pytest.mark.parametrize("game", ["hackd6", "hero", "hexgrid"])
def test_every_half_done_action_resumes_at_its_question(path, game):
    table, lost = Table(game), []
    for stored in (one for one in sample(path)["half_done"] if one["game"] == game):
        table.position = locate(table.game, stored["documents"])
        if table.position.dropped or table.prompt.key != stored["prompt"]:
            lost.append((stored["action"], stored["prompt"]))
            continue
        read_in_every_language([table.position.overview, table.prompt, table.position.events])
        table.proceed()
    assert not lost
