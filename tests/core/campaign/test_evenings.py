import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from core.engine.answers import Typed
from tests.core.campaign.toy_campaign import (
    begun,
    card,
    on_thread,
    scene_of,
    story,
    to_offer,
    to_scene,
    until,
)


def offer(table):
    return {step.call.args["thread"]: step for step in to_offer(table).position.steps if step.stakes}


def test_the_table_picks_among_threads_that_show_their_patron_and_clock():
    cards = offer(begun())
    assert cards.keys() == {"anchor", "net"}
    assert (say(cards["net"].stakes.who), cards["net"].stakes.clock) == ("For Mayor Odile", (0, 2))


def test_a_thread_that_is_left_ticks_and_then_does_its_harm():
    table = on_thread("anchor")
    assert offer(table)["net"].stakes.clock == (1, 2)
    table.do(Call("add_person", name="Bea"))
    table.do(Call("add_thread", goal="Find Bea", patron="mayor", opponent="diver", place="Elba", prize="Bea"))
    table.take(card(table, "Find Bea"))
    until(table, lambda: table.state.campaign.number == 3)
    assert "Time has run out for “Net”. The net is lost to the sea." in story(table)
    assert "You lost the net." in story(to_offer(table))


def test_a_chapter_comes_to_the_party_before_its_clock_fills():
    table = on_thread("anchor")
    to_offer(table).do(Call("set_clock", thread="bell", value=4))
    assert [thread for thread, step in offer(table).items() if not step.blocked] == ["bell"]
    with pytest.raises(Refusal):
        table.do(Call("pick_thread", thread="net"))


def test_stopping_in_mid_scene_carries_it_over_and_ticks_nothing():
    table = to_scene(on_thread("anchor"), "toll")
    table.do(Call("end_session"))
    table.proceed()
    state = table.state
    assert (state.session, state.campaign.number, scene_of(table), state.threads["net"].clock) == (
        2,
        1,
        "toll",
        0,
    )


def test_a_vetoed_topic_never_comes_up():
    table = begun()
    table.do(Call("veto_topics", topics=["ghosts", "drowning"]))
    until(table, lambda: table.state.campaign.ending)
    assert "fog" not in table.state.campaign.seen and "net" not in table.state.threads


def test_the_tables_own_person_is_cast_at_the_first_chance():
    table = to_offer(begun())
    table.do(Call("ask_for_person"))
    table.answer(Typed("Väinö"))
    table.choose("m")
    table.answer(Typed("His hat"))
    assert story(to_scene(on_thread("anchor", table), "toll")) == "Väinö bars the way to Gull Rock."


def test_the_tables_own_thread_is_played_with_its_own_words():
    table = to_offer(begun())
    table.do(Call("ask_for_thread"))
    for words in ("Win back the hat", "Elba", "the <i>hat</i>"):
        table.answer(Typed(words))
    table.choose("mayor")
    table.choose("diver")
    table.take(card(table, "Win back the hat"))
    assert "the <i>hat</i>" in story(table).lower()
    own = table.state.tonight.id
    until(table, lambda: table.state.campaign.number == 2)
    assert table.state.threads[own].standing != "open"


def test_anyone_known_can_be_looked_up_once_an_evening():
    table = to_offer(begun())
    table.do(Call("look_up", person="mayor"))
    assert "Mayor Odile" in story(table)
    to_offer(table)
    for person in ("mayor", "zeb"):
        with pytest.raises(Refusal):
            table.do(Call("look_up", person=person))


def test_the_epilogue_has_a_line_for_the_dead():
    table = on_thread("anchor")
    table.do(Call("set_status", character="c2", status="dead"))
    until(table, lambda: table.state.campaign.ending)
    until(table, lambda: not table.state.campaign.epilogue)
    assert "Bo did not see the end." in story(table)


def test_a_campaign_can_be_set_aside_for_the_games_own_evenings():
    table = on_thread("anchor")
    until(table, lambda: table.state.campaign.number == 2)
    table.take(card(table, "Play without the campaign"))
    assert table.position.steps[0].call.action == "explore"
    table.take(card(table, "Back to “The Sunken Bell”"))
    assert offer(table).keys() == {"bell", "net"}


def test_a_campaign_whose_world_is_gone_plays_on():
    table = on_thread("anchor")
    state = table.state.model_copy(deep=True)
    state.campaign.worlds = ["gone"]
    table = type(table)("toy", state)
    until(table, lambda: table.state.campaign.number == 2)
    assert table.state.threads["anchor"].standing != "open"


def test_heroes_who_share_a_hook_get_different_epilogues():
    table = begun()
    until(table, lambda: table.state.campaign.ending)
    first, second = (say(line) for line in table.state.campaign.epilogue[-2:])
    assert " owes " in first and second.endswith("The player says what became of it.")


def test_a_last_chapter_that_is_closed_by_hand_still_brings_the_ending():
    table = on_thread("anchor")
    until(table, lambda: "bell" in table.state.threads)
    table.do(Call("edit_thread", thread="bell", standing="won"))
    table.do(Call("open_evening"))
    assert table.state.campaign.ending and table.state.campaign.epilogue
