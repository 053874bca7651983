import pytest
from pypdf import PdfReader

from app.cli.main import main
from app.printing.dialog import PrintDialog
from app.wording import say
from core.engine.actions import Call
from core.engine.answers import Typed
from tests.core.campaign.toy_campaign import card, to_offer, to_scene, until


@pytest.fixture
def played(ui):
    """The test game on its second evening, after paying the toll."""
    party = ui.start("toy", "Crew <b>").party
    party.do(Call("start_campaign"))
    to_offer(party).do(Call("pick_thread", thread="anchor"))
    to_scene(party, "toll").take(card(party, "Pay"))
    ui.keeper = party.state.people[party.state.stage.cast.people["keeper"]]
    to_scene(party, "supper").answer(Typed("<i>Toast</i>"))
    to_offer(until(party, lambda: party.state.campaign.number == 2))
    ui.show("campaign")
    return ui


def history(ui):
    return ui.page._stack.currentWidget().history.toPlainText()


def test_a_party_with_no_campaign_can_start_one(ui):
    ui.start("toy").show("campaign")
    ui.click("Start a campaign")
    assert ui.reads("A bell rings under the bay")


def test_the_hooks_have_a_page_of_their_own(ui):
    party = ui.start("toy").party
    ui.context.do(Call("start_campaign"))
    for _ in range(20):
        if len(party.state.campaign.hooks) < len(party.state.characters):
            ui.press("Space")
    assert ui.reads("What you carry")
    assert all(ui.reads(f"{hero.name}: You owe somebody a boat.") for hero in party.state.playing())


def test_the_hooks_have_their_page_in_a_campaign_that_starts_with_the_table_seated(played):
    party = played.party
    assert party.state.campaign.seated
    party.do(Call("start_campaign"))
    until(party, lambda: party.state.campaign.hooks)
    assert say(party.state.stage.title) == "What you carry" and party.state.stage.told


def test_a_person_shows_their_regard_and_all_that_happened_with_them(played):
    name = say(played.keeper.name)
    played.click(f"{name}, Friendly")
    assert f"{name} bars the way to Gull Rock." in history(played) and f"{name} bows." in history(played)
    assert "Supper" not in history(played)
    played.click("Gone from the story")
    assert played.state.people[played.keeper.id].gone
    played.press("Ctrl+Z")
    assert not played.state.people[played.keeper.id].gone


def test_the_palette_finds_a_thread_whose_clock_can_be_corrected(played):
    played.show("table")
    played.press("Ctrl+K")
    played.wait_for_dialog()
    played.type("thread net")
    played.press("Return")
    played.wait_for_tasks()
    played.activate(played.window)
    assert played.reads("For Mayor Odile, against Diver Finn")
    played.page._stack.currentWidget().clock.setFocus()
    played.press("Down")
    assert played.state.threads["net"].clock == 0


def test_a_refused_person_keeps_the_dialog_open_and_a_typed_name_stays_text(played):
    played.click("Add a person")
    dialog = played.wait_for_dialog()
    played.press("Return")
    assert dialog.problem.isVisible()
    played.type("<b>Bea</b>")
    played.press("Return")
    played.wait_for_tasks()
    played.activate(played.window)
    assert played.sees("<b>Bea</b>")
    (entry,) = (one for one in played.page.people.shown if one.isChecked())
    assert "<b>Bea</b>" in entry.accessibleName() and not entry.visibleRegion().isEmpty()


def test_a_new_thread_names_each_field_that_it_needs_and_then_opens(played):
    played.click("Add a thread")
    dialog = played.wait_for_dialog()
    for field, text in (("Goal", "Find the thief"), ("Place", "Gate 9"), ("Prize", "the umbrella")):
        played.press("Return")
        assert dialog.problem.text() == f"Fill in “{field}” first."
        played.type(text)
    played.press("Return")
    played.wait_for_tasks()
    thread = played.state.threads[played.context.selected_entry.removeprefix("thread:")]
    assert (say(thread.place.name), say(thread.prize.name)) == ("Gate 9", "the umbrella")


def test_editing_a_thread_changes_only_what_was_typed(played):
    played.click("Net, Open")
    played.click("Edit…")
    played.wait_for_dialog()
    played.press("Ctrl+A")
    played.type("The big net")
    played.press("Return")
    played.wait_for_tasks()
    thread = played.state.threads["net"]
    assert (say(thread.name), thread.prize.grammar, thread.clock) == ("The big net", {"en": {}}, 1)


def test_something_remembered_can_be_forgotten(played):
    line = next(
        one for one in played.page._stack.currentWidget().lines.shown if "You paid" in one.text.text()
    )
    played.click(line.edit)
    played.wait_for_dialog()
    played.click("Forget it")
    played.press("Return")
    played.wait_for_tasks()
    assert "paid" not in played.state.facts


def test_the_chronicle_prints_from_the_window(played):
    played.click("The chronicle")
    played.click("Print the chronicle")
    dialog = played.wait_for_dialog(PrintDialog)
    played.wait_until(lambda: dialog.preview.pages)
    assert [page.folio for page in dialog.preview.pages] == ["The Sunken Bell", "Evening 1: Anchor"]
    played.press("Esc")


@pytest.mark.parametrize(
    ("suffix", "typed"), [("md", "&lt;i&gt;Toast"), ("html", "&lt;i&gt;Toast"), ("pdf", "<i>Toast")]
)
def test_the_chronicle_is_the_story_with_no_dice(played, tmp_path, suffix, typed):
    path = tmp_path / f"story.{suffix}"
    assert (
        main(["--data", str(played.folder), "--lang", "en", "export", "Crew <b>", str(path), "--chronicle"])
        == 0
    )
    pages = PdfReader(path).pages if suffix == "pdf" else ()
    text = " ".join(page.extract_text() for page in pages) or path.read_text("utf-8")
    assert "Evening 1: Anchor" in text and "bars the way to Gull Rock." in text and typed in text
    assert "hits" not in text and "coins" not in text
