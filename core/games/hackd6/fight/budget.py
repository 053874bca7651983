"""Picks enemies that suit the party: enough to hurt, and few enough to fall in a few rounds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from random import Random
from typing import Any, NamedTuple

from core.base.message import Refusal
from core.content.creature import HIDDEN, Creature, shipped_creatures
from core.engine.shelf import Shelf
from core.games.hackd6.content import CREATURES, FOLDER, PLACES, Being, CreatureStats, Habitat, lives_in
from core.games.hackd6.fight.enemy import THREAT_FROM, Numbers
from core.games.hackd6.fight.forecast import Forecast
from core.games.hackd6.state import State, Table
from core.games.hackd6.switches import Switches


class Menace(Enum):
    WEAK = auto()
    DANGEROUS = auto()
    ESCORT = auto()  # those who come with a leader
    STRANGER = auto()  # one being, whose numbers are borrowed
    WILD = auto()  # one animal
    THREAT = auto()  # one creature that is better avoided


# Shares of the party's maximum HP. docs/balance.md shows what they come to in play.
BUDGETS = {
    Menace.WEAK: 0.09,
    Menace.DANGEROUS: 0.20,
    Menace.ESCORT: 0.025,
    Menace.STRANGER: 0.08,
    Menace.WILD: 0.05,
}
DIFFICULTY = {"easy": 0.6, "standard": 1.0, "hard": 1.5}
EXTRA_ROUNDS = {"easy": -1, "standard": 0, "hard": 1}
SMALL_PARTY_BUDGET = 0.85  # two have nobody to spare
VETERAN_LEVEL = 5
VETERAN_BUDGET = 1.0
VETERAN_ROUNDS = 2.0
ESCORT_ROUNDS = 2.5
TOLERANCE = 0.25
FEWEST_KINDS = 8  # to pick from, so that a party at either end of the bestiary still meets a variety
AT_HOME_WEIGHT = 6
SLOG_WEIGHT, SLOG_ROUNDS = 0.2, 4.5


class _Kind(NamedTuple):
    """Creatures that a pick need not tell apart."""

    numbers: Numbers
    animal: bool
    threat: bool
    habitat: Habitat | None  # a user's own creature is at home everywhere


_Kinds = Mapping[_Kind, list[Creature]]


def _sorted_into_kinds(creatures: Iterable[Creature], switches: Switches, shipped: bool) -> _Kinds:
    kinds = defaultdict(list)
    for creature in creatures:
        with suppress(Refusal):
            stats = CreatureStats.checked(creature.stats)
            home = next((one for one in Habitat if lives_in(creature, one)), None) if shipped else None
            numbers = Numbers.of(creature.challenge, stats, switches)
            threat = (creature.challenge or 0) >= THREAT_FROM
            kinds[_Kind(numbers, stats.being is Being.ANIMAL, threat, home)].append(creature)
    return kinds


@cache
def _shipped_kinds(enemy_numbers: Any, enemy_hp: Any) -> _Kinds:
    switches = Switches(enemy_numbers=enemy_numbers, enemy_hp=enemy_hp)
    return _sorted_into_kinds(shipped_creatures(FOLDER), switches, shipped=True)


def experience(state: State) -> float:
    """From 0 at level 1 to 1 once the party has all its abilities."""
    levels = [min(character.level, VETERAN_LEVEL) - 1 for character in state.playing()]
    return sum(levels) / max(1, len(levels)) / (VETERAN_LEVEL - 1)


def budget(state: State, menace: Menace) -> float:
    share = BUDGETS[menace] * (SMALL_PARTY_BUDGET if len(state.playing()) <= 2 else 1)
    return share * DIFFICULTY[state.switches.difficulty] * (1 + VETERAN_BUDGET * experience(state))


def most_enemies(state: State, menace: Menace) -> int:
    party = len(state.playing())
    return {Menace.WEAK: party + 2, Menace.DANGEROUS: party + 2, Menace.ESCORT: party}.get(menace, 1)


def longest_fight(state: State, menace: Menace) -> float:
    """The rounds that a fight may take by the forecast, which knows few of the abilities that shorten it."""
    if menace is Menace.ESCORT:
        return ESCORT_ROUNDS
    rounds = 6 if menace is Menace.DANGEROUS else 5
    return rounds + VETERAN_ROUNDS * experience(state) + EXTRA_ROUNDS[state.switches.difficulty]


def _fits(kind: _Kind, menace: Menace) -> bool:
    return kind.threat == (menace is Menace.THREAT) and (kind.animal or menace is not Menace.WILD)


def _suitable(state: State, menace: Menace, kinds: list[_Kind]) -> list[tuple[_Kind, int, float]]:
    """Kinds, counts and rounds within a quarter of the budget, or else the nearest."""
    if menace is Menace.THREAT:
        return [(kind, 1, 0) for kind in kinds]
    forecast, wanted = Forecast(state), budget(state, menace)
    most, longest = most_enemies(state, menace), longest_fight(state, menace)
    gaps = [
        (abs(cost - wanted), kind, count, rounds)
        for kind in kinds
        for count, rounds, cost in forecast.groups(kind.numbers, most, longest)
        if cost > 0
    ]
    nearest = {kind: gap for gap, kind, *_ in sorted(gaps, key=lambda one: -one[0])}
    closest = sorted(nearest.values())[:FEWEST_KINDS] or [0]
    allowed = max(wanted * TOLERANCE, closest[0], min(closest[-1], wanted * 2 * TOLERANCE))
    return [(kind, count, rounds) for gap, kind, count, rounds in gaps if gap <= allowed]


def _appeal(kind: _Kind, rounds: float, here: Habitat | None) -> float:
    """At the same cost, a short sharp fight with the locals beats chipping away at armour."""
    slog = not kind.threat and (kind.numbers.armour or rounds > SLOG_ROUNDS)
    return (AT_HOME_WEIGHT if kind.habitat in (here, None) else 1) * (SLOG_WEIGHT if slog else 1)


def _pick(state: State, menace: Menace, dice: Random, shelf: Shelf) -> tuple[Creature, int]:
    switches, met = state.switches, set(state.evening.met if state.evening else ())
    kinds = dict(_shipped_kinds(switches.enemy_numbers, switches.enemy_hp))
    if state.own_creatures:
        # Its module brings in the dice grammar, which most evenings never need.
        from core.common.encounters import own_creatures

        kinds |= _sorted_into_kinds(own_creatures(shelf, FOLDER), switches, shipped=False)
    if hidden := shelf.ids(HIDDEN):
        shown = {
            kind: [one for one in creatures if one.id not in hidden] for kind, creatures in kinds.items()
        }
        # With none left of the sort that is needed, a hidden one is better than no scene.
        if any(creatures and _fits(kind, menace) for kind, creatures in shown.items()):
            kinds = shown
    kinds = {kind: creatures for kind, creatures in kinds.items() if creatures and _fits(kind, menace)}
    unmet = [
        kind
        for kind, creatures in kinds.items()
        if len(creatures) > len(met) or not met.issuperset([one.id for one in creatures])
    ]
    choices = _suitable(state, menace, unmet) or _suitable(state, menace, list(kinds))
    if not choices:
        # The party is out of all proportion, so it gets the mildest there is.
        choices = [(min(kinds, key=lambda kind: kind.numbers[:5]), 1, 0)]
    here = PLACES[state.mission.place].habitat if state.mission else None
    weights = [_appeal(kind, rounds, here) for kind, _, rounds in choices]
    kind, count, _ = dice.choices(choices, weights)[0]
    return dice.choice([one for one in kinds[kind] if one.id not in met] or kinds[kind]), count


def draw_enemies(play: Table, menace: Menace) -> tuple[Creature, int]:
    """A creature and how many of it."""
    state = play.state

    def make(dice: Random, shelf: Shelf) -> list[Any]:
        creature, count = _pick(state, menace, dice, shelf)
        return [creature.id if CREATURES.get(creature.id) is creature else creature.as_json(), count]

    drawn, count = play.draw("enemies", make)
    creature = CREATURES[drawn] if isinstance(drawn, str) else Creature.checked(drawn)
    if state.evening and creature.id not in state.evening.met:
        state.evening.met.append(creature.id)
    return creature, count
