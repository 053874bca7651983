from hypothesis import given
from hypothesis import strategies as st

from core.games.hexgrid.character.hexes import (
    disc,
    distance,
    moved,
    neighbours,
    outline,
    rotated,
    shapes_of,
    touching,
)

cells = st.sampled_from(disc(6))
shapes = st.sampled_from([shape for size in (1, 2, 3, 4) for shape in shapes_of(size)])
turns = st.integers(-12, 12)


def test_boards_have_61_and_217_hexes():
    assert [len(disc(rings)) for rings in (0, 4, 8)] == [1, 61, 217]
    assert sum(r == 0 for _, r in disc(4)) == 9


def test_the_shapes_are_the_one_sided_polyhexes():
    assert [len(shapes_of(size)) for size in (1, 2, 3, 4)] == [1, 1, 3, 10]


@given(shapes, turns, turns)
def test_rotations_add_up_and_six_come_full_circle(shape, a, b):
    assert rotated(rotated(shape, a), b) == rotated(shape, a + b)
    assert rotated(rotated(shape, 5), 1) == shape


@given(cells, cells, turns)
def test_rotation_keeps_distances(a, b, turn):
    assert distance(*rotated([a, b], turn)) == distance(a, b)


@given(shapes, turns, cells)
def test_a_shape_is_recognised_anywhere_and_turned_any_way(shape, turn, by):
    assert outline(moved(rotated(shape, turn), by)) == shape


@given(cells, cells)
def test_distance_is_the_fewest_steps(a, b):
    reached, steps = {a}, 0
    while b not in reached:
        reached, steps = reached | {near for cell in reached for near in neighbours(cell)}, steps + 1
    assert distance(a, b) == distance(b, a) == steps


@given(shapes)
def test_what_touches_a_shape_is_one_step_from_it_and_listed_once(shape):
    expected = [cell for cell in disc(5) if min(distance(cell, own) for own in shape) == 1]
    assert sorted(touching(shape)) == sorted(expected)
