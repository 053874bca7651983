from fractions import Fraction

import pytest

from core.dice.die import Edge
from core.engine.actions import Call
from core.engine.answers import SetEdge
from core.engine.state import Status
from core.games.hackd6.character.creation import Draft, build
from core.games.hackd6.switches import PRESETS
from tests.core.games.hackd6.crew import (
    afflict,
    declare,
    fight,
    foe,
    hero,
    seat,
    select,
    take,
    target,
    told,
    who,
)


@pytest.mark.parametrize(
    ("ancestry", "profession", "hp", "stats"),
    [("synth", "mercenary", 16, [4, 3, 4, 3]), ("dairder", "sniper", 14, [4, 4, 3, 3])],
)
def test_a_new_character(ancestry, profession, hp, stats):
    character = build(Draft(ancestry=ancestry, profession=profession))
    assert (character.hp, character.max_hp, list(character.stats.values())) == (hp, hp, stats)


def test_the_synth_after_two_game_sessions():
    table = seat(hero("mercenary", ancestry="synth", hp=1))
    table.do(Call("end_session"))
    table.do(Call("end_session"))
    synth = who(table)
    assert (synth.level, synth.hp, synth.max_hp, synth.stat_points) == (3, 20, 20, 1)
    assert synth.abilities(table.state.switches) == {"double_attack", "nanites", "triple_attack", "support"}


@pytest.mark.parametrize(("preset", "outcome"), [("recommended", "failure"), ("closest", "success")])
def test_a_six_against_a_stat_of_six(preset, outcome):
    table = seat(hero(mind=6), **PRESETS[preset].as_json())
    declare(table)
    table.roll(6)
    assert told(table) == [f"declare.bare.{outcome}"]


@pytest.mark.parametrize(("edge", "chance"), [(0, "2/3"), (1, "8/9"), (-1, "4/9")])
def test_the_chances_of_a_stat_of_four(edge, chance):
    table = seat(hero(mind=4))
    declare(table)
    table.answer(SetEdge(Edge(edge)))
    assert table.prompt.chance == Fraction(chance)


@pytest.mark.parametrize(("edge", "outcome"), [(Edge.ADVANTAGE, "success"), (Edge.DISADVANTAGE, "failure")])
def test_two_and_five_against_a_stat_of_three(edge, outcome):
    table = seat(hero(mind=3))
    declare(table)
    table.answer(SetEdge(edge))
    table.roll(2, 5)
    assert told(table) == [f"declare.bare.{outcome}"]


def damage_taken(character, challenge, guard, face, enhanced=True):
    table = fight(character, challenge=challenge, foe={"enhanced": enhanced})
    take(table, "end_turn")
    select(table, "guard", guard)
    table.roll(face)
    return who(table).max_hp - who(table).hp


def test_dodges():
    assert damage_taken(hero(mind=4), 0, "mind", 3, enhanced=False) == 2 - 1
    assert damage_taken(hero(mind=5), 2, "mind", 2) == 3


@pytest.mark.parametrize(("face", "damage"), [(3, 2), (4, 4)])
def test_medium_armour(face, damage):
    wearer = hero(toughness=4, carries=[{"ware": "armour", "kind": "plated_vest"}])
    assert damage_taken(wearer, 1, "armour", face) == damage


@pytest.mark.parametrize(("challenge", "hp", "rating", "edge"), [(2, 15, 2, 0), (7, 40, 5, -1)])
def test_what_a_challenge_rating_gives(challenge, hp, rating, edge):
    table = fight(hero(toughness=6), challenge=challenge, foe={"hp": None}, ones_and_sixes=False)
    assert (foe(table).hp, target(table), table.prompt.edge) == (hp, 6 - rating, edge)
    take(table, "end_turn")
    select(table, "guard", "armour")
    assert (target(table), table.prompt.edge) == (6 - rating, edge)


def test_unconscious_at_nought_and_dead_at_the_next_blow():
    table = fight(hero(hp=1), hero(), foe={"enhanced": True}, attack_fallen=True, random_targets=False)
    take(table, "end_turn")
    take(table, "end_turn")
    table.choose("c1")
    table.roll(6)
    assert (who(table).hp, who(table).status) == (0, Status.PLAYING)
    table.do(Call("set_number", figure=foe(table).id, number="damage", value=1))
    take(table, "end_turn")
    table.choose("c1")
    assert who(table).status is Status.DEAD


def test_a_level_four_antidote_with_a_six_ends_after_two_turns():
    table = fight(hero("medic", 4), hero(), foe={"hp": 40})
    afflict(table, "c2", "poisoned")
    afflict(table, foe(table).id, "paralysed")
    table.do(Call("treat", character="c1", remedy="antidote", patient="c2"))
    table.roll(6)
    take(table, "end_turn")
    assert "poisoned" in who(table, 2).conditions
    afflict(table, foe(table).id, "paralysed")
    take(table, "end_turn")
    take(table, "end_turn")
    assert not who(table, 2).conditions
    assert who(table, 2).max_hp - who(table, 2).hp == 2
