import pytest
from shiboken6 import delete

from app.games.hexgrid.creature_form import OpponentForm
from app.games.hexgrid.editors.forms import FeatForm, ItemForm, SourceForm
from core.content.creature import shipped_creatures
from core.engine.actions import Call
from core.games.hexgrid.character.formula import Measure
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.character.wording import rule_lines
from core.games.hexgrid.content import FEAT, FEATS, ITEM, ITEMS, Feat, Item
from core.games.hexgrid.fight.encounter import OpponentStats
from tests.app.games.hexgrid.board_player import BoardPlayer


def enter(ui, number, value):
    number.setFocus()
    number.selectAll()
    ui.type(str(value))
    ui.press("Tab")


def choose(ui, picker, key):
    picker.setFocus()
    ui.press("Home")
    for _ in range(picker.count()):
        if picker.key != key:
            ui.press("Down")
    assert picker.key == key


def editor(ui):
    return ui.wait_for_dialog().findChild(SourceForm)


def test_one_click_makes_a_random_pirate_of_a_calling(ui):
    ui.start("hexgrid", ready_made=False).show("characters")
    ui.click("Sea witch")
    [witch] = ui.state.playing()
    assert witch.board.feats[0].feat == "burn" and ui.sees("Magical staff") and ui.page.creator is None


def test_a_paper_pirate_is_typed_in(ui):
    ui.start("hexgrid", ready_made=False).show("characters")
    ui.click("From a paper grid")
    paper = ui.page.pane.paper
    enter(ui, paper.totals[Stat.MAGIC], 6)
    for target in ("Add a feat", "Spell", "Burn"):
        ui.click(target)
    enter(ui, paper.entries.shown[0].fields.shown[1].number, 2)
    assert ui.sees("Damage 6 · range 3 · cooldown 1")
    ui.click("Remove: Burn")
    assert ui.state.playing()[0].paper.feats == []


def test_equipment_says_why_it_does_not_work(ui):
    ui.start("hexgrid").show("characters")
    for target in ("Morgana", "Add an item", "Cuirass"):
        ui.click(target)
    cuirass = ui.page.pane.gear.entries.shown[-1].equipped
    ui.click(cuirass)
    assert ui.notice == "Cuirass: Needs total Might 6 (has 1)" and not cuirass.isChecked()
    ui.click("Add an item")
    ui.click("Shield")
    ui.click(ui.page.pane.gear.entries.shown[-1].equipped)
    assert ui.sees("No spells can be cast with the shield on")


def test_a_feat_is_written_with_no_code_and_placed(ui):
    ui.start("hexgrid", ready_made=False)
    ui.context.do(Call("add_character", character={"name": "Anne", "experience": 9}))
    board = BoardPlayer(ui)
    board.paint("Luck", (1, 0), (3, 0))
    ui.click("Write a new feat…")
    form = editor(ui)
    ui.click("Save")
    assert ui.top.problem.isVisible()
    form.name.setFocus()
    ui.type("<b>Loaded dice</b>")
    ui.click("Add a requirement")
    choose(ui, form.needs.parts[0].measure, Measure.parse("row(luck)"))
    enter(ui, form.needs.parts[0].least, 3)
    ui.click("Add an ability")
    amount = form.powers.parts[0].formulas["amount"]
    ui.click(amount.terms.add)
    choose(ui, amount.terms.parts[0].first, Measure.parse("row(luck)"))
    enter(ui, amount.terms.parts[0].times, 2)
    assert ui.sees("Damage = 4 + 2 × row of Luck")
    ui.click("Save")
    ui.wait_for_tasks()

    board.click((0, 0))
    assert "<b>Loaded dice</b>" in board.card and "Damage 10" in board.card
    ui.click("Edit")
    editor(ui)
    ui.click("Delete")
    ui.wait_for_tasks()
    assert not ui.context.store.library.items(FEAT, Feat)
    assert "Damage 10" in board.card, "the pirate keeps a copy"


def test_an_item_is_made_and_carried(ui):
    ui.start("hexgrid").show("characters")
    ui.click("Add an item")
    ui.click("Make a new item…")
    form = editor(ui)
    ui.type("Parrot")
    choose(ui, form.hands, 0)
    ui.click("Raise a stat")
    choose(ui, form.adds.parts[0].stat, Stat.CHARISMA)
    ui.click("Save")
    ui.wait_for_tasks()
    assert ui.page.pane.stats[Stat.CHARISMA].total == 1
    assert [item.name.get("fi") for item in ui.context.store.library.items(ITEM, Item).values()] == ["Parrot"]


@pytest.mark.parametrize(("form", "shipped"), [(FeatForm, FEATS), (ItemForm, ITEMS)])
def test_the_editors_can_express_everything_that_ships(qtbot, form, shipped):
    for source in shipped.values():
        filled = form(source)
        draft = filled.draft()
        delete(filled)
        assert (draft.name, rule_lines(draft)) == (source.name, rule_lines(source))
        assert getattr(draft, "shapes", None) == getattr(source, "shapes", None)


def test_the_creature_form_gives_back_what_it_was_given(ui):
    form = OpponentForm(ui.context)
    for creature in shipped_creatures("hexgrid"):
        form.load(creature)
        assert OpponentStats.checked(form.stats()) == OpponentStats.checked(creature.stats)
    form.paper.totals[Stat.HEALTH].setValue(30)
    form.base_hp.setValue(5)
    assert (form.stats()["health"], form.stats()["base_hp"]) == (30, 5)
    assert form.summary.vitals.numbers["max_hp"][0] >= 95
    delete(form)
