from app.frame.page import GameViews, lazily
from app.widgets.theme import Accent

VIEWS = GameViews(
    accent=Accent(light="#5546c4", dark="#a9a0ff"),
    icon="sword-cross",
    character_pane=lazily("app.games.hero.character.pane:SheetPane"),
    character_creator=lazily("app.games.hero.character.creator:Creator"),
    creature_form=lazily("app.games.hero.creature_form:StatsForm"),
    scene_widget=lazily("app.games.hero.speed_chart:SpeedChart"),
)
