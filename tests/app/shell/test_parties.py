from PySide6.QtGui import QImage

from app.cli.main import main
from core.engine.state import Status
from core.exchange.party_file import read_party_file
from core.saves.store import Shelved

NASTY = '<b>Väinö & "Niccolò"</b>'


def names(ui, *shelved):
    return [party.name for party in ui.context.store.parties(*shelved)]


def party_menu(ui, name, item):
    ui.click(
        next(
            b
            for b in ui.page.findChildren(type(ui.window.bar.more))
            if b.isVisible() and b.accessibleName() == f"Party menu: {name}"
        )
    )
    ui.click(item)


def test_a_ready_made_party_is_one_click_from_first_launch(ui):
    ui.click(ui.page.play_buttons["toy"])
    assert (ui.window.workspace.page_id, len(ui.state.playing())) == ("table", 2)


def test_parties_are_renamed_duplicated_archived_deleted_and_got_back(ui):
    ui.start("toy").press("Ctrl+N")
    party_menu(ui, "Crew", "Duplicate")
    party_menu(ui, "Crew (2)", "Rename")
    ui.wait_for_dialog()
    ui.press("Backspace", "Return")
    assert ui.sees("Type a name first.")
    ui.type(NASTY)
    ui.press("Return")
    ui.wait_for_tasks()
    party_menu(ui, NASTY, "Archive")
    assert names(ui, Shelved.ARCHIVED) == [NASTY]
    party_menu(ui, "Crew", "Delete")
    assert (ui.context.open_party, names(ui, Shelved.IN_USE)) == (None, [])
    ui.press("Ctrl+Z")
    party_menu(ui, NASTY, "Bring back")
    ui.click(NASTY)
    assert ui.window.windowTitle() == f"{NASTY} – Ciurma"
    assert names(ui, Shelved.IN_USE) == [NASTY, "Crew"]


def test_undo_in_the_bestiary_stops_short_of_the_party_itself(ui):
    ui.start("toy").show("bestiary").list.setFocus()
    ui.press("Ctrl+Z")
    assert (names(ui), ui.notice) == (["Crew"], "There is nothing to undo.")


def test_each_party_keeps_its_own_question_and_switches(ui):
    ui.start("toy", "One").press("Space", "Space", "Space", "Ctrl+,")
    ui.click("Lucky")
    ui.start("toy", "Two")
    assert (ui.prompt, ui.state.switches.skill, ui.party.undo_label) == (None, 4, None)
    ui.click(ui.window.bar.party)
    ui.click("One")
    assert ui.sees("Ada attacks: roll 5 or less")


def test_the_window_notices_a_party_from_the_command_line(ui):
    ui.start("toy").press("Space", "Ctrl+N")
    assert main(["--data", str(ui.folder), "--lang", "en", "new", "toy", "Scripted"]) == 0
    ui.wait_until(lambda: ui.sees("Scripted"))
    ui.show("table")
    ui.press("Space")
    assert ui.prompt.key == "count"


def test_a_character_is_renamed_sits_out_and_gets_a_portrait(ui, tmp_path):
    header = ui.start("toy").show("characters").header
    ui.click(header.player)
    ui.type(NASTY)
    ui.press("Tab", "Down")
    assert (ui.state.characters["c1"].player, ui.state.characters["c1"].status) == (NASTY, Status.RESTING)
    QImage(1000, 500, QImage.Format.Format_RGB32).save(str(tmp_path / "face.png"))
    (tmp_path / "fake.png").write_text("not a picture")
    for name in ("face.png", "fake.png"):
        ui.click(header.more)
        ui.click("Choose a picture")
        ui.choose_file(tmp_path / name)
        ui.wait_for_tasks()
    assert header.portrait.image.size().toTuple() == (640, 320)
    assert "“fake.png” cannot be read" in ui.notice


def test_undo_in_mid_typing_can_be_redone(ui):
    header = ui.start("toy").show("characters").header
    ui.click(header.notes.viewport())
    ui.type("Owes money")
    ui.window.workspace.step_history(back=True)
    ui.click(ui.window.bar.redo)
    assert ui.state.characters["c1"].notes == "Owes money"


def test_a_party_and_a_character_are_exported_and_a_character_moved(ui, tmp_path):
    header = ui.start("toy", "Other").start("toy").show("characters").header
    ui.click(ui.window.bar.party)
    ui.click("Export the party")
    ui.choose_file(tmp_path / "crew")
    ui.wait_for_tasks()
    ui.click(header.more)
    ui.click("Export the character")
    ui.choose_file(tmp_path / "ada")
    ui.wait_for_tasks()
    assert read_party_file((tmp_path / "crew.ciurma").read_bytes()).character_names() == ["Ada", "Bo"]
    assert read_party_file((tmp_path / "ada.ciurma").read_bytes()).character["name"] == "Ada"
    ui.click(header.more)
    ui.click("Move to another party")
    ui.click("Other")
    store = ui.context.store
    assert (len(ui.state.characters), len(store.open(store.find("Other").id).state.characters)) == (1, 3)
