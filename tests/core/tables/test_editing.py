import pytest

from core.base.message import Refusal
from core.tables import editing
from core.tables.checks import problems, row_weights


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("4", (4, 4)),
        ("01-05", (1, 5)),
        ("96–00", (96, 100)),
        ("−3 – −1", (-3, -1)),
        ("4+", (4, 6)),
        ("2-", (1, 2)),
    ],
)
def test_a_typed_range(typed, span):
    row = editing.with_span(editing.blank("T"), 0, typed).rows[0]
    assert (row.min, row.max) == span


def test_weights_that_add_up_to_66_make_no_d66():
    table = editing.with_weight(editing.blank("T"), 0, "61")
    assert row_weights(table) == [61, 1, 1, 1, 1, 1] and not problems(table)


@pytest.mark.parametrize("typed", ["0", "-1", "1.5", "", "999999"])
def test_a_bad_weight_is_refused(typed):
    with pytest.raises(Refusal):
        editing.with_weight(editing.blank("T"), 0, typed)


def test_a_new_row_takes_the_next_total_that_the_dice_give():
    table = editing.with_span(editing.with_dice(editing.blank("T"), "d66"), 5, "11-16")
    assert editing.with_new_row(table).rows[-1].min == 21
