"""The fight on the table screen: the order of turns, and a small map beside it."""

from functools import cached_property
from typing import TYPE_CHECKING

from app.frame.context import Context
from app.frame.page import Command, SceneWidget
from app.games.hexgrid.map.order import OrderStrip, turn_order
from app.widgets.controls import Button
from app.widgets.plan import Piece, Plan, Stage, adopt
from app.widgets.theme import px
from core.base.message import Msg
from core.engine.moment import Moment
from core.engine.prompts import Choice
from core.games.hexgrid.state import State

if TYPE_CHECKING:
    from app.games.hexgrid.map.board import Board

_SHARE_OF_WINDOW = 0.33
_ROOM_FOR_MAP = 600  # in a lower window, or with larger text, a roll would cover most of it
_OPEN = Msg("hexgrid.map.open")


class FightScene(SceneWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.order = OrderStrip(context)
        self._open = Button(_OPEN, self._show_map, "arrow-expand-all", "flat", icon_only=True)
        self._stage = Stage(self, self.order, self._open)

    @cached_property
    def board(self) -> "Board":
        """Loaded for the first fight, and not at launch."""
        from app.games.hexgrid.map.board import Board

        board = adopt(self, Board(self.context, wheel_zooms=False))
        self.setTabOrder(self._open, board)
        return board

    def add_to(self, plan: Plan, moment: Moment[State]) -> None:
        state, own = moment.position.state, Plan(plan.room)
        if state.encounter is None:
            return
        on_map, button = state.switches.battle_map, px(30)
        prompt = moment.position.prompt
        asked_on_map = isinstance(prompt, Choice) and prompt.on_board
        if on_map and (asked_on_map or self.window().height() >= px(_ROOM_FOR_MAP)):
            height = round(self.window().height() * _SHARE_OF_WINDOW)
            left = min(own.room * 58 // 100, height * 3 // 2)
            listed = own.room - left - button - 6
            order = turn_order(state, listed, most_rows=max(1, height // px(28)), downwards=True)
            own.put(self.board.piece(moment, left, height), (0, 0, left, height))
            own.put(Piece(self._open), (left, 0, button, button))
            own.put(self.order.piece(order), (own.room - listed, 0, listed, order.height))
            own.advance(max(height, order.height))
        else:
            listed = own.room - button * on_map
            order = turn_order(state, listed, most_rows=3)
            if on_map:
                own.put(Piece(self._open), (listed, 0, button, button))
            own.add(self.order.piece(order), max(button, order.height), listed)
        plan.add(self._stage.piece(own), own.height)

    def commands(self) -> list[Command]:
        return [Command(_OPEN, self._show_map, ["M"], "map-outline")]

    def _show_map(self) -> None:
        self.context.show_page("map")
