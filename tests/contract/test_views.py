import json
from random import Random

import pytest

from app.wording import Wording
from core.engine.view import view_of
from core.games import game_ids
from tests.playing import wander


@pytest.mark.parametrize("game_id", game_ids())
def test_every_moment_serialises_in_ids_and_in_words(store, game_id):
    party, rng = store.open(store.create(game_id, "Crew").id), Random(6)
    for _ in range(50):
        wander(party, rng)
        stored, worded = view_of(party.moment), view_of(party.moment, Wording("fi").say)
        assert json.loads(json.dumps(stored, allow_nan=False))["revision"] == party.revision
        assert worded["overview"]["title"] == Wording("fi").say(party.position.overview.title)
        assert worded["prompt"] or worded["steps"]
        assert not worded["prompt"] or worded["prompt"]["kind"] in ("roll", "choice", "amount", "question")
