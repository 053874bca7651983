"""Working an answer out ahead must never change what is played or stored."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from core.base.message import Msg, Refusal
from core.content.base import Origin
from core.content.creature import CREATURE, shipped_creatures
from core.engine.actions import Call
from core.engine.answers import Default, Numbers
from core.games import game_ids
from core.saves.store import Store
from core.storage.errors import StaleRevision
from tests.playing import any_answer


def stored(store, party):
    with closing(sqlite3.connect(store.database.path)) as connection:
        queries = (
            "SELECT key, body FROM document WHERE owner = ? ORDER BY key",
            "SELECT number, undone, label FROM change WHERE owner = ? ORDER BY number",
            "SELECT change, undone, session, event FROM journal WHERE owner = ? ORDER BY id",
        )
        return [connection.execute(query, [party.id]).fetchall() for query in queries]


def opened(store, game="toy", steps=0):
    party = store.open(store.create(game, "Crew").id)
    for _ in range(steps):
        party.proceed()
    return party


@pytest.mark.parametrize("game", game_ids())
def test_play_and_its_undoing_go_the_same_with_and_without_foresight(tmp_path, game):
    rng = Random(3)
    with Store(tmp_path / "a", Random(1)) as ahead, Store(tmp_path / "b", Random(1)) as plain:
        first, second = opened(ahead, game), opened(plain, game)
        for _ in range(60):
            prompt = first.position.prompt
            answers = [Default(), *(any_answer(prompt, rng) for _ in range(2 if prompt else 0))]
            moments = [first.foresee(answer) for answer in answers]
            taken = rng.randrange(len(answers))
            for party in (first, second):
                party.answer(answers[taken]) if taken else party.proceed()
            assert first.moment is moments[taken]
            assert (first.moment.revision, first.moment.undo_label) == (first.revision, first.undo_label)
            assert first.news == second.news
        assert stored(ahead, first) == stored(plain, second)
        recent = first.moment.recent
        assert [one.as_json() for one in recent] == [
            entry.event.as_json() for entry in first.journal.entries(last=len(recent))
        ]
        for _ in range(30):
            first.undo()
            second.undo()
            assert first.position.documents == second.position.documents


def test_foreseeing_stores_nothing_and_shows_nothing(store):
    party = opened(store, steps=3)
    before, moment = stored(store, party), party.moment
    assert party.foresee(Default()).news
    assert stored(store, party) == before and party.moment is moment


def test_an_answer_that_would_be_refused_is_refused_only_when_given(store):
    party = opened(store, steps=3)
    assert party.foresee(Numbers((9,))) is None
    with pytest.raises(Refusal) as refusal:
        party.answer(Numbers((9,)))
    assert refusal.value.reason.id == "engine.bad_face"


@pytest.mark.parametrize("between", ["a note", "an undo", "a library edit", "other dice"])
def test_what_was_foreseen_is_dropped_when_its_grounds_change(store, between):
    party = opened(store, steps=3)
    foreseen = party.foresee(Default())
    own = shipped_creatures("toy")[0].model_copy(update={"id": "own", "origin": Origin.USER})
    {
        "a note": lambda: party.do(Call("note", text="Wait")),
        "an undo": party.undo,
        "a library edit": lambda: store.library.write(Msg("engine.a_change"), {(CREATURE, "own"): own}),
        "other dice": store.dice.random,
    }[between]()
    party.proceed()
    assert party.moment is not foreseen


def test_the_systems_dice_are_rolled_once_however_often_a_roll_is_foreseen(tmp_path):
    with Store(tmp_path) as store:
        party = opened(store, steps=3)
        foreseen = party.foresee(Default())
        assert party.foresee(Default()) is foreseen
        party.proceed()
        assert party.moment is foreseen


def test_a_foreseen_move_is_refused_after_another_process_has_written(store):
    party = opened(store, steps=3)
    moment = party.moment
    party.foresee(Default())
    store.open(party.id).do(Call("note", text="From outside"))
    with pytest.raises(StaleRevision):
        party.proceed()
    assert party.moment is moment
