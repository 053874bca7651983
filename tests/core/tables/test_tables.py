from fractions import Fraction
from random import Random

import pytest

from app.wording import say
from core.base.message import Msg, Text
from core.common.encounters import roll_encounter
from core.content.creature import shipped_creatures
from core.content.table import TABLE, Appearance, Row, Table, shipped_tables
from core.engine.actions import Call
from core.engine.answers import Chosen, Numbers
from core.engine.play import AutoPlay
from core.games import load_game
from core.tables import inline
from core.tables.catalogue import COMMON
from core.tables.checks import problems, reference_problems, row_chances
from core.tables.rolling import MAX_TABLE_ROLLS

FOE = shipped_creatures("toy")[0]


def row(low, high, text="x", **more):
    return Row(min=low, max=high, text=Text(text), **more)


def table(name, dice, *rows):
    return Table(id=name, name=Text(name), dice=dice, rows=list(rows))


def keep(store, *tables):
    store.library.write(Msg("engine.a_change"), {(TABLE, one.id): one for one in tables})


def news(party):
    return [say(event.message) for event in party.news]


@pytest.fixture
def party(store):
    return store.open(store.create("toy", "Crew").id)


def test_gaps_overlaps_and_unreachable_rows_are_named():
    found = problems(table("T", "2d6", row(1, 1), row(2, 5), row(5, 7), row(10, 999), row(9, 8)))
    assert [(say(problem.message), problem.rows) for problem in found] == [
        ("No row for 8–9", ()),
        ("More than one row for 5", (1, 2)),
        ("2d6 never reaches the rows 1, 9–8", (0, 4)),
    ]


def test_only_totals_that_the_dice_give_can_be_gaps():
    assert not problems(table("T", "d66", row(11, 36), row(41, 66)))
    signed = table("T", "1d6-3", row(-(10**9), -1), row(0, 10**9))
    assert not problems(signed)
    assert row_chances(signed) == [Fraction(1, 3), Fraction(2, 3)]
    assert problems(table("T", "2d", row(1, 1)))[0].message.id == "tables.problem.dice"


def test_lost_links_and_loops_are_named():
    a = table("A", "d2", row(1, 1, links=["B"]), row(2, 2, links=["gone"]))
    b = table("B", "d2", row(1, 2, links=["A"]))
    found = reference_problems(a, {"A": a, "B": b}, ())
    assert [(p.message.id, p.rows) for p in found] == [
        ("tables.problem.loop", (0,)),
        ("tables.problem.lost_link", (1,)),
    ]


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        ("2d4 pirates and d6 parrots", ["2d4", "1d6"]),
        ("3d6 x 10 gp, 2d6gp, 1d4+1.", ["3d6x10", "2d6", "1d4+1"]),
        ("[[/r 1d6+2]] or `dice: 2d8`", ["1d6+2", "2d8"]),
        ("1d6 - 2 of them flee", ["1d6"]),
        ("R2d2, mod3, 1d0, [[A note]]", []),
    ],
)
def test_dice_are_found_inside_a_text(text, formulas):
    assert [formula for formula, _ in inline.slots(Text(text))] == formulas


def test_each_language_gets_the_same_totals():
    text = Text({"en": "1d4 cats, 1d6 dogs", "fi": "1d6 koiraa, 1d4 kissaa"})
    filled = inline.filled(text, dict(zip(inline.slots(text), (3, 5), strict=True)))
    assert filled.forms() == ("3 (1d4) cats, 5 (1d6) dogs", "5 (1d6) koiraa, 3 (1d4) kissaa")


def test_real_dice_lead_through_a_link_to_a_fight(store, party):
    pirates = row(11, 66, "2d4 pirates", creatures=[Appearance(creature=FOE.id, count="2d4")])
    keep(store, table("Sea", "2d6", row(2, 12, "A sail", links=["Ship"])), table("Ship", "d66", pirates))
    party.do(Call("roll_table", table="Sea"))
    party.answer(Numbers((7,)))
    assert news(party) == ["Sea (7): A sail"] and not party.news[0].dice
    party.answer(Numbers((3, 5)))
    party = store.open(party.id)
    party.answer(Numbers((1, 2)))
    assert news(party) == ["Ship (35): 3 (2d4) pirates"]
    party.answer(Chosen(("fight",)))
    assert len(party.state.foes) == 3


def test_roll_twice_and_a_gap(store, party):
    keep(store, table("T", "d6", row(1, 4, "Gold"), row(6, 6, "Twice", rolls_again=2)))
    party.do(Call("roll_table", table="T"))
    for face in (6, 2, 5):
        party.answer(Numbers((face,)))
    assert [say(entry.event.message) for entry in party.journal.entries(last=3)] == [
        "T (6): Twice",
        "T (2): Gold",
        "T: no row for 5",
    ]


def test_loops_are_stopped(store, party):
    keep(store, table("A", "1", row(1, 1, links=["B"])), table("B", "1", row(1, 1, links=["A"])))
    party.do(Call("roll_table", table="A"))
    assert [event.message.id for event in party.news] == ["tables.result"] * 2 + ["tables.loop_stopped"]
    keep(store, table("C", "d6", row(1, 6, rolls_again=2)))
    party.do(Call("roll_table", table="C", by_app=True))
    assert len(party.news) == MAX_TABLE_ROLLS + 1 and party.news[-1].message.id == "tables.too_many_rolls"


def test_a_table_deleted_in_mid_roll_ends_the_roll(store, party):
    keep(store, table("T", "d6", row(1, 6)))
    party.do(Call("roll_table", table="T"))
    store.library.undo()
    party.proceed()
    assert not party.position.busy


def test_the_partys_own_table_replaces_the_games_while_it_exists(store):
    game = load_game("toy")
    play = AutoPlay(game, game.new_state(), Random(1), store.library)
    default = table("Game", "d6", row(1, 6))
    assert roll_encounter(play, None, True).table is None
    keep(store, table("Own", "d6", row(1, 6, creatures=[Appearance(creature=FOE.id, count="2")])))
    play.state.encounter_table = "Own"
    assert roll_encounter(play, default, True).creatures == [(FOE, 2)]
    store.library.undo()
    assert [hit.table for hit in roll_encounter(play, default, True).hits] == ["Game"]


@pytest.mark.parametrize("shipped", shipped_tables(COMMON), ids=lambda shipped: shipped.id)
def test_the_shipped_oracle_tables_are_sound(shipped):
    assert not problems(shipped)
    assert not reference_problems(shipped, {one.id: one for one in shipped_tables(COMMON)}, ())


def test_a_table_that_rerolls_gaps_asks_again_and_then_picks(store, party):
    holes = table("T", "1d100", row(1, 1, "Found")).model_copy(update={"rerolls_gaps": True})
    keep(store, holes)
    party.do(Call("roll_table", table="T"))
    for total in (50, 60):
        party.answer(Numbers((total,)))
        assert news(party) == [f"T ({total}): nothing to draw there, so roll again."]
    party.answer(Numbers((70,)))
    assert news(party)[-1] == "T (1): Found"
    assert row_chances(holes) == [1]


def test_rows_drawn_once_come_back_only_when_all_are_gone(store, party):
    deck = table("T", "1d8", *(row(n, n, f"Card {n}") for n in range(1, 9)))
    keep(store, deck.model_copy(update={"draws_once": True}))
    drawn = []
    for _ in deck.rows:
        party.do(Call("roll_table", table="T", by_app=True))
        drawn += news(party)
    assert sorted(drawn) == [f"T ({n}): Card {n}" for n in range(1, 9)]
    party.undo()
    party.do(Call("roll_table", table="T", by_app=True))
    assert news(party) == drawn[-1:]
    party.do(Call("roll_table", table="T", by_app=True))
    assert "all go back" in news(party)[0] and len(party.state.drawn_rows["T"]) == 1
