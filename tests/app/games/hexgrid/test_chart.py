import pytest
from PySide6.QtTest import QTest

from app.wording import say
from core.base.message import Msg
from core.content.world import WORLD
from core.engine.actions import Call
from core.games.hexgrid.scenes.voyage.chart import hex_at
from tests.core.games.hexgrid.scenes.voyage.sea import HOME, OFF_HOME, at_the_helm, small_world, until


@pytest.fixture
def helm(ui):
    ui.start("hexgrid")
    assert ui.context.edit_library(Msg("hexgrid.voyage.chart"), {(WORLD, "small"): small_world()})
    ui.context.do(Call("start_campaign", world="small"))
    ui.context.play(lambda party: at_the_helm("far", party))
    ui.settle()
    return ui


def spot(chart, cell):
    return chart.projection.centre(cell).toPoint()


def test_a_click_on_the_tables_chart_sails_there_and_undoes(helm):
    chart = helm.show("table").scene.game_widget.chart
    assert helm.reads("Make for Captains’ Rest")
    QTest.mouseMove(chart, spot(chart, hex_at(9, 3)))
    helm.click(chart, spot(chart, hex_at(9, 3)))
    assert helm.sees("Crownhaven") and "not a day’s sail" in helm.notice
    helm.click(chart, spot(chart, OFF_HOME))
    assert helm.state.voyage.at == OFF_HOME and helm.sees("Land ho: Ebbtown")
    helm.press("Ctrl+Z")
    assert helm.state.voyage.at == HOME
    helm.press("Space", "Space")
    assert helm.state.voyage.at != HOME and not chart.isVisible()


def test_the_chart_page_sails_by_keys(helm):
    helm.show("chart")
    helm.press("Right", "Right")
    assert helm.sees("Ebbtown")
    helm.press("Return")
    assert helm.state.voyage.at == hex_at(3, 3) and helm.sees("Shops: Ebbtown")


def test_without_a_campaign_the_page_says_how_to_get_a_chart(ui):
    ui.start("hexgrid").show("chart")
    assert ui.reads("The sea chart belongs to a campaign")


def test_a_new_story_takes_the_players_from_the_chart_to_the_table(helm):
    workspace = helm.window.workspace
    helm.show("chart")
    while not helm.party.position.overview.tale:
        assert workspace.page_id == "chart"
        helm.press("Space")
    assert workspace.page_id == "table"
    helm.show("chart")
    helm.context.do(Call("note", text="Only looking"))
    assert workspace.page_id == "chart"


def test_a_fight_names_the_way_to_the_large_map_and_the_story_leads_back(helm):
    while not helm.state.encounter:
        helm.context.proceed()
    helm.settle()
    assert helm.reads("Open the large map")
    helm.click("Open the large map")
    assert helm.window.workspace.page_id == "map"
    while not helm.party.position.overview.tale:
        won = helm.state.encounter and not helm.party.position.busy
        helm.context.do(Call("win")) if won else helm.context.proceed()
    assert helm.window.workspace.page_id == "table"


def test_the_shops_say_what_an_item_does_even_if_it_is_too_dear(helm):
    helm.context.do(Call("sail", to=list(hex_at(3, 3))))
    helm.click("Shops: Ebbtown")
    assert helm.reads("Magical staff: 35 gold") and helm.reads("Not enough money · Magic +5")
    gold = helm.state.voyage.gold
    helm.click("Potion")
    helm.press("Space")
    assert helm.state.voyage.gold == gold - 12
    helm.click("Shops: Ebbtown")
    helm.press("Space")
    assert helm.state.voyage.gold == gold - 12 and not helm.prompt


def test_camp_tells_of_the_ports_and_of_every_pirates_growth(helm):
    helm.context.do(Call("start_campaign", world="small"))
    helm.context.play(lambda party: until(at_the_helm("middle", party), "spend_as_suggested"))
    helm.press("Space")
    grown = [say(one.message) for one in helm.party.moment.news if one.message.id == "hexgrid.voyage.grown"]
    assert len(grown) == 4 and all(map(helm.reads, grown))
    assert helm.reads("Ports sell gear")
