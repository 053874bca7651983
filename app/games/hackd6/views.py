"""What HackD6 adds to the window."""

from app.frame.page import GameViews, lazily
from app.widgets.theme import Accent

VIEWS = GameViews(
    accent=Accent(light="#0b7079", dark="#4fd1cf"),
    icon="rocket-launch",
    character_pane=lazily("app.games.hackd6.character.pane:SheetPane"),
    character_creator=lazily("app.games.hackd6.character.creator:Creator"),
    creature_form=lazily("app.games.hackd6.creature_form:StatsForm"),
)
