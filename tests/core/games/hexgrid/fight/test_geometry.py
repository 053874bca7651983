from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.base.message import Refusal
from core.games.hexgrid.fight.geometry.ground import Exposure, Ground, Terrain
from core.games.hexgrid.fight.geometry.hexes import HEXES
from core.games.hexgrid.fight.geometry.squares import CORNERS, SQUARES
from core.games.hexgrid.fight.maps import BattleMap, ready_maps, varied

SIDE = 7
cells = st.tuples(st.integers(0, SIDE - 1), st.integers(0, SIDE - 1))
tilings = st.sampled_from([SQUARES, HEXES])
clutter = st.sets(cells, max_size=14)


def ground(tiling=SQUARES, walls=(), cover=(), side=SIDE):
    marks = dict.fromkeys(cover, "o") | dict.fromkeys(walls, "#")
    return Ground(["".join(marks.get((x, y), ".") for x in range(side)) for y in range(side)], tiling)


def enters(start, end, square):
    """Clips the line to the open square: another way to the same answer."""
    low, high = Fraction(0), Fraction(1)
    for origin, change, edge in zip(start, (end[0] - start[0], end[1] - start[1]), square, strict=True):
        if change:
            first, last = sorted(Fraction(side - origin, change) for side in (edge, edge + 1))
            low, high = max(low, first), min(high, last)
        elif not edge < origin < edge + 1:
            return False
    return low < high


def corners(square):
    return [(square[0] + x, square[1] + y) for x, y in CORNERS]


def test_from_0_0_to_3_4_is_range_7():
    assert SQUARES.distance((0, 0), (3, 4)) == 7


@given(tilings, cells, cells, cells)
def test_distance_is_a_metric(tiling, a, b, c):
    assert tiling.distance(a, b) == tiling.distance(b, a)
    assert (tiling.distance(a, b) == 0) == (a == b)
    assert tiling.distance(a, c) <= tiling.distance(a, b) + tiling.distance(b, c)
    assert (tiling.distance(a, b) == 1) == (b in tiling.beside(a))


@given(tilings, cells)
def test_on_open_ground_a_walk_costs_the_range(tiling, start):
    field = ground(tiling)
    assert field.walk([start]) == {cell: tiling.distance(start, cell) for cell in field.floor}
    assert set(field.walk([start], 3)) == set(field.within(start, 3))


@given(cells)
def test_cheap_diagonals_walk_like_a_king(start):
    costs = ground().walk([start], diagonal_cost=1)
    assert all(cost == max(abs(x - start[0]), abs(y - start[1])) for (x, y), cost in costs.items())


@settings(max_examples=300)
@given(cells, cells, clutter, st.booleans())
def test_cover_is_what_the_rule_says_line_by_line(attacker, target, things, as_figures):
    things -= {attacker, target}
    covered = all(
        any(enters(start, end, thing) for end, thing in product(corners(target), things))
        for start in corners(attacker)
    )
    field = ground(cover=() if as_figures else things)
    found = field.exposure(attacker, target, things | {attacker, target} if as_figures else ())
    assert found is (Exposure.COVER if covered else Exposure.OPEN)


@given(tilings, cells, cells, clutter)
def test_a_wall_hides_both_ways_and_more_clutter_never_helps(tiling, a, b, walls):
    walls -= {a, b}
    field = ground(tiling, walls)
    assert field.in_sight(a, b) == field.in_sight(b, a)
    assert ground(tiling, sorted(walls)[1:]).exposure(a, b) <= field.exposure(a, b)
    assert ground(tiling, cover=walls).exposure(a, b) <= field.exposure(a, b)


@given(cells, cells, clutter, clutter)
def test_turning_the_map_changes_nothing(a, b, walls, cover):
    def turned(cell):
        return SIDE - 1 - cell[1], cell[0]

    walls, cover = walls - {a, b}, cover - {a, b}
    other = ground(SQUARES, map(turned, walls), map(turned, cover))
    assert ground(SQUARES, walls, cover).exposure(a, b) is other.exposure(turned(a), turned(b))


@settings(max_examples=300)
@given(tilings, cells, cells, st.sets(cells, min_size=12, max_size=30))
def test_nobody_shoots_where_walls_let_nobody_walk(tiling, a, b, walls):
    field = ground(tiling, walls - {a, b})
    assert b in field.walk([a]) or not field.in_sight(a, b)


@given(tilings, cells, cells, clutter, clutter)
def test_the_drawn_lines_agree_with_the_ruling(tiling, a, b, walls, cover):
    field = ground(tiling, walls - {a, b}, cover - {a, b})
    lines = {line.exposure for line in field.sight_lines(a, b)}
    assert field.exposure(a, b) is (lines.pop() if len(lines) == 1 else Exposure.COVER)


@given(cells, cells)
def test_a_hex_line_meets_the_tiles_that_it_is_drawn_over(a, b):
    (x0, y0), (x1, y1) = HEXES.centre(a), HEXES.centre(b)
    drawn = {HEXES.cell_at((x0 + (x1 - x0) * t / 499, y0 + (y1 - y0) * t / 499)) for t in range(500)}
    gates = [{(a[0] + x, a[1] + y) for x, y in gate} for gate in HEXES.fans(a, b)[0].lines[0].gates]
    assert all(gate & drawn for gate in gates)
    assert drawn - {a, b} <= set().union(*gates)


@given(tilings, cells)
def test_a_point_finds_its_cell(tiling, cell):
    x, y = tiling.centre(cell)
    for corner_x, corner_y in tiling.outline(cell):
        assert tiling.cell_at((x + (corner_x - x) * 0.95, y + (corner_y - y) * 0.95)) == cell


def test_a_line_may_graze_a_pillar_but_not_pass_between_two_walls():
    assert ground(walls=[(2, 3)]).exposure((1, 3), (3, 3)) is Exposure.COVER
    assert ground(walls=[(2, 2), (2, 3), (2, 4)]).exposure((1, 3), (3, 3)) is Exposure.BLOCKED
    corner = ground(walls=[(1, 0), (0, 1)])
    assert corner.exposure((0, 0), (1, 1)) is Exposure.BLOCKED
    assert corner.walk([(0, 0)]) == {(0, 0): 0}


def test_cones_and_crosses():
    assert set(ground().cone((3, 3), (3, 2))) == {(3, 2), (2, 1), (3, 1), (4, 1)}
    assert set(ground().cross((3, 3))) == {(3, 3), (2, 3), (4, 3), (3, 2), (3, 4)}
    assert ground(walls=[(3, 2)]).cone((3, 3), (3, 2)) == []
    assert set(ground(walls=[(1, 0)]).cross((0, 0))) == {(0, 0), (0, 1)}
    assert len(ground(HEXES).cross((3, 3))) == 7
    for ahead in HEXES.beside((3, 3)):
        assert [HEXES.distance((3, 3), cell) for cell in ground(HEXES).cone((3, 3), ahead)] == [1, 2, 2, 2]


@pytest.mark.parametrize("tiling", [SQUARES, HEXES])
@pytest.mark.parametrize("name", ready_maps())
def test_every_ready_map_is_one_piece_with_room_for_both_sides(name, tiling):
    layouts = [varied(ready_maps()[name], Random(seed)).rows for seed in range(6)]
    for rows in (ready_maps()[name].rows, *layouts):
        field = Ground(rows, tiling)
        assert set(field.walk(field.cells(Terrain.CREW_START)[:1])) == field.floor
        assert len(field.cells(Terrain.CREW_START)) >= 6 <= len(field.cells(Terrain.ENEMY_START))
        assert len(field.cells(Terrain.GOAL)) == 1
    assert len(set(map(tuple, layouts))) > 3


@pytest.mark.parametrize("size", [(3, 10), (10, 41)])
def test_a_blank_map_of_a_bad_size_is_refused(size):
    with pytest.raises(Refusal):
        BattleMap.blank(*size)
