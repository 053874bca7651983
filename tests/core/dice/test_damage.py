import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.dice.damage import Damage, Harm


@pytest.mark.parametrize(
    ("written", "faces", "least", "harm"),
    [
        ("4d6N", [1, 3, 5, 6], 0, Harm(15, 4)),
        ("2d6", [3, 4, 4], 0, Harm(21, 7)),
        ("2d6", [3, 4, 1], 0, Harm(0, 7)),
        ("2d6", [3, 4, 1], 1, Harm(7, 7)),
        ("1.5d6N", [2, 3], 0, Harm(4, 1)),
        ("1,5d6n", [2, 4], 0, Harm(4, 2)),
        ("1d6+1N", [1], 0, Harm(2, 0)),
        ("1½d6K", [6, 5, 3], 0, Harm(18, 9)),
        ("1 1/2 d6", [6, 5, 3], 0, Harm(18, 9)),
        ("1d6−1", [1, 6], 0, Harm(0, 0)),
        ("1 pip", [4], 0, Harm(3, 1)),
    ],
)
def test_stun_and_body_come_from_the_faces(written, faces, least, harm):
    assert Damage.parse(written).harm(faces, least) == harm


def test_killing_classes_go_up_by_thirds_of_a_die():
    ladder = [Damage.of_classes(classes, killing=True).formula for classes in range(1, 7)]
    assert ladder == ["1", "½d6", "1d6", "1d6+1", "1½d6", "2d6"]


@pytest.mark.parametrize(
    ("written", "added", "result"),
    [
        ("1d6", 2, "1½d6K"),
        ("1d6", 9, "2d6K"),
        ("2d6-1", 1, "2d6K"),
        ("2½d6N", 4, "6½d6N"),
        ("1d6+3", 2, "2d6+2K"),
    ],
)
def test_added_classes_at_most_double_a_killing_attack(written, added, result):
    assert str(Damage.parse(written).plus_classes(added)) == result


def test_strength_gives_a_half_die_for_three_or_four_left_over():
    assert [str(Damage.of_strength(value)) for value in (-5, 10, 12, 13)] == ["0N", "2d6N", "2d6N", "2½d6N"]


@pytest.mark.parametrize("written", ["", "N", "2d8", "101d6", "2d6+", "d6d6", "²d6"])
def test_anything_else_is_refused(written):
    with pytest.raises(ValueError):
        Damage.parse(written)


@given(st.integers(1, 100), st.booleans(), st.integers(-9, 9), st.booleans())
def test_what_is_written_reads_back(dice, half, pips, killing):
    damage = Damage(dice, half, pips, killing)
    assert Damage.parse(str(damage)) == damage
