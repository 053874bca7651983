"""The fight on the table screen: the order of turns, and a small map beside it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from app.frame.context import Context
from app.frame.page import Command, SceneWidget
from app.games.hexgrid.map.order import OrderStrip
from app.widgets.controls import Button
from app.widgets.layout import column, row
from app.widgets.theme import px
from core.base.message import Msg
from core.engine.prompts import Choice

if TYPE_CHECKING:
    from app.games.hexgrid.map.board import Board

_SHARE_OF_WINDOW, _LEAST_HEIGHT = 0.35, 140
_ROOM_FOR_MAP = 600  # in a lower window, or with larger text, a roll would cover most of it
_SPACING = 4
_OPEN = Msg("hexgrid.map.open")


class FightScene(SceneWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.order = OrderStrip(context)
        self._open = Button(_OPEN, self._show_map, "arrow-expand-all")
        self._beside = column(self._open, (self.order, 1), spacing=_SPACING)
        self._row = row((self._beside, 1), spacing=8)
        self.setLayout(self._row)

    @cached_property
    def board(self) -> "Board":
        """Loaded for the first fight, and not at launch."""
        from app.games.hexgrid.map.board import Board

        board = Board(self.context, wheel_zooms=False)
        board.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._row.insertWidget(0, board, 1)
        self.setTabOrder(self._open, board)
        return board

    def fills(self) -> bool:
        position = self.context.party.position
        state, prompt = position.state, position.prompt
        asked_on_map = isinstance(prompt, Choice) and prompt.on_board
        roomy = self.context.window.height() >= px(_ROOM_FOR_MAP)
        return state.encounter is not None and state.switches.battle_map and (asked_on_map or roomy)

    def fit(self, room: int) -> None:
        """The map keeps one size, unless a long question needs some of it."""
        height = max(px(_LEAST_HEIGHT), min(room, round(self.context.window.height() * _SHARE_OF_WINDOW)))
        self.board.setFixedHeight(height)
        rows = max(1, min(height, room - self._open.sizeHint().height() - _SPACING) // px(28))
        self.order.set(self.context.party.position.state, most_rows=rows, downwards=True)

    def refresh(self) -> None:
        state = self.context.party.position.state
        if state.encounter is None:
            self.hide()
            return
        on_map, with_map = state.switches.battle_map, self.fills()
        if with_map:
            self.board.setMaximumWidth(round(self.context.window.height() * _SHARE_OF_WINDOW * 1.4))
            self.board.refresh()
        else:
            self.order.set(state, most_rows=2)
        self.board.setVisible(with_map)
        self._open.setVisible(on_map)
        # The button stands above the names beside the map, or else after them.
        self._beside.setDirection(
            QBoxLayout.Direction.TopToBottom if with_map else QBoxLayout.Direction.RightToLeft
        )
        self.show()

    def commands(self) -> list[Command]:
        return [Command(_OPEN, self._show_map, ["M"], "map-outline")]

    def _show_map(self) -> None:
        self.context.show_page("map")
