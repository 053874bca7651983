"""Mixes actions, undo, redo, restarts, export and import, against a plain list of the moments so far."""

import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from core.base.message import Refusal
from core.exchange.party_file import export_party, import_party, read_party_file
from core.games import game_ids
from core.saves.store import Store
from tests.playing import corrections_on_offer, wander

SEEDS = st.integers(0, 10**6)


class Evening(RuleBasedStateMachine):
    def __init__(self, game_id):
        super().__init__()
        self.root = tempfile.TemporaryDirectory()
        self.computers = 0
        self.store = Store(Path(self.root.name, "0"), Random(1))
        self.party = self.store.open(self.store.create(game_id, "Crew").id)
        self.moments, self.now = [self.moment()], 0

    def moment(self):
        position = self.party.position
        return (
            position.state,
            position.prompt,
            position.events,
            [e.event for e in self.party.journal.entries()],
        )

    def record(self, enter):
        revision = self.party.revision
        enter()
        if self.party.revision != revision:
            self.now += 1
            self.moments[self.now :] = [self.moment()]

    @rule(seed=SEEDS)
    def play(self, seed):
        rng = Random(seed)
        for _ in range(5):
            self.record(lambda: wander(self.party, rng))

    @rule(seed=SEEDS)
    def correct(self, seed):
        rng = Random(seed)
        calls = corrections_on_offer(self.party.position, rng)
        with suppress(Refusal):
            self.record(lambda: calls and self.party.do(rng.choice(calls)))

    @precondition(lambda self: self.now > 0)
    @rule()
    def undo(self):
        self.party.undo()
        self.now -= 1

    @precondition(lambda self: self.now < len(self.moments) - 1)
    @rule()
    def redo(self):
        self.party.redo()
        self.now += 1

    @rule()
    def restart(self):
        self.store.close()
        self.store = Store(self.store.folder, self.store.dice)
        self.party = self.store.open(self.store.last_party().id)

    @rule(to_another_computer=st.booleans())
    def export_and_import(self, to_another_computer):
        data = export_party(self.store, self.party.id)
        if to_another_computer:
            self.store.close()
            self.computers += 1
            self.store = Store(Path(self.root.name, str(self.computers)), self.store.dice)
        self.party = self.store.open(import_party(self.store, read_party_file(data)).id)
        self.moments, self.now = [self.moments[self.now]], 0

    @invariant()
    def nothing_differs(self):
        assert self.moment() == self.moments[self.now]
        assert (self.party.undo_label is None) == (self.now == 0)
        assert (self.party.redo_label is None) == (self.now == len(self.moments) - 1)

    def teardown(self):
        self.store.close()
        self.root.cleanup()


@pytest.mark.parametrize("game_id", game_ids())
def test_nothing_differs(game_id):
    run_state_machine_as_test(
        lambda: Evening(game_id), settings=settings(max_examples=5, stateful_step_count=25)
    )
