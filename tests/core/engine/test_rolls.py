from fractions import Fraction
from itertools import product
from random import Random

import pytest

from core.base.message import Msg, Refusal
from core.dice.die import Edge
from core.engine.answers import Chosen, Numbers, Overrule, SetEdge
from core.engine.roll import Roll


def roll(**fields):
    return Roll(key="test", title=Msg("toy.damage"), **fields)


def answered(prompt, answer):
    return prompt.result(prompt.record(answer, Random()))


@pytest.mark.parametrize("edge", list(Edge))
@pytest.mark.parametrize(
    "fields",
    [
        {"dice": (6,), "succeeds": range(1, 5), "lower_is_better": True},
        {"dice": (6, 4), "succeeds": range(7, 11), "lower_is_better": False},
        {"dice": (6, 6), "succeeds": (2,), "lower_is_better": False, "hit_on": 4},
    ],
)
def test_the_chance_shown_is_the_share_of_all_faces_that_pass(fields, edge):
    prompt = roll(edge=edge, **fields)
    results = [
        answered(prompt, Numbers(faces)) for faces in product(*(range(1, s + 1) for s in prompt.all_dice))
    ]
    assert prompt.chance == Fraction(sum(result.success for result in results), len(results))


def test_advantage_keeps_the_better_set_and_marks_the_other():
    result = answered(roll(dice=(6, 6), lower_is_better=True, edge=Edge.ADVANTAGE), Numbers((6, 5, 1, 2)))
    assert (result.total, result.faces) == (3, (1, 2))
    assert [die.kept for die in result.dice] == [False, False, True, True]


def test_one_number_is_a_total_only_where_the_rule_allows():
    assert answered(roll(dice=(6,) * 3, by_total=True), Numbers((11,))).total == 11
    assert answered(roll(dice=(6,) * 8, by_total=True, hit_on=4), Numbers((0,))).total == 0


@pytest.mark.parametrize(
    ("fields", "answer", "reason"),
    [
        ({}, Numbers((7,)), "engine.bad_face"),
        ({}, Numbers((0,)), "engine.bad_face"),
        ({"dice": (6,) * 3}, Numbers((11,)), "engine.face_count"),
        ({"dice": (6,) * 3, "by_total": True}, Numbers((19,)), "engine.bad_total"),
        ({}, Chosen(("x",)), "engine.needs_dice"),
        ({}, SetEdge(Edge.ADVANTAGE), "engine.needs_dice"),
        ({}, Overrule(True), "engine.needs_dice"),
    ],
)
def test_impossible_answers_name_their_fault(fields, answer, reason):
    with pytest.raises(Refusal) as refusal:
        answered(roll(**fields), answer)
    assert refusal.value.reason.id == reason


@pytest.mark.parametrize(("success", "total"), [(True, 11), (False, 12)])
def test_an_overruled_test_passes_or_fails_by_the_least_margin(success, total):
    result = answered(roll(dice=(6,) * 3, succeeds=range(3, 12), lower_is_better=True), Overrule(success))
    assert (result.success, result.total, result.overruled) == (success, total, True)
