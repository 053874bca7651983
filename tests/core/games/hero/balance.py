"""How the ready-made party fares on each row of the encounter table, by the highlighted steps alone.

uv run python -m tests.core.games.hero.balance FIGHTS_A_ROW [ROW ...]
"""

import sys
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from core.content.creature import shipped_creatures
from core.content.table import shipped_tables
from core.dice.rolling import roll
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hero.fight.fighter import side


class Trial(NamedTuple):
    won: bool
    someone_fell: bool
    someone_died: bool
    turns: int


def fighting_rows():
    return [row for row in shipped_tables("hero")[0].rows if row.creatures]


def trial(row, dice):
    game, bestiary = load_game("hero"), {one.id: one for one in shipped_creatures("hero")}
    play = AutoPlay(game, game.new_state(), dice, EmptyShelf())
    play.run(Call("ready_made"))
    heroes, fell = side(play.state, heroes=True), False
    for one in row.creatures:
        creature = bestiary[one.creature].as_json()
        play.run(Call("add_creature", creature=creature, count=roll(one.count, dice).total))
    while not play.fights:
        play.take_highlighted()
        fell = fell or not all(one.conscious for one in heroes)
    return Trial(play.fights[0].won, fell, any(one.dead for one in heroes), play.fights[0].rounds)


def summary(trials):
    won, fell, died, turns = zip(*trials, strict=True)
    return (
        f"{len(trials)} fights: won {fmean(won):.0%}, someone fell {fmean(fell):.0%}, "
        f"someone died {fmean(died):.0%}, median turns {median(turns):g}"
    )


if __name__ == "__main__":
    fights, *wanted = map(int, sys.argv[1:])
    played = []
    for row in fighting_rows():
        if row.min in wanted or not wanted:
            dice = Random(row.min)
            played += [trial(row, dice) for _ in range(fights)]
            print(row.min, row.creatures[0].creature, summary(played[-fights:]), flush=True)
    print(summary(played))
