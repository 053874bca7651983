from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.wording import say
from core.base.message import Refusal
from core.content.creature import shipped_creatures
from core.engine.actions import Call
from core.games.hexgrid.character.callings import callings, random_board
from core.games.hexgrid.character.hexes import disc
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.outfitting import copied_to_paper
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import Feat, reference
from tests.core.games.hexgrid.character.pirates import USUAL, Shipyard, ability, on_paper, profile
from tests.playing import Table

TRIANGLE = [[0, 0], [1, 0], [0, 1]]


def refusal(yard, action, **args):
    before = yard.state.as_json()
    with pytest.raises(Refusal) as refused:
        yard.act(action, **args)
    assert yard.state.as_json() == before
    return say(refused.value.reason)


def ready_for_a_large_feat(plan=False, **options):
    yard = Shipyard(**options)
    yard.act("place_points", stat="might", cells=[[-1, 0], [0, -1], [1, -1]], plan=plan)
    yard.act("place_points", stat="quickness", cells=[[2, 0]], plan=plan)
    return yard


@pytest.mark.parametrize(("typed", "experience"), [((27,), 27), ((1, 2, 3, 4, 1, 2, 3, 4, 1, 2), 23)])
def test_a_new_pirate_takes_real_dice(typed, experience):
    yard = Shipyard()
    yard.do(Call("new_pirate", name=" Mary "))
    assert yard.prompt.dice == (4,) * 10
    yard.roll(*typed)
    assert (yard.state.characters["c2"].name, yard.state.characters["c2"].experience) == ("Mary", experience)


def test_clearing_one_hex_of_a_size_3_feat_empties_three_and_refunds_nothing():
    yard = ready_for_a_large_feat()
    yard.act("place_feat", feat="whirlwind", cells=TRIANGLE)
    assert (len(yard.pirate.board.cells()), yard.pirate.experience) == (7, 23)
    yard.act("clear_hexes", cells=[[0, 1]])
    assert (len(yard.pirate.board.cells()), yard.pirate.experience) == (4, 23)


@pytest.mark.parametrize(
    ("feat", "cells", "why"),
    [
        (
            "whirlwind",
            [[0, 0], [0, 1], [0, 2]],
            "This feat covers 3 connected hexes, in a shape that it allows",
        ),
        ("flanker", [[2, 0]], "A hex there is already filled"),
        ("flanker", [[5, 0]], "That reaches off the board"),
        ("flanker", [[0, 0]], "Needs adjacent Quickness (has 0)"),
    ],
)
def test_an_illegal_spot_says_why(feat, cells, why):
    assert refusal(ready_for_a_large_feat(), "place_feat", feat=feat, cells=cells) == why


def test_a_once_only_feat_is_not_taken_twice():
    yard = ready_for_a_large_feat()
    yard.act("place_feat", feat="flanker", cells=[[1, 0]])
    assert "only once" in refusal(yard, "place_feat", feat="flanker", cells=[[2, -1]])


def test_hexes_cost_what_the_party_has_set():
    yard = ready_for_a_large_feat(experience=10, hex_cost=2)
    why = refusal(yard, "place_feat", feat="whirlwind", cells=TRIANGLE)
    assert why == "Not enough experience: it costs 6, with 2 to spend"


def test_an_encounter_locks_the_board_but_not_the_plan():
    yard = Shipyard()
    yard.do(Call("add_creature", creature=shipped_creatures("hexgrid")[0].as_json(), count=1))
    yard.act("place_points", stat="luck", cells=[[0, 0]], plan=True)
    assert "locked" in refusal(yard, "place_points", stat="might", cells=[[1, 0]])
    assert "locked" in refusal(yard, "buy_plan")
    assert "locked" in refusal(yard, "clear_hexes", cells=[[0, 0]])


def test_a_plan_is_free_until_it_is_bought():
    yard = ready_for_a_large_feat(plan=True, experience=5)
    yard.act("place_feat", feat="whirlwind", cells=TRIANGLE, plan=True)
    assert (yard.pirate.experience, profile(yard.pirate).totals[Stat.MIGHT]) == (5, 0)
    assert "costs 7" in refusal(yard, "buy_plan")
    assert refusal(yard, "buy_plan", cells=[[1, 0]]).startswith("Clear the deck: Needs 3 adjacent Might")
    yard.act("buy_plan", cells=[[2, 0]])
    yard.act("award_experience", amount=3)
    yard.act("buy_plan")
    assert (yard.pirate.experience, yard.pirate.plan.cells()) == (1, [])
    assert ability(yard.pirate, "Clear the deck").blocked is None


def test_a_board_grows_as_far_as_allowed_and_never_shrinks_past_its_hexes():
    yard = Shipyard(extra_rings=1)
    yard.act("grow_board")
    yard.act("place_points", stat="might", cells=[[5, 0]])
    assert "as large as" in refusal(yard, "grow_board")
    yard.do(Call("set_switches", switches={"starting_rings": 2}))
    assert yard.pirate.rings(yard.state.switches) == 5


def test_a_users_feat_is_copied_into_the_character():
    mine = Feat.checked(
        {"id": "mine", "name": "Peg leg", "passives": [{"bonus": "move", "amount": "row(luck)"}]}
    )
    yard = Shipyard()
    yard.act("place_points", stat="luck", cells=[[1, 0], [2, 0]])
    yard.act("place_feat", feat=reference(mine), cells=[[0, 0]])
    assert (yard.pirate.board.feats[0].feat, profile(yard.pirate).move) == (mine, 6)


def test_equipping_puts_away_what_is_in_the_way():
    yard = Shipyard(on_paper("sword", "pistol", "musket", "light_armour", "cuirass", might=3))

    def equipped():
        return [gear.item for gear in yard.pirate.gear.values() if gear.equipped]

    assert equipped() == ["sword", "pistol", "light_armour"]
    yard.act("equip", key="g3")
    assert equipped() == ["musket", "light_armour"]
    assert refusal(yard, "equip", key="g5") == "Cuirass: Needs total Might 6 (has 3)"
    yard.act("equip", key="g1")
    yard.act("equip", key="g5")
    assert equipped() == ["sword", "cuirass"]


cells = st.lists(st.sampled_from(disc(2)).map(list), min_size=1, max_size=3)
moves = st.one_of(
    st.tuples(
        st.just("place_points"),
        st.fixed_dictionaries({"stat": st.just("magic"), "cells": cells, "plan": st.booleans()}),
    ),
    st.tuples(
        st.just("place_feat"),
        st.fixed_dictionaries({"feat": st.just("burn"), "cells": cells, "plan": st.booleans()}),
    ),
    st.tuples(st.just("clear_hexes"), st.fixed_dictionaries({"cells": cells, "plan": st.booleans()})),
    st.tuples(st.sampled_from(["buy_plan", "discard_plan", "grow_board"]), st.just({})),
)


@settings(max_examples=40)
@given(st.lists(moves, min_size=8, max_size=25), st.integers(1, 3))
def test_experience_is_never_refunded_and_every_new_hex_is_paid_for(calls, cost):
    yard = Shipyard(experience=20, hex_cost=cost)
    for action, args in calls:
        before = yard.pirate
        with suppress(Refusal):
            yard.act(action, **args)
        filled = set(yard.pirate.board.cells()) - set(before.board.cells())
        assert 0 <= yard.pirate.experience == before.experience - cost * len(filled)
        assert set(yard.pirate.plan.cells()).isdisjoint(yard.pirate.board.cells())


def test_the_ready_made_crew_is_legal_and_plays_the_same_on_paper():
    crew = Table("hexgrid").state.playing()
    assert len(crew) == 4
    for pirate in crew:
        built = profile(pirate)
        assert (len(pirate.board.cells()), built.inactive) == (25, {})
        pirate.paper = copied_to_paper(pirate, USUAL)
        typed = profile(pirate)
        assert [(a.amount, a.range, a.cooldown) for a in typed.abilities] == [
            (a.amount, a.range, a.cooldown) for a in built.abilities
        ]
        assert (typed.max_hp, typed.move, typed.cover_roll) == (built.max_hp, built.move, built.cover_roll)


@pytest.mark.parametrize("calling", callings(), ids=lambda calling: calling.id)
@pytest.mark.parametrize(("hexes", "rings"), [(1, 4), (10, 4), (25, 4), (40, 4), (40, 2)])
def test_a_random_board_spends_everything_on_feats_that_work(calling, hexes, rings):
    board = random_board(calling, hexes, rings, Random(hexes))
    assert len(set(board.cells()) & set(disc(rings))) == min(hexes, len(disc(rings)))
    assert not profile(Character(id="c", name="Anne", board=board)).inactive
    assert board.feats or hexes == 1


def test_a_random_pirate_asks_nothing():
    yard = Shipyard()
    yard.do(Call("random_pirate"))
    pirate = yard.state.characters["c2"]
    assert pirate.gear and pirate.experience == 0 and 10 <= len(pirate.board.cells()) <= 40


@pytest.mark.parametrize("seed", range(6))
def test_a_random_gunner_can_wear_the_armour_and_has_the_gender_asked_for(seed):
    table = Table("hexgrid", seed=seed)
    table.do(Call("random_pirate", calling="gunner", gender="f"))
    gunner = list(table.state.characters.values())[-1]
    assert resolve(gunner, table.state.switches).absorb == 3
    assert (gunner.gender, gunner.name in ("Nerina", "Hester", "Saima")) == ("f", True)
