from random import Random

import pytest

from core.base.message import Text
from core.content.creature import CREATURE
from core.content.table import Table as RandomTable
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.games import load_game
from core.games.hero.state import Timed
from tests.core.games.hero.arena import Arena, creature
from tests.core.games.hero.balance import fighting_rows, trial
from tests.playing import Table

KNIGHT_AND_POACHERS = 19


@pytest.mark.parametrize(("size", "met"), [(1, 2), (2, 2), (4, 3), (6, 5)])
def test_an_encounter_is_sized_for_the_party(size, met):
    arena = Arena(foes=0, table_rolls_encounters=True)
    for number in range(1, size):
        arena.do(Call("add_character", character={"name": f"Ada {number}", "sheet": {}}))
    arena.do(Call("explore"))
    arena.roll(KNIGHT_AND_POACHERS)
    assert len(arena.state.opponents) == met


def test_a_party_s_own_table_is_played_as_written():
    row = {"min": 1, "max": 6, "text": "Rats", "creatures": [{"creature": "hero.cellar_rat", "count": "7"}]}
    ours = RandomTable.checked({"id": "ours", "game": "hero", "name": "Ours", "dice": "1d6", "rows": [row]})
    mine = creature("mill_ogre").model_copy(update={"id": "mine"})

    class Library:
        def items(self, kind, model):
            return {"mine": mine} if kind == CREATURE else {"ours": ours}

        def get(self, kind, key, model):
            return self.items(kind, model).get(key)

        def ids(self, kind):
            return frozenset()

    state = Arena(foes=0).state
    state.encounter_table, state.own_creatures = "ours", True
    play = AutoPlay(load_game("hero"), state, Random(1), Library())
    for _ in range(10):
        play.run(Call("explore"))
        assert len(state.opponents) == 7
        play.run(Call("end_fight"))


def test_a_spell_of_two_turns_does_not_outlast_a_journey():
    state = Table("hero").state
    state.playing()[0].condition.effects = [Timed(name=Text("Shield"), stat="DCV", amount=3, segments=24)]
    table = Table("hero", state)
    table.do(Call("explore"))
    assert not table.state.playing()[0].condition.effects


def test_the_shipped_fights_are_tense_and_usually_won():
    dice = Random(1)
    trials = [trial(row, dice) for row in fighting_rows() for _ in range(3)]
    assert 0.75 < sum(one.won for one in trials) / len(trials) < 0.98
    assert sum(one.someone_fell for one in trials) > len(trials) / 3


@pytest.mark.parametrize(("preset", "stun"), [("house", 0), ("fifth", 7)])
def test_the_tray_follows_the_party_s_least_multiplier(preset, stun):
    arena = Arena(foes=0, preset=preset)
    arena.do(Call("roll_tray", formula="2d6K", typed=[3, 4, 1]))
    assert arena.news[0].message.values["outcome"].values == {"stun": stun, "body": 7}
