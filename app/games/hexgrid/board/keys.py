"""The board by keyboard alone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from app.frame.page import Command
from app.games.hexgrid.board.controller import Controller
from app.games.hexgrid.board.hand import HeldFeat, Tool
from core.base.message import Msg
from core.games.hexgrid.character.hexes import CENTRE, Hex, add, distance
from core.games.hexgrid.character.stats import Stat

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}


def board_commands() -> list[Command]:
    return [
        Command(Msg("hexgrid.grid.key_move"), None, ["Left", "Right", "Up", "Down"]),
        Command(Msg("hexgrid.grid.key_stat"), None, ["1–9"]),
        Command(Msg("hexgrid.grid.find_feat"), None, ["F"]),
        Command(Msg("hexgrid.grid.key_use"), None, ["Space", "Return"]),
        Command(Msg("hexgrid.grid.key_next"), None, ["N"]),
        Command(Msg("hexgrid.grid.turn"), None, ["R", "Shift+R"]),
        Command(Msg("hexgrid.grid.reshape"), None, ["S"]),
        Command(Msg("hexgrid.grid.clear"), None, ["Del", "E"]),
        Command(Msg("hexgrid.grid.look"), None, ["Esc"]),
        Command(Msg("hexgrid.grid.plan"), None, ["P"]),
        Command(Msg("hexgrid.grid.zoom_in"), None, ["+"]),
        Command(Msg("hexgrid.grid.zoom_out"), None, ["-"]),
        Command(Msg("hexgrid.grid.fit"), None, ["0"]),
    ]


def press(hand: Controller, event: QKeyEvent, toggle_plan: Callable[[], object]) -> bool:
    """Tells whether the key was the board's."""
    key, typing = event.key(), hand.rack.search.hasFocus()
    commanding = event.modifiers() & (
        _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
    )
    if hand.bench is None or commanding or typing:
        return False
    if key in _ARROWS:
        _go(hand, _stepped(hand.pointer, *_ARROWS[key], hand.canvas.rings) if hand.pointer else CENTRE)
        return True
    if key == _Key.Key_Escape and not (hand.held or hand.selected):
        return False
    back = bool(event.modifiers() & _Modifier.ShiftModifier)
    actions: dict[int, Callable[[], object]] = {
        **{_Key.Key_1 + index: partial(hand.pick_up, stat) for index, stat in enumerate(Stat)},
        **dict.fromkeys((_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter), partial(_use, hand)),
        **dict.fromkeys(
            (_Key.Key_Delete, _Key.Key_Backspace), lambda: hand.erase(hand.selected or hand.pointer)
        ),
        **dict.fromkeys((_Key.Key_Plus, _Key.Key_Equal), hand.tools.zoom_in.click),
        _Key.Key_Minus: hand.tools.zoom_out.click,
        _Key.Key_0: hand.canvas.fit,
        _Key.Key_Escape: partial(hand.select, None),
        _Key.Key_E: partial(hand.pick_up, Tool.ERASER),
        _Key.Key_R: partial(hand.turn, -1 if back else 1),
        _Key.Key_S: hand.reshape,
        _Key.Key_N: partial(_next_spot, hand),
        _Key.Key_P: toggle_plan,
        _Key.Key_F: partial(_find, hand),
    }
    if key in actions and not event.isAutoRepeat():
        actions[key]()
    return key in actions


def _stepped(cell: Hex, across: int, down: int, rings: int) -> Hex:
    """Up and down zigzag, so as to stay in one column."""
    steps = [(across, 0)] if across else [(0, down), (-down, down)]
    if down and (cell[1] % 2 == 1) == (down > 0):
        steps.reverse()
    return next((to for step in steps if distance(to := add(cell, step)) <= rings), cell)


def _go(hand: Controller, cell: Hex) -> None:
    hand.canvas.setFocus()
    hand.canvas.reveal(cell)
    if hand.selected:
        hand.select(None)
    hand.point_at(cell)


def _use(hand: Controller) -> None:
    hand.use(hand.pointer) if hand.pointer else _go(hand, CENTRE)


def _next_spot(hand: Controller) -> None:
    if hand.bench and isinstance(hand.held, HeldFeat):
        anchors = hand.held.anchors(hand.bench.spots(hand.held.feat))
        later = [cell for cell in anchors if hand.pointer is None or cell > hand.pointer]
        if anchors:
            _go(hand, (later or anchors)[0])


def _find(hand: Controller) -> None:
    hand.rack.search.setFocus()
    hand.rack.search.selectAll()
