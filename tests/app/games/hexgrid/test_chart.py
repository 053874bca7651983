import pytest
from PySide6.QtTest import QTest

from core.base.message import Msg
from core.content.world import WORLD
from core.engine.actions import Call
from core.games.hexgrid.scenes.voyage.chart import hex_at
from tests.core.games.hexgrid.scenes.voyage.sea import HOME, OFF_HOME, at_the_helm, small_world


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
