from fractions import Fraction
from random import Random

import pytest

from app.wording import say
from core.base.message import Msg, Refusal
from core.campaign.casting import Casting
from core.campaign.evening import last_time
from core.campaign.needs import holds
from core.campaign.verbs import verbs_of
from core.content.world import Scene
from core.engine.actions import Call
from core.engine.answers import Overrule, Typed
from tests.core.campaign.toy_campaign import card, on_thread, scene_of, story, to_offer, to_scene, until


@pytest.fixture
def toll():
    return to_scene(on_thread("anchor"), "toll")


def keeper(table):
    return table.state.people[table.state.stage.cast.people["keeper"]]


def test_a_card_shows_its_chance_and_its_price_and_space_spends_nothing(toll):
    slip, pay = toll.position.steps[:2]
    assert (say(slip.label), slip.stakes.chance) == ("Slip past", Fraction(2, 3))
    assert say(slip.stakes.risk) == f"two ticks of the clock, {say(keeper(toll).name)}’s regard"
    assert (say(pay.stakes.price), pay.stakes.chance) == ("3 coins", None)


def test_what_cannot_be_paid_says_so(toll):
    toll.do(Call("buy_upgrade", upgrade="lantern"))
    toll.take(card(toll, "Pay"))
    assert toll.state.coins == 0
    with pytest.raises(Refusal):
        toll.do(Call("story_choice", choice=0))


def test_a_choice_comes_back_on_a_later_evening_with_the_same_person(toll):
    paid = keeper(toll).id
    toll.take(card(toll, "Pay"))
    assert keeper(toll).regard == 1
    to_scene(toll, "toll_spent")
    assert (toll.state.campaign.number, keeper(toll).id) == (2, paid)
    assert say(toll.position.overview.tale.because) == f"Remember? You paid {say(keeper(toll).name)}."


def test_a_need_can_name_tonights_thread(toll):
    needs = ("thread:anchor", "!thread:anchor", "thread:elsewhere", "!thread:elsewhere")
    assert [holds(toll.state, verbs_of(toll.game), [need]) for need in needs] == [True, False, False, True]


def test_a_sequel_keeps_both_heroes(toll):
    toll.take(card(toll, "Pay"))
    state, verbs = toll.state.model_copy(deep=True), verbs_of(toll.game)
    quarrel = Scene.model_validate({"id": "row", "slot": "sequel", "title": "Row", "text": "{hero}, {other}"})
    hero, *others = (one.id for one in verbs.heroes(state))
    state.characters["third"] = state.characters[hero].model_copy(update={"id": "third"})
    for other in (*others, "third"):
        paid = state.facts["paid"]
        earlier = paid.model_copy(
            update={"cast": paid.cast.model_copy(update={"hero": hero, "other": other})}
        )
        cast = Casting(state, verbs).cast(quarrel, Random(1), earlier)
        assert (cast.hero, cast.other) == (hero, other)


def test_a_forgotten_fact_has_no_sequel(toll):
    toll.take(card(toll, "Pay"))
    toll.do(Call("edit_fact", fact="paid", reminder=None))
    until(toll, lambda: toll.state.campaign.ending)
    assert "toll_spent" not in toll.state.campaign.seen


def test_someone_who_is_gone_is_not_cast_again(toll):
    toll.take(card(toll, "Pay"))
    for person in ("zeb", "una"):
        toll.do(Call("edit_person", person=person, gone=True))
    until(toll, lambda: toll.state.campaign.ending)
    assert not {"toll_spent", "fog"}.intersection(toll.state.campaign.seen)


@pytest.mark.parametrize(("face", "chance"), [(1, Fraction(5, 6)), (6, Fraction(1, 2))])
def test_the_road_changes_the_climax(toll, face, chance):
    toll.take(card(toll, "Slip past"))
    toll.roll(face)
    assert card(to_scene(toll, "anchor_climax"), "Talk").stakes.chance == chance


def test_a_fight_decides_a_climax():
    table = to_scene(on_thread("anchor"), "anchor_climax")
    table.take(card(table, "Fight"))
    assert table.state.foes and table.position.overview.tale is None
    until(table, lambda: not table.state.foes)
    assert (story(table), table.state.threads["anchor"].standing) == ("He swims off.", "won")


def test_a_lost_climax_does_its_harm():
    table = to_scene(on_thread("anchor"), "anchor_climax")
    table.take(card(table, "Talk"))
    table.roll(6)
    assert story(table) == "He will not budge. The anchor is lost to the sea."
    assert table.state.people["mayor"].regard == -1


def own_plan(table, success):
    table.do(Call("try_own_plan"))
    table.answer(Typed("We <b>sing</b> {hero}"))
    table.choose("money")
    until(table, lambda: table.prompt.key == "test")
    table.answer(Overrule(success))


def test_the_tables_own_plan_earns_an_outcome_and_is_remembered_in_its_words(toll):
    own_plan(toll, success=True)
    toll.choose("0")
    assert (toll.state.coins, keeper(toll).regard) == (5, 1)
    to_scene(toll, "toll_spent")
    assert "“We <b>sing</b> {hero}”" in say(toll.position.overview.tale.because)


def test_a_failed_plan_costs_its_stake_and_cannot_be_tried_again(toll):
    own_plan(toll, success=False)
    toll.proceed()
    assert toll.state.coins == 2
    with pytest.raises(Refusal):
        toll.do(Call("try_own_plan"))


def test_a_skipped_climax_leaves_its_thread_open():
    table = to_scene(on_thread("anchor"), "anchor_climax")
    table.do(Call("skip_scene"))
    assert scene_of(table) is None
    assert card(to_offer(table), "Anchor")


def test_an_answer_at_camp_is_quoted_later():
    table = to_scene(on_thread("anchor"), "supper")
    name = table.state.characters[table.state.stage.cast.hero].name
    table.answer(Typed("Toast"))
    table.do(Call("buy_upgrade", upgrade="lantern"))
    until(table, lambda: table.state.campaign.ending)
    assert story(table) == f"The bay sleeps. {name} remembers saying “Toast”."


def test_a_sequel_that_names_its_hero_only_in_an_aside_keeps_that_hero(toll):
    toll.take(card(toll, "Pay"))
    payer = toll.state.characters[toll.state.facts["paid"].cast.hero]
    assert story(to_scene(toll, "toll_spent")).endswith(f"The tune is for {payer.name}.")


def test_last_time_tells_of_each_scene_once(toll):
    toll.take(card(toll, "Pay"))
    facts = toll.state.facts
    later = Msg("campaign.story.text", text="You got through.")
    facts["through"] = facts["paid"].model_copy(update={"reminder": later})
    assert [say(reminder) for reminder in last_time(toll.state)] == ["You got through."]


def test_what_the_table_adds_during_a_scene_is_recalled_beside_it(toll):
    toll.take(card(toll, "Pay"))
    paid = say(toll.state.facts["paid"].reminder)
    for words in ("Bo lost a {boot}.", "Ada found it."):
        toll.do(Call("add_fact", reminder=words))
    assert [say(one) for one in last_time(toll.state)] == [paid, "Bo lost a {boot}.", "Ada found it."]
