"""HackD6's side of a campaign."""

from fractions import Fraction
from random import Random

import pytest

from app.wording import say
from core.campaign.verbs import Trial
from core.campaign.vocabulary import APPROACHES, GOODS
from core.content.world import Fight
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games.hackd6.scenes import verbs
from tests.core.campaign.toy_campaign import until
from tests.core.games.hackd6.crew import hero, seat
from tests.playing import Table, read_in_every_language

VERBS = verbs.HackD6Verbs()


@pytest.fixture
def play():
    table = seat(hero("pirate", level=3, points_spent=1), hero("medic"), track=())
    return AutoPlay(table.game, table.state.model_copy(deep=True), Random(1), EmptyShelf())


def test_a_trial_counts_its_difficulty_its_modifiers_and_the_heros_abilities(play):
    assert set(verbs.APPROACHES) == set(APPROACHES)
    trial = Trial(hero="c1", approach="steer", difficulty="hard", what="", modifiers=[("foe", -1)])
    # Dexterity 5 less 2, with a pilot's advantage.
    assert VERBS.chance(play.state, trial) == Fraction(3, 4)


@pytest.mark.parametrize("goods", GOODS)
@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_what_is_given_can_be_taken_and_taking_leaves_everyone_up_and_armed(play, goods, size):
    VERBS.give(play, goods, size, "c1")
    assert VERBS.can_pay(play.state, goods, size)
    before = play.state.model_copy(deep=True)
    for _ in range(12):
        VERBS.take(play, goods, size, "c1")
    assert play.state != before and all(one.hp and one.weapons for one in play.state.playing())
    assert VERBS.can_pay(play.state, goods, size) == (goods == "health")
    assert all(read_in_every_language([play.events, VERBS.cost(play.state, goods, size)]))


@pytest.mark.parametrize(("leader", "trick"), [("hackd6.terraformer", "hackd6.terraformer"), ("gone", None)])
def test_a_story_fight_has_the_table_until_it_is_over(play, leader, trick):
    VERBS.fight(play, Fight(foes=["hackd6.neon_rat", "gone"], leader=leader, surprised="foes"), 0)
    assert (play.state.leader and play.state.leader.trick) == trick
    assert all("surprised" in one.conditions for one in play.state.enemies.values())
    while VERBS.busy(play.state):
        play.take_highlighted()
    assert len(play.fights) == 1


def test_being_ahead_weakens_the_leader(play):
    hp, play.state.characters["c1"].level = [], 5
    for edge in (2, -2):
        play.state.fight = None
        VERBS.fight(play, Fight(leader="hackd6.void_corsair"), edge)
        hp.append(play.state.leader.hp)
    assert hp[0] < hp[1]


def test_the_roll_for_an_encounter_in_mid_thread_is_not_made_in_port():
    table = Table("hackd6")
    table.do(Call("start_campaign"))
    until(table, lambda: table.state.tonight and not table.state.stage)
    shown = table.position.overview
    assert (say(shown.title), shown.story[-1]) == ("Under way", table.state.tonight.goal)
