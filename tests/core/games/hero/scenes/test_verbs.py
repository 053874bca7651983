from fractions import Fraction
from random import Random

import pytest

from app.wording import say
from core.base.message import Text
from core.campaign.state import Campaign, Evening, KnownThread
from core.campaign.verbs import Trial, verbs_of
from core.content.table import shipped_tables
from core.content.world import Fight, Hook
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hero.character.checks import chance_of
from core.games.hero.character.purse import funds
from core.games.hero.fight.fighter import side
from core.games.hero.switches import PRESETS
from tests.core.games.hero.arena import HERO, Arena
from tests.core.games.hero.campaign_balance import bands, trial
from tests.playing import Table, read_in_every_language

GAME = load_game("hero")
VERBS = verbs_of(GAME)


def playing(size=4, seed=1):
    play = AutoPlay(GAME, GAME.new_state(), Random(seed), EmptyShelf())
    VERBS.muster(play, size)
    return play


def in_a_campaign(state):
    texts = dict.fromkeys(("name", "goal", "stakes"), "Lamps") | {"patron": "a", "opponent": "b"}
    things = {"place": {"name": "Fold"}, "prize": {"name": "Lamp"}}
    state.threads["lamps"] = KnownThread.checked({"id": "lamps", **texts, **things})
    evening = Evening(thread="lamps", played=1)
    state.campaign = Campaign(worlds=["w"], name=Text("W"), beats=["road"] * 3, evening=evening, seated=True)
    return state


def chance(sheet, approach, **more):
    asked = Trial(hero=HERO, approach=approach, what="", **{"difficulty": "fair", **more})
    return VERBS.chance(Arena(sheet, foes=0).state, asked)


@pytest.mark.parametrize(
    ("skills", "approach", "target"),
    [
        (["climbing"], "climbing", 11),
        ([{"name": "kiipeily", "roll": 14}], "climbing", 14),
        (["acrobatics"], "climbing", 9),
        ([], "climbing", 8),
        (["acrobatics"], "agility", 11),
        ([], "force", 11),
        ([], "ego", 11),
    ],
)
def test_a_party_that_lacks_the_skill_has_another_way(skills, approach, target):
    assert chance({"skills": skills}, approach) == chance_of(target)


def test_every_approach_can_be_tried_by_anyone():
    assert all(0 < chance({}, approach) < 1 for approach in ("luck", *VERBS.vocabulary.approaches))
    assert all(read_in_every_language([VERBS.approach_name(one) for one in VERBS.vocabulary.approaches]))


def test_the_chance_counts_difficulty_and_the_complementary_roll():
    sheet = {"skills": ["climbing", {"id": "survival", "name": "S", "roll": 5}]}
    helped = Fraction(1, 216) * chance_of(10) + Fraction(215, 216) * chance_of(9)
    assert chance(sheet, "climbing", difficulty="hard", complement="survival") == helped


def test_every_row_that_is_no_fight_opens_a_roll_and_leads_somewhere():
    for row in (row for row in shipped_tables("hero")[0].rows if not row.creatures):
        for total in (3, 18):
            table = Table("hero")
            table.do(Call("set_switches", switches={"table_rolls_encounters": True}))
            table.proceed()
            table.roll(row.min)
            table.proceed()
            while table.state.wayside:
                table.roll(total)
            assert table.state.story != [row.text] and all(read_in_every_language(table.news))


def test_the_scene_s_complementary_skill_is_rolled_first_by_the_best_at_it():
    table = Table("hero")
    table.do(Call("set_switches", switches={"table_rolls_encounters": True}))
    table.proceed()
    table.roll(25)
    table.proceed()
    assert say(table.prompt.title) == "Nives tries Survival: roll 12 or less"
    table.roll(8)
    assert say(table.prompt.lines[0]) == "Tracking 12 + Survival 2 = 14-"


def test_the_scene_settles_distance_and_surprise():
    play = playing()
    VERBS.fight(play, Fight(foes=["hero.poacher"], distance="far", surprised="foes"), 0)
    foes = side(play.state, heroes=False)
    assert play.state.fight.distance == 32 and all(one.footing.surprised for one in foes)
    while play.state.fight.turn == 1:
        assert play.take_highlighted().action != "opponent_acts"


def test_an_ambush_is_noticed_on_a_perception_roll():
    caught = set()
    for seed in range(8):
        play = playing(2, seed)
        VERBS.fight(play, Fight(foes=["hero.ash_wolf", "gone"], surprised="party"), 0)
        noticed = any(event.message.id.startswith("hero.roll_made") for event in play.events)
        caught.add((noticed, side(play.state, heroes=True)[0].footing.surprised))
    assert caught == {(True, False), (False, True)}


def test_more_come_for_a_larger_party_and_fewer_with_an_edge():
    def foes(size, edge):
        play = playing(size)
        VERBS.fight(play, Fight(foes=["hero.toll_bandit"]), edge)
        return len(play.state.opponents)

    assert foes(2, 0) < foes(6, 2) < foes(6, -2)


@pytest.mark.parametrize("preset", PRESETS)
def test_sized_fights_are_usually_won(preset):
    dice = Random(1)
    won = [trial(preset, 2 + place % 3, foes, "fair", dice).won for place, foes in enumerate(bands()[::2])]
    assert sum(won) >= 0.6 * len(won)


@pytest.mark.parametrize("goods", ["money", "health", "supplies", "gear"])
@pytest.mark.parametrize("size", ["small", "large"])
def test_taking_and_giving_change_the_party_and_fell_nobody(goods, size):
    play = playing(2)
    for verb in (VERBS.take, VERBS.give):
        before = play.state.model_copy(deep=True)
        for _ in range(5):
            verb(play, goods, size, "c1")
        assert play.state != before and side(play.state, heroes=True)[0].body >= 1
    assert all(read_in_every_language([play.events, VERBS.cost(play.state, goods, size)]))


def test_the_market_sells_on_the_party_s_purse_and_buys_back_at_half():
    table = Table("hero")
    table.do(Call("go_to_market", character="c1"))
    for picks in (
        ("gear", "rope"),
        ("remedies", "healing_draught"),
        ("remedies", "healing_draught"),
        ("sell", "0"),
    ):
        for pick in picks:
            table.choose(pick)
    table.proceed()
    sheet = table.state.characters["c1"].sheet
    assert funds(table.state) == 60 - 12 - 40 + 20
    assert (sheet.skill_roll(sheet.skill("climbing")), sheet.powers[0].charges) == (13, 2)
    assert "sword" not in [one.id for one in sheet.weapons]


def test_rest_in_a_campaign_heals_rec_and_lets_the_clock_tick():
    state = in_a_campaign(playing().state)
    state.characters["c1"].condition.body_lost = 12
    table = Table("hero", state)
    assert table.position.steps[0].call == Call("lie_up")
    table.proceed()
    assert (table.state.characters["c1"].condition.body_lost, table.state.threads["lamps"].clock) == (4, 1)
    assert table.position.steps[0].call == Call("next_beat")


def test_a_complication_is_its_bearer_s_hook():
    state = in_a_campaign(playing().state)
    state.hooks["hook_hunted"] = Hook(id="hook_hunted", text=Text("Somebody is looking for you."))
    hunted, other = VERBS.hook_of(state, "c3"), VERBS.hook_of(state, "c1")
    assert (hunted.id, say(hunted.words)) == ("hook_hunted", "Somebody has put a price on my head")
    assert (other.id, say(other.words)) == ("own", "I never go back on my word")


def test_a_campaign_meets_each_row_of_the_road_once():
    play, met = playing(2), []
    in_a_campaign(play.state)
    for _ in range(12):
        VERBS.encounter(play)
        met.append(play.state.story[0])
        play.run(Call("end_fight"))
    assert len(set(met)) == 12


def test_a_leader_is_told_from_followers_of_its_own_kind():
    play = playing()
    VERBS.fight(play, Fight(leader="hero.ash_wolf", foes=["hero.ash_wolf"]), 0)
    leader, *pack = ([say(badge.label) for badge in one.badges] for one in GAME.overview(play.state).scene)
    assert leader == ["leader"] and pack and not any(pack)


def test_the_road_counts_evenings_in_a_campaign():
    state = in_a_campaign(playing().state)
    state.session = 3
    assert say(GAME.overview(state).title) == "On the road · evening 1"
