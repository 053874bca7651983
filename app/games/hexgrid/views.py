"""What Hexgrid Pirates adds to the window."""

from app.frame.page import GameViews, PageSpec, lazily
from app.widgets.theme import Accent
from core.base.message import Msg

VIEWS = GameViews(
    accent=Accent(light="#8f5a00", dark="#f2bf4d"),
    icon="pirate",
    character_pane=lazily("app.games.hexgrid.character.pane:PiratePane"),
    character_creator=lazily("app.games.hexgrid.character.creator:PirateCreator"),
    creature_form=lazily("app.games.hexgrid.creature_form:OpponentForm"),
    scene_widget=lazily("app.games.hexgrid.chart.scene:SeaOrFight"),
    second_screen_widget=lazily("app.games.hexgrid.second_screen:MapOrChart"),
    pages=(
        PageSpec(
            "hex_grid",
            Msg("hexgrid.grid.title"),
            "hexagon-multiple",
            lazily("app.games.hexgrid.board.page:BoardPage"),
        ),
        PageSpec("map", Msg("hexgrid.map.page"), "map-outline", lazily("app.games.hexgrid.map.page:MapPage")),
        PageSpec(
            "chart",
            Msg("hexgrid.voyage.chart"),
            "compass-outline",
            lazily("app.games.hexgrid.chart.page:ChartPage"),
        ),
    ),
)
