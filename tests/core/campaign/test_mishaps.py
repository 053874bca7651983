"""A campaign whose world, people or heroes change under it."""

import pytest

from core.base.message import Refusal, Text
from core.content.world import WORLD, Person
from core.content.worlds import shipped_world
from core.engine.actions import Call
from core.engine.answers import Overrule
from core.engine.shelf import HeldShelf
from tests.core.campaign.toy_campaign import card, on_thread, story, to_offer, to_scene, until
from tests.playing import Table


def own_world():
    return shipped_world("toy").model_copy(deep=True, update={"id": "own"})


def begun_in(world):
    table = Table("toy", shelf=HeldShelf({(WORLD, world.id): world}))
    table.do(Call("start_campaign", world=world.id))
    return table


def scene_in(world, scene):
    return next(one for one in world.scene if one.id == scene)


def test_the_ending_that_the_climax_names_outlasts_a_visit():
    world = own_world()
    scene_in(world, "bell_climax").choice[0].success.ending = "ringing"
    table = to_offer(on_thread("anchor", begun_in(world)))
    to_scene(on_thread("bell", table), "bell_climax").take(card(table, "Talk"))
    table.answer(Overrule(True))
    assert table.state.threads["bell"].standing == "won"
    table.do(Call("look_up", person="mayor"))
    until(table, lambda: table.state.campaign.ending)
    assert table.state.campaign.ending == "ringing"


def test_a_person_whom_a_new_version_of_the_world_brings_is_named():
    world = own_world()
    table = on_thread("anchor", begun_in(world))
    world.person.append(Person(id="ferryman", name=Text("Old Tove"), reserved=True))
    next(thread for thread in world.thread if thread.id == "bell").patron = "ferryman"
    until(table, lambda: table.state.campaign.number == 2)
    assert story(on_thread("bell", table)).startswith("Old Tove wants")


@pytest.mark.parametrize("action", ["ask_for_person", "ask_for_thread"])
def test_nothing_is_asked_for_a_campaign_that_has_not_begun(action):
    with pytest.raises(Refusal):
        Table("toy").do(Call(action))


def test_nobody_is_looked_up_while_nobody_plays():
    table = to_offer(begun_in(own_world()))
    for hero in list(table.state.characters):
        table.do(Call("set_status", character=hero, status="resting"))
    with pytest.raises(Refusal):
        table.do(Call("look_up", person="mayor"))


def test_a_whole_campaign_undoes_to_its_start(store):
    party = store.open(store.create("toy", "Crew").id)
    start = party.state.as_json()
    party.do(Call("start_campaign"))
    until(party, lambda: party.state.campaign.ending)
    end = party.state.as_json()
    assert party.state.campaign.number > 1
    while party.undo_label:
        party.undo()
    assert party.state.as_json() == start
    while party.redo_label:
        party.redo()
    assert party.state.as_json() == end
