from fractions import Fraction

import pytest

from app.wording import say
from core.engine.actions import Call
from core.engine.state import Status
from core.games.hero.character.sheet import Sheet
from core.games.hero.state import ready_made_characters
from core.games.hero.switches import Switches
from tests.core.games.hero.arena import FOE, HERO, Arena, creature

MAGE = next(one for one in ready_made_characters() if one.id == "mage").sheet.as_json()
ARMOURED = {"bought": {"PD": 1, "STUN": 40}, "resistant": {"PD": 2}, "constitution": 30}


def weapon(damage):
    return {"weapons": [{"id": "w", "name": "Thing", "damage": damage, "adds_strength": False}]}


def hit_with(damage, faces, foe=ARMOURED, **rules):
    arena = Arena(weapon(damage), foe, **rules)
    arena.select(attack="w")
    arena.roll(10)
    arena.roll(*faces)
    return arena


def test_a_complementary_skill_made_by_six_adds_three():
    skills = [{"id": "main", "name": "Main", "roll": 11}, {"id": "other", "name": "Other", "roll": 13}]
    arena = Arena({"skills": skills}, foes=0)
    arena.do(Call("skill_roll", fighter=HERO, skill="main"))
    arena.select(complementary=f"{HERO}/other")
    arena.roll(7)
    assert arena.sum == "Main 11 + Other 3 = 14-"


def test_dardo_incantato_casts_on_13_and_its_margin_carries_into_ocv():
    arena = Arena(MAGE, creature("gate_guard").stats, distance=8)
    arena.select(attack="dardo_incantato")
    assert arena.sum == "Mana 15 − active points (25a) 2 = 13-"
    arena.roll(11)
    assert [say(line) for line in arena.prompt.lines] == [
        "11 + OCV 6 − DCV 6 = 11-",
        "OCV 6 = CV 4 + casting margin 2",
    ]


@pytest.mark.parametrize(("skill", "ways"), [(8, 56), (11, 135), (14, 196), (2, 1), (19, 215)])
def test_the_exact_chance_is_shown_first(skill, ways):
    arena = Arena({"skills": [{"name": "Skill", "roll": skill}]}, foes=0)
    arena.do(Call("skill_roll", fighter=HERO))
    assert arena.prompt.chance == Fraction(ways, 216)


def test_normal_damage_meets_both_parts_of_a_defence():
    arena = hit_with("4d6N", [1, 3, 5, 6])
    assert "15 STUN − 5 = 10 · 4 BODY − 5 = 0" in arena.details
    assert (arena.foe.condition.stun_lost, arena.foe.condition.body_lost) == (10, 0)


@pytest.mark.parametrize(
    ("preset", "multiplier_die", "shown", "stun"),
    [
        ("house", 4, "21 STUN − 2 = 19", 19),
        ("fifth", 4, "21 STUN − 5 = 16", 16),
        ("house", 1, "7 BODY × 0 = 0 STUN", 0),
        ("fifth", 1, "7 BODY × 1 = 7 STUN", 5),
    ],
)
def test_killing_damage(preset, multiplier_die, shown, stun):
    arena = hit_with("2d6", [3, 4, multiplier_die], preset=preset, hit_locations=False, knockback=False)
    assert shown in arena.details
    assert (arena.foe.condition.stun_lost, arena.foe.condition.body_lost) == (stun, 5)


@pytest.mark.parametrize(
    ("switch", "multiplier_die", "stun"),
    [
        ("multiplier_at_least_one", 1, 5),
        ("normal_defence_stops_killing_stun", 4, 16),
        ("stun_per_body", 1, 5),
    ],
)
def test_each_damage_switch_works_on_its_own(switch, multiplier_die, stun):
    assert hit_with("2d6", [3, 4, multiplier_die], **{switch: True}).foe.condition.stun_lost == stun


def test_normal_defence_needs_some_resistant_to_stop_killing_stun():
    arena = hit_with(
        "2d6", [3, 4, 3], {"bought": {"PD": 8}}, preset="fifth", hit_locations=False, knockback=False
    )
    assert "14 STUN − 0 = 14" in arena.details


@pytest.mark.parametrize(("faces", "stunned"), [([4, 4, 4], False), ([4, 4, 5], True)])
def test_more_stun_than_con_stuns(faces, stunned):
    arena = hit_with("3d6N", faces, {"constitution": 12, "bought": {"PD": -2}})
    assert ("Foe is stunned" in arena.told) == stunned


def test_brace_halves_a_dcv_of_five_to_three():
    arena = Arena({"dexterity": 25, "weapons": ["short_bow"]})
    arena.select(attack="short_bow", manoeuvre="brace")
    assert arena.sum == "11 + OCV 7 − DCV 2 = 16-"
    arena.roll(18)
    assert arena.hero.dcv().total == 3


def test_body_ten_is_dying_at_minus_nine_and_dead_at_minus_ten():
    arena = Arena()
    arena.correct("body", HERO, -9)
    assert arena.hero.dying and arena.hero.who.status is Status.PLAYING
    arena.correct("body", HERO, -10)
    assert arena.hero.who.status is Status.DEAD


@pytest.mark.parametrize(("rolled", "charmed"), [(14, False), (15, True)])
def test_charme_must_exceed_ego_and_mental_defence(rolled, charmed):
    arena = Arena(MAGE, {"ego": 11, "bought": {"MD": 3}}, foes=2)
    arena.select(attack="charme", target=FOE)
    arena.roll(10)
    arena.roll(10)
    assert arena.sum == "Against Foe 1 it takes more than EGO 11 + MD 3 = 14 (44.4%)"
    arena.roll(rolled)
    assert arena.foe.subdued == charmed


def test_each_term_of_stun_rounds_by_itself():
    assert Sheet(strength=11, constitution=13, body=14).value("STUN", Switches()) == 27
