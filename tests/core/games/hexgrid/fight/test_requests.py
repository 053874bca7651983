"""Fights that are sized to the crew. Win rates are in tests/benchmarks/hexgrid_balance.py."""

from collections import Counter
from random import Random

import pytest

from app.wording import say
from core.base.message import Noun
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hexgrid.fight.encounter import MAX_ON_FIELD, Goal
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.maps import ready_maps
from core.games.hexgrid.fight.requests import CREATURES, FightRequest, start_fight
from tests.benchmarks.hexgrid_balance import fight
from tests.playing import read_in_every_language


def started(seed=1, difficulty="standard", **request):
    game = load_game("hexgrid")
    play = AutoPlay(game, game.new_state(), Random(seed), EmptyShelf())
    play.state.switches.difficulty = difficulty
    play.run(Call("ready_made"))
    start_fight(play, FightRequest(**request))
    return play


def foes(play):
    return Fight(play.state).standing(crew=False)


@pytest.mark.parametrize("goal", Goal)
def test_every_objective_is_played_to_its_end_and_reads_in_every_language(goal):
    _, play, _ = fight(3, 3, 25, goal)
    assert not play.fights[0].fled and play.fights[0].rounds <= 10
    read_in_every_language(play.events)


def test_a_swarm_for_a_strong_crew_gets_ranks_and_elites_instead_of_numbers():
    rats = foes(started(foes=["bilge_rat"], strength=3, objective="rout"))
    assert len(rats) <= MAX_ON_FIELD and min(rat.who.rank for rat in rats) > 0
    assert {rat.grade for rat in rats} == {"ordinary", "elite"}


def test_waves_never_put_more_than_eight_on_the_field():
    play = started(foes=["bilge_rat"], strength=3, objective="hold")
    counts = []
    while not play.fights:
        counts.append(len(foes(play)))
        play.take_highlighted()
    assert counts[0] < max(counts) <= MAX_ON_FIELD


def test_each_difficulty_is_stronger_than_the_last():
    def power(difficulty):
        band = foes(started(difficulty=difficulty, foes=["deckhand"], objective="rout"))
        return sum(one.hp for one in band) * sum(one.profile.abilities[0].amount for one in band)

    powers = list(map(power, ("easy", "standard", "hard", "deadly")))
    assert powers == sorted(set(powers))


def test_at_most_two_random_fights_in_five_are_to_defeat_all():
    goals = Counter(started(seed, foes=["deckhand"]).state.encounter.objective.goal for seed in range(40))
    assert len(goals) >= 6 and goals[Goal.ROUT] <= 16


def test_a_boss_bears_the_name_of_its_person_and_missing_ids_stop_nothing():
    play = started(
        foes=["gone"], boss="duellist", boss_name=Noun("Zeb"), objective="captain", place="nowhere"
    )
    boss = Fight(play.state)[play.state.encounter.objective.figure]
    assert (say(boss.name), boss.grade, len(boss.who.stats.phases)) == ("Zeb", "boss", 1)


@pytest.mark.parametrize("place", ["mansion", "cargo_hold", "sloops", "gaol"])
def test_the_largest_creature_finds_room_on_the_narrowest_maps(place):
    play = started(boss="kraken", place=place, objective="rout")
    assert play.state.battle_map.name == ready_maps()[place].name and len(foes(play)[0].cells) == 9


def test_the_bestiary_lists_a_pile_of_grenades_once_and_gives_the_kraken_no_fist():
    game = load_game("hexgrid")

    def traits(key):
        return [say(list(trait)) for trait in game.creature_card(CREATURES[key], game.new_state()).traits]

    assert ["3 left" in trait for trait in traits("hexgrid.bombardier") if "Grenade" in trait] == [True]
    assert not any("Fist" in trait for trait in traits("hexgrid.young_kraken"))


def test_no_ship_is_sunk_from_inside_a_gaol():
    maps = {started(seed, objective="sink", place="fort").state.battle_map.id for seed in range(6)}
    assert maps == {"fort"}
