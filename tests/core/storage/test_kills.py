"""Kills a playing process at random moments. CIURMA_KILLS sets how many times."""

import os
import signal
import time
from random import Random

import pytest

from core.games import game_ids, load_game
from core.saves.store import Store
from core.storage.sqlite_file import FILE_NAME, verify
from tests.playing import wander

KILLS = int(os.environ.get("CIURMA_KILLS", "50"))


def enter(party, dice, number):
    """The input with this number is the same in any process."""
    dice.seed(number)
    if number % 7 == 6 and party.undo_label:
        party.undo()
    else:
        wander(party, Random(number))


def everything(party):
    return (
        party.revision,
        party.position.documents,
        party.undo_label,
        party.redo_label,
        [e.event for e in party.journal.entries()],
    )


def play_until_killed(folder, party_id, first, acknowledgements):
    try:
        store = Store(folder, Random())
        party = store.open(party_id)
        for number in range(first, first + 10_000):
            enter(party, store.dice, number)
            os.write(acknowledgements, b".")
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_every_acknowledged_action_survives_and_none_is_half_applied(tmp_path):
    rng, folder = Random(1), tmp_path / "killed"
    games = [load_game(game).id for game in game_ids()]
    with Store(folder, Random(0)) as store, Store(tmp_path / "twin", Random(0)) as unharmed:
        ids = [store.create(game, game).id for game in games]
        twins = [unharmed.open(unharmed.create(game, game).id) for game in games]
        # A connection must not cross a fork.
        store.close()
        entered = [0] * len(games)
        for kill in range(KILLS):
            which = kill % len(games)
            unharmed.close()
            reading, writing = os.pipe()
            child = os.fork()
            if child == 0:
                play_until_killed(folder, ids[which], entered[which], writing)
            os.close(writing)
            with os.fdopen(reading, "rb") as acknowledgements:
                acknowledgements.peek(1)
                time.sleep(rng.uniform(0, 0.03))
                os.kill(child, signal.SIGKILL)
                assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the player died by itself"
                acknowledged = len(acknowledgements.read())

            with Store(folder) as reopened:
                found = everything(reopened.open(ids[which]))
            verify(folder / FILE_NAME)
            twin = twins[which]
            for _ in range(acknowledged):
                enter(twin, unharmed.dice, entered[which])
                entered[which] += 1
            if found[0] != twin.revision:
                # It was killed between a commit and its acknowledgement.
                enter(twin, unharmed.dice, entered[which])
                entered[which] += 1
            assert found == everything(twin)
