"""Leaders, traits and morale."""

from random import Random

import pytest

from core.dice.die import Edge
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games.hackd6.character.creation import random_character
from core.games.hackd6.content import CREATURES, TRICKS
from core.games.hackd6.fight.budget import Menace, draw_enemies
from core.games.hackd6.fight.course import start_fight
from core.games.hackd6.fight.muster import bring_leader, bring_to_measure
from tests.core.games.hackd6.crew import (
    creature,
    fight,
    foe,
    hero,
    roll_all,
    seat,
    select,
    set_number,
    target,
    told,
    who,
)
from tests.playing import Table, read_in_every_language


def auto(*party):
    table = seat(*party)
    return AutoPlay(table.game, table.state.model_copy(deep=True), Random(1), EmptyShelf())


def against_leader(leader, *party):
    play = auto(*party or [hero()])
    bring_leader(play, CREATURES.get(leader) or creature(being=leader))
    start_fight(play)
    return Table("hackd6", play.state)


@pytest.mark.parametrize("trick", TRICKS)
def test_every_trick_is_played_and_reads_in_each_language(trick):
    table = against_leader(trick, hero(), hero("medic"))
    while not foe(table).trick_round:
        roll_all(table, 1)
    lines = read_in_every_language(
        [table.events, table.position.events, table.prompt, table.position.overview]
    )
    assert foe(table).trick == trick and not any("{" in line for line in lines)


def test_a_snare_is_a_test_or_a_condition():
    table = against_leader("hackd6.cargo_loader")
    table.roll(6)
    assert (table.prompt.key, target(table)) == ("trick", 3)
    table.roll(6)
    assert "paralysed" in who(table).conditions


def test_a_veil_hinders_the_next_round_alone():
    table, edges = against_leader("hackd6.mirage_stalker", hero(extra_hp=50, hp=60)), []
    for _ in range(3):
        edges.append(table.prompt.edge)
        roll_all(table, 6)
        roll_all(table, 6)
    assert edges == [Edge.NORMAL, Edge.DISADVANTAGE, Edge.NORMAL]


@pytest.mark.parametrize(
    ("leader", "lost"), [("terraformer", 2), ("bekmer_sentinel", 2), ("gene_poacher", 4)]
)
def test_a_ward_or_a_rewind_costs_the_party_one_hit(leader, lost):
    table = against_leader(f"hackd6.{leader}")
    set_number(table, foe(table).id, "max_hp", 40)
    hits = 0
    while hits < 2:
        hits += table.prompt.key == "attack"
        roll_all(table, 1)
    assert 40 - foe(table).hp == lost


def test_a_leader_follows_the_party_and_not_its_own_rating():
    new, old = (foe(against_leader("hackd6.terraformer", hero(level=n), hero(level=n))) for n in (1, 10))
    assert new.challenge < 4 and new.armour == 0
    assert old.hp > new.hp and old.damage > new.damage


def test_a_story_can_name_a_threat_for_a_new_party():
    play = auto(hero(), hero("medic"), hero("pirate"))
    bring_to_measure(play.state, [CREATURES["hackd6.hull_kraken"]], Menace.WEAK)
    assert 0 < sum(one.hp for one in play.state.enemies.values()) <= 20


def test_a_thief_gives_back_its_loot_when_it_falls():
    table = fight(hero(), foe={"trait": "thief", "hp": 2}, credits=10, lively_enemies=True)
    table.roll(6)
    table.roll(6)
    assert table.state.credits == 7
    table.roll(1)
    assert table.state.credits == 10


def test_a_stalker_goes_for_the_weakest_whose_card_is_then_the_active_one():
    table = fight(hero(), hero(hp=3), hero(), foe={"trait": "stalker"}, lively_enemies=True)
    for _ in range(3):
        table.roll(6)
    overview = table.position.overview
    assert (
        [one.id for one in (*overview.party, *overview.scene) if one.active] == [table.prompt.actor] == ["c2"]
    )


@pytest.mark.parametrize(
    ("being", "face", "runs"), [("person", 3, True), ("person", 4, False), ("machine", 1, False)]
)
def test_losing_enemies_may_run(being, face, runs):
    table = fight(hero(), foe={"hp": 3, "being": being}, lively_enemies=True, roll_follow_ups=True)
    table.roll(1)
    assert (table.prompt.key == "morale") == (being == "person")
    table.roll(face)
    assert ("fight.won" in told(table)) == runs


@pytest.mark.parametrize(("effect", "highest"), [(None, 2), ("stunned", 3)])
def test_a_dodge_that_stops_nothing_is_a_success_only_against_an_effect(effect, highest):
    table = fight(hero(), foe={"effect": effect})
    table.roll(6)
    select(table, "guard", "dexterity")
    assert target(table) == highest
    assert table.prompt.lines[1].values["damage"] == 2


def test_six_veterans_meet_many_creatures():
    dice = Random(3)
    play = auto(*(random_character(dice, 10) for _ in range(6)))
    play.state.evening = None
    assert len({draw_enemies(play, Menace.DANGEROUS)[0].id for _ in range(60)}) >= 8
