"""How a fight would go, by playing it many times with the highlighted steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from statistics import fmean, median

from core.content.creature import Creature
from core.engine.actions import Call
from core.engine.documents import Documents
from core.engine.endings import FightResult
from core.engine.game import AnyGame
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.engine.snapshot import join

_MOST_STEPS = 3_000


@dataclass(frozen=True)
class Forecast:
    fights: int
    win_chance: Fraction
    median_rounds: float
    hp_lost: Fraction  # the mean share of the party's maximum

    @classmethod
    def of(cls, results: Sequence[FightResult]) -> "Forecast":
        return cls(
            len(results),
            # Whole percents: a sample supports no more.
            Fraction(round(100 * fmean(result.won for result in results)), 100),
            median(result.rounds for result in results),
            Fraction(round(100 * fmean(result.hp_lost for result in results)), 100),
        )


def trial_fights(
    game: AnyGame, documents: Documents, creature: Creature, count: int, dice: Random
) -> Iterator[FightResult]:
    """Each starts from the party as it stands. They go on without end, unless one stalls."""
    arrival = Call("add_creature", creature=creature.as_json(), count=count)
    while True:
        play = AutoPlay(game, join(game, documents), dice, EmptyShelf())
        play.run(arrival)
        for _ in range(_MOST_STEPS):
            if play.fights:
                break
            play.take_highlighted()
        if not play.fights:
            return
        yield play.fights[0]
