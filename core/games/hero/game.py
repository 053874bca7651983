"""Hero System, as one value."""

from dataclasses import replace

from core.base.message import Msg
from core.campaign.layer import campaign
from core.dice.damage import Damage
from core.dice.rolling import Result
from core.engine.actions import Actions
from core.engine.game import Game, ImportedCharacter, TrayPreset
from core.games.hero.character import editing, growth, purse, skills
from core.games.hero.character.sheet import Sheet
from core.games.hero.fight import (
    attacking,
    corrections,
    defending,
    grappling,
    morale,
    moving,
    opponents,
    phases,
    spells,
)
from core.games.hero.fight import course as scenes
from core.games.hero.fight.card import creature_card
from core.games.hero.overview import menu, overview
from core.games.hero.reference import reference
from core.games.hero.scenes import camp, journey, market, wayside
from core.games.hero.scenes.verbs import HeroVerbs
from core.games.hero.state import Character, State
from core.games.hero.steps import steps
from core.games.hero.switches import PRESETS

_RULES = (
    attacking,
    camp,
    corrections,
    defending,
    editing,
    grappling,
    growth,
    journey,
    market,
    morale,
    moving,
    opponents,
    phases,
    purse,
    scenes,
    skills,
    spells,
    wayside,
)


def _read_character(data: bytes) -> ImportedCharacter | None:
    from core.games.hero.character.hdc.reader import read_character

    return read_character(data)


def _read_tray(state: State, rolled: Result) -> Result:
    root = rolled.formula.root
    if isinstance(root, Damage) and root.killing and state.switches.multiplier_at_least_one:
        return replace(rolled, stun=max(rolled.stun or 0, rolled.total))
    return rolled


GAME = Game(
    id="hero",
    state=State,
    character=Character,
    presets=PRESETS,
    actions=Actions.joined(*(module.ACTIONS for module in _RULES)),
    steps=steps,
    overview=overview,
    corrections=menu,
    in_fight=lambda state: state.fight is not None,
    wind_down=journey.wind_down,
    creature_stats=Sheet,
    creature_card=creature_card,
    reference=reference,
    trays=[
        TrayPreset(Msg("hero.tray.skill"), "11-", lower_is_better=True),
        TrayPreset(Msg("hero.tray.normal"), "4d6N"),
        TrayPreset(Msg("hero.tray.killing"), "2d6K"),
    ],
    read_character=_read_character,
    layers=[campaign(HeroVerbs())],
    read_tray=_read_tray,
)
