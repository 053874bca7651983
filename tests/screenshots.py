"""Makes the manual's pictures, by playing in the real window.

xvfb-run -a uv run python -m tests.screenshots
"""

import asyncio
import tempfile
from pathlib import Path

import qasync
from PySide6.QtWidgets import QApplication

from app.printing.pages import paginate
from app.printing.printouts import Kind, Printout, whole_party
from core.engine.actions import Call
from core.engine.roll import Roll
from core.games.hexgrid.content import FEATS
from tests.app.driver import Driver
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


if __name__ == "__main__":
    asyncio.set_event_loop(qasync.QEventLoop(QApplication([]), already_running=True))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder)).launch()
        driver.window.look.set_dark(True)
        for pictures in (campaigns, hackd6, hero, hexgrid):
            pictures(driver)
        driver.quit()
