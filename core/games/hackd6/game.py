"""HackD6, as one value."""

from core.base.message import Msg
from core.campaign.layer import campaign
from core.engine.actions import Actions
from core.engine.game import Game, TrayPreset
from core.games.hackd6.character import belongings, growth, healing
from core.games.hackd6.character import corrections as sheet
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import FOLDER, CreatureStats
from core.games.hackd6.fight import attack, course, defence, morale, powers, tricks, turns
from core.games.hackd6.fight.card import creature_card
from core.games.hackd6.overview import menu, overview
from core.games.hackd6.reference import reference
from core.games.hackd6.scenes import (
    declaring,
    evening,
    farewell,
    finds,
    market,
    mission,
    obstacles,
    opening,
    standoffs,
)
from core.games.hackd6.scenes.verbs import HackD6Verbs
from core.games.hackd6.state import State
from core.games.hackd6.steps import steps
from core.games.hackd6.switches import PRESETS

_RULES = (
    *(belongings, declaring, evening, farewell, growth, healing, mission, sheet, turns),
    *(attack, course, defence, morale, powers, tricks),
    *(finds, market, obstacles, opening, standoffs),
)

GAME = Game(
    id=FOLDER,
    state=State,
    character=Character,
    presets=PRESETS,
    actions=Actions.joined(*(module.ACTIONS for module in _RULES)),
    layers=[campaign(HackD6Verbs())],
    steps=steps,
    overview=overview,
    corrections=menu,
    in_fight=lambda state: state.fight is not None,
    wind_down=evening.wind_down,
    creature_stats=CreatureStats,
    creature_card=creature_card,
    reference=reference,
    trays=[
        TrayPreset(Msg("hackd6.tray.test"), "d6", lower_is_better=True),
        TrayPreset(Msg("hackd6.tray.value"), "5*d6"),
    ],
)
