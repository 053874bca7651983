"""Hero System, as one value."""

from core.content.reference import shipped_rules
from core.engine.actions import Actions
from core.engine.game import Game, ImportedCharacter, TrayPreset
from core.games.hero import (
    attacking,
    corrections,
    defending,
    grappling,
    journey,
    moving,
    opponents,
    phases,
    scenes,
    skills,
    spells,
)
from core.games.hero.card import creature_card
from core.games.hero.overview import overview
from core.games.hero.sheet import Sheet
from core.games.hero.state import Character, State
from core.games.hero.steps import steps
from core.games.hero.switches import PRESETS
from core.message import Msg

_RULES = (
    attacking,
    corrections,
    defending,
    grappling,
    journey,
    moving,
    opponents,
    phases,
    scenes,
    skills,
    spells,
)


def _read_character(data: bytes) -> ImportedCharacter | None:
    from core.games.hero.hdc.reader import read_character

    return read_character(data)


GAME = Game(
    id="hero",
    state=State,
    character=Character,
    presets=PRESETS,
    actions=Actions.joined(*(module.ACTIONS for module in _RULES)),
    steps=steps,
    overview=overview,
    creature_stats=Sheet,
    creature_card=creature_card,
    reference=lambda: shipped_rules("hero"),
    trays=[
        TrayPreset(Msg("hero.tray.skill"), "11-", lower_is_better=True),
        TrayPreset(Msg("hero.tray.normal"), "4d6N"),
        TrayPreset(Msg("hero.tray.killing"), "2d6K"),
    ],
    read_character=_read_character,
    least_stun_multiplier=lambda state: int(state.switches.multiplier_at_least_one),
)
