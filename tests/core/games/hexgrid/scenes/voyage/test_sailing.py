import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from core.engine.answers import Typed
from core.games.hexgrid.character.hexes import distance
from core.games.hexgrid.scenes.voyage.chart import SEA, hex_at, site_named
from core.games.hexgrid.scenes.voyage.model import Sail, Water
from core.games.hexgrid.scenes.voyage.sea_view import view_of
from tests.core.games.hexgrid.scenes.voyage.sea import (
    HOME,
    OFF_HOME,
    at_the_helm,
    begun,
    changed,
    told,
    until,
)
from tests.playing import read_in_every_language

FAR_OFF = {
    "rival": Sail(at=hex_at(10, 0), resting=99, raided=["near", "middle"]),
    "navy": Sail(at=hex_at(9, 3), resting=99),
}


def calm(thread="far", facts=(), **voyage):
    return changed(at_the_helm(thread), facts, **{"waters": [], "sails": FAR_OFF, **voyage})


def sail(table, cell):
    table.do(Call("sail", to=list(cell)))
    return table.state.voyage


def test_the_crew_names_the_ship_and_scenes_use_the_name():
    table = begun()
    table.answer(Typed("Sardina"))
    until(table, "story_choice")
    assert say(table.position.overview.story[0]) == "Aboard the Sardina."
    table.do(Call("name_ship"))
    table.answer(Typed("The Spoon"))
    assert told(table) == "Your ship is The Spoon."


def test_a_thread_card_says_how_far_it_is():
    cards = until(begun(), "pick_thread").position.steps
    assert "Captains’ Rest, four days’ sail" in say(cards[0].stakes.who)


@pytest.mark.parametrize(("thread", "days", "progress", "clock"), [("near", 1, 1, 0), ("far", 4, 0, 1)])
def test_arriving_early_is_progress_and_each_late_day_a_tick(thread, days, progress, clock):
    table = calm(thread)
    while not (table.state.stage and table.state.stage.scene and table.state.stage.scene.slot == "climax"):
        table.do(Call("win")) if table.state.encounter and not table.position.busy else table.proceed()
    tonight, voyage = table.state.tonight, table.state.voyage
    assert (voyage.passage.days, tonight.progress, tonight.clock) == (days, progress, clock)
    assert voyage.at == site_named(tonight.site).cell


@pytest.mark.parametrize(
    ("facts", "voyage", "hexes"),
    [((), {}, 3), ((), {"hull": 3}, 2), ((), {"hands": 1}, 2), (["copper_bottom"], {}, 4)],
)
def test_a_days_reach_follows_the_ship(facts, voyage, hexes):
    table = calm("far", facts, **voyage)
    assert max(distance(cell, HOME) for cell in view_of(table.state).courses) == hexes
    with pytest.raises(Refusal):
        sail(table, hex_at(2 + hexes, 3))


@pytest.mark.parametrize(("facts", "sight"), [((), 1), (["crows_nest"], 2)])
def test_sailing_uncovers_the_sea_beside_the_course(facts, sight):
    table = calm("far", facts)
    before = set(table.state.voyage.charted)
    after = set(sail(table, OFF_HOME).charted)
    assert (
        after - before == {c for c in SEA if min(distance(c, HOME), distance(c, OFF_HOME)) <= sight} - before
    )
    assert "Land ho: Ebbtown" in told(table)


def test_an_uncharted_reef_is_a_surprise_and_a_charted_one_has_its_price():
    reef = hex_at(4, 3)
    table = calm(waters=[(reef, Water.REEF)])
    view = view_of(table.state)
    assert not view.waters and not view.courses[reef].reefs and view.courses[reef].blind
    assert sail(table, reef).hull == 5
    view = view_of(calm(waters=[(OFF_HOME, Water.REEF)]).state)
    assert view.courses[OFF_HOME].reefs == 1 and OFF_HOME not in view.courses[hex_at(3, 3)].path


def test_a_known_wreck_is_salvaged_on_the_way_and_only_once():
    wreck = hex_at(2, 4)
    voyage = sail(calm("near", waters=[(wreck, Water.WRECK)]), hex_at(3, 3))
    assert (voyage.gold, voyage.waters) == (60, [])


def test_the_card_foretells_the_navy_and_her_scene_follows():
    table = calm("near", sails=FAR_OFF | {"navy": Sail(at=hex_at(6, 3), sighted=True)})
    cards = {say(step.label): step for step in table.position.steps if step.stakes}
    straight, clear = cards["Make for Ebbtown"], cards["Keep clear of the Regola"]
    assert "meeting the Regola" in map(say, straight.stakes.price)
    assert read_in_every_language([table.position.steps, table.position.overview])
    careful = changed(table)
    careful.take(clear)
    assert careful.state.voyage.hull == 6
    table.take(straight)
    assert table.state.voyage.hull == 5
    table.proceed()
    assert table.state.stage.scene.id == "navy_scene"


def test_the_navy_keeps_out_of_the_free_port():
    table = calm(at=OFF_HOME, sails=FAR_OFF | {"navy": Sail(at=hex_at(3, 3), sighted=True)})
    voyage = sail(table, HOME)
    assert voyage.hull == 6 and voyage.sails["navy"].at != HOME


def test_the_rival_ticks_a_thread_that_the_crew_left():
    table = calm(sails=FAR_OFF | {"rival": Sail(at=hex_at(7, 1))})
    sail(table, OFF_HOME)
    assert table.state.threads["middle"].clock == 1 and "Modesta has reached Belvedere" in told(table)


def test_a_port_on_the_way_sells_mends_and_runs_out():
    table = calm(gold=100, hull=3)
    sail(table, site_named("herring_end").cell)
    assert say(table.position.steps[0].label) == "Mend 3 hull: 24 gold"
    table.proceed()
    for _ in range(2):
        table.do(Call("buy_ware", ware="potion"))
        table.proceed()
    assert (table.state.voyage.gold, table.state.voyage.hull) == (52, 6)
    for call in (
        Call("buy_ware", ware="potion"),
        Call("buy_ware", ware="driftwood_staff"),
        Call("mend_hull"),
    ):
        with pytest.raises(Refusal):
            table.do(call)


def test_a_better_gun_goes_to_the_gunner_and_the_old_one_can_be_sold():
    table = calm(gold=130)
    sail(table, site_named("ebb_bank").cell)
    assert say(table.position.steps[0].label) == "Buy a long musket for Aino: 70 gold"
    table.proceed()
    aino = next(one for one in table.state.playing() if one.name == "Aino")
    assert {g.item: g.equipped for g in aino.gear.values() if "musket" in g.item} == {
        "musket": False,
        "long_musket": True,
    }
    table.do(Call("sell_gear"))
    table.choose(next(one.id for one in table.prompt.options if say(one.label) == "Musket: 11 gold"))
    assert table.state.voyage.gold == 71
