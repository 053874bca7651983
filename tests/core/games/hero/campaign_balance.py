"""How parties of 2 to 6 fare in a campaign's fights, under each preset, by the highlighted steps alone.

uv run python -m tests.core.games.hero.campaign_balance FIGHTS_A_CELL [easy|fair|hard ...]
"""

import sys
from random import Random
from statistics import fmean, median

from core.campaign.verbs import verbs_of
from core.content.world import Fight
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hero.fight.fighter import side
from core.games.hero.switches import PRESETS
from tests.core.games.hero.balance import Trial, fighting_rows

SIZES = range(2, 7)


def bands():
    """The road table's company, and the Walker's."""
    rows = [[one.creature for one in row.creatures] for row in fighting_rows()]
    return [*rows, ["hero.walker", "hero.restless_bones"]]


def trial(preset, size, foes, strength, dice):
    game = load_game("hero")
    play, verbs = AutoPlay(game, game.new_state(), dice, EmptyShelf()), verbs_of(game)
    play.state.switches = PRESETS[preset].model_copy()
    verbs.muster(play, size)
    heroes = side(play.state, heroes=True)
    verbs.fight(play, Fight(foes=foes, strength=strength, distance=dice.choice(["close", "near", "far"])), 0)
    while not play.fights or verbs.busy(play.state):
        play.take_highlighted()
    result = play.fights[0]
    return Trial(result.won, result.someone_dropped, any(one.dead for one in heroes), result.rounds)


def summary(trials):
    won, _, died, turns = zip(*trials, strict=True)
    return f"won {fmean(won):.0%}, a death {fmean(died):.0%}, turns {median(turns):g}"


if __name__ == "__main__":
    count, strengths = int(sys.argv[1]), sys.argv[2:] or ["fair"]
    for strength in strengths:
        for preset in PRESETS:
            for size in SIZES:
                dice = Random(size)
                played = [
                    trial(preset, size, bands()[n % len(bands())], strength, dice) for n in range(count)
                ]
                print(strength, preset, size, summary(played), flush=True)
