import re
import shutil

import pytest

from core.engine.actions import Call
from core.engine.prompts import Choice, Question
from core.engine.roll import Roll
from core.engine.seats import awaited
from tests.app.sharing.browser import Browser, Phone
from tests.app.sharing.caller import finished

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the path, which .ci/run installs")

MARKUP = '<img src=x onerror="alert(1)"><b>Zeb'


@pytest.fixture(scope="module")
def browser(loop):
    launched = Browser(CHROMIUM)
    yield launched
    launched.close()


@pytest.fixture
def seat_two(ui, url, browser):
    """Starts a party of two, one of them with markup for a name, and gives each a phone."""
    made = [Phone(browser, "it-IT", "dark"), Phone(browser, "fi-FI")]

    def seat(game):
        first, second, *others = ui.start(game).state.characters
        for other in others:
            ui.context.do(Call("remove_character", character=other))
        assert ui.context.do(Call("describe_character", character=first, name=MARKUP, player="", notes=""))
        for phone, key in zip(made, (first, second), strict=True):
            assert phone.open(url) == 200
            phone.tap("#reading button.card", ui.state.characters[key].name)
            phone.shows("header", ui.state.characters[key].name)
        return dict(zip((first, second), made, strict=True))

    yield seat
    for phone in made:
        assert not phone.faults
        assert all(one.startswith(url.partition("?")[0]) for one in phone.fetched)
        phone.close()


def play_one(ui, phones, real_dice=False):
    """The highlighted answer or step, on the phone whose it is. True if there is one."""
    position, revision = ui.party.position, ui.party.revision
    phone, prompt = phones.get(awaited(position)), position.prompt
    if phone is None:
        assert ui.context.proceed()
        return False
    phone.reaches(revision)
    if isinstance(prompt, Roll) and real_dice and 0 < len(prompt.all_dice) <= 3:
        for _ in prompt.all_dice:
            phone.tap("#question .die", nth=1)
    elif isinstance(prompt, Roll | Choice) or prompt is None:
        phone.tap("#question .primary")
    else:
        phone.tap("#question form button")
    ui.wait_until(lambda: ui.party.revision > revision)
    return True


def skip_to(ui, reached):
    for _ in range(400):
        if reached(ui.party.position):
            ui.context.party_changed.emit()
            return ui.party.position
        ui.party.proceed()
    raise AssertionError("never reached")


def offers_a_test(position):
    return any(step.stakes and step.stakes.chance and not step.blocked for step in position.steps)


@pytest.mark.parametrize("game", ["hackd6", "hero", "hexgrid"])
def test_two_phones_play_a_scene_and_a_fight(ui, seat_two, game):
    phones = seat_two(game)
    italian, finnish = phones.values()
    italian.shows("nav", "Scheda")
    finnish.shows("nav", "Pöytä")

    assert ui.context.do(Call("start_campaign"))
    steps = [step for step in skip_to(ui, offers_a_test).steps if step.stakes]
    wanted = next(place for place, step in enumerate(steps) if step.stakes.chance and not step.blocked)
    for phone in phones.values():
        phone.reaches(ui.party.revision)
        phone.tap(".choice", nth=wanted)
    finnish.shows(".choice[aria-pressed=true]", MARKUP)
    ui.wait_until(lambda: len(ui.context.votes.get(wanted, ())) == 2)
    assert ui.sees(f"Votes: {MARKUP}, ") and ui.party.position.steps[: len(steps)] == steps
    ui.press(str(wanted + 1))
    assert play_one(ui, phones, real_dice=True)
    assert 2 in [die.face for event in ui.party.news + ui.party.moment.recent for die in event.dice]
    italian.reaches(ui.party.revision)
    italian.lacks(".badge.vote")

    skip_to(ui, lambda at: at.game.in_fight(at.state))
    players = set()
    while ui.party.game.in_fight(ui.state):
        player = awaited(ui.party.position)
        if play_one(ui, phones):
            players.add(player)
    assert players == phones.keys()
    for phone, strength in ((italian, "Caratteristiche|Abilità"), (finnish, "Ominaisuudet|Kyvyt")):
        phone.reaches(ui.party.revision)
        phone.shows("#figures", MARKUP)
        assert phone.fits()
        phone.tap("nav button", nth=1)
        phone.shows("#reading", re.compile(strength))
        assert phone.fits() and not phone.count("img")


def test_a_pirate_is_moved_by_two_taps_on_the_map(ui, seat_two):
    phones = seat_two("hexgrid")
    room = ui.window.workspace.phones.server.room
    pirate = awaited(
        skip_to(ui, lambda at: at.steps and awaited(at) and room.feed.board and room.feed.board.dotted)
    )
    cell, revision, phone = room.feed.board.dotted[0], ui.party.revision, phones[pirate]
    phone.reaches(revision)
    phone.tap(".cell", nth=cell)
    phone.shows(".caption", re.compile(r"[A-Z]\d"))
    assert ui.party.revision == revision
    phone.tap(".cell", nth=cell)
    ui.wait_until(lambda: ui.party.revision > revision)
    assert [one.cells for one in room.feed.board.tokens if one.figure == pirate] == [[cell]]


def test_a_phone_comes_back_to_the_present_and_a_late_tap_does_nothing(ui, url, seat_two):
    phones = seat_two("hackd6")
    assert ui.context.do(Call("start_campaign"))
    phone = phones[awaited(skip_to(ui, lambda at: isinstance(at.prompt, Roll) and awaited(at)))]
    phone.reaches(ui.party.revision)
    held = []
    phone.run(lambda: phone.page.route("**/tap*", lambda route: held.append(route), times=1))
    phone.tap("#question .primary")
    ui.press("Space")
    revision = ui.party.revision
    phone.reaches(revision)
    phone.run(lambda: held[0].continue_())
    phone.shows("#problem", re.compile("andato avanti|ehti jo"))
    assert ui.party.revision == revision

    phone.run(lambda: phone.context.set_offline(True))
    phone.shows("#link", re.compile("non risponde|Ei yhteyttä"))
    ui.press("Space")
    phone.run(lambda: phone.context.set_offline(False))
    phone.reaches(ui.party.revision)

    assert finished(ui.restart(), ui.window.workspace.phones.share("127.0.0.1", 0)) == url
    asked = awaited(skip_to(ui, lambda at: isinstance(at.prompt, Question) and at.prompt.key == "camp"))
    phone = phones[asked]
    phone.reaches(ui.party.revision)
    assert phone.open(url.partition("?")[0]) == 200
    phone.type("#question input", "<i>Mai più</i>")
    ui.context.do(Call("note", text="Somebody types on the laptop."))
    play_one(ui, phones)
    phone.tap("nav button", nth=3)
    phone.shows("#reading", "<i>Mai più</i>")
    phone.tap("nav button", nth=2)
    room = ui.window.workspace.phones.server.room
    threads = room.feed.lore.threads
    followed = next(place for place, one in enumerate(threads) if ui.party.journal.entries(about=one.id))
    phone.tap(".known summary", nth=followed)
    phone.shows(".known[open]", re.compile("Che cosa è successo|Mitä on tapahtunut"))

    room.renew_invitation()
    phone.shows("#link", re.compile("non è valido|ei ole voimassa"))
    assert phone.open(url.partition("=")[0] + "=wrong") == 403
