from itertools import product

import pytest

from app.wording import say
from core.base.message import Msg, Refusal
from core.common.composing import prefers_lower, with_die
from core.engine.actions import Call
from core.engine.answers import Select, Typed
from core.engine.game import TrayPreset
from tests.playing import Table, read_in_every_language


def rolled(table, formula, **more):
    table.do(Call("roll_tray", formula=formula, **more))
    (event,) = table.news
    assert read_in_every_language(event)
    return event


def test_a_roll_goes_into_the_journal_and_leaves_the_open_question_alone():
    table = Table("toy")
    table.proceed()
    prompt = table.prompt
    event = rolled(table, "2d6+1 luck")
    assert say(event.message) == f"luck (2d6+1): {sum(die.face for die in event.dice) + 1}"
    assert table.prompt == prompt


def test_real_dice_as_faces_or_as_a_total():
    table = Table("toy")
    assert say(rolled(table, "3d6+1", typed=[1, 2, 6]).message) == "3d6+1: 10"
    event = rolled(table, "11-", typed=[12, 9], edge=1, lower_is_better=True)
    assert (say(event.message), say(event.detail)) == (
        "11-: 9, success by 2",
        "Advantage: the lower of 9 and 12",
    )
    assert not event.dice
    for formula, typed in ("3d6", [19]), ("4d6N", [14]), ("4d6kh3", [14]):
        with pytest.raises(Refusal):
            rolled(table, formula, typed=typed)


def test_trays_are_saved_for_each_owner():
    table = Table("toy")
    ada = next(iter(table.state.characters))
    for formula, owner in ("1d6", None), ("1d8", ada), ("2d8", ada):
        table.do(Call("save_tray", name="Axe", formula=formula, lower_is_better=False, character=owner))
    assert [(tray.formula, tray.character) for tray in table.state.trays] == [("1d6", None), ("2d8", ada)]
    table.do(Call("delete_tray", name="Axe", character=None))
    assert [tray.formula for tray in table.state.trays] == ["2d8"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "1d6"),
        ("d6", "2d6"),
        ("1d8 + 2d6 + 1 # axe", "1d8 + 3d6 + 1 # axe"),
        ("1d8", "1d8+1d6"),
        ("1d8+", "1d8+1d6"),
        ("1d66", "1d66+1d6"),
        ("4d6kh3", "4d6kh3+1d6"),
        ("(1+1d6+1)*2", "(1+1d6+1)*2+1d6"),
        ("5-1d6", "5-1d6+1d6"),
        ("4d6N", "5d6N"),
        ("11-", "1d6"),
    ],
)
def test_tapping_a_die_adds_it(before, after):
    assert with_die(before, 6) == after


def test_only_a_presets_own_formula_prefers_the_lower():
    presets = [TrayPreset(Msg("toy.hp"), "1d6", lower_is_better=True)]
    lower = [text for text in ("d6", "1D6 luck", "1d6+1", "2d6", "11-") if prefers_lower(text, presets)]
    assert lower == ["d6", "1D6 luck", "11-"]


def ask(question, likelihood, *faces):
    table = Table("toy")
    table.do(Call("ask_oracle"))
    table.answer(Typed(question))
    table.answer(Select("likelihood", likelihood))
    assert read_in_every_language(table.prompt)
    table.roll(*faces)
    assert read_in_every_language(table.news)
    return table.news[0].message


def test_the_oracle_answers():
    assert say(ask("Locked?", "likely", 4, 6)) == "“Locked?” The oracle: Yes, but there is a catch."
    assert say(ask("", "unlikely", 3, 3)) == "The oracle: No."


@pytest.mark.parametrize(("likelihood", "yeses"), [("almost_certain", 5), ("even", 3), ("very_unlikely", 1)])
def test_the_oracle_says_yes_as_often_as_it_promises(likelihood, yeses):
    answers = [ask("", likelihood, *faces).values["answer"].id for faces in product(range(1, 7), (1, 3, 6))]
    assert sum(".yes" in answer for answer in answers) == 3 * yeses
    assert len(set(answers)) == 6
