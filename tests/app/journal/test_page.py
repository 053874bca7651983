from datetime import UTC, datetime

import pytest

from app.journal.page import SHOWN
from app.journal.recap import Recap, highlights
from app.journal.search import JournalIndex
from core.base.message import Msg
from core.content.creature import shipped_creatures
from core.dice.die import Die
from core.engine.actions import Call
from core.engine.documents import split
from core.engine.events import Event, Tone
from core.games import load_game
from core.saves.store import PartyEntry
from core.storage.journal import Journal, JournalEntry


def long_party(store, count, per_session=500):
    """Its entries read "Entry 0." and so on, and each tenth is a note."""
    state, now = load_game("toy").new_state(), datetime.now(UTC)
    state.session = 1 + (count - 1) // per_session
    events = (
        Event(
            Msg("engine.note", text=f"Entry {n}."),
            Tone.PLAIN if n % 10 else Tone.NOTE,
            session=1 + n // per_session,
        )
        for n in range(count)
    )
    entry = PartyEntry(id="long", name="Long", game="toy")
    store.add(entry, split(state), [JournalEntry(event, now) for event in events], Msg("engine.a_change"))
    return entry.id


def read(ui):
    ui.wait_for_tasks()
    return ui.page.reader.toPlainText()


def note(ui, text):
    ui.press("Esc", "N")
    ui.type(text)
    ui.press("Return")


def test_a_note_is_shown_as_typed_and_found_without_its_accents(ui):
    ui.start("toy").show("journal")
    note(ui, "<b>Väinö</b> owes us")
    assert "Game session 1" in read(ui) and "<b>Väinö</b> owes us" in read(ui) and "Ada" in read(ui)
    ui.press("Ctrl+F")
    ui.type("OWES vaino")
    assert "Väinö" in read(ui) and "Ada" not in read(ui) and ui.sees("1 entry")
    ui.type(" x")
    assert not read(ui) and ui.sees("No entry matches")


def test_undo_takes_a_note_off_the_page_and_an_empty_one_is_refused(ui):
    ui.start("toy").show("journal")
    note(ui, "first")
    assert "first" in read(ui)
    ui.press("Esc", "Ctrl+Z")
    assert "first" not in read(ui)
    note(ui, "second")
    assert "second" in read(ui) and "first" not in read(ui)
    note(ui, " ")
    assert ui.notice


def test_past_entries_change_language_and_are_searched_in_it(ui):
    ui.start("toy").context.do(Call("add_creature", creature=shipped_creatures("toy")[0].as_json(), count=1))
    ui.show("journal")
    assert "Crab" in read(ui)
    ui.window.look.set_language("fi")
    ui.press("Ctrl+F")
    ui.type("rapu")
    assert "Pelikerta 1" in read(ui) and "Rapu" in read(ui)


def test_a_long_journal_shows_its_end_and_reaches_its_start(ui):
    ui.context.switch_to(long_party(ui.context.store, 3000))
    page = ui.show("journal")
    assert (
        read(ui).count("Entry") == SHOWN
        and read(ui).endswith("Entry 2999.   Edit")
        and not page.reader.from_end()
    )
    ui.click("Show earlier")
    assert read(ui).count("Entry") == 2 * SHOWN and "Game session 5" in read(ui)
    page.sessions.setFocus()
    ui.press("End")
    page.filter.setFocus()
    ui.press("Down", "Down")
    assert read(ui).count("Entry") == 50 and "Entry 0." in read(ui) and "Entry 490." in read(ui)
    note(ui, "today")
    assert read(ui).endswith("today   Edit")


def test_a_search_shows_recent_matches_while_it_reads_on_to_the_start(ui):
    party_id = long_party(ui.context.store, 7000)
    found = JournalIndex(ui.context.store.open(party_id).journal, "en").find("999.", Tone, SHOWN)
    assert found.unfinished and found.lines[-1].text == "Entry 6999."
    ui.context.switch_to(party_id)
    ui.show("journal").search.setText("999.")
    assert read(ui).count("Entry") == 7 and ui.sees("7 entries")


def test_another_party_may_open_in_mid_search(ui):
    ui.context.switch_to(long_party(ui.context.store, 5000))
    ui.show("journal").search.setText("nowhere")
    ui.start("toy").show("journal")
    assert "Ada" in read(ui)


@pytest.mark.parametrize(("name", "start"), [("story.md", "# Crew"), ("story", "<!DOCTYPE html>")])
def test_export(ui, tmp_path, name, start):
    ui.start("toy").show("journal")
    ui.click("Export the journal…")
    ui.choose_file(tmp_path / name)
    ui.wait_for_tasks()
    (path,) = tmp_path.glob("story*")
    assert path.read_text("utf-8").startswith(start) and "Ada" in path.read_text("utf-8")


def test_the_index_follows_play_undo_and_redo(store):
    party = store.open(long_party(store, 1500))
    index = JournalIndex(party.journal, "en")

    def write(count):
        for number in range(count):
            party.do(Call("note", text=f"{party.revision} {number}"))

    for change in [
        lambda: write(3),
        party.undo,
        party.redo,
        party.undo,
        lambda: write(1),
        lambda: write(260),
    ]:
        change()
        stored = [entry.event.message.values["text"] for entry in party.journal.entries()]
        assert [line.text for line in index.find("", Tone, 9999).lines] == stored


def test_the_recap_greets_a_reopened_party_until_play_goes_on(ui):
    ui.start("toy")
    assert not ui.sees("Previously")
    ui.context.do(Call("note", text="<i>The key</i> is under the mat"))
    ui.restart()
    assert ui.sees("Previously") and ui.sees("Note: <i>The key</i> is under the mat")
    ui.press("Space")
    assert not ui.sees("Previously")


def test_the_recap_tells_how_the_last_evening_played_opened_and_ended():
    script = """1 scene Old, 1 note old, 2 scene Evening, 2 scene Mission, 2 story patron, 2 story goal,
        2 story place, 2 scene Trader, 2 story wares, 2 scene Finale, 2 story lair, 2 bad wound, 2 story roar,
        2 note key, 2 scene Port, 2 good level, 2 roll seven, 3 scene Next"""
    entries = [
        JournalEntry(Event(Msg(text), Tone(tone), session=int(session)), datetime.now(UTC), number)
        for number, (session, tone, text) in enumerate(map(str.split, script.split(",")))
    ]
    told = [[entry.event.message.id for entry in passage] for passage in highlights(entries)]
    assert told == [["Mission", "patron", "goal"], ["Finale", "roar"], ["key"], ["level"]]


def test_the_recap_tells_of_a_deed_a_victory_and_a_death():
    events = [
        Event(Msg("Mission"), Tone.SCENE),
        Event(Msg("patron"), Tone.STORY),
        Event(Msg("Finale"), Tone.SCENE),
        Event(Msg("deed"), Tone.STORY, dice=(Die(6, 1, True),), about=("c1",)),
        Event(Msg("victory"), Tone.STORY),
        Event(Msg("Farewell"), Tone.SCENE, about=("c2",)),
        Event(Msg("mug"), Tone.STORY),
        Event(Msg("Port"), Tone.SCENE),
        Event(Msg("engine.session_over"), Tone.STORY),
    ]
    entries = [JournalEntry(event, datetime.now(UTC), number) for number, event in enumerate(events)]
    told = [[entry.event.message.id for entry in passage] for passage in highlights(entries)]
    assert told == [["Mission", "patron"], ["Finale", "victory"], ["deed"], ["Farewell"]]


def test_the_recap_reads_only_the_end_of_the_journal(ui, monkeypatch):
    ui.context.switch_to(long_party(ui.context.store, 2000))
    read_counts, entries = [], Journal.entries

    def counting(*args, **named):
        found = entries(*args, **named)
        read_counts.append(len(found))
        return found

    monkeypatch.setattr(Journal, "entries", counting)
    recap = Recap(ui.context)
    recap.refresh()
    assert sum(read_counts) == 300 and recap.story.text() == "Note: Entry 1980.\nNote: Entry 1990."


def test_a_note_is_edited_by_its_link_deleted_by_keys_and_brought_back_by_undo(ui):
    ui.start("toy").show("journal")
    note(ui, "Zeb lied")
    note(ui, "Later")
    read(ui)
    link = ui.page.reader.document().find("Edit")
    link.setPosition(link.selectionStart() + 2)
    ui.click(ui.page.reader.viewport(), ui.page.reader.cursorRect(link).center())
    ui.wait_for_dialog()
    ui.type(" twice")
    ui.press("Return")
    assert read(ui).index("Zeb lied twice") < read(ui).index("Later")
    ui.activate(ui.window)
    ui.press("F2")
    ui.wait_for_dialog()
    ui.click("Delete")
    assert "Later" not in read(ui)
    ui.activate(ui.window)
    ui.press("Ctrl+Z", "Ctrl+Z")
    assert "Later" in read(ui) and "twice" not in read(ui)
