import pytest

from app.games.hero.speed_chart import SpeedChart
from core.engine.actions import Call
from core.engine.roll import Roll
from core.games.hero.fight.fighter import side
from tests.core.games.hero.arena import creature


def total(ui, number):
    ui.type(str(number))
    ui.press("Return")


def test_a_battle_is_fought_to_its_end_with_typed_dice(ui):
    ui.start("hero")
    ui.context.do(Call("add_creature", creature=creature("gate_guard").as_json(), count=1))
    ui.click(ui.page.scene._menu)
    ui.click("Play all opponents by hand")
    total(ui, 8)
    chart = ui.page.findChild(SpeedChart)
    assert chart.line.text() == "Now: Tuuli · Next: Orsolo, Nives, Brunilde"
    assert [one.number for one in chart.strip.chart.segments if one.chips] == [3, 4, 6, 8, 9, 12]

    ui.click("Defend")
    ui.click("Martial Dodge")

    # The source's own example.
    assert ui.reads("Orsolo casts Dardo Incantato: roll 13 or less")
    total(ui, 11)
    assert ui.reads("11 + OCV 6 − DCV 6 = 11-") and ui.sees("62.5%")
    total(ui, 11)
    ui.roll(3, 2, 3)
    (guard,) = side(ui.state, heroes=False)
    assert (guard.stun, guard.body) == (24 - 6, 10 - 2)

    ui.roll(6, 6, 6)
    assert ui.reads("Brunilde attacks the gate guard: roll 10 or less")
    ui.click("Manoeuvre")
    ui.click("Haymaker")
    total(ui, 12)

    ui.click("Target")
    ui.click("Brunilde")
    assert ui.reads("11 + OCV 4 − DCV −1 = 16-")
    total(ui, 10)
    ui.roll(6, 3)
    brunilde = side(ui.state, heroes=True)[0]
    assert brunilde.condition.body_lost == 2

    ui.restart()
    assert ui.reads("Fight · turn 2, segment 3")
    for _ in range(12):
        if ui.state.fight:
            assert isinstance(ui.prompt, Roll)
            total(ui, 5) if ui.prompt.succeeds else ui.roll(*[5] * len(ui.prompt.dice))
    assert ui.state.fight is None
    assert "hero.victory" in [entry.event.message.id for entry in ui.party.journal.entries(3)]
    brunilde = side(ui.state, heroes=True)[0]
    assert (brunilde.condition.stun_lost, brunilde.condition.body_lost) == (0, 2)
    assert not ui.page.findChild(SpeedChart).isVisible()


@pytest.mark.parametrize("language", ["IT", "FI"])
def test_space_alone_plays_through_a_fight(ui, language):
    ui.start("hero")
    ui.click(
        next(one for one in ui.window.bar.findChildren(type(ui.page.scene._menu)) if one.text() == language)
    )
    fought = False
    for _ in range(150):
        if ui.state.fight or not fought:
            ui.press("Space")
            fought = fought or ui.state.fight is not None
    assert fought and ui.state.fight is None
