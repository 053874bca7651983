import pytest

from core.base.message import Refusal
from core.engine.actions import Call
from core.games.hero.character.growth import GROUPS, advances
from core.games.hero.character.sheet import Sheet
from core.games.hero.content import Power, Skill
from core.games.hero.state import ready_made_characters
from core.games.hero.switches import Switches
from tests.core.games.hero.arena import HERO, Arena
from tests.playing import read_in_every_language


def with_points(points, sheet=None):
    arena = Arena(sheet, foes=0)
    arena.do(Call("award_experience"))
    arena.roll(points)
    return arena


@pytest.mark.parametrize(
    ("sheet", "advance", "cost"),
    [
        ({}, "stat/DEX", 3),
        ({"edition": 6}, "stat/DEX", 2),
        ({"strength": 20}, "stat/STR", 2),
        ({}, "stat/SPD", 10),
        ({}, "skill/stealth", 3),
        ({"skills": ["stealth"]}, "better/stealth", 2),
        ({"weapons": ["sword"]}, "new_level/attacks/sword", 2),
        ({}, "new_level/overall/", 10),
        ({}, "manoeuvre/martial_dodge", 4),
        ({"skills": ["mana"]}, "spell/fireball", 12),
        ({}, "spell/fireball", 15),
    ],
)
def test_costs(sheet, advance, cost):
    arena = with_points(20, sheet)
    before = arena.hero.sheet
    arena.do(Call("buy_advance", character=HERO, advance=advance))
    assert [line.points for line in arena.hero.who.ledger] == [20, -cost] and arena.hero.sheet != before


def test_points_that_are_not_there_buy_nothing():
    with pytest.raises(Refusal):
        with_points(2).do(Call("buy_advance", character=HERO, advance="stat/DEX"))


def test_space_saves_the_points_and_two_choices_spend_them():
    arena = with_points(5)
    arena.do(Call("spend_experience", character=HERO))
    arena.proceed()
    assert arena.hero.who.unspent == 5
    arena.do(Call("spend_experience", character=HERO))
    arena.choose("characteristics")
    arena.choose("stat/CON")
    assert (arena.hero.who.unspent, arena.hero.value("CON"), arena.hero.value("END")) == (3, 11, 22)


def test_every_advance_has_its_own_id_and_says_where_its_cost_comes_from():
    offered = advances(ready_made_characters()[1].sheet, Switches())
    assert len({one.id for one in offered}) == len(offered) and {one.group for one in offered} == set(GROUPS)
    assert all(read_in_every_language([one.basis for one in offered]))
    assert "stat/COM" not in {one.id for one in advances(Sheet(edition=6), Switches())}


def test_the_catalogue():
    assert len(Skill.catalogue()) >= 40 and len(Power.catalogue()) >= 30
    assert all(one.skill in Skill.catalogue() and one.real for one in Power.catalogue().values())


@pytest.mark.parametrize(("scenes", "points"), [(2, 0), (3, 1), (6, 2)])
def test_an_evening_earns_experience(scenes, points):
    arena = Arena(foes=0)
    for _ in range(scenes):
        arena.do(Call("explore"))
        arena.do(Call("end_fight" if arena.state.fight else "pass_wayside"))
    arena.do(Call("end_session"))
    assert arena.hero.who.earned == points
