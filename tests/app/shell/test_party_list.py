"""Telling parties apart, in the menu and in the list."""

from datetime import UTC, datetime

import pytest
from PySide6.QtWidgets import QScrollArea

from app.journal.lines import session_date
from app.wording import say
from core.base.message import LANGUAGES
from core.engine.actions import Call
from core.saves.glance import glance
from core.storage.ledger import put_documents

LONG = "The very honourable company of the Thursday evening table"


def menu_items(ui):
    ui.click(ui.window.bar.party)
    items = {action.text().partition("\t")[0]: action.isChecked() for action in ui.top.actions()}
    ui.press("Escape")
    return items


def show_list(ui):
    """The game of the tests adds a row of cards, which pushes the list down."""
    ui.press("Ctrl+N")
    bar = ui.page.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())


def ticked(ui):
    return [name for name, checked in menu_items(ui).items() if checked]


def test_the_menu_ticks_the_open_party_however_many_come_before_it(ui):
    for number in range(13):
        ui.context.store.create("toy", f"Crew {number:02}")
    ui.start("toy", "Zebras")
    assert ticked(ui) == ["Zebras"]
    ui.click(ui.window.bar.party)
    ui.click("Crew 03")
    assert ticked(ui) == ["Crew 03"]


def test_long_names_that_begin_alike_are_told_apart(ui):
    buttons = {ui.start("toy", f"{LONG}, {end}").window.bar.party.text() for end in ("north", "south")}
    assert len(buttons) == 2
    assert {f"{LONG}, north", f"{LONG}, south"} <= menu_items(ui).keys()
    show_list(ui)
    assert ui.reads(f"{LONG}, north") and ui.reads(f"{LONG}, south")


def test_parties_of_one_name_are_numbered_alike_everywhere(ui):
    ui.start("toy", LONG).start("toy", LONG)
    opened = set()
    for name in (f"{LONG} #1", f"{LONG} #2"):
        ui.press("Ctrl+N")
        ui.click(name)
        assert ticked(ui) == [name] and ui.window.windowTitle() == f"{name} – Ciurma"
        assert ui.window.bar.party.text().endswith(f"{name[-2:]}  ▾")
        opened.add(ui.party.id)
    assert len(opened) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_list_shows_the_characters_the_last_evening_and_the_campaign(ui, language):
    ui.window.look.set_language(language)
    ui.start("hackd6").context.do(Call("start_campaign"))
    while not ui.state.tonight:
        ui.context.proceed()
    state = ui.state
    show_list(ui)
    played = session_date(ui.party.journal.entries(last=1)[0].at, language)
    for words in ([one.name for one in state.playing()], state.campaign.name, state.tonight.name, played):
        assert ui.reads(say(words), ui.page), words


def test_a_glance_follows_the_campaign_and_leaves_out_what_is_damaged(ui):
    store, party = ui.start("toy").context.store, ui.party.id

    def after(documents):
        with store.database.writing() as connection:
            put_documents(connection, party, documents)
        return glance(store, party)

    assert after({}).campaign is None and after({}).last_played <= datetime.now(UTC)
    for fields, words in {
        '"number":4': "Salt: evening 4 is next",
        '"number":4,"set_aside":true': "Salt: set aside at evening 4",
        '"ending":"won"': "Salt: finished",
    }.items():
        assert say(after({"campaign": f'{{"name":"Salt",{fields}}}'}).campaign) == words
    first, second = ui.state.playing()
    seen = after(
        {
            "campaign": "{",
            f"characters/{first.id}": "[0,",
            "characters/gone": '[5,{"name":"Gone","status":"retired"}]',
        }
    )
    assert (seen.campaign, seen.characters) == (None, [second.name])
