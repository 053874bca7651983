"""Keyed collections, stored by entity."""

import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.base.message import Refusal, Text
from core.engine.documents import split
from core.engine.entities import peek
from core.engine.snapshot import Snapshot, join
from core.games import load_game


def foe(hp):
    return load_game("toy").state.model_fields["foes"].annotation.__args__[1](name=Text("Crab"), hp=hp)


def crowd(count):
    game = load_game("toy")
    state = game.new_state()
    state.foes = {f"f{number}": foe(number) for number in range(count)}
    return Snapshot(game, split(state))


def test_only_what_changed_is_written_however_many_there_are():
    documents = crowd(1000)
    state = documents.draft()
    state.foes["f7"].hp = 1
    state.foes["a"] = foe(3)
    del state.foes["f500"]
    assert state.foes["f8"].hp == sum(one.hp == 8 for one in peek(state.foes).values()) * 8
    changes = documents.changes_in(state)
    assert changes.keys() == {"foes/f7", "foes/a", "foes/f500"}
    later = documents.after(changes).view()
    assert list(later.foes)[-2:] == ["f999", "a"]
    assert later.foes["f8"] is documents.view().foes["f8"], "what did not change is not read again"


@pytest.mark.parametrize(
    "reach",
    [
        lambda foes: foes["f1"],
        lambda foes: foes.get("f1"),
        lambda foes: foes.setdefault("f1"),
        lambda foes: foes.pop("f1"),
        lambda foes: foes.popitem()[1],
        lambda foes: list(foes.values())[1],
        lambda foes: next(reversed(foes.items()))[1],
        lambda foes: dict(foes)["f1"],
        lambda foes: {**foes}["f1"],
        lambda foes: foes.copy()["f1"],
        lambda foes: (foes | {})["f1"],
        lambda foes: ({} | foes)["f1"],
        lambda foes: deepcopy(foes)["f1"],
    ],
)
def test_a_rule_never_gets_hold_of_the_stored_member(reach):
    documents = crowd(2)
    reach(documents.draft().foes).hp = 99
    assert documents.view().foes["f1"].hp == 1


@given(st.lists(st.lists(st.tuples(st.sampled_from("+-~"), st.integers(0, 5)), max_size=4), max_size=6))
def test_order_is_that_of_a_plain_dict_through_restarts_and_undo(moves):
    game, documents, history = load_game("toy"), crowd(3), []
    plain = join(game, documents)
    for edits in moves:
        draft = documents.draft()
        for state in (draft, plain):
            for sign, number in edits:
                if sign == "+":
                    state.foes[f"f{number}"] = foe(number + 10)
                elif sign == "-":
                    state.foes.pop(f"f{number}", None)
                else:
                    state.foes = dict(Random(number).sample(list(state.foes.items()), len(state.foes)))
        changes = documents.changes_in(draft)
        history.append((documents, {key: documents.get(key) for key in changes}))
        documents = documents.after(changes)
        for read in (documents, Snapshot(game, dict(sorted(documents.items())))):
            assert list(read.view().foes.items()) == list(plain.foes.items())
    for earlier, images in reversed(history):
        documents = documents.after(images)
        assert list(documents.view().foes.items()) == list(earlier.view().foes.items())


def test_version_1_is_upgraded_in_its_order_and_a_newer_one_refused():
    game = load_game("toy")
    old = {
        "characters": '["c2","c1"]',
        **{f"characters/{key}": json.dumps({"id": key, "name": key}) for key in ("c1", "c2")},
        "foes": json.dumps({key: {"name": key, "hp": 1} for key in ("f9", "f10")}),
    }
    state = join(game, old)
    assert [*state.characters, *state.foes] == ["c2", "c1", "f9", "f10"]
    with pytest.raises(Refusal, match="newer"):
        Snapshot(game, split(state) | {"version": "3"})
