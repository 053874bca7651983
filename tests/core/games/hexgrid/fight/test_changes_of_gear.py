"""Equipment and paper feats that change in the middle of a fight."""

from app.wording import say
from core.engine.actions import Call
from tests.core.games.hexgrid.fight.arena import Arena, fed, foe, pirate

FLAT = {"damage": "flat"}


def keep_feats(arena, *places):
    paper = arena.state.characters["a"].paper.as_json()
    arena.do(Call("set_paper", character="a", paper={**paper, "feats": [paper["feats"][n] for n in places]}))


def test_a_new_item_inherits_neither_load_nor_cooldown():
    spent = {"loads": {"g1": "empty", "g2": "empty"}, "cooldowns": {"g1:0": 2}}
    arena = Arena("a.x", FLAT, a=pirate("pistol", "pistol", **spent), x=foe())
    arena.do(Call("drop_item", character="a", key="g1"))
    arena.do(Call("add_item", character="a", item="pistol"))
    assert (arena["a"].fighter.loads, arena["a"].fighter.cooldowns) == ({"g2": "empty"}, {})


def test_cooldowns_stay_with_their_paper_feats():
    witch = pirate(feats=["burn", "dash", "sea_mist"], cooldowns={"p0:0": 3, "p2:0": 2})
    arena = Arena("a.x", FLAT, a=witch, x=foe())
    keep_feats(arena, 1, 2)
    assert arena["a"].fighter.cooldowns == {arena.ability("Sea mist"): 2}


def test_of_two_copies_of_a_feat_the_one_that_stays_keeps_its_cooldown():
    witch = pirate(feats=["burn", fed("burn", adjacent_charisma=1)], cooldowns={"p0:0": 3, "p1:0": 1})
    arena = Arena("a.x", FLAT, a=witch, x=foe())
    keep_feats(arena, 1)
    assert arena["a"].fighter.cooldowns == {"p0:0": 1}


def test_a_free_ability_stays_used_when_another_feat_goes():
    arena = Arena("a.x", FLAT, a=pirate(feats=["burn", "dash"]), x=foe())
    arena.use("Dash")
    keep_feats(arena, 1)
    assert arena.state.encounter.turn.quick == [arena.ability("Dash")]


def test_the_highlighted_step_takes_weapons_back_after_a_grenade():
    arena = Arena("a..x", FLAT, a=pirate("sword", "shield", "grenade"), x=foe())
    arena.use("Free both hands")
    assert arena.position.steps[0].call.action == "blast"
    arena.proceed()
    assert arena["x"].hp == 42
    for item in ("Sword", "Shield"):
        assert say(arena.position.steps[0].label) == f"Take up the {item.lower()}"
        arena.proceed()
    assert all(gear.equipped for gear in arena.state.characters["a"].gear.values())


def test_a_caster_is_not_told_to_fill_a_hand():
    arena = Arena("a..x", FLAT, a=pirate("sword", feats=["burn"], magic=4, spirit=1), x=foe())
    arena.use("Put away")
    assert arena.position.steps[0].call.action == "attack"


def test_after_the_hands_are_freed_the_highlighted_step_throws_the_grenade():
    arena = Arena("a..x", a=pirate("musket", "grenade"), x=foe())
    arena.use("Free both hands")
    assert arena.position.steps[0].call.action == "blast"


def test_a_change_that_costs_hp_and_absorb_says_so_before_and_after():
    arena = Arena("a.x", a=pirate("sword", "shield", "cuirass", "blunderbuss", might=4), x=foe())
    warning = "The change costs a 9 maximum HP and 6 Absorb"
    step = arena.step("Take up the blunderbuss")
    assert (say(step.hint), say(step.card.note)) == (warning, "Lowers defence")
    arena.take(step)
    assert arena.told == ["a takes up the blunderbuss", warning]


def test_only_a_shield_is_called_a_shield_and_an_enemys_is_no_good_news():
    lucky = Arena("xa", x=foe("sword"), a=pirate(feats=["devils_luck"])).prompt
    assert "ducks" in say(lucky.title) and not lucky.unwelcome
    shielded = Arena("ax", a=pirate("sword"), x=foe("shield")).prompt
    assert "shield" in say(shielded.title) and shielded.unwelcome


def test_with_no_map_a_grenadier_throws():
    arena = Arena(None, {"opponents": "app"}, x=foe("grenade", might=12), a=pirate(), b=pirate())
    assert arena.position.steps[0].call.action == "blast"


def test_a_life_stone_has_no_range():
    assert "range" not in say(Arena("a.x", a=pirate("life_stone"), x=foe()).step("Life Stone").hint)
