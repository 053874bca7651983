from fractions import Fraction
from itertools import product
from random import Random

from app.wording import say
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hero.fight.fighter import find
from core.games.hero.fight.tactics import best, pick_plan, plans_against
from core.games.hero.state import Stance
from tests.core.games.hero.arena import FOE, HERO, Arena

SWORDSMAN = {"dexterity": 11, "weapons": ["sword"]}


def options(arena):
    return [option.id for option in arena.prompt.options]


def test_an_incoming_attack_shows_its_damage():
    arena = Arena(
        foe={"dexterity": 11, "weapons": [{"name": "Pike", "damage": "2d6", "adds_strength": False}]},
        by_hand=False,
    )
    assert say(arena.prompt.lines[-1]) == "2d6 killing against PD"


def test_the_odds_of_an_incoming_spell_count_its_casting_and_margin():
    mage = {"dexterity": 11, "strength": 0, "skills": ["mana"], "powers": ["dardo_incantato"]}
    arena = Arena(foe=mage, by_hand=False, distance=8)
    totals = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    hits = sum(cast <= 9 and hit <= min(11 + 9 - cast, 17) for cast in totals for hit in totals)
    assert arena.sum == "casts on 9-"
    assert arena.prompt.options[0].hint.values["chance"] == Fraction(hits, 216**2)


def test_a_guard_that_does_not_help_can_be_traded_for_one_that_does():
    arena = Arena(foe={"strength": 0, "weapons": ["longbow"]}, by_hand=False, distance=8)
    arena.act("defend", manoeuvre="block")
    assert options(arena) == ["stand", "abort/dodge", "overrule"]
    arena = Arena(foe={"weapons": ["sword"]}, by_hand=False)
    arena.act("defend", manoeuvre="block")
    assert options(arena) == ["stand", "overrule"]


def test_the_held_lose_their_guard():
    arena = Arena()
    arena.act("defend", manoeuvre="dodge")
    arena.select(manoeuvre="grab")
    arena.roll(3)
    assert arena.hero.holder and arena.hero.dcv().total == 1


def test_defending_spoils_an_aim():
    arena = Arena({"weapons": ["longbow"]})
    arena.act("take_aim")
    arena.wait_until(lambda: arena.acting == HERO)
    arena.act("defend", manoeuvre="dodge")
    assert not arena.hero.footing.aimed


def test_an_opponent_leaves_alone_one_it_can_hardly_hit():
    arena = Arena(foe=SWORDSMAN)
    arena.do(Call("add_character", character={"name": "Bea", "sheet": {}}))
    arena.hero.footing.stance = Stance(guard="dodge", dcv=7)
    play = AutoPlay(load_game("hero"), arena.state, Random(1), EmptyShelf())
    plans = [pick_plan(play, find(arena.state, FOE)) for _ in range(40)]
    assert {plan.target.who.name for plan in plans} == {"Bea"}


def test_the_preselected_attack_follows_a_changed_sheet():
    weapons = [
        {"id": "a", "name": "A", "damage": "6d6N"},
        {"id": "b", "name": "B", "damage": "4d6N", "against": "ED"},
    ]
    picked = []
    for defence in (0, 30, 0):
        arena = Arena({"weapons": weapons}, {"bought": {"PD": defence}})
        picked.append(best(plans_against(arena.hero, arena.foe)).attack.id)
    assert picked == ["a", "b", "a"]


def test_editing_a_sheet_leaves_its_twin_alone():
    arena = Arena()
    assert arena.hero.sheet is arena.foe.sheet
    arena.do(Call("set_sheet", character=HERO, sheet={"strength": 20}))
    assert (arena.hero.value("STR"), arena.foe.value("STR")) == (20, 10)


def test_the_fallen_give_their_place_on_the_table_to_those_who_stand():
    arena = Arena(foes=2)
    arena.correct("stun", FOE, 0)
    standing, fallen = arena.position.overview.scene
    assert (fallen.id, len(fallen.gauges)) == (FOE, 2)
    assert say(standing.gauges[-1].label) == "Metres from Ada"


def test_a_long_name_is_cut_beside_a_distance():
    arena = Arena()
    arena.hero.who.name = "Gualtiero degli Uberti"
    assert say(arena.game.overview(arena.state).scene[0].gauges[-1].label) == "Metres from Gualtiero d…"
