"""Nothing scrolls away or is cut at 1280 × 720, however crowded the table."""

import pytest
from PySide6.QtWidgets import QLineEdit, QScrollArea, QStyle, QStyleOptionFrame

from app.wording import say
from core.base.message import LANGUAGES
from core.content.creature import shipped_creatures
from core.engine.actions import Call
from tests.app.table.test_on_screen import whole

GAMES = ("hackd6", "hero", "hexgrid")


def crowd(ui, game, **switches):
    """Six characters against a dozen opponents."""
    ui.start(game)
    if switches:
        assert ui.context.do(Call("set_switches", switches=switches))
    while len(ui.state.playing()) < 6:
        twin = ui.state.playing()[len(ui.state.playing()) % 3].as_json()
        name = f"Massimiliana {len(ui.state.playing())}"
        assert ui.context.do(Call("add_character", character={**twin, "name": name}))
    for creature in shipped_creatures(game)[:3]:
        assert ui.context.do(Call("add_creature", creature=creature.as_json(), count=4))
    ui.settle()
    return ui.page


def scrolled(page):
    return {
        type(area.widget()).__name__: area.verticalScrollBar().maximum()
        for area in page.findChildren(QScrollArea)
        if area.isVisible() and area.verticalScrollBar().maximum()
    }


def cut_placeholders(root):
    def room(field):
        option = QStyleOptionFrame()
        field.initStyleOption(option)
        inside = field.style().subElementRect(QStyle.SubElement.SE_LineEditContents, option, field)
        return inside.width() - 4  # the margins of Qt's own

    return [
        field.placeholderText()
        for field in root.findChildren(QLineEdit)
        if field.isVisible() and field.fontMetrics().horizontalAdvance(field.placeholderText()) > room(field)
    ]


@pytest.mark.parametrize(("game", "language"), [*zip(GAMES, ("en", "it", "fi"), strict=True)])
def test_a_crowded_fight_stays_in_sight(ui, game, language):
    ui.window.look.set_language(language)
    page = crowd(ui, game)
    for move in range(14):
        assert not scrolled(page) and not cut_placeholders(page), move
        assert all(map(whole, [*page.party.cards.shown, *page.scene.cards.shown])), move
        ui.context.proceed()
        ui.settle()


def test_a_crowd_of_pirates_with_no_map_stays_in_sight(ui):
    ui.window.look.set_language("it")
    page = crowd(ui, "hexgrid", battle_map=False)
    for move in range(24):
        assert not scrolled(page), move
        ui.context.proceed()
        ui.settle()


def test_the_map_and_every_opponent_beside_it_are_whole(ui):
    ui.window.look.set_language("fi")
    fight = crowd(ui, "hexgrid").scene.game_widget.fight
    assert len(fight.order.places) == 18
    for move in range(10):
        assert whole(fight.board) and whole(fight.order), move
        assert all(fight.order.rect().contains(cell) for _, cell in fight.order.places), move
        ui.context.proceed()
        ui.settle()


@pytest.mark.parametrize("page_id", ["table", "map"])
def test_abilities_keep_their_whole_names(ui, page_id):
    ui.window.look.set_language("it")
    cards = ui.start("hexgrid").show(page_id).question.cards
    while len(cards.shown) < 6:
        ui.press("Space")
    assert [card.face.title for card in cards.shown if not ui.reads(card.face.title, card)] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_placeholder_is_cut(ui, game):
    ui.start(game)
    cut = set()
    for language in LANGUAGES:
        ui.window.look.set_language(language)
        for page_id in ui.window.workspace.specs:
            cut.update(cut_placeholders(ui.show(page_id)))
    assert not cut


def test_a_new_page_of_a_story_drops_the_results_of_the_last(ui):
    ui.start("hackd6").context.do(Call("start_campaign"))
    pages = 0
    while ui.state.campaign.number == 1 or not ui.state.tonight:
        ui.context.proceed()
        if ui.party.position.overview.tale and not ui.prompt:
            pages += 1
            news = {say(event.message) for event in ui.party.news}
            assert {line.text() for line in ui.page.outcome.lines.shown} <= news
    assert pages
