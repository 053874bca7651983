"""Opponents by themselves, under the table's hand, and with no map."""

from app.wording import say
from core.engine.actions import Call
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.geometry.ground import Exposure
from tests.core.games.hexgrid.fight.arena import Arena, fed, foe, pirate

APP = {"opponents": "app", "damage": "flat"}


def after_its_turn(picture, **figures):
    arena = Arena(picture, APP, **figures)
    arena.do(Call("end_turn"))
    return arena


def keys(prompt):
    return [selector.key for selector in prompt.selectors if len(selector.options) > 1]


def test_an_opponent_walks_round_a_wall_and_strikes():
    arena = after_its_turn("a#x .#. .#. ...", a=pirate(), x=foe("sword"))
    assert arena["x"].cell == (1, 3)
    arena.do(Call("end_turn"))
    assert (arena["x"].cell, arena["a"].hp) == ((0, 1), 7)


def test_a_musketeer_shoots_takes_cover_reloads_and_shoots_again():
    arena = after_its_turn("a......x ........ ......o. ........", a=pirate(health=9), x=foe("musket"))
    assert arena.told[:1] == ["X hits a for 12 damage"] and "takes cover" in arena.told[1]
    assert Fight(arena.state).ground.exposure(arena["a"].cell, arena["x"].cell) is Exposure.COVER
    arena.do(Call("end_turn"))
    assert arena.told[0] == "X reloads the musket"
    arena.do(Call("end_turn"))
    assert "X hits a for 12 damage" in arena.told


def test_a_grenade_goes_where_it_catches_most_and_spares_friends():
    figures = {"c": pirate(), "x": foe("grenade"), "a": pirate(), "b": pirate(), "y": foe()}
    arena = after_its_turn("ab.x..c ......y", **figures)
    assert [arena[key].fighter.wounds for key in "abcxy"] in ([8, 4, 0, 0, 0], [4, 8, 0, 0, 0])
    assert arena["x"].fighter.used == {"g1": 1}


def test_an_opponent_drinks_its_only_potion_when_nearly_down():
    arena = after_its_turn("ax", a=pirate(), x=foe("sword", "potion", wounds=49))
    assert arena["x"].hp == 11
    arena.do(Call("end_turn"))
    assert (arena["x"].hp, arena["a"].hp) == (11, 7)


def test_each_kind_goes_for_its_prey():
    crew = {"a": pirate(health=5), "b": pirate(wounds=1), "c": pirate(feats=["burn"], health=5)}
    for prey, victim in (("nearest", "a"), ("weakest", "b"), ("casters", "c")):
        arena = Arena("b..x.a ...... ...... ...c..", APP, x=foe("pistol", prey=prey, pinned=True), **crew)
        arena.proceed()
        assert arena.told[0] == f"X hits {victim} for 8 damage"


def test_the_player_rolls_the_shield_and_the_app_the_damage():
    arena = Arena("ax", {"opponents": "app"}, a=pirate("shield"), x=foe("sword", might=5))
    arena.do(Call("end_turn"))
    assert (arena.prompt.actor, arena.prompt.dice) == ("a", (6,))
    arena.roll(6)
    assert (len(arena.news[1].dice), arena.actor) == (8, "a")


def test_the_table_takes_an_opponent_over_and_hands_it_back():
    arena = Arena("ax.b", APP, a=pirate(), x=foe("pistol"), b=pirate())
    arena.do(Call("steer", fighter="x", wanted=True))
    arena.do(Call("end_turn"))
    arena.select("target", "b")
    arena.proceed()
    assert (arena["a"].hp, arena["b"].hp, arena.actor) == (10, 2, "x")
    arena.do(Call("steer", fighter="x", wanted=False))
    assert arena.actor == "b"


def test_removing_the_target_in_mid_attack_ends_it_and_the_order_goes_on():
    arena = Arena("axy", a=pirate("sword"), x=foe("shield"), y=foe())
    arena.attack("x")
    arena.roll(1)
    arena.do(Call("remove_opponent", fighter="x"))
    assert (arena.position.busy, list(arena.state.opponents)) == (False, ["y"])
    arena.do(Call("end_turn"))
    assert arena.actor == "y"


def test_with_no_map_cover_is_asked_of_a_shot_and_not_of_a_blade():
    assert keys(Arena(None, a=pirate("two_handed"), x=foe()).prompt) == []
    arena = Arena(None, a=pirate("pistol", "pistol"), x=foe())
    arena.select("stance", "cover")
    assert (arena.prompt.hit_on, "range 6" in say(arena.prompt.lines)) == (5, True)
    arena.proceed()
    arena.skip_to("a")
    assert arena.prompt.hit_on == 5, "the last answer is preselected"


def test_with_no_map_flankers_are_counted_only_where_that_matters():
    flanker = pirate("two_handed", feats=["flanker"], might=1)
    assert keys(Arena(None, a=flanker, b=flanker, x=foe()).prompt) == []
    arena = Arena(None, a=flanker, b=flanker, c=flanker, x=foe())
    assert len(arena.prompt.dice) == 7
    arena.select("stance", "flankers2")
    assert len(arena.prompt.dice) == 9


def test_with_no_map_the_table_says_who_is_caught_in_a_blast():
    arena = Arena(None, APP, a=pirate("grenade"), b=pirate(), x=foe(), y=foe())
    arena.use("Grenade")
    arena.choose("y")
    arena.choose("x", "b")
    assert [arena[key].fighter.wounds for key in "abxy"] == [0, 4, 4, 8]


def test_with_no_map_each_one_in_a_cone_may_be_in_cover():
    arena = Arena(None, APP, a=pirate("blunderbuss", loads={"g1": "shrapnel"}), b=pirate(), x=foe(), y=foe())
    arena.use("lets fly")
    arena.choose("x", "y")
    arena.proceed()
    arena.select("stance", "cover")
    arena.proceed()
    assert [arena[key].fighter.wounds for key in "xy"] == [8, 7]


def test_with_no_map_extra_range_is_paid_for_by_asking():
    healer = pirate(feats=[fed("healing_light", adjacent_spirit=2)], spirit=5)
    arena = Arena(None, a=healer, b=pirate(wounds=9), x=foe())
    arena.choose("b")
    arena.roll(2)
    assert (arena["b"].hp, arena["a"].mana) == (10, 3)


def test_with_no_map_an_opponent_asks_until_it_is_in_the_melee_and_reloads_unasked():
    arena = after_its_turn(None, a=pirate(health=20), x=foe("two_handed"), y=foe("musket"))
    arena.use("Out of reach")
    assert (arena.actor, keys(arena.prompt)) == ("y", ["stance"])
    arena.proceed()
    arena.do(Call("end_turn"))
    assert arena.actor == "x"
    arena.proceed()
    assert (arena.actor, "Y reloads the musket" in arena.told) == ("a", True)
    arena.do(Call("end_turn"))
    assert (arena.told[0], arena.actor) == ("X hits a for 4 damage", "y")


def test_the_map_can_be_brought_out_in_mid_fight():
    arena = Arena(None, a=pirate(), x=foe())
    arena.do(Call("set_switches", switches={"battle_map": True}))
    arena.proceed()
    assert len(Fight(arena.state).occupied()) == 2
