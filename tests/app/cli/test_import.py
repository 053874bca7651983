import json

import pytest

from app.cli.main import main
from app.wording import say
from core.content.creature import CREATURE, Creature
from core.content.table import TABLE, Table
from core.exchange.party_file import export_character, export_party
from tests.app.importing.hero_file import HERO_FILE

NOTHING = {"tables": [], "creatures": [], "characters": [], "parties": [], "warnings": []}


@pytest.fixture
def run(store, tmp_path, capsys):
    """Imports a file whose extension says nothing true, and gives the report or the complaint."""

    def run(content, *options):
        path = tmp_path / "loot.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        code = main(["--data", str(store.folder), "--lang", "en", "import", str(path), *options])
        out, err = capsys.readouterr()
        store.library.catch_up()
        assert bool(code) == (not out)
        return err if code else json.loads(out) if "--json" in options else out + err

    return run


def test_a_dry_run_reports_the_same_and_stores_nothing(run, store):
    content = "1-2|Rope ### Frayed\n4|Tea"
    rows = [
        {"min": 1, "max": 2, "text": "Rope", "description": "Frayed"},
        {"min": 4, "max": 4, "text": "Tea"},
    ]
    table = {"name": None, "dice": "1d4", "rows": rows, "source": "", "licence": ""}
    report = run(content, "--dry-run", "--json")
    assert report == {**NOTHING, "tables": [table], "warnings": ["Unnamed table: No row for 3"]}
    assert not store.library.ids(TABLE)
    assert run(content, "--json") == report
    assert [say(one.name) for one in store.library.items(TABLE, Table).values()] == ["loot"]


def test_creatures_with_the_options_of_the_preview(run, store):
    content = "Beast;GS;PV\nRatto;1/4;7\nOmbra;?;9"
    assert "names" in run(content)
    assert "Beest" in run(content, "--column", "Beest=name")
    report = run(content, "--column", "Beast=name", "--file-hp", "--json")
    assert [(one["name"], one["gs"], one["stats"]) for one in report["creatures"]] == [
        ("Ratto", 0.25, {"hp": 7}),
        ("Ombra", None, {"hp": 9}),
    ]
    assert [one.game for one in store.library.items(CREATURE, Creature).values()] == ["hackd6"] * 2


def test_the_report_in_words(run):
    said = run("d4 Loot\n1 Rope\n3-4 Tea")
    assert said.splitlines() == ["Loot: d4 · 2 rows", "Imported: 1 table", "Warning: Loot: No row for 2"]


def test_a_character_goes_into_the_bestiary_or_the_party(run, store):
    hero, other = store.create("hero", "Caped", ready_made=False), store.create("toy", "Other")
    [character] = run(HERO_FILE, "--json")["characters"]
    assert (character["name"], character["characteristics"]["STR"]) == ("Säde", 17)
    assert "only join" in run(HERO_FILE, "--party", other.name)
    run(HERO_FILE, "--party", "caped", "--dry-run")
    run(HERO_FILE, "--party", "caped")
    assert [one.name for one in store.open(hero.id).state.characters.values()] == ["Säde"]
    assert [say(one.name) for one in store.library.items(CREATURE, Creature).values()] == ["Säde"]


def test_a_party_file_and_a_character_file(run, store):
    entry = store.create("toy", "Tuesday")
    assert run(export_party(store, entry.id), "--json") == {
        **NOTHING,
        "parties": [{"name": "Tuesday", "game": "toy"}],
    }
    assert [party.name for party in store.parties()] == ["Tuesday", "Tuesday (2)"]
    ada = export_character(store, "toy", store.open(entry.id).state.playing()[0])
    assert "--party" in run(ada)
    run(ada, "--party", "Tuesday")
    assert [one.name for one in store.open(entry.id).state.playing()] == ["Ada", "Bo", "Ada"]


@pytest.mark.parametrize(
    "content", ["", "Name,CR\n", "d6,Result\n", HERO_FILE[:200], '{"format": "ciurma", "ver']
)
def test_bad_input_changes_nothing(run, store, content):
    complaint = run(content, "--json")
    assert complaint.strip() and "log" not in complaint and store.library.undo_label is None


def test_a_guessed_encoding_is_named_and_another_can_be_given(run):
    content = "d2,Result\n1,Città\n2,Perché".encode("cp1252")
    assert "Windows-1252 was guessed" in run(content, "--dry-run")
    report = run(content, "--json", "--encoding", "Mac Roman")
    assert (report["encoding"], report["tables"][0]["rows"][0]["text"]) == ("mac-roman", "Citt‡")
    assert "no encoding called “rot13”" in run(content, "--encoding", "rot13")


def test_flags_switch_an_ambiguous_reading(run):
    content = "|d2|Wound|Days|\n|-|-|-|\n|1|Cut|2|\n|2|Burn|6|\n\n## Kit\n- Rope\n- Lamp"
    report = run(content, "--json", "--results", "tables", "--all-lists")
    assert [table["name"] for table in report["tables"]] == ["Wound", "Days", "Kit"]
