"""A Hexgrid party."""

from pydantic import Field

from core.base.message import Text
from core.campaign.state import CampaignState
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.fight.encounter import Encounter, Opponent
from core.games.hexgrid.fight.maps import BattleMap
from core.games.hexgrid.scenes.voyage.model import Voyage
from core.games.hexgrid.switches import Switches


class State(CampaignState[Character, Switches]):
    encounter: Encounter | None = None
    opponents: dict[str, Opponent] = Field(default_factory=dict)  # the kinds in this encounter
    battle_map: BattleMap | None = None
    map_chosen: bool = False  # by the table, so the next encounter does not bring its own
    story: Text = Text()  # how the encounter began, or what came of the last one
    encounters: int = 0  # in this game session
    voyage: Voyage | None = None  # the campaign's
