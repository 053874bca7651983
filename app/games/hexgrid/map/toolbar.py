"""The row above the map: which map, and which tool."""

from functools import partial

from app.frame.context import Context
from app.frame.page import Command
from app.games.hexgrid.map.board import Board, Hand, Tool
from app.games.hexgrid.map.menus import open_map_menu
from app.widgets.controls import Button, Label
from app.widgets.flow import Flow
from app.widgets.menus import Menu
from core.base.message import Msg
from core.games.hexgrid.fight.geometry.ground import Terrain

TOOLS: dict[Tool, tuple[str, str]] = {  # the icon, and the key
    Hand.PLAY: ("cursor-default", "P"),
    Hand.SHIFT: ("cursor-move", "G"),
    Terrain.WALL: ("wall", "B"),
    Terrain.COVER: ("package-variant-closed", "C"),
    Terrain.WATER: ("waves", "V"),
    Terrain.FLOOR: ("eraser", "X"),
}
MORE_TOOLS: dict[Tool, str] = {
    Terrain.SHALLOWS: "wave",
    Terrain.DOOR: "door-closed",
    Terrain.CHEST: "treasure-chest",
    Terrain.KEG: "barrel",
    Terrain.CANNON: "bullseye",
    Terrain.RIGGING: "ladder",
    Terrain.BLAZE: "fire",
    Terrain.CREW_START: "flag-variant",
    Terrain.ENEMY_START: "skull-outline",
    Terrain.GOAL: "exit-run",
}


def tool_name(tool: Tool) -> Msg:
    return Msg(f"hexgrid.map.tool.{tool.name.lower()}")


class Toolbar(Flow):
    """The name of the tool in hand comes last, so that no button moves."""

    def __init__(self, context: Context, board: Board) -> None:
        super().__init__(spacing=4)
        self._board = board
        self.maps = Button(Msg("hexgrid.map.maps"), lambda: open_map_menu(context, self.maps), "map-outline")
        self.tools = {
            tool: Button(tool_name(tool), partial(self.pick, tool), icon, "chip", icon_only=True)
            for tool, (icon, _) in TOOLS.items()
        }
        self.more = Button(
            Msg("hexgrid.map.more_tools"), self._offer_more, "dots-horizontal", "chip", icon_only=True
        )
        for button in (*self.tools.values(), self.more):
            button.setCheckable(True)
        self._name = Label(role="muted", wrap=False)
        for part in (self.maps, *self.tools.values(), self.more, self._name):
            self.add(part)
        self._show_choice()

    def pick(self, tool: Tool) -> None:
        self._board.use(tool)
        self._show_choice()

    def commands(self) -> list[Command]:
        tools = {**TOOLS, **{tool: (icon, "") for tool, icon in MORE_TOOLS.items()}}
        return [
            Command(tool_name(tool), partial(self.pick, tool), [key] if key else [], icon)
            for tool, (icon, key) in tools.items()
        ]

    def _offer_more(self) -> None:
        self._show_choice()
        menu = Menu(self)
        for tool, icon in MORE_TOOLS.items():
            menu.add(tool_name(tool), partial(self.pick, tool), icon)
        menu.below(self.more)

    def _show_choice(self) -> None:
        held = self._board.tool
        for tool, button in self.tools.items():
            button.setChecked(tool is held)
        self.more.setChecked(held in MORE_TOOLS)
        self._name.set("" if held is Hand.PLAY else tool_name(held))
        self.rearrange()
