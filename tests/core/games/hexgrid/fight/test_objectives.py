"""Each way to win and to lose, and opponents who know about it."""

import pytest

from app.wording import say
from core.engine.actions import Call
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.objectives import verdict
from tests.core.games.hexgrid.fight.arena import Arena, foe, pirate

FLAT = {"damage": "flat"}
BY_APP = {"damage": "flat", "opponents": "app"}


def outcome(arena):
    return verdict(Fight(arena.state))


def played_out(arena):
    for _ in range(80):
        if outcome(arena) is not None:
            break
        arena.proceed()
    return outcome(arena)


def test_the_crew_carries_the_chest_home_two_squares_at_a_time():
    chest = {"goal": "seize", "spot": (5, 0)}
    arena = Arena("Ca.......#x ###########", BY_APP, objective=chest, a=pirate("sword"), x=foe())
    assert played_out(arena) is True
    assert (arena["a"].cell, arena.state.encounter.round) == ((0, 0), 3)


def test_an_opponent_runs_off_with_the_chest_and_the_crew_pays_no_penalty():
    chest = {"goal": "seize", "spot": (3, 0)}
    arena = Arena("a#..x...X #########", BY_APP, objective=chest, a=pirate("potion"), x=foe("sword"))
    assert played_out(arena) is False
    arena.proceed()
    assert arena.told == ["The chest is gone, and so is the reason to stay.", "The fight is lost"]
    assert not arena.position.busy


def test_a_carrier_who_falls_drops_the_chest():
    chest = {"goal": "seize", "spot": (0, 3), "figure": "x"}
    arena = Arena("ax.y", FLAT, objective=chest, a=pirate("sword"), x=foe(base_hp=1), y=foe())
    arena.proceed()
    assert (arena.state.encounter.objective.spot, arena.state.encounter.objective.figure) == ((1, 0), None)


@pytest.mark.parametrize(("goal", "won"), [("hold", True), ("captain", False)])
def test_the_last_round_settles_it(goal, won):
    objective = {"goal": goal, "last_round": 2, "figure": "x"}
    arena = Arena("a#x .#. .#. .#.", BY_APP, objective=objective, a=pirate(), x=foe())
    assert (played_out(arena), arena.state.encounter.round) == (won, 2)
    arena.use("Forget the objective")
    assert outcome(arena) is None


@pytest.mark.parametrize(("others_down", "won"), [(1, True), (2, False)])
def test_half_of_the_crew_must_get_away(others_down, won):
    fallen = {key: pirate(down=True) for key in "bc"[:others_down]}
    exit_ = {"goal": "escape", "spot": (7, 0)}
    arena = Arena("a.......#x ##########", BY_APP, objective=exit_, a=pirate(), x=foe(), **fallen)
    assert played_out(arena) is won and arena["a"].fighter.away


def test_the_crew_goes_for_the_leader_and_the_rest_yield():
    leader = {"goal": "captain", "figure": "y"}
    figures = {"a": pirate("sword", might=7), "x": foe(), "y": foe(base_hp=20)}
    arena = Arena("xay", BY_APP, objective=leader, **figures)
    assert played_out(arena) is True and arena["x"].hp == 50


def test_opponents_go_for_whoever_is_protected():
    ward = {"goal": "protect", "figure": "w", "last_round": 5}
    figures = {"x": foe("sword", might=7), "a": pirate(health=20), "w": foe(base_hp=20, ally=True)}
    arena = Arena("axw# ####", BY_APP, objective=ward, **figures)
    assert played_out(arena) is False and not arena["a"].fighter.wounds


def test_the_highlighted_steps_serve_the_cannon_until_the_ship_sinks():
    arena = Arena("a..!#x ######", BY_APP, objective={"goal": "sink", "needed": 2}, a=pirate(), x=foe())
    assert played_out(arena) is True and arena.state.encounter.objective.progress == 2


@pytest.mark.parametrize(("picture", "progress"), [("a....x", 1), ("ax....", 0)])
def test_the_wheel_is_held_only_by_outnumbering(picture, progress):
    arena = Arena(picture, objective={"goal": "board", "needed": 2, "spot": (0, 0)}, a=pirate(), x=foe())
    arena.skip_to("a")
    assert arena.state.encounter.objective.progress == progress
    arena.do(Call("set_progress", value=2))
    assert outcome(arena) is True


def test_with_miniatures_the_table_says_who_has_got_there():
    arena = Arena(None, objective={"goal": "escape"}, a=pirate(), x=foe())
    arena.use("reaches the way out")
    assert outcome(arena) is True


def test_the_overview_shows_the_objective_and_its_progress():
    overview = Arena(
        "a.x", objective={"goal": "sink", "needed": 4, "progress": 1}, a=pirate(), x=foe()
    ).position.overview
    assert "Sink their ship" in say(overview.story) and (
        overview.progress.value,
        overview.progress.maximum,
    ) == (1, 4)
