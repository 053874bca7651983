"""A campaign's fights: how many come, from how far, and who is caught off guard."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import fmean

from core.base.message import Msg
from core.campaign.verbs import Trial
from core.content.creature import Creature, shipped_creatures
from core.content.world import Fight
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hero.character.sheet import Sheet
from core.games.hero.fight.course import bring_in, line_up
from core.games.hero.fight.fighter import side
from core.games.hero.fight.sizing import Match, match_of, pressure, scaled
from core.games.hero.scenes.trials import PERCEPTION, attempt, by_the_best
from core.games.hero.state import State
from core.tables.catalogue import find_creature

_METRES = {"close": 4, "near": 16, "far": 32}
# The pressure that gives the win rates in docs/campaigns.md.
_PRESSURE = {"easy": 0.58, "fair": 0.68, "hard": 0.8}
_AN_EDGE = 0.85
_FOR_A_PAIR = 0.88  # when one falls, half the party has
_WITH_LOCATIONS = 0.97  # one lucky blow decides more fights
_ALONE = 3  # a creature of this challenge is one of its kind
_LEADERS_SHARE = 0.45
_MOST_EXTRA, _MOST_FOES = 3, 9  # a larger crowd is only slower to play
_HEAD_START = 0.005  # taken off for each point that the heroes have spent, so that growing is felt
_FOLLOWER_SCALES, _LEADER_SCALES = (0.6, 1.5), (0.35, 2.2)


def begin(play: Play[State], fight: Fight, edge: int) -> None:
    def look_up(keys: Sequence[str]) -> list[Creature]:
        found = play.draw(
            "foes",
            lambda _, shelf: [one.as_json() for key in keys if (one := find_creature(shelf, "hero", key))],
        )
        return [Creature.checked(one) for one in found]

    leaders, kinds = look_up([fight.leader]), look_up(fight.foes)
    if not (leaders or kinds):
        kinds = [one for one in shipped_creatures("hero") if one.challenge == 1][:1]
    array(play, fight, [*leaders, *kinds], edge, led=bool(leaders))


def array(play: Play[State], fight: Fight, kinds: Sequence[Creature], edge: int, led: bool) -> None:
    state = play.state
    spent = fmean(one.earned - one.unspent for one in state.playing())
    wanted = _PRESSURE[fight.strength] * _AN_EDGE**edge * (1 - _HEAD_START * min(spent, 30))
    wanted *= _FOR_A_PAIR if len(state.playing()) <= 2 else 1
    wanted *= _WITH_LOCATIONS if state.switches.hit_locations else 1
    earlier = len(state.opponents)
    for creature, count in _band(state, kinds, wanted, led or (kinds[0].challenge or 0) >= _ALONE):
        bring_in(play, creature, count)
    first, *followers = list(state.opponents.values())[earlier:]
    if led and followers:
        first.leads = True
        play.log(Msg("hero.leads", name=first.noun), Tone.STORY)
    assert state.fight is not None
    begun = state.fight
    play.needs(lambda: state.fight is begun)
    line_up(play, begun, _METRES[fight.distance])
    if fight.surprised == "foes" or (fight.surprised == "party" and not _sees_it_coming(play)):
        for one in side(state, heroes=fight.surprised == "party"):
            one.footing.surprised = True
        play.log(
            Msg(f"hero.surprised.{fight.surprised}"), Tone.GOOD if fight.surprised == "foes" else Tone.BAD
        )


def _sees_it_coming(play: Play[State]) -> bool:
    trial = Trial(hero="", approach=PERCEPTION.id, difficulty="hard", what=Msg("hero.ambush"))
    return attempt(play, by_the_best(play.state, trial))


def _band(state: State, kinds: Sequence[Creature], wanted: float, led: bool) -> list[tuple[Creature, int]]:
    """As many as come nearest to the wanted pressure, made tougher or frailer for the rest."""
    leader: list[Creature] = []
    if led:
        share = _LEADERS_SHARE if kinds[1:] else 1
        leader, kinds = _fitted(state, [], [kinds[0]], wanted * share, _LEADER_SCALES), kinds[1:]
    if not kinds:
        return [(leader[0], 1)]
    ahead, matches = _matches(state, leader), _matches(state, kinds)
    most = min(len(state.playing()) + _MOST_EXTRA, _MOST_FOES) - len(leader)
    count = min(
        range(1, max(most, 1) + 1),
        key=lambda count: abs(pressure([*ahead, *islice(cycle(matches), count)]) ** 0.5 - wanted**0.5),
    )
    followers = _fitted(state, ahead, list(islice(cycle(kinds), count)), wanted, _FOLLOWER_SCALES)
    counts = Counter(one.id for one in followers)
    return [
        *((one, 1) for one in leader),
        *((one, counts[key]) for key, one in {c.id: c for c in followers}.items()),
    ]


def _matches(state: State, creatures: Sequence[Creature]) -> list[Match]:
    known = {
        key: match_of(Sheet.checked(one.stats), state) for key, one in {c.id: c for c in creatures}.items()
    }
    return [known[one.id] for one in creatures]


def _fitted(
    state: State,
    ahead: Sequence[Match],
    creatures: Sequence[Creature],
    wanted: float,
    within: tuple[float, float],
) -> list[Creature]:
    """Pressure grows as the square of the scale. A second pass mends what that leaves out."""
    ratio, fitted = 1.0, list(creatures)
    for _ in range(2):
        now = max(pressure([*ahead, *_matches(state, fitted)]), 0.001)
        ratio = min(max(ratio * (wanted / now) ** 0.5, within[0]), within[1])
        made = {key: _scaled(one, ratio, state) for key, one in {c.id: c for c in creatures}.items()}
        fitted = [made[one.id] for one in creatures]
    return fitted


def _scaled(creature: Creature, ratio: float, state: State) -> Creature:
    stats = scaled(Sheet.checked(creature.stats), ratio, state.switches).as_json()
    return creature.model_copy(update={"stats": stats, "challenge": (creature.challenge or 0) * ratio})
