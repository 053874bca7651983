import shutil
from pathlib import Path
from random import Random

import pytest
from PySide6.QtGui import QImage

from app.wording import say
from core.base.message import Msg, Text
from core.content.creature import CREATURE, Creature
from core.content.picture import PICTURE, Picture
from core.content.table import TABLE, Table
from core.content.world import WORLD, World
from core.engine.actions import Call
from core.exchange.party_file import export_party, import_party, read_party_file
from core.exchange.worlds.starter import write_starter
from core.games.hexgrid.scenes.voyage.ship import FIRST_NAME
from core.saves.store import Store
from tests.core.campaign.toy_campaign import card, story, to_offer, to_scene, until
from tests.core.games.hexgrid.scenes.voyage.sea import small_world

BROUGHT = """
[[creature]]
id = "gander"
name = "<b>Gander</b>"
picture = "gander.png"
stats = { hp = 3 }

[[table]]
id = "pond"
name = "Pond"
dice = "1d2"
rows = [{ min = 1, max = 2, text = "Honk", creatures = [{ creature = "gander" }] }]
"""


@pytest.fixture
def folder(tmp_path):
    head = write_starter(tmp_path / "goose", "toy", "en")
    head.write_text(
        head.read_text("utf-8").replace("fight = {", 'fight = { foes = ["gander"],') + BROUGHT, "utf-8"
    )
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(head.with_name("gander.png")))
    return head.parent


def bring(ui, path):
    ui.press("Ctrl+O")
    ui.choose_file(path)
    ui.wait_until(lambda: hasattr(ui.top, "found"))
    ui.activate(ui.top)
    ui.press("Return")
    ui.wait_for_tasks()
    ui.activate(ui.window)


def test_a_zip_becomes_a_campaign_that_a_party_file_carries_whole(ui, folder, tmp_path):
    bring(ui.start("toy"), Path(shutil.make_archive(str(folder), "zip", folder)))
    ui.click("Start a campaign")
    ui.wait_for_tasks()
    assert ui.reads("The harbour has a lucky goose")
    with Store(tmp_path / "friend", Random(1)) as store:
        party = store.open(
            import_party(store, read_party_file(export_party(ui.context.store, ui.party.id))).id
        )
        to_scene(party, "top_of_the_tower")
        (gander,) = store.library.items(CREATURE, Creature).values()
        assert party.state.stage.scene.choice[-1].fight.foes == [gander.id]
        assert store.library.item(PICTURE, gander.picture, Picture).data().startswith(b"\x89PNG")
    (pond,) = ui.context.store.library.items(TABLE, Table).values()
    assert pond.rows[0].creatures[0].creature == gander.id


def test_a_world_adds_its_thread_to_a_running_campaign(ui, folder):
    ui.start("toy").context.do(Call("start_campaign"))
    bring(ui, folder / "world.toml")
    ui.click("Add its threads")
    party = to_offer(ui.party)
    party.take(card(party, "The Missing Goose"))
    assert "shows you the nest" in story(party)
    until(party, lambda: party.state.campaign.number == 2)
    assert party.state.campaign.ending is None


def test_updating_or_removing_a_world_in_mid_scene_breaks_nothing(ui, folder):
    bring(ui.start("toy"), folder / "world.toml")
    ui.click("Start a campaign")
    ui.wait_for_tasks()
    to_scene(ui.party, "empty_nest")
    head = folder / "world.toml"
    head.write_text(
        head.read_text("utf-8")
        .replace("nest", "basket")
        .replace("basket-eggs", "nest-eggs")
        .replace("bandaging", "counting"),
        "utf-8",
    )
    bring(ui, head)
    assert len(ui.context.store.library.items(WORLD, World)) == 1
    assert "shows you the nest" in story(ui.party)
    assert "counting" in story(to_scene(ui.party, "bandaged_guide"))
    ui.click("Remove")
    assert not ui.context.store.library.items(WORLD, World)
    until(ui.party, lambda: ui.state.campaign.ending)
    ui.press("Ctrl+Z")
    assert [say(world.name) for world in ui.context.store.library.items(WORLD, World).values()] == [
        "The Missing Goose"
    ]


def test_an_unfinished_campaign_is_replaced_only_after_a_question(ui):
    ui.start("toy").context.do(Call("start_campaign"))
    until(ui.party, lambda: ui.state.campaign.number == 2)
    ui.show("worlds")
    for answer, evening in (("Cancel", 2), ("Start a new campaign", 1)):
        ui.click("Start a new campaign")
        ui.wait_for_dialog()
        assert ui.reads("has reached evening 2") and ui.reads("the journal stay.")
        ui.click(answer)
        ui.wait_for_tasks()
        assert ui.state.campaign.number == evening


def test_a_description_is_shown_with_its_placeholders_filled(ui):
    world = small_world().model_copy(update={"description": Text("{olga} hides {hero} aboard {ship:the}.")})
    ui.start("hexgrid").context.do(Call("start_campaign"))
    ui.context.edit_library(Msg("campaign.worlds"), {(WORLD, "small"): world})
    ui.show("worlds")
    assert ui.sees(f"Olga hides someone aboard the {FIRST_NAME}.")
