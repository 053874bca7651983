"""The worked examples of the rules, and every item in a fight."""

from fractions import Fraction

import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from tests.core.games.hexgrid.fight.arena import Arena, foe, pirate

FLAT = {"damage": "flat"}


@pytest.mark.parametrize(
    ("item", "dice"),
    [("sword", 7), ("cutlass", 7), ("two_handed", 10), ("improvised", 2), ("rapier", 5), ("rifle", 4)],
)
def test_melee_weapons_with_might_4_and_quickness_3(item, dice):
    arena = Arena("ax", a=pirate(item, might=4, quickness=3), x=foe())
    assert len(arena.attack("x", "Bayonet" if item == "rifle" else None).dice) == dice
    arena.roll(2)
    assert arena["x"].hp == 48


def test_a_fist_needs_no_item():
    assert len(Arena("ax", a=pirate(might=4), x=foe()).prompt.dice) == 2


@pytest.mark.parametrize(
    ("gun", "dice", "reach"), [("pistol", 8, 6), ("blunderbuss", 10, 4), ("musket", 12, 8), ("rifle", 14, 14)]
)
def test_guns_reach_their_range_and_no_farther(gun, dice, reach):
    arena = Arena("a" + "." * (reach - 1) + "xy", a=pirate(gun, pinned=True), x=foe(), y=foe())
    assert len(arena.prompt.dice) == dice
    assert arena.options("target") == {"x": "", "y": f"{reach + 1} away, and the range is {reach}"}


def test_from_0_0_to_3_4_a_musket_reaches_and_a_pistol_does_not():
    picture = "a... .... .... .... ...x"
    assert Arena(picture, a=pirate("musket", pinned=True), x=foe()).prompt
    assert Arena(picture, a=pirate("pistol", pinned=True), x=foe()).step("Attack").blocked


def test_a_musket_on_a_cuirass_rolls_6_dice_and_a_pistol_after_it_all_8():
    arena = Arena("a.x.b", a=pirate("musket"), b=pirate("pistol"), x=foe("cuirass", might=6))
    assert len(arena.prompt.dice) == 6
    arena.proceed()
    arena.skip_to("b")
    assert len(arena.prompt.dice) == 8
    arena.skip_to("x")
    assert arena["x"].absorb == 6


def test_light_armour_and_a_ward_stack_and_only_the_armour_returns():
    arena = Arena("a.x", a=pirate("pistol"), x=foe("light_armour", might=3, ward=2))
    assert len(arena.prompt.dice) == 3
    arena.proceed()
    arena.skip_to("x")
    assert arena["x"].absorb == 3


@pytest.mark.parametrize(("picture", "damage"), [("a.x", 4), ("aox", 2)])
def test_1_3_4_4_5_6_is_4_damage_in_the_open_and_2_in_cover(picture, damage):
    arena = Arena(picture, a=pirate("musket", pinned=True), x=foe("cuirass", might=6))
    arena.roll(1, 3, 4, 4, 5, 6)
    assert arena["x"].hp == 50 - damage


def test_a_third_figure_is_cover():
    assert Arena("abx", a=pirate("pistol", pinned=True), b=pirate(), x=foe()).prompt.hit_on == 5


@pytest.mark.parametrize(("picture", "damage"), [("a.x", 5), ("aox", 4)])
def test_flat_damage_is_1_less_in_cover(picture, damage):
    arena = Arena(picture, FLAT, a=pirate("pistol", pinned=True), x=foe("light_armour", might=3))
    assert arena.prompt.dice == ()
    arena.proceed()
    assert arena["x"].hp == 50 - damage


def test_hits_are_typed_as_a_count_and_no_more_than_the_dice():
    arena = Arena("a.x", a=pirate("pistol"), x=foe())
    with pytest.raises(Refusal):
        arena.roll(9)
    arena.roll(0)
    assert arena.told == ["A attacks x, but does no harm"]


def test_one_number_for_a_single_die_is_its_face():
    arena = Arena("ax", a=pirate(might=2), x=foe())
    arena.roll(1)
    assert arena["x"].hp == 50


def test_the_odds_are_exact():
    odds = Arena("a.x", {"hit_on": 5}, a=pirate("pistol"), x=foe(base_hp=7)).prompt.lines[1]
    assert odds.values["chance"] == Fraction(8 * 2 + 1, 3**8)


def test_a_wall_across_every_line_stops_the_shot_unless_the_party_says_otherwise():
    picture, figures = "a#x .#. .#. .#.", {"a": pirate("pistol"), "x": foe()}
    assert say(Arena(picture, **figures).step("Attack").blocked) == "No enemy is within reach"
    assert Arena(picture, {"walls_block": False}, **figures).prompt.hit_on == 5


@pytest.mark.parametrize(("face", "hit_on"), [(4, 4), (5, 5)])
def test_a_shield_gives_cover_on_5_or_more(face, hit_on):
    arena = Arena("xa", x=foe("sword"), a=pirate("shield", health=2))
    assert (arena["a"].hp, arena.prompt.chance) == (25, Fraction(1, 3))
    arena.roll(face)
    assert (len(arena.prompt.dice), arena.prompt.hit_on) == (3, hit_on)


def test_a_shield_is_not_rolled_behind_cover():
    assert len(Arena("xoa", x=foe("pistol", pinned=True), a=pirate("shield")).prompt.dice) == 8


@pytest.mark.parametrize("gun", ["pistol", "musket", "blunderbuss"])
def test_a_gun_is_useless_until_an_action_reloads_it(gun):
    arena = Arena("a..x", a=pirate(gun), x=foe())
    arena.proceed()
    arena.skip_to("a")
    assert say(arena.step("Attack").blocked or "") in ("", "Must be reloaded")
    assert arena["a"].fighter.loads == {"g1": "empty"}
    arena.use("reloads")
    assert arena.step("Attack").blocked
    arena.skip_to("a")
    assert len(arena.prompt.dice) >= 8


def test_two_pistols_are_loaded_apart():
    arena = Arena("a..x", a=pirate("pistol", "pistol"), x=foe())
    for _ in range(2):
        assert len(arena.prompt.dice) == 8
        arena.proceed()
        arena.skip_to("a")
    assert list(arena["a"].fighter.loads.values()) == ["empty", "empty"]


def test_the_rifle_sits_out_one_turn():
    arena = Arena("a.......x", a=pirate("rifle"), x=foe())
    arena.proceed()
    arena.skip_to("a")
    assert say(arena.step("Attack").blocked) == "Ready next turn"
    arena.skip_to("a")
    assert len(arena.prompt.dice) == 14


def test_shrapnel_must_be_loaded_first_and_catches_all_in_the_t():
    figures = {"a": pirate("blunderbuss"), "b": pirate(), "x": foe(), "y": foe(), "z": foe()}
    arena = Arena("..b. ax.z ..y.", FLAT, **figures)
    assert say(arena.step("lets fly").blocked) == "Must be loaded with shrapnel"
    arena.use("with shrapnel")
    arena.skip_to("a")
    arena.use("lets fly")
    arena.choose("1,1")
    # The figure in the square ahead covers nobody to the side of it.
    assert [arena[key].hp for key in "bxyz"] == [2, 42, 42, 50]
    assert arena["a"].fighter.loads == {"g1": "empty"}


def test_a_grenade_is_8_at_the_centre_and_4_beside_it_through_cover_and_on_allies():
    figures = {"a": pirate("grenade"), "b": pirate(), "x": foe("shield"), "y": foe(), "z": foe()}
    arena = Arena("...bz a.oxy", FLAT, **figures)
    arena.use("Grenade")
    with pytest.raises(Refusal):
        arena.choose("4,1")
    arena.choose("3,1")
    assert [arena[key].fighter.wounds for key in "bxyz"] == [4, 8, 4, 0]
    assert not arena.state.characters["a"].gear


def test_on_hex_tiles_a_grenade_covers_seven():
    ring = {key: foe() for key in "tuvwxyz"}
    arena = Arena("..... ..tu. .avwx ..yz.", {**FLAT, "tiles": "hexes"}, a=pirate("grenade"), **ring)
    arena.use("Grenade")
    arena.choose("3,2")
    assert [arena[key].fighter.wounds for key in ring] == [4, 4, 4, 8, 4, 4, 4]


def test_a_grenade_needs_both_hands_free():
    arena = Arena("a..x", a=pirate("musket", "grenade"), x=foe())
    assert arena.step("throws a grenade").blocked
    arena.use("Free both hands")
    assert not arena.step("throws a grenade").blocked


@pytest.mark.parametrize(("wounds", "left"), [(15, 5), (4, 0)])
def test_a_potion_heals_10_once(wounds, left):
    arena = Arena("a..x", a=pirate("potion", health=5, wounds=wounds), x=foe())
    arena.use("Potion")
    assert (arena["a"].fighter.wounds, arena.state.characters["a"].gear) == (left, {})


@pytest.mark.parametrize(("health", "hp"), [(5, 11), (0, 10)])
def test_a_life_stone_revives_to_11_hp_and_the_revived_keep_their_place(health, hp):
    arena = Arena("a..x", a=pirate("life_stone"), b=pirate(health=health, down=True), x=foe())
    arena.use("Life Stone")
    assert (arena["b"].hp, sum(arena["b"].cell)) == (hp, 1)
    arena.do(Call("end_turn"))
    assert arena.actor == "b"


def test_a_staff_adds_to_spells_and_with_armour_the_app_says_why_not():
    arena = Arena("a.x", a=pirate("staff", feats=["burn"], magic=2, spirit=1), x=foe())
    assert len(arena.prompt.dice) == 7
    arena = Arena(
        "ax", a=pirate("staff", "light_armour", feats=["burn"], magic=2, spirit=1, might=4), x=foe()
    )
    assert "light armour" in arena.options("ability")["Burn"]


def test_hp_stop_at_0_and_the_knocked_out_leave_the_map_and_their_turns():
    arena = Arena("a.xy", FLAT, a=pirate("musket"), x=foe(base_hp=3), y=foe())
    arena.attack("x")
    arena.proceed()
    assert (arena["x"].hp, arena["x"].fighter.cell) == (0, None)
    arena.do(Call("end_turn"))
    assert arena.actor == "y"


def test_with_no_enemy_in_range_the_preselected_throw_spares_the_crew():
    arena = Arena("a.b........x", FLAT, a=pirate("grenade"), b=pirate(), x=foe())
    arena.use("Grenade")
    arena.proceed()
    assert "Nobody is caught" in arena.told[1]
