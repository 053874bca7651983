"""A story test: two dice and a stat from the board, against a number that rises with each act."""

from collections.abc import Iterator
from fractions import Fraction

from core.base.message import Msg, Value
from core.campaign.verbs import Trial
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.roll import Roll
from core.games.hexgrid.character.resolve import loadout_of
from core.games.hexgrid.character.stats import SECONDARY, Stat
from core.games.hexgrid.scenes.voyage.ship import act_of
from core.games.hexgrid.state import State

TARGETS = {"easy": 6, "fair": 8, "hard": 10}  # in the first act
PER_STEP = 2
PRIMARY_POINTS = 3  # to a bonus of one: those stats run far higher, and have their use in fights
_SURE_FAILURE, _SURE_SUCCESS = 2, 12
_STATS = {
    "force": Stat.MIGHT,
    "agility": Stat.QUICKNESS,
    "sneak": Stat.QUICKNESS,
    "endure": Stat.HEALTH,
    "steer": Stat.PERCEPTION,
    "notice": Stat.PERCEPTION,
    "tinker": Stat.INTELLIGENCE,
    "know": Stat.INTELLIGENCE,
    "persuade": Stat.CHARISMA,
    "deceive": Stat.CHARISMA,
    **{stat.value: stat for stat in Stat},
}


def stat_for(approach: str) -> Stat:
    return _STATS.get(approach, Stat.LUCK)


def _bonuses(state: State, trial: Trial) -> Iterator[tuple[Value, int]]:
    stat = stat_for(trial.approach)
    total = loadout_of(state.character(trial.hero), state.switches).totals[stat]
    if stat in SECONDARY:
        yield stat.label, total
    else:
        yield Msg("hexgrid.voyage.test.third", stat=stat.label), total // PRIMARY_POINTS
    yield from ((why, PER_STEP * steps) for why, steps in trial.modifiers)


def _roll(state: State, trial: Trial) -> Roll:
    bonuses, target = list(_bonuses(state, trial)), TARGETS[trial.difficulty] + act_of(state) - 1
    least = max(_SURE_FAILURE + 1, min(_SURE_SUCCESS, target - sum(bonus for _, bonus in bonuses)))
    terms = [Msg("hexgrid.voyage.test.term", why=why, bonus=bonus) for why, bonus in bonuses]
    return Roll(
        key="story",
        title=Msg("hexgrid.voyage.test.title", name=state.character(trial.hero).noun, what=trial.what),
        lines=[Msg("hexgrid.voyage.test.sum", terms=terms, target=target, least=least)],
        actor=trial.hero,
        dice=(6, 6),
        succeeds=range(least, _SURE_SUCCESS + 1),
        lower_is_better=False,
        by_total=True,
    )


def chance(state: State, trial: Trial) -> Fraction:
    return _roll(state, trial).chance or Fraction(0)


def attempt(play: Play[State], trial: Trial) -> bool:
    rolled = play.roll(lambda _: _roll(play.state, trial))
    told = Msg(
        "hexgrid.voyage.test.passed" if rolled.success else "hexgrid.voyage.test.failed",
        name=play.state.character(trial.hero).noun,
        stat=stat_for(trial.approach).label,
    )
    play.log(told, Tone.GOOD if rolled.success else Tone.BAD, dice=rolled.dice)
    return rolled.success
