"""A story scene on the table, in the test game's small world."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from app.widgets.tile import Tile
from app.wording import say
from core.content.worlds import has_world
from core.games import game_ids
from tests.app.table.test_on_screen import whole

NASTY = '<b>Väinö & "Niccolò"</b>'


@pytest.fixture
def story(ui):
    ui.click(ui.page.play_buttons["toy"])
    return ui


def until(ui, reached):
    """Plays on the highlighted step, and gives the first that `reached` finds among the steps."""
    for _ in range(120):
        if step := next((step for step in ui.party.position.steps if reached(step)), None):
            ui.settle()
            return step
        ui.context.proceed()
    raise AssertionError("the story never got there")


def is_thread(step):
    return step.stakes and step.stakes.clock


def is_trial(step):
    return step.stakes and step.stakes.chance


def card_of(ui, step):
    return next(card for card in ui.page.question.stakes.shown if card.title.text() == say(step.label))


def test_play_now_starts_a_campaign_and_one_evening_does_not(story):
    assert story.state.campaign and story.reads(say(story.party.position.overview.title))
    story.press("Ctrl+N")
    ways = story.page.play_buttons["toy"].parent().findChildren(Tile)
    story.click(next(way for way in ways if way.accessibleName() == "Just one evening"))
    assert story.state.campaign is None and len(story.state.playing()) == 2


def test_a_story_folds_the_journal_away_until_it_is_asked_for(story):
    assert not story.page.feed.isVisible() and story.page.party.isVisible()
    story.press("J")
    assert story.page.feed.isVisible() and whole(story.page.scene.tale.reading)


def test_a_thread_is_picked_by_its_number_and_its_clock_is_corrected(story):
    until(story, is_thread)
    second = story.party.position.steps[1]
    assert card_of(story, second).clock.slices == second.stakes.clock[1]
    story.press("2")
    assert say(story.state.tonight.name) == say(second.label)
    story.click(story.page.scene.clock)
    story.type("2")
    story.press("Return")
    assert story.state.tonight.clock == story.page.scene.clock.ticks == 2


def test_a_choice_shows_its_chance_and_the_story_stays_through_the_roll(story):
    step = until(story, is_trial)
    card, told = card_of(story, step), [say(one) for one in story.party.position.overview.story]
    assert all(story.reads(text, card) for text in (say(step.label), say(step.stakes.who), "%"))
    assert all(whole(label) for label in card.findChildren(QLabel) if label.isVisible())
    assert all(story.reads(say(one.name)) for one in story.party.position.overview.scene)
    story.click(card)
    assert story.prompt.dice and all(map(story.reads, told))
    story.roll(1)
    overview = story.party.position.overview
    outcome = [overview.tale.chosen, *overview.story, *(result.label for result in overview.tale.results)]
    assert all(story.reads(say(text), story.page.scene) for text in outcome)


def test_longer_words_get_smaller_letters_and_stay_whole_and_plain(story):
    reading, sizes = story.page.scene.tale.reading, []
    for words in (10, 90):
        text = f"{NASTY} " + "tullivartijoillekin " * words + "loppu"
        story.party.position.overview.story = [text]
        story.page.refresh()
        story.settle()
        assert story.reads(text) and whole(reading)
        sizes.append(reading.letter_size)
    assert sizes[0] == 30 > sizes[1] >= 16


def test_a_drawing_is_picked_for_a_creature(ui):
    page = ui.start("toy").show("bestiary")
    ui.click("Copy")
    ui.wait_for_dialog()
    editor = ui.top
    ui.click("Choose a drawing")
    ui.wait_until(lambda: ui.top is not editor)
    ui.wait_for_dialog()
    ui.type("Direwolf")
    ui.press("Return")
    ui.wait_until(lambda: editor.portrait.icon == "drawing:direwolf", seconds=5)
    ui.click("Save")
    ui.wait_until(lambda: page.card.portrait.icon == "drawing:direwolf", seconds=5)


@pytest.mark.parametrize("game", [game for game in game_ids() if game != "toy" and has_world(game)])
def test_a_shipped_campaign_opens_with_every_story_whole_in_finnish(ui, game):
    ui.click(ui.page.play_buttons[game])
    ui.click("Suomi")
    for move in range(12):
        ui.press("Space")
        if ui.party.position.overview.tale:
            assert whole(ui.page.scene.tale.reading) and whole(ui.page.question), move
            assert ui.reads(say(ui.party.position.overview.title), ui.page.scene), move


def test_a_persons_card_first_offers_to_say_who_they_are(story):
    until(story, lambda _: story.party.position.overview.scene)
    card = story.page.scene.tale.cast.shown[0]
    story.click(card, QPoint(20, 20))
    assert story.top.actions()[0].text() == "Who is this?"
    story.press("Return")
    assert next(one.accessibleName() for one in story.page.people.shown if one.isChecked()).startswith(
        say(card.figure.name)
    )
