"""Hexgrid Pirates."""

from core.base.message import Msg
from core.campaign.layer import campaign
from core.engine.actions import Actions
from core.engine.game import Game, TrayPreset
from core.games.hexgrid.character import actions as character
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.fight import aid, attack, blast, corrections, drawing, handling, opponents, turns
from core.games.hexgrid.fight.card import creature_card
from core.games.hexgrid.fight.encounter import OpponentStats
from core.games.hexgrid.overview import menu, overview
from core.games.hexgrid.reference import reference
from core.games.hexgrid.scenes import ending, starting
from core.games.hexgrid.scenes.voyage.layer import VOYAGE
from core.games.hexgrid.scenes.voyage.verbs import HexgridVerbs
from core.games.hexgrid.state import State
from core.games.hexgrid.steps import steps
from core.games.hexgrid.switches import PRESETS

_RULES = (character, starting, turns, attack, blast, aid, handling, opponents, ending, corrections, drawing)

GAME = Game(
    id="hexgrid",
    state=State,
    character=Character,
    presets=PRESETS,
    actions=Actions.joined(*(module.ACTIONS for module in _RULES)),
    layers=[campaign(HexgridVerbs()), VOYAGE],
    steps=steps,
    overview=overview,
    corrections=menu,
    in_fight=lambda state: state.encounter is not None,
    wind_down=ending.wind_down,
    creature_stats=OpponentStats,
    creature_card=creature_card,
    reference=reference,
    trays=[TrayPreset(Msg("hexgrid.fight.tray.experience"), "10d4")],
)
