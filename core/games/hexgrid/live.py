"""What the players' own screens show of Hexgrid Pirates."""

from core.engine.live import Live
from core.games.hexgrid.character.live_sheet import live_sheet
from core.games.hexgrid.fight.live_board import battle_board

LIVE = Live(sheet=live_sheet, board=battle_board)
