"""Ground that acts, large creatures, and a boss's phases."""

import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from core.games.hexgrid.fight.field import Fight
from tests.core.games.hexgrid.fight.arena import Arena, foe, pirate

FLAT = {"damage": "flat"}
BY_APP = {"damage": "flat", "opponents": "app"}


def rows(arena):
    ground = Fight(arena.state).ground
    return "".join(ground.terrain[x, 0] for x in range(ground.width))


def test_a_shut_door_stops_shots_costs_a_step_and_can_be_shut_again():
    corridor = "a.+.......x ###########"
    held = Arena(corridor, a=pirate("rifle", pinned=True), x=foe())
    assert say(held.step("Attack with Shot").blocked) == "No enemy is within reach"
    arena = Arena(corridor, a=pirate("rifle"), x=foe())
    with pytest.raises(Refusal):
        arena.move(4, 0)
    arena.move(3, 0)
    assert rows(arena).startswith("../.")
    arena.use("shuts the door")
    assert rows(arena).startswith("..+.") and Fight(arena.state).has_action


def test_shallows_are_slow_and_rigging_swings_over_the_sea():
    assert max(
        Fight((wading := Arena("a,,,,x ######", a=pirate(), x=foe())).state).reachable(wading["a"])
    ) == (2, 0)
    arena = Arena("a=~~~~=.x #########", a=pirate(), x=foe())
    arena.move(7, 0)
    assert arena.state.encounter.turn.steps == 4


def test_a_chest_gives_one_consumable_and_is_as_it_was_after_the_fight():
    arena = Arena("a$.......x", a=pirate(), x=foe())
    arena.use("opens the chest")
    assert len(arena.state.characters["a"].gear) == 1 and rows(arena)[1] == "s"
    assert arena.state.battle_map.rows[0][1] == "$"


def test_a_keg_hurts_all_within_two_squares_through_armour_and_sets_off_the_next():
    figures = {"a": pirate("musket"), "x": foe("cuirass", might=6), "y": foe(), "z": foe()}
    arena = Arena("a....*x*.yz", FLAT, **figures)
    arena.take(next(s for s in arena.position.steps if s.call.args.get("cell") == [5, 0] and s.card))
    assert [arena[key].hp for key in "axyz"] == [10, 36, 43, 50]
    assert arena["a"].fighter.loads == {"g1": "empty"}


@pytest.mark.parametrize(("face", "hp"), [(2, 50), (3, 40)])
def test_a_cannon_hits_on_3_and_must_then_be_loaded(face, hp):
    arena = Arena("a!.....x", a=pirate(), x=foe())
    arena.use("fires the cannon")
    arena.roll(face)
    assert arena["x"].hp == hp
    arena.skip_to("a")
    arena.use("loads the cannon")
    assert not arena.state.encounter.fired


def test_nobody_works_a_cannon_with_an_enemy_beside_them():
    arena = Arena("xa!# ####", a=pirate(), x=foe())
    assert not any("cannon" in say(step.label) for step in arena.position.steps)


@pytest.mark.parametrize(("grade", "face", "hp"), [("ordinary", 4, 50), ("ordinary", 5, 0), ("elite", 5, 43)])
def test_a_shove_into_the_sea_is_the_end_of_an_ordinary_opponent(grade, face, hp):
    arena = Arena("ax~. ...y", a=pirate(), x=foe(grade=grade), y=foe())
    arena.use("shove x")
    arena.roll(face)
    assert arena["x"].hp == hp


def test_a_swimmer_is_not_worth_shoving():
    assert not any(
        "shove" in say(s.label) for s in Arena("ax~", a=pirate(), x=foe(swims=True)).position.steps
    )


@pytest.mark.parametrize(("setting", "hp"), [("deck", 39), ("cave", 42)])
def test_a_grenade_sets_wood_alight_and_the_fire_burns_whoever_stays(setting, hp):
    arena = Arena("a..x", FLAT, setting=setting, a=pirate("grenade", pinned=True), x=foe())
    arena.proceed()
    assert (arena.actor, arena["x"].hp) == ("x", hp)


def test_fire_spreads_on_wood_bars_the_way_and_burns_out():
    arena = Arena("a#...^...#x ###########", setting="deck", a=pirate(), x=foe())
    burnt = set()
    for _ in range(14):
        arena.skip_to("a")
        burnt |= Fight(arena.state).fires()
    assert {(4, 0), (5, 0), (6, 0)} <= burnt and not Fight(arena.state).fires() >= {(4, 0), (6, 0)}
    with pytest.raises(Refusal):
        Arena("a^.x ####", a=pirate(), x=foe()).move(2, 0)


def test_a_large_creature_is_reached_at_its_nearest_square_and_caught_once():
    figures = {"a": pirate("sword", "grenade", pinned=True), "x": foe(size=2)}
    arena = Arena("x... ..a.", FLAT, **figures)
    assert set(Fight(arena.state).occupied()) == {(0, 0), (1, 0), (0, 1), (1, 1), (2, 1)}
    assert not arena.step("Attack with Cut").blocked
    arena.use("Free both hands")
    arena.proceed()
    assert arena["x"].hp == 42


def test_a_large_creature_does_not_fit_through_a_narrow_gap():
    arena = Arena("x..#.... .......a ...#.... ...#....", BY_APP, x=foe("sword", size=2), a=pirate())
    arena.proceed()
    assert arena["x"].cell[0] == 1


def test_a_boss_gains_a_rank_and_an_attack_at_its_phase_and_only_once():
    boss = foe("sword", might=17, base_hp=20, phases=[{"at": 50, "items": ["pistol"]}])
    arena = Arena("ax", FLAT, a=pirate("sword", might=2), x=boss)
    damage = []
    for _ in range(3):
        arena.proceed()
        damage.append([ability.amount for ability in arena["x"].profile.abilities])
        arena.do(Call("give_turn", fighter="a"))
    assert [one[0] for one in damage] == [20, 23, 23] and damage[1][1] == 9
