"""The row above the map: which map, and which tool."""

from functools import partial

from app.frame.context import Context
from app.frame.page import Command
from app.games.hexgrid.map.board import Board, Hand, Tool
from app.games.hexgrid.map.menus import open_map_menu
from app.widgets.controls import Button
from app.widgets.flow import Flow
from core.base.message import Msg
from core.games.hexgrid.fight.geometry.ground import Terrain

TOOLS: dict[Tool, tuple[str, str]] = {  # the icon, and the key
    Hand.PLAY: ("cursor-default", "P"),
    Hand.SHIFT: ("cursor-move", "G"),
    Terrain.WALL: ("wall", "B"),
    Terrain.COVER: ("package-variant-closed", "C"),
    Terrain.WATER: ("waves", "V"),
    Terrain.FLOOR: ("eraser", "X"),
    Terrain.CREW_START: ("flag-variant", ""),
    Terrain.ENEMY_START: ("skull-outline", ""),
}


def tool_name(tool: Tool) -> Msg:
    return Msg(f"hexgrid.map.tool.{tool.name.lower()}")


class Toolbar(Flow):
    def __init__(self, context: Context, board: Board) -> None:
        super().__init__(spacing=4)
        self._board = board
        self.maps = Button(Msg("hexgrid.map.maps"), lambda: open_map_menu(context, self.maps), "map-outline")
        self.tools = {
            tool: Button(tool_name(tool), partial(self.pick, tool), icon, "chip", icon_only=True)
            for tool, (icon, _) in TOOLS.items()
        }
        for button in self.tools.values():
            button.setCheckable(True)
        for button in (self.maps, *self.tools.values()):
            self.add(button)
        self._show_choice()

    def pick(self, tool: Tool) -> None:
        self._board.use(tool)
        self._show_choice()

    def commands(self) -> list[Command]:
        return [
            Command(tool_name(tool), partial(self.pick, tool), [key] if key else [], icon)
            for tool, (icon, key) in TOOLS.items()
        ]

    def _show_choice(self) -> None:
        """The tool in hand also shows its name."""
        for tool, button in self.tools.items():
            button.setChecked(tool is self._board.tool)
            button.icon_only = not button.isChecked()
            button.set(tool_name(tool))
        self.rearrange()
