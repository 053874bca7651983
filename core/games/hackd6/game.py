"""HackD6, as one value."""

from core.engine.actions import Actions
from core.engine.game import Game, TrayPreset
from core.games.hackd6 import belongings, declaring, evening, growth, healing, mission, sheet, turns
from core.games.hackd6.card import creature_card
from core.games.hackd6.character import Character
from core.games.hackd6.content import FOLDER, CreatureStats
from core.games.hackd6.fight import attack, course, defence, powers
from core.games.hackd6.overview import overview
from core.games.hackd6.reference import reference
from core.games.hackd6.scenes import finds, market, obstacles, opening, standoffs
from core.games.hackd6.state import State
from core.games.hackd6.steps import steps
from core.games.hackd6.switches import PRESETS
from core.message import Msg

_RULES = (
    *(belongings, declaring, evening, growth, healing, mission, sheet, turns),
    *(attack, course, defence, powers),
    *(finds, market, obstacles, opening, standoffs),
)

GAME = Game(
    id=FOLDER,
    state=State,
    character=Character,
    presets=PRESETS,
    actions=Actions.joined(*(module.ACTIONS for module in _RULES)),
    steps=steps,
    overview=overview,
    creature_stats=CreatureStats,
    creature_card=creature_card,
    reference=reference,
    trays=[
        TrayPreset(Msg("hackd6.tray.test"), "d6", lower_is_better=True),
        TrayPreset(Msg("hackd6.tray.value"), "5*d6"),
    ],
)
