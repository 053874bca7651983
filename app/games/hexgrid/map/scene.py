"""The fight on the table screen: the order of turns, and a small map beside it."""

from PySide6.QtGui import QResizeEvent

from app.games.hexgrid.map.board import Board
from app.games.hexgrid.map.order import OrderStrip
from app.shell.context import Context
from app.shell.page import Command, View
from app.widgets.controls import Button
from app.widgets.theme import px
from core.games.hexgrid.state import State
from core.message import Msg

_SHARE_OF_WINDOW = 0.33
_OPEN = Msg("hexgrid.map.open")


class FightScene(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.board = Board(context, wheel_zooms=False)
        self.order = OrderStrip(context, most_rows=2)
        self._open = Button(_OPEN, self._show_map, "arrow-expand-all", "flat", icon_only=True)
        for part in (self.board, self.order, self._open):
            part.setParent(self)

    def refresh(self) -> None:
        state: State = self.context.party.state
        self.setVisible(state.encounter is not None)
        on_map = bool(state.encounter and state.switches.battle_map)
        self.board.setVisible(on_map)
        self._open.setVisible(on_map)
        self.order.refresh()
        self._arrange()
        if on_map:
            self.board.refresh()

    def commands(self) -> list[Command]:
        return [Command(_OPEN, self._show_map, ["M"], "map-outline")]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_map(self) -> None:
        self.context.show_page("map")

    def _arrange(self) -> None:
        width, order = self.width(), self.order
        order.downwards = not self.board.isHidden()
        if not order.downwards:
            order.most_rows = 3
            self.setFixedHeight(order.heightForWidth(width))
            order.setGeometry(self.rect())
            return
        height = round(self.window().height() * _SHARE_OF_WINDOW)
        left, button = min(width * 58 // 100, height * 3 // 2), px(30)
        order.most_rows = max(1, height // px(28))
        listed = width - left - button - 6
        self.setFixedHeight(max(height, order.heightForWidth(listed)))
        self.board.setGeometry(0, 0, left, height)
        self._open.setGeometry(left, 0, button, button)
        order.setGeometry(width - listed, 0, listed, self.height())
