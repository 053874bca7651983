import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.base.message import Msg, Refusal, Text
from core.content.base import Origin
from core.content.creature import CREATURE, HIDDEN, Creature
from core.content.picture import PICTURE, Picture
from core.content.table import TABLE, Appearance, Row, Table
from core.engine.actions import Call
from core.exchange.party_file import (
    export_character,
    export_party,
    import_character,
    import_party,
    read_party_file,
)
from core.saves.library import Mark
from core.saves.store import Store

PORTRAIT = Picture.of(b"picture")
SQUID = Creature(id="squid", game="toy", name=Text("Squid"), origin=Origin.USER, picture=PORTRAIT.id)
DEEP = Table(
    id="deep",
    name=Text("Deep"),
    dice="1d2",
    rows=[Row(min=1, max=2, text=Text("Ink"), creatures=[Appearance(creature="squid")])],
)
LABEL = Msg("engine.a_change")


@pytest.fixture
def party(store):
    unused = SQUID.model_copy(update={"id": "unused"})
    items = {(PICTURE, PORTRAIT.id): PORTRAIT, (CREATURE, "squid"): SQUID, (CREATURE, "unused"): unused}
    store.library.write(LABEL, {**items, (TABLE, "deep"): DEEP, (HIDDEN, "squid"): Mark()})
    party = store.open(store.create("toy", 'Väinö & "Niccolò"').id)
    party.do(Call("use_encounter_table", table="deep"))
    party.do(Call("set_portrait", character="c1", picture=PORTRAIT.id))
    party.proceed()
    return party


@pytest.fixture
def elsewhere(tmp_path):
    with Store(tmp_path / "elsewhere", Random(2)) as other:
        yield other


def test_a_party_travels_with_just_what_it_needs(store, party, elsewhere):
    arrived = elsewhere.open(import_party(elsewhere, read_party_file(export_party(store, party.id))).id)
    assert (arrived.state, arrived.position.prompt) == (party.state, party.position.prompt)
    assert arrived.journal.entries() == party.journal.entries()
    assert elsewhere.library.items(CREATURE, Creature) == {"squid": SQUID}
    assert elsewhere.library.items(TABLE, Table) == {"deep": DEEP}
    assert elsewhere.library.item(PICTURE, PORTRAIT.id, Picture) == PORTRAIT
    assert not elsewhere.library.ids(HIDDEN)


def test_own_creatures_travel_when_the_party_meets_them(store, party):
    party.do(Call("use_own_creatures", wanted=True))
    party.proceed()
    party.proceed()
    assert "creature/unused" in read_party_file(export_party(store, party.id)).library


def test_a_clash_makes_copies_and_overwrites_nothing(store, party):
    file = read_party_file(export_party(store, party.id))
    changed = SQUID.model_copy(update={"name": Text("Kraken")})
    store.library.write(LABEL, {(CREATURE, "squid"): changed})
    entry = import_party(store, file)
    creatures, tables = store.library.items(CREATURE, Creature), store.library.items(TABLE, Table)
    assert entry.name == 'Väinö & "Niccolò" (2)'
    assert (creatures["squid"], tables["deep"]) == (changed, DEEP)
    copied = tables[store.open(entry.id).state.encounter_table]
    assert creatures[copied.rows[0].creatures[0].creature].name == Text("Squid")
    store.library.undo()
    assert (len(store.parties()), len(store.library.ids(TABLE))) == (1, 1)


def test_a_character_travels_with_its_portrait(store, party, elsewhere):
    file = read_party_file(export_character(store, "toy", party.state.characters["c1"]))
    target = elsewhere.open(elsewhere.create("toy", "Far").id)
    import_character(elsewhere, file, target)
    assert [(c.name, c.portrait) for c in target.state.playing()][-1] == ("Ada", PORTRAIT.id)
    assert elsewhere.library.ids(PICTURE) == {PORTRAIT.id}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(store, party, encoding):
    data = export_party(store, party.id)
    resaved = json.dumps(json.loads(data), indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert read_party_file(resaved.encode(encoding)) == read_party_file(data)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[: len(data) // 2], "cut_short"),
        (lambda data: b"", "foreign"),
        (lambda data: b'{"name": "Loot"}', "foreign"),
        (lambda data: data.replace(b'"version":2', b'"version":3,"novelty":true'), "newer"),
        (lambda data: data.replace(b'"game":"toy"', b'"game":"chess"'), "unknown_game"),
        (lambda data: data.replace(b'"hp":9', b'"hp":"many"'), "damaged"),
        (lambda data: data.replace(b'"tone":"story"', b'"tone":5'), "damaged"),
        (lambda data: data.replace(b"table/deep", b"party/deep"), "damaged"),
        (lambda data: data[:-1] + b',"deep":' + b"[" * 5000 + b"]" * 5000 + b"}", "cut_short"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(store, party, spoil, reason):
    with pytest.raises(Refusal, match=reason):
        read_party_file(spoil(export_party(store, party.id)))


@settings(max_examples=150)
@given(
    place=st.floats(0, 1),
    junk=st.sampled_from([b"", b"0", b'"', b"[]", b"null", b"\xff", b"x"]),
    cut=st.integers(0, 12),
)
def test_any_damage_gives_a_party_that_opens_or_a_refusal(store, party, elsewhere, place, junk, cut):
    data = export_party(store, party.id)
    at = int(place * len(data))
    try:
        file = read_party_file(data[:at] + junk + data[at + cut :])
    except Refusal as refusal:
        assert refusal.reason.id.startswith(("storage.", "engine."))
    else:
        assert elsewhere.open(import_party(elsewhere, file).id).position.overview.title


@pytest.mark.parametrize(
    ("spoil", "part"),
    [
        (lambda documents: next(iter(documents["enemies"].values())).update(id="e99"), "enemies/"),
        (lambda documents: documents["characters/c1"].update(id="c2"), "characters/c1"),
        (lambda documents: documents.update(enemies=[]), "enemies"),
    ],
)
def test_a_member_filed_under_another_id_is_refused_by_name(spoil, part):
    file = json.loads((Path(__file__).parents[2] / "fixtures/format-1/hackd6.ciurma").read_bytes())
    spoil(file["documents"])
    with pytest.raises(Refusal, match=part):
        read_party_file(json.dumps(file).encode())


def test_a_file_keeps_the_keys_and_shapes_of_version_1(store, party):
    documents = json.loads(export_party(store, party.id))["documents"]
    state = party.state.as_json()
    characters = state.pop("characters")
    documents.pop("pending", None)
    assert documents == state | {"characters": list(characters)} | {
        f"characters/{k}": c for k, c in characters.items()
    }
