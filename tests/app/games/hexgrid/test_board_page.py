import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.games.hexgrid.board.looks import Emblem, Thread, centre_of, hex_at
from core.content.creature import shipped_creatures
from core.engine.actions import Call
from core.games.hexgrid.character.hexes import disc
from core.games.hexgrid.character.stats import Stat
from tests.app.games.hexgrid.board_player import LEFT, BoardPlayer


@pytest.fixture
def board(ui):
    ui.start("hexgrid", ready_made=False)
    ui.context.do(Call("add_character", character={"name": "Anne", "experience": 20}))
    return BoardPlayer(ui)


def test_a_pirate_is_built_with_the_mouse_and_is_there_after_a_restart(ui):
    ui.start("hexgrid", ready_made=False).show("characters")
    ui.click(ui.page.creator.name)
    ui.type("Mary")
    ui.click("Roll 10d4 and build")
    ui.roll(1, 2, 3, 4, 1, 2, 3, 4, 1, 2)
    assert ui.window.workspace.page_id == "hex_grid" and ui.sees("Experience: 23")

    board = BoardPlayer(ui)
    board.paint("Might", (1, 0), (4, 0))
    board.paint("Health", (-1, 0), (-2, 0))
    board.paint("Quickness", (0, 1))
    assert board.hp == (16, 16) and board.page.rack.stats[Stat.MIGHT].total == 4

    ui.click("Juggernaut")
    assert list(board.lit) == [(0, 0)]
    board.hover((2, -1))
    assert "Needs adjacent Health (has 0)" in board.card
    board.click((2, -1))
    assert ui.notice == "Needs adjacent Health (has 0)" and not board.pirate.board.feats
    board.click((0, 0))
    rows = [look.cells for look in board.canvas.marks.sprites if isinstance(look, Thread) and look.numbered]
    assert rows == [((0, 0), (1, 0), (2, 0), (3, 0), (4, 0))]

    ui.show("characters")
    ui.click("Add an item")
    ui.click("Cutlass")
    assert ui.sees("Damage 7")
    [mary] = ui.restart().state.playing()
    assert (mary.name, mary.experience, mary.board.feats[0].feat) == ("Mary", 15, "juggernaut")


def test_hovering_previews_and_spends_nothing(ui, board):
    ui.click("Health")
    board.hover((0, 0))
    assert board.hp == (13, 10) and board.pirate.experience == 20


def test_lit_spots_show_the_number_that_differs(ui, board):
    board.paint("Magic", (0, 0))
    board.paint("Charisma", (2, -1), (2, 0))
    ui.click("Burn")
    assert board.lit == {(1, 0): "1", (1, -1): "2", (0, 1): "3", (-1, 1): "3", (-1, 0): "3", (0, -1): "3"}
    board.hover((1, 0))
    assert "Damage 1 · range 3 · cooldown 1 · mana 1 · fire" in board.card


def test_a_large_feat_is_rotated_placed_and_cleared_as_a_whole(ui, board):
    board.paint("Magic", (1, -1), (3, -1))
    board.paint("Intelligence", (-1, 0))
    ui.click("Saint Elmo’s bolt")
    shapes = set()
    while set(board.page.controller.held.shape) != {(0, -1), (0, 0), (0, 1)}:
        assert board.page.controller.held.shape not in shapes
        shapes.add(board.page.controller.held.shape)
        board.click((0, 0), Qt.MouseButton.RightButton)
    board.click((0, 0))
    assert sorted(board.pirate.board.feats[0].cells) == [(0, -1), (0, 0), (0, 1)]

    board.paint("Clear", (-1, 0))
    assert [look.idle for look in board.canvas.pieces.sprites if isinstance(look, Emblem)] == [True]
    board.click((0, 1))
    assert (len(board.pirate.board.cells()), board.pirate.experience) == (3, 13)
    ui.press("Ctrl+Z")
    assert len(board.pirate.board.cells()) == 6


def test_a_sweep_stops_when_the_experience_runs_out(ui, board):
    ui.context.do(Call("set_experience", character="c1", value=3))
    board.paint("Luck", (-4, 0), (4, 0))
    assert board.pirate.board.points == {Stat.LUCK: [(-4, 0), (-3, 0), (-2, 0)]}
    board.click((0, 0))
    assert ui.notice.startswith("Not enough experience")


def test_a_stat_is_dragged_from_the_rack(ui, board):
    tile = board.page.rack.stats[Stat.SPIRIT]
    there = tile.mapFromGlobal(board.viewport.mapToGlobal(board.at((1, 1))))
    QTest.mousePress(tile, LEFT)
    QTest.mouseMove(tile, there)
    assert board.page.controller.pointer == (1, 1)
    QTest.mouseRelease(tile, LEFT, pos=there)
    assert board.pirate.board.points == {Stat.SPIRIT: [(1, 1)]}


def test_the_keyboard_alone_builds(ui, board):
    ui.press("5", "Right", "Space", "Right", "Space", "Right", "Space", "F")
    ui.type("fleet")
    ui.press("Return", "N", "Return")
    assert board.pirate.board.points == {Stat.QUICKNESS: [(0, 0), (1, 0), (2, 0)]}
    assert board.page.summary.vitals.numbers["move"] == (5, 5)
    ui.press("Del")
    assert not board.pirate.board.feats
    before = centre_of(board.page.controller.pointer)
    ui.press("Up", "Up")
    assert centre_of(board.page.controller.pointer).x() == pytest.approx(before.x())
    ui.press("Down", "Down")
    assert centre_of(board.page.controller.pointer) == before


def test_a_finger_paints_taps_twice_for_a_feat_and_pinches(ui, board):
    screen = QTest.createTouchDevice()

    def touch(step, *points):
        sequence = QTest.touchEvent(board.viewport, screen, False)
        for finger, point in enumerate(points):
            getattr(sequence, step)(finger, point, board.viewport)
        sequence.commit()
        ui.settle()

    ui.click("Magic")
    for step, cell in (("press", (0, 0)), ("move", (1, 0)), ("release", (1, 0))):
        touch(step, board.at(cell))
    assert board.pirate.board.points == {Stat.MAGIC: [(0, 0), (1, 0)]}
    ui.click("Burn")
    for placed in (0, 1):
        touch("press", board.at((0, 1)))
        touch("release", board.at((0, 1)))
        assert len(board.pirate.board.feats) == placed and "Damage 2" in board.card

    ui.click("Luck")
    zoom, near, far = (
        board.canvas.zoom,
        [board.at((q, 0)) for q in (-1, 2)],
        [board.at((q, 0)) for q in (-2, 4)],
    )
    touch("press", *near)
    touch("move", *far)
    touch("release", *far)
    assert board.canvas.zoom == pytest.approx(2 * zoom, rel=0.02)
    assert Stat.LUCK not in board.pirate.board.points


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(ui, board):
    point, zoom = QPointF(board.at((2, 1))), board.canvas.zoom
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(board.viewport, QWheelEvent(point, point, QPoint(), QPoint(0, 240), *plain))
    assert board.canvas.zoom > zoom and (QPointF(board.at((2, 1))) - point).manhattanLength() <= 4
    target = board.at((1, 0))
    board.drag((0, 0), (1, 0))
    assert (board.at((0, 0)) - target).manhattanLength() <= 2
    ui.press("0")
    assert board.canvas.zoom == zoom
    ui.click("Add a ring")
    assert len(board.canvas.sockets.sprites) == 91


def test_an_encounter_leaves_only_sketching(ui, board):
    ui.context.do(Call("add_creature", creature=shipped_creatures("hexgrid")[0].as_json(), count=1))
    assert ui.sees("the board is locked")
    board.paint("Health", (0, 0), (1, 0))
    assert board.hp == (16, 10) and board.pirate.experience == 20 and not ui.sees("Buy the plan")


def test_a_plan_is_bought_with_awarded_experience(ui, board):
    ui.context.do(Call("set_experience", character="c1", value=0))
    ui.click("Plan")
    board.paint("Health", (0, 0), (2, 0))
    ui.click("Buy the plan for 3")
    assert ui.notice.startswith("Not enough experience")
    ui.click("Award")
    ui.wait_for_dialog()
    ui.type("4")
    ui.press("Return")
    ui.wait_for_tasks()
    ui.click("Buy the plan for 3")
    assert (board.hp, board.pirate.experience, board.pirate.plan.cells()) == ((19, 19), 1, [])


def test_the_page_copes_with_paper_and_with_nobody(ui, board):
    ui.context.do(Call("set_paper", character="c1", paper={"health": 2}))
    assert board.hp == (16, 16) and not board.canvas.isEnabled()
    ui.click("Use the board instead")
    assert board.canvas.isEnabled()
    ui.context.do(Call("remove_character", character="c1"))
    ui.press("1", "Space")
    assert not board.canvas.isVisible()


def test_every_point_of_a_hex_belongs_to_it():
    nudges = [QPointF(0, 0), QPointF(0, 39), QPointF(0, -39), QPointF(34, 19), QPointF(-34, 19)]
    assert all(hex_at(centre_of(cell) + nudge) == cell for cell in disc(8) for nudge in nudges)


def test_enter_in_the_search_picks_a_feat_up_and_does_not_place_it(ui, board):
    ui.press("2", "Right", "Space", "Right", "F")
    ui.type("burn")
    ui.press("Return")
    assert board.page.controller.held.feat.id == "burn" and not board.pirate.board.feats
    ui.press("Return")
    assert [placed.feat for placed in board.pirate.board.feats] == ["burn"]
