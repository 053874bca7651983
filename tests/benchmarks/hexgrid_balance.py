"""How crews of 2 to 6 fare in requested fights on the highlighted steps, from a new board to a full one.

uv run python -m tests.benchmarks.hexgrid_balance [FIGHTS] [PRESET] [DIFFICULTY]
"""

import sys
import time
from collections import defaultdict
from functools import cache
from random import Random
from statistics import mean, median

from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hexgrid.character.callings import callings, random_board
from core.games.hexgrid.character.gear import carry
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.requests import CREATURES, FightRequest, start_fight

STAGES = (25, 37, 49, 61)  # filled hexes
BOSSES = [key for key, creature in CREATURES.items() if creature.stats.get("phases")]
ORDINARY = [key for key in CREATURES if key not in BOSSES]
PLACES = {Goal.SINK: ["deck", "dock", "fort"], Goal.BOARD: ["deck"]}
ANYWHERE = ["deck", "hold", "dock", "tavern", "cave", "beach", "jungle", "fort"]


@cache
def board(calling, hexes, seed):
    return random_board(callings()[calling], hexes, 4, Random(seed))


def fight(seed, pirates, hexes, goal, preset="standard", difficulty="standard"):
    """A random crew against one or two random kinds, and one time in four a boss."""
    game, dice = load_game("hexgrid"), Random(seed)
    play = AutoPlay(game, game.new_state(), dice, EmptyShelf())
    play.state.switches = switches = game.presets[preset].model_copy(update={"difficulty": difficulty})
    for number, calling in enumerate((dice.sample(range(4), 4) * 2)[:pirates]):
        pirate = Character(
            id=f"c{number}", name=f"Pirate {number}", board=board(calling, hexes, dice.randrange(5))
        )
        play.state.characters[pirate.id] = pirate
        for item in callings()[calling].items:
            carry(pirate, item, switches)
    request = FightRequest(
        foes=dice.sample(ORDINARY, dice.choice((1, 2, 2))),
        boss=dice.choice(BOSSES) if dice.random() < 0.25 else None,
        objective=goal,
        place=dice.choice(PLACES.get(goal, ANYWHERE)),
    )
    start = time.process_time()
    start_fight(play, request)
    while not play.fights:
        play.take_highlighted()
    return request, play, time.process_time() - start


def cases(count):
    goals = list(Goal)
    return [(seed, 2 + seed % 5, STAGES[seed // 40 % 4], goals[seed % 8]) for seed in range(count)]


if __name__ == "__main__":
    groups, seconds = defaultdict(list), []
    for seed, pirates, hexes, goal in cases(int(sys.argv[1]) if sys.argv[1:] else 160):
        request, play, spent = fight(seed, pirates, hexes, goal, *sys.argv[2:])
        seconds.append(spent)
        for group in (
            "all",
            f"{pirates} pirates",
            f"{hexes} hexes",
            f"goal {goal}",
            f"boss {bool(request.boss)}",
        ):
            groups[group] += play.fights
    for group, results in sorted(groups.items()):
        print(
            f"{group}: won {mean(r.won for r in results):.0%} of {len(results)},",
            f"median {median(r.rounds for r in results)} rounds,",
            f"HP lost {mean(r.hp_lost for r in results):.0%}",
        )
    print(f"{mean(seconds):.2f} CPU-seconds a fight")
