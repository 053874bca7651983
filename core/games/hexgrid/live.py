"""What the players' own screens show of Hexgrid Pirates."""

from core.engine.board import Board
from core.engine.live import Live
from core.engine.position import Position
from core.games.hexgrid.character.live_sheet import live_sheet
from core.games.hexgrid.fight.live_board import battle_board
from core.games.hexgrid.scenes.voyage.live_chart import sea_board
from core.games.hexgrid.state import State


def _board(position: Position[State], pointed: int | None) -> Board | None:
    return battle_board(position, pointed) or sea_board(position, pointed)


LIVE = Live(sheet=live_sheet, board=_board)
