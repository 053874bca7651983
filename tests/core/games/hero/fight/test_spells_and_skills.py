import pytest

from core.engine.actions import Call
from core.engine.answers import Overrule
from core.games.hero.fight.fighter import find
from core.games.hero.state import ready_made_characters
from tests.core.games.hero.arena import FOE, HERO, SECOND_FOE, Arena

MAGE = next(one for one in ready_made_characters() if one.id == "mage").sheet.as_json()
SKILLED = {"skills": [{"id": key, "name": key.upper(), "roll": 12} for key in "abcd"]}


def cast(arena, power, casting=10, hit=3):
    arena.select(attack=power)
    arena.roll(casting)
    arena.roll(hit)


def test_a_failed_casting_ends_the_phase():
    arena = Arena(MAGE)
    arena.roll(14)
    assert (arena.told, arena.acting) == (["Ada fails to cast Dardo Incantato"], FOE)


def test_the_margin_can_be_switched_off():
    arena = Arena(MAGE, casting_margin_adds_ocv=False)
    arena.roll(5)
    assert arena.sum == "11 + OCV 4 − DCV 2 = 13-"


def test_cv_can_be_a_third_of_dex_except_on_a_sixth_edition_sheet():
    arena = Arena({"dexterity": 18}, {"dexterity": 18, "edition": 6}, combat_value="dex_3")
    assert arena.sum == "11 + OCV 6 − DCV 3 = 14-"


def test_an_area_is_dcv_three_and_each_target_may_dive():
    arena = Arena(MAGE, {"bought": {"DCV": 9}}, foes=2, distance=8)
    arena.select(attack="fireball")
    arena.roll(10)
    assert arena.sum == "11 + OCV 4 − DCV 3 = 12-"
    arena.roll(12)
    assert arena.prompt.default() == [FOE, SECOND_FOE]
    arena.proceed()
    arena.choose("dive")
    arena.choose("stand")
    arena.roll(2, 2, 2, 2, 2)
    assert (arena.foe.stun, find(arena.state, SECOND_FOE).stun) == (20, 12)
    assert "Foe 1 has already spent this phase on defence" in arena.told


@pytest.mark.parametrize(("running", "asked"), [(4, "damage"), (5, f"dive/{FOE}")])
def test_only_those_who_outrun_the_radius_can_dive(running, asked):
    arena = Arena(MAGE, {"bought": {"RUN": running - 12}})
    cast(arena, "fireball")
    arena.proceed()
    assert arena.prompt.key == asked


@pytest.mark.parametrize(("rolled", "burnt"), [(9, False), (10, True)])
def test_a_dive_may_need_a_dex_roll(rolled, burnt):
    arena = Arena(MAGE, dive_needs_roll=True)
    cast(arena, "fireball")
    arena.proceed()
    arena.choose("dive")
    assert arena.prompt.target == 11 - 2
    arena.roll(rolled)
    assert (arena.prompt.key == "damage") == burnt


def test_a_penalty_meets_power_defence_and_wears_off():
    arena = Arena(MAGE, {"strength": 20, "bought": {"PowD": 4}})
    cast(arena, "sap_strength")
    arena.roll(12)
    assert arena.foe.value("STR") == 12
    arena.wait_until(lambda: arena.foe.value("STR") == 20)
    assert (arena.state.fight.turn, arena.state.fight.segment) == (3, 12)


def test_a_bonus_needs_no_hit_and_does_not_add_to_itself():
    arena = Arena(MAGE)
    for _ in range(2):
        arena.wait_until(lambda: arena.acting == HERO)
        arena.act("use_power", power="mana_shield")
        arena.proceed()
        arena.roll(14)
        assert arena.hero.dcv().total == 7


def test_the_charmed_lose_their_phases_until_hurt():
    arena = Arena(MAGE, foes=2)
    cast(arena, "charme")
    arena.roll(24)
    assert arena.acting == SECOND_FOE
    arena.act("wait")
    arena.select(target=FOE)
    cast(arena, "dardo_incantato")
    arena.roll(1, 1, 2)
    assert arena.foe.able


def test_healing_works_outside_a_fight():
    arena = Arena({"skills": ["mana"], "powers": ["mend"]}, foes=0)
    arena.correct("body", HERO, 5)
    arena.do(Call("use_power", fighter=HERO, power="mend"))
    arena.proceed()
    arena.roll(9)
    arena.roll(6, 3)
    assert arena.hero.body == 8


def test_any_number_of_complementary_skills_roll_on_their_base_value():
    arena = Arena(SKILLED, foes=0)
    arena.do(Call("skill_roll", fighter=HERO, skill="a"))
    arena.select(modifier="-3")
    for skill, rolled in (("b", 7), ("c", 13), ("d", 10)):
        arena.select(complementary=f"{HERO}/{skill}")
        assert arena.prompt.target == 12
        arena.roll(rolled)
    assert arena.sum == "A 12 + B 2 + D 1 − modifier 3 = 12-"
    assert list(arena.options("complementary")) == ["none"]
    arena.roll(8)
    assert arena.told == ["Ada makes the A roll by 4"]


@pytest.mark.parametrize(
    ("modifier", "rolled", "said"), [("-10", 3, "special success"), ("10", 18, "special failure")]
)
def test_three_and_eighteen_are_special(modifier, rolled, said):
    arena = Arena(SKILLED, foes=0)
    arena.do(Call("skill_roll", fighter=HERO))
    arena.select(modifier=modifier)
    arena.roll(rolled)
    assert said in arena.details and arena.told == [
        f"Ada {'just makes' if rolled == 3 else 'misses'} the A roll"
    ]


def test_an_overruled_casting_has_no_margin():
    arena = Arena(MAGE)
    arena.answer(Overrule(True))
    assert arena.prompt.target == 13
