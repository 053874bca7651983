"""Hexgrid Pirates."""

from core.engine.actions import Actions
from core.engine.game import Game, TrayPreset
from core.games.hexgrid.character import actions as character
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.fight import (
    aid,
    attack,
    blast,
    corrections,
    drawing,
    ending,
    opponents,
    starting,
    turns,
)
from core.games.hexgrid.fight.card import creature_card
from core.games.hexgrid.fight.encounter import OpponentStats
from core.games.hexgrid.fight.overview import overview
from core.games.hexgrid.fight.steps import steps
from core.games.hexgrid.reference import reference
from core.games.hexgrid.state import State
from core.games.hexgrid.switches import PRESETS
from core.message import Msg

_RULES = (character, starting, turns, attack, blast, aid, opponents, ending, corrections, drawing)

GAME = Game(
    id="hexgrid",
    state=State,
    character=Character,
    presets=PRESETS,
    actions=Actions.joined(*(module.ACTIONS for module in _RULES)),
    steps=steps,
    overview=overview,
    creature_stats=OpponentStats,
    creature_card=creature_card,
    reference=reference,
    trays=[TrayPreset(Msg("hexgrid.fight.tray.experience"), "10d4")],
)
