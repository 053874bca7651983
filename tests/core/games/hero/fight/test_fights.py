from random import Random

import pytest

from core.content.creature import CREATURE, HIDDEN, shipped_creatures
from core.content.table import shipped_tables
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hero.character.sheet import Sheet
from core.games.hero.fight.order import segments, upcoming
from core.tables.checks import problems
from tests.core.games.hero.arena import FOE, HERO, SECOND_FOE, Arena, creature
from tests.playing import Table


def phases_played(arena, count):
    played = []
    for _ in range(count):
        played.append((arena.state.fight.turn, arena.state.fight.segment, arena.acting))
        arena.act("wait")
    return played


def test_everyone_has_as_many_phases_as_spd():
    assert [len(segments(speed)) for speed in range(1, 13)] == list(range(1, 13))


def test_a_fight_opens_on_segment_twelve_and_higher_dex_acts_first():
    arena = Arena({"bought": {"SPD": 1}}, {"dexterity": 11})
    foretold = [(phase.segment, phase.fighter.id) for phase in upcoming(arena.state)]
    played = phases_played(arena, 7)
    assert played == [
        (1, 12, FOE),
        (1, 12, HERO),
        (2, 4, HERO),
        (2, 6, FOE),
        (2, 8, HERO),
        (2, 12, FOE),
        (2, 12, HERO),
    ]
    assert foretold == [phase[1:] for phase in played[1:]]


def test_in_simple_order_everyone_acts_once_a_round_and_then_recovers():
    arena = Arena({"bought": {"SPD": 4}}, simple_order=True)
    arena.correct("stun", HERO, 1)
    assert [(turn, who) for turn, _, who in phases_played(arena, 4)] == [
        (1, HERO),
        (1, FOE),
        (2, HERO),
        (2, FOE),
    ]
    assert arena.hero.stun == 9


@pytest.mark.parametrize(("before", "after"), [(-3, 1), (-20, -16), (-21, -21), (19, 20)])
def test_recovery_after_segment_twelve(before, after):
    arena = Arena(foes=2)
    arena.correct("stun", FOE, before)
    arena.wait_until(lambda: arena.state.fight.turn == 2)
    assert (arena.foe.stun, arena.foe.able) == (after, after > 0)


def test_the_stunned_spend_a_phase_recovering():
    arena = Arena({"dexterity": 11}, {"bought": {"DCV": 3}})
    arena.do(Call("set_state", figure=FOE, state="stunned", on=True))
    assert arena.foe.dcv().total == 3
    assert phases_played(arena, 3) == [(1, 12, HERO), (2, 6, HERO), (2, 6, FOE)]


def test_the_dying_bleed_until_paramedics_stops_it():
    arena = Arena({"skills": [{"name": "pronto soccorso", "roll": 12}]})
    arena.correct("body", HERO, 0)
    arena.wait_until(lambda: arena.state.fight.turn == 2)
    assert arena.hero.body == -1
    arena.act("first_aid", patient=HERO)
    arena.roll(12)
    arena.wait_until(lambda: arena.state.fight.turn == 3)
    assert arena.hero.body == -1


def test_after_a_fight_stun_returns_the_dying_are_tended_and_a_rest_heals():
    arena = Arena()
    arena.correct("stun", HERO, 3)
    arena.correct("body", HERO, -2)
    arena.correct("stun", FOE, 0)
    assert arena.state.fight is None
    assert (arena.hero.stun, arena.prompt.key, arena.prompt.target) == (20, "first_aid", 8)
    arena.roll(9)
    arena.roll(8)
    assert arena.hero.body == -3
    arena.proceed()
    assert arena.hero.body == 10


def test_an_opponent_shows_its_attack_and_then_rolls_for_itself():
    arena = Arena(foe={"dexterity": 11, "weapons": ["sword"]}, by_hand=False)
    assert [option.id for option in arena.prompt.options] == [
        "stand",
        "abort/dodge",
        "abort/block",
        "overrule",
    ]
    arena.choose("abort/dodge")
    assert "11 + OCV 2 − DCV 5 = 8-" in arena.details
    assert "Ada has already spent this phase on defence" in arena.told


def test_with_no_pause_opponents_ask_nothing():
    arena = Arena(foe={"dexterity": 11}, by_hand=False, ask_to_abort=False)
    assert arena.acting == HERO and any(line.startswith(("Foe hits", "Foe misses")) for line in arena.told)


def test_the_table_can_overrule_an_opponent_for_one_phase():
    arena = Arena(foe={"dexterity": 11}, by_hand=False)
    arena.choose("overrule")
    assert (arena.prompt.key, arena.prompt.actor) == ("hit", FOE)
    arena.act("wait")
    arena.act("wait")
    assert arena.prompt.key == "abort"


def test_an_opponent_can_be_taken_over_in_mid_attack():
    arena = Arena(foe={"dexterity": 11}, by_hand=False)
    arena.do(Call("take_over", figures=[FOE], by_hand=True))
    assert (arena.prompt.key, arena.prompt.actor) == ("hit", FOE)


def test_an_opponent_picks_the_attack_that_gets_through():
    weapons = [{"name": "Cudgel", "damage": "4d6N"}, {"name": "Torch", "damage": "4d6N", "against": "ED"}]
    arena = Arena({"bought": {"PD": 40}}, {"dexterity": 11, "weapons": weapons}, by_hand=False)
    assert arena.prompt.title.values["attack"].raw == "Torch"


@pytest.mark.parametrize(("tactics", "stays"), [("wary", False), ("fierce", True)])
def test_the_wary_flee_when_dying(tactics, stays):
    arena = Arena(foe={"tactics": tactics}, foes=2, by_hand=False)
    arena.correct("body", FOE, 0)
    arena.act("wait")
    assert (FOE in arena.state.opponents, SECOND_FOE in arena.state.opponents) == (stays, True)


def played(state, until, shelf=None, seed=1):
    play = AutoPlay(load_game("hero"), state, Random(seed), shelf or EmptyShelf())
    for _ in range(5000):
        if until(play):
            return play
        play.take_highlighted()
    raise AssertionError("it never ended")


def test_a_fight_that_nobody_can_win_is_broken_off():
    walled = {"resistant": {"PD": 99}}
    play = played(Arena(walled, walled, by_hand=False).state, lambda play: play.fights)
    assert play.fights[0].fled


@pytest.mark.parametrize("simple_order", [False, True])
def test_the_highlighted_step_alone_plays_an_evening(simple_order):
    state = load_game("hero").new_state()
    state.switches.simple_order = simple_order
    play = played(state, lambda play: play.state.session == 2)
    assert len(play.fights) >= 2 and state.fight is None


@pytest.mark.parametrize(
    ("wanted", "hidden", "met"), [(True, (), True), (False, (), False), (True, ("mine",), False)]
)
def test_own_creatures_turn_up_only_when_wanted(wanted, hidden, met):
    mine = creature("cellar_rat").as_json() | {"id": "mine", "name": "Mine"}

    class Library:
        def items(self, kind, model):
            return {"mine": model.checked(mine)} if kind == CREATURE else {}

        def ids(self, kind):
            return frozenset(hidden if kind == HIDDEN else ())

    state = Table("hero").state
    state.own_creatures = wanted
    play, names = AutoPlay(load_game("hero"), state, Random(1), Library()), set()
    for _ in range(20):
        play.run(Call("explore"))
        names |= {one.name.get("en") for one in state.opponents.values()}
        play.run(Call("end_fight"))
    assert ("Mine" in names) == met


def test_the_bestiary_and_its_encounter_table_are_whole():
    creatures = {one.id: one for one in shipped_creatures("hero")}
    assert len(creatures) >= 20
    assert all(one.challenge and Sheet.checked(one.stats) for one in creatures.values())
    (table,) = shipped_tables("hero")
    assert not problems(table)
    assert {one.creature for row in table.rows for one in row.creatures} <= set(creatures)


def test_a_fall_goes_through_the_defences():
    arena = Arena(foes=0)
    arena.do(Call("take_damage", figure=HERO))
    arena.select(dice="3d6N")
    arena.roll(6, 6, 1)
    assert (arena.hero.stun, arena.hero.body) == (9, 8)


def test_the_table_can_give_a_timed_penalty():
    arena = Arena()
    arena.do(Call("add_modifier", figure=HERO))
    arena.choose("OCV/penalty")
    arena.roll(3)
    arena.roll(1)
    assert arena.prompt.target == 8


def test_an_opponent_closes_in_rather_than_take_a_poor_shot():
    arena = Arena(foe=creature("scree_harpy").stats, distance=40, by_hand=False)
    assert "Foe runs 24 m closer" in arena.told


def test_the_table_can_roll_encounters_itself():
    arena = Arena(foes=0, table_rolls_encounters=True)
    arena.proceed()
    arena.roll(21)
    assert [one.name.get("en") for one in arena.state.opponents.values()] == ["Ford troll"]
