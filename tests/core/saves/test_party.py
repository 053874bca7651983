"""The engine and its storage together, on the test game."""

import json
import sqlite3
from contextlib import closing

import pytest

from core.base.message import Msg, Refusal
from core.content.creature import shipped_creatures
from core.dice.die import Edge
from core.engine.actions import Call
from core.engine.answers import Numbers, Select, SetEdge
from core.saves.store import Shelved
from core.storage import ledger
from core.storage.errors import StaleRevision


@pytest.fixture
def party(store):
    """Ada is about to attack one of two crabs, f3 and f4."""
    party = store.open(store.create("toy", "Crew").id)
    party.do(Call("add_creature", creature=shipped_creatures("toy")[0].as_json(), count=2))
    return party


def sql(store, statement, *values):
    with closing(sqlite3.connect(store.database.path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def journal(party):
    return [entry.event.message.id for entry in party.journal.entries()]


def test_results_so_far_are_shown_but_reach_the_journal_only_with_the_action(party):
    party.answer(Numbers((1,)))
    assert [event.message.id for event in party.position.events] == ["toy.hits"]
    assert "toy.hits" not in journal(party)
    party.answer(Numbers((5,)))
    assert journal(party)[-3:] == ["toy.hits", "toy.deals", "toy.bitten"]


def test_undo_takes_back_the_last_answer_with_the_automatic_steps_after_it(party):
    party.answer(Numbers((1,)))
    party.answer(Numbers((5,)))
    assert party.undo_label == Msg("toy.damage")
    party.undo()
    assert (party.position.prompt.key, party.state.foes["f3"].hp, party.state.lost) == ("damage", 12, 0)
    assert "toy.bitten" not in journal(party)


def test_a_new_move_after_an_undo_ends_the_redo(party):
    party.answer(Numbers((6,)))
    party.undo()
    party.do(Call("note", text="No"))
    assert party.redo_label is None
    assert "toy.misses" not in journal(party)
    with pytest.raises(Refusal):
        party.redo()


def test_a_correction_in_mid_action_keeps_earlier_results(party):
    party.answer(Numbers((1,)))
    party.do(Call("set_hp", figure="f3", value=7))
    party.answer(Numbers((5,)))
    assert party.state.foes["f3"].hp == 2


def test_removing_the_target_ends_the_action_there(party):
    party.answer(Numbers((1,)))
    party.do(Call("set_hp", figure="f3", value=0))
    assert not party.position.busy
    assert journal(party)[-1] == "toy.hits"


def test_a_note_commits_by_itself_in_mid_action(party):
    party.answer(Numbers((1,)))
    party.do(Call("note", text="Ouch"))
    assert (journal(party)[-1], party.position.prompt.key) == ("engine.note", "damage")


def test_a_switch_takes_effect_from_the_next_action(party):
    party.answer(Numbers((4,)))
    party.do(Call("set_switches", switches={"skill": 1}))
    assert party.position.prompt.key == "damage"
    party.answer(Numbers((3,)))
    assert list(party.position.prompt.succeeds) == [1]


def test_picking_a_target_leaves_the_other_steps_open_and_a_die_does_not(party):
    party.answer(Select("target", "f4"))
    assert party.position.steps
    party.answer(Numbers((1,)))
    with pytest.raises(Refusal, match="finish_first"):
        party.do(Call("explore"))
    party.answer(Numbers((3,)))
    assert [foe.hp for foe in party.state.foes.values()] == [12, 9]


@pytest.mark.parametrize("call", [Call("note", text="Hm"), Call("set_hp", figure="f3", value=2)])
def test_a_picked_target_and_advantage_outlast_a_note_or_a_correction(party, call):
    party.answer(Select("target", "f4"))
    party.answer(SetEdge(Edge.ADVANTAGE))
    party.do(call)
    prompt = party.position.prompt
    assert (prompt.selectors[0].selected, prompt.edge, party.position.busy) == ("f4", Edge.ADVANTAGE, False)


def test_they_go_when_the_roll_is_somebody_elses(party):
    party.answer(SetEdge(Edge.ADVANTAGE))
    party.do(Call("set_status", character="c1", status="resting"))
    assert (party.position.prompt.actor, party.position.prompt.edge) == ("c2", Edge.NORMAL)


def test_an_action_left_by_an_older_version_is_dropped_with_a_notice(store, party):
    party.answer(Numbers((1,)))
    sql(store, "UPDATE document SET body = replace(body, '\"hit\"', '\"old\"') WHERE key = 'pending'")
    reopened = store.open(party.id)
    assert reopened.position.dropped
    assert reopened.position.prompt.key == "hit"
    reopened.answer(Numbers((6,)))
    assert not store.open(party.id).position.dropped


def test_a_failed_write_leaves_the_party_as_it_was(store, party):
    before = party.position
    sql(store, "CREATE TRIGGER fail BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'no'); END")
    with pytest.raises(Refusal, match="failed"):
        party.answer(Numbers((6,)))
    assert party.position is before
    assert store.open(party.id).position.documents == before.documents
    sql(store, "DROP TRIGGER fail")
    party.answer(Numbers((6,)))
    assert "toy.misses" in journal(party)


@pytest.mark.parametrize(
    ("pragma", "reason"), [("max_page_count = 1", "disk_full"), ("query_only = 1", "read_only")]
)
def test_a_full_or_read_only_disk_is_named_and_the_last_action_stands(store, party, pragma, reason):
    with store.database.reading() as connection:
        connection.exec_driver_sql(f"PRAGMA {pragma}")
    with pytest.raises(Refusal, match=reason):
        party.do(Call("note", text="x" * 9000))
    assert journal(store.open(party.id))[-1] == "toy.appears"


def test_a_write_or_an_undo_on_a_stale_revision_is_refused(store, party):
    store.open(party.id).do(Call("note", text="First"))
    for attempt in (party.proceed, party.undo):
        with pytest.raises(StaleRevision):
            attempt()
    assert party.catch_up()
    party.undo()
    assert "engine.note" not in journal(party)


def test_one_unreadable_record_hides_nothing_else_and_is_kept(store, party):
    sql(store, "UPDATE document SET body = '{broken' WHERE key = 'characters/c1'")
    sql(store, "UPDATE journal SET event = '[]' WHERE id = 1")
    reopened = store.open(party.id)
    assert (reopened.unreadable, [c.name for c in reopened.state.playing()]) == (["characters/c1"], ["Bo"])
    assert journal(reopened) == ["storage.unreadable_entry", "engine.joined", "toy.appears"]
    reopened.answer(Numbers((6,)))
    assert sql(store, "SELECT body FROM document WHERE key = 'characters/c1'") == [("{broken",)]


def test_history_is_cut_at_its_depth_and_the_journal_is_not(store, party, monkeypatch):
    monkeypatch.setattr(ledger, "UNDO_DEPTH", 3)
    for number in range(6):
        party.do(Call("note", text=str(number)))
    while party.undo_label:
        party.undo()
    assert [entry.event.message.values["text"] for entry in party.journal.entries(3)] == ["0", "1", "2"]
    party.do(Call("note", text="new"))
    assert journal(party).count("engine.note") == 4


def test_only_changed_documents_are_written(store, party):
    party.do(Call("set_hp", figure="c1", value=3))
    ((images,),) = sql(
        store, "SELECT images FROM change WHERE owner = ? ORDER BY number DESC LIMIT 1", party.id
    )
    assert list(json.loads(images)) == ["characters/c1"]


def test_a_duplicate_goes_its_own_way_from_mid_fight(store, party):
    party.answer(Numbers((1,)))
    copy = store.open(store.duplicate(party.id, store.free_name("Crew")).id)
    assert (copy.position.prompt, journal(copy)) == (party.position.prompt, journal(party))
    copy.answer(Numbers((18,)))
    assert (len(copy.state.foes), len(store.open(party.id).state.foes)) == (1, 2)
    assert [entry.name for entry in store.parties()] == ["Crew", "Crew (2)"]


def test_a_deleted_party_comes_back_whole(store, party):
    store.shelve(party.id, Shelved.DELETED)
    assert (store.parties(), store.last_party()) == ([], None)
    store.library.undo()
    assert store.open(store.find("crew").id).position.documents == party.position.documents


def test_undoing_a_new_party_only_moves_it_to_the_bin(store, party):
    store.library.undo()
    store.create("toy", "Another")
    store.shelve(party.id, Shelved.IN_USE)
    assert store.open(store.find("Crew").id).position.documents == party.position.documents


def test_a_character_moves_only_within_its_game(store, party):
    other = store.create("toy", "Other", ready_made=False)
    store.move_character(party, "c2", other.id)
    assert [c.name for c in party.state.playing()] == ["Ada"]
    assert [c.name for c in store.open(other.id).state.playing()] == ["Bo"]
    with pytest.raises(Refusal, match="other_game"):
        store.move_character(party, "c1", store.create("hero", "Far").id)


def test_an_answer_to_a_question_that_has_passed_does_nothing(party):
    asked = party.revision
    party.answer(Numbers((1,)), asked)
    party.answer(Numbers((5,)), asked)
    party.proceed(asked)
    assert (party.revision, party.position.prompt.key) == (asked + 1, "damage")


def test_everything_about_somebody_is_a_look_up_that_follows_undo(party):
    def about(character):
        return [entry.event.message.id for entry in party.journal.entries(about=character)]

    party.do(Call("set_status", character="c2", status="resting"))
    assert (about("c1"), about("c2")) == (["engine.joined"], ["engine.joined", "engine.now_resting"])
    party.undo()
    party.do(Call("note", text="It takes the id of the entry that was undone"))
    assert about("c2") == ["engine.joined"]


def test_a_note_is_edited_and_deleted_in_its_place_and_undo_brings_it_back(store, party):
    def notes():
        return [e.event.message.values.get("text") for e in store.open(party.id).journal.entries(2)]

    for text in ("Zeb lied", "Later"):
        party.do(Call("note", text=text))
    first = party.journal.entries(2)[0].id
    party.edit_note(first, "Zeb told the truth")
    assert notes() == ["Zeb told the truth", "Later"]
    party.edit_note(first, " ")
    assert notes() == [None, "Later"]
    party.undo()
    party.undo()
    assert notes() == ["Zeb lied", "Later"]
    with pytest.raises(Refusal, match="note_gone"):
        party.edit_note(1, "Not a note")


def test_a_party_of_a_newer_version_is_refused_untouched(store, party):
    sql(store, "UPDATE document SET body = '3' WHERE key = 'version'")
    before = sql(store, "SELECT * FROM document")
    with pytest.raises(Refusal, match="newer_party"):
        store.open(party.id)
    assert sql(store, "SELECT * FROM document") == before
