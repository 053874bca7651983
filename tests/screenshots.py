"""Makes the manual's pictures, by playing in the real window.

xvfb-run -a uv run python -m tests.screenshots
"""

import asyncio
import shutil
import tempfile
from pathlib import Path

import qasync
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from app.printing.pages import paginate
from app.printing.printouts import Kind, Printout, whole_party
from core.engine.actions import Call
from core.engine.roll import Roll
from core.engine.seats import awaited
from core.games.hexgrid.content import FEATS
from tests.app.driver import Driver
from tests.app.sharing.browser import Browser, Phone
from tests.app.sharing.caller import finished
from tests.app.sharing.test_in_a_browser import offers_a_test
from tests.core.campaign.toy_campaign import until

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def play_until_an_attack(ui, opponents, wounded=1):
    for _ in range(2000):
        scene = ui.party.position.overview.scene
        hurt = [one for one in scene if one.gauges and 0 < one.gauges[0].value < (one.gauges[0].maximum or 0)]
        aiming = isinstance(ui.prompt, Roll) and ui.prompt.selectors and not ui.party.position.busy
        if aiming and len(scene) >= opponents and len(hurt) >= wounded:
            return
        ui.press("Space")
    raise RuntimeError("no such fight came up")


def save(ui, name):
    ui.window.notice.dismiss()
    ui.screenshot(IMAGES / f"{name}.png")


def campaign_until(ui, game, name, reached):
    party = ui.start(game, name).party
    party.do(Call("start_campaign"))
    until(party, reached, limit=5000)
    ui.context.party_changed.emit()


def campaigns(ui):
    def a_sequel():
        stage = ui.state.stage
        return ui.state.campaign.number > 3 and stage and stage.scene and stage.scene.slot == "sequel"

    campaign_until(ui, "hackd6", "Thursdays", a_sequel)
    save(ui, "campaign-scene")
    ui.window.look.set_dark(False)
    ui.show("campaign")
    save(ui, "campaign-page")
    ui.window.look.set_language("fi")
    campaign_until(
        ui,
        "hexgrid",
        "Suolakoi",
        lambda: ui.state.campaign.number > 4 and ui.state.stage and ui.state.stage.offers,
    )
    ui.show("chart")
    save(ui, "hexgrid-chart")


def hackd6(ui):
    ui.window.look.set_language("en")
    ui.window.look.set_dark(True)
    play_until_an_attack(ui.start("hackd6", "Tuesday"), opponents=2)
    save(ui, "hackd6-table")
    ui.window.look.set_dark(False)
    ui.show("bestiary")
    ui.wait_for_tasks()
    save(ui, "bestiary")


def hero(ui):
    ui.window.look.set_language("it")
    play_until_an_attack(ui.start("hero", "La compagnia"), opponents=2)
    save(ui, "hero-table")
    ui.window.look.set_language("en")
    ui.context.selected_character = list(ui.state.characters)[1]
    ui.show("characters")
    save(ui, "hero-character")


def hexgrid(ui):
    ui.window.look.set_dark(True)
    party = ui.start("hexgrid", "Salt Moth").party
    sheets = Printout(Kind.SHEETS, party.game, party.state, whole_party(party.state))
    paginate(sheets.sections("en"), "a4")[0].image(1.4).save(str(IMAGES / "sheet.png"))
    ui.context.do(Call("award_experience", amount=5))
    ui.context.selected_character = list(ui.state.characters)[-1]
    ui.show("hex_grid").controller.pick_up(FEATS["burn"])
    save(ui, "hexgrid-board")
    ui.show("map")
    play_until_an_attack(ui, opponents=2)
    save(ui, "hexgrid-map")


def phones(ui):
    """Side by side: a vote, a roll, a fight and a sheet."""
    campaign_until(ui, "hexgrid", "Fridays", lambda: offers_a_test(ui.party.position))
    url = finished(ui, ui.window.workspace.phones.share("127.0.0.1", 0))
    browser, shots = Browser(shutil.which("chromium")), []
    looks = [("en-GB", "light"), ("it-IT", "dark"), ("en-GB", "dark"), ("fi-FI", "light")]
    seats = {key: Phone(browser, *look) for key, look in zip(ui.state.characters, looks, strict=True)}
    voter, *_, reader = seats

    def shoot(seat):
        ui.context.party_changed.emit()
        phone = seats[seat]
        phone.reaches(ui.party.revision)
        phone.run(lambda: phone.page.wait_for_timeout(1000))  # for the drawings and the scrolling
        shots.append(QImage.fromData(phone.run(phone.page.screenshot)))

    def rolls():
        return isinstance(ui.prompt, Roll) and ui.prompt.dice and awaited(ui.party.position)

    for place, (key, phone) in enumerate(seats.items()):
        phone.open(url)
        phone.tap("#reading button.card", ui.state.characters[key].name)
        phone.tap(".choice", nth=place // 3)
    seats[voter].tap("#question .option")
    shoot(voter)
    for reached in (
        lambda: rolls() and not ui.party.game.in_fight(ui.state),
        lambda: rolls() and ui.prompt.selectors,
    ):
        until(ui.party, reached, limit=5000)
        shoot(awaited(ui.party.position))
    seats[reader].tap("nav button", nth=1)
    shoot(reader)
    browser.close()
    pitch = shots[0].width() + 16
    picture = QImage(pitch * len(shots) - 16, shots[0].height(), QImage.Format.Format_ARGB32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        for place, shot in enumerate(shots):
            painter.drawImage(place * pitch, 0, shot)
    picture.save(str(IMAGES / "phone.png"))


if __name__ == "__main__":
    asyncio.set_event_loop(qasync.QEventLoop(QApplication([]), already_running=True))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder)).launch()
        driver.window.look.set_dark(True)
        for pictures in (campaigns, hackd6, hero, hexgrid, phones):
            pictures(driver)
        driver.quit()
