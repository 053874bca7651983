"""Whole evenings played through the real rules, always taking the highlighted step."""

from dataclasses import dataclass
from random import Random
from statistics import fmean, median

from core.engine.endings import FightResult
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.engine.state import Status
from core.games import load_game
from core.games.hackd6.character.creation import random_character
from core.games.hackd6.content import FOLDER
from core.games.hackd6.state import SceneKind, State
from core.games.hackd6.switches import Difficulty, Switches


@dataclass(frozen=True)
class Report:
    """Rates are shares from 0 to 1."""

    evenings: int
    fights_per_evening: float
    wipe_rate: float  # of evenings: everyone was down
    median_fight_rounds: float
    mean_hp_lost_per_fight: float  # of the party's maximum, before any healing
    flight_rate: float  # of fights
    death_rate: float  # of characters, in an evening
    finale_drop_rate: float  # of finales that were fought: someone fell unconscious


def play_evening(
    party: int, level: int, difficulty: Difficulty, dice: Random
) -> tuple[AutoPlay[State], list[FightResult]]:
    """A usual evening with a new random party, up to and including End session. Also gives its finale."""
    state = State(switches=Switches(difficulty=difficulty))
    for _ in range(party):
        character = random_character(dice, level)
        character.id = state.new_id("c")
        state.characters[character.id] = character
    play = AutoPlay(load_game(FOLDER), state, dice, EmptyShelf())
    finale: list[FightResult] = []
    while state.session == 1 and (state.fight or state.playing()):
        fought = len(play.fights)
        play.take_highlighted()
        if state.scene and state.scene.kind is SceneKind.FINALE:
            finale += play.fights[fought:]
    return play, finale


def simulate(party: int, level: int, difficulty: Difficulty, evenings: int, seed: int) -> Report:
    dice = Random(f"{seed}/{party}/{level}")
    fights: list[FightResult] = []
    finales: list[FightResult] = []
    wipes = deaths = 0
    for _ in range(evenings):
        play, finale = play_evening(party, level, difficulty, dice)
        finales += finale
        fights += play.fights
        wipes += any(fight.everyone_down for fight in play.fights)
        deaths += sum(character.status is Status.DEAD for character in play.state.characters.values())
    return Report(
        evenings=evenings,
        fights_per_evening=len(fights) / evenings,
        wipe_rate=wipes / evenings,
        median_fight_rounds=median([fight.rounds for fight in fights] or [0]),
        mean_hp_lost_per_fight=fmean([fight.hp_lost for fight in fights] or [0]),
        flight_rate=fmean([fight.fled for fight in fights] or [0]),
        death_rate=deaths / (evenings * party),
        finale_drop_rate=fmean([fight.someone_dropped for fight in finales] or [0]),
    )
