"""The tray and the tables, with the real games."""

import pytest

from app.wording import say
from core.base.message import Msg, Text
from core.content.creature import shipped_creatures
from core.content.table import TABLE, Appearance, Row, Table, shipped_tables
from core.engine.actions import Call
from core.games import game_ids
from core.tables.checks import problems


@pytest.mark.parametrize("game", game_ids())
def test_a_row_starts_a_fight_and_every_preset_rolls(ui, game):
    foe = shipped_creatures(game)[0]
    row = Row(min=1, max=6, text=Text("Ambush"), creatures=[Appearance(creature=foe.id, count="2")])
    table = Table(id="own", name=Text("Wilds"), origin="user", dice="1d6", rows=[row])
    ui.start(game).context.edit_library(Msg("engine.a_change"), {(TABLE, table.id): table})
    for preset in ui.party.game.trays:
        assert ui.context.do(Call("roll_tray", formula=preset.formula))
    assert not any(problems(shipped) for shipped in shipped_tables(game))
    ui.show("tables")
    ui.click("Roll")
    ui.press("Space")
    assert ui.window.workspace.page_id == "table"
    assert sum(say(foe.name) in say(figure.name) for figure in ui.party.position.overview.scene) == 2


@pytest.mark.parametrize(
    ("game", "lower"), [("hackd6", {"d6", "11-"}), ("hero", {"3d6", "11-"}), ("hexgrid", {"11-"})]
)
def test_which_typed_formulas_prefer_the_lower(ui, game, lower):
    tray = ui.start(game).page.tray
    for formula in ("d6", "3d6", "1d6+1", "2d6", "11-"):
        ui.press("Esc", "T")
        ui.type(formula)
        assert (tray.flip.text() == "Lower is better") == (formula in lower), formula


def test_killing_damage_follows_a_hero_partys_switch(ui):
    tray = ui.start("hero").page.tray
    ui.press("T")
    ui.type("2d6K")
    for at_least_one, words in (False, "0 STUN, 7 BODY"), (True, "7 STUN, 7 BODY"):
        ui.context.do(Call("set_switches", switches={"multiplier_at_least_one": at_least_one}))
        ui.press("Esc", "F")
        ui.type("3 4 1")
        ui.press("Return")
        assert tray.result.text() == words
