"""What every game owes to the way that its state is kept."""

import sys
from random import Random

import pytest

from core.content.catalogue import Catalogue, take_missed
from core.engine.actions import Call
from core.engine.documents import split
from core.engine.position import locate
from core.engine.snapshot import Snapshot
from core.games import game_ids
from tests.playing import Table, menus, read_in_every_language, wander

pytestmark = pytest.mark.parametrize("game_id", game_ids())


def catalogues():
    modules = [module for name, module in sys.modules.items() if name.startswith("core.")]
    return {
        id(one): one for module in modules for one in vars(module).values() if isinstance(one, Catalogue)
    }.values()


def test_a_party_opens_and_plays_on_when_content_that_it_names_is_gone(game_id, monkeypatch):
    table, rng = Table(game_id), Random(1)
    for _ in range(8):
        for _ in range(12):
            wander(table, rng, curiosity=0.2)
        stored = dict(table.position.documents)
        text = "".join(stored.values())
        with monkeypatch.context() as patch:
            for catalogue in catalogues():
                # A release that drops content keeps some of each kind.
                kept = {key: entry for key, entry in catalogue.items() if f'"{key}"' not in text}
                patch.setitem(vars(catalogue), "_entries", kept or dict([*catalogue.items()][:1]))
            later = Table(game_id, table.game.new_state())
            later.position = locate(table.game, stored)
            assert not later.position.documents.unreadable
            later.do(Call("note", text="Still here"))
            for _ in range(6):
                position = later.position
                read_in_every_language([position.overview, position.steps, position.prompt, menus(position)])
                later.proceed()
    take_missed()


def test_showing_a_state_never_changes_it_and_a_restart_finds_the_same(game_id):
    table, rng = Table(game_id), Random(2)
    for _ in range(60):
        wander(table, rng)
        menus(table.position)
        shared = table.position.documents
        assert split(shared.view()) == split(Snapshot(table.game, dict(shared)).view())
