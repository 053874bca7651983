"""Who acts when: the speed chart, or one action each a round."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.games.hero.fight.fighter import Fighter, everyone
from core.games.hero.state import State

LAST_SEGMENT = 12
_CHART = {
    1: (7,),
    2: (6, 12),
    3: (4, 8, 12),
    4: (3, 6, 9, 12),
    5: (3, 5, 8, 10, 12),
    6: (2, 4, 6, 8, 10, 12),
    7: (2, 4, 6, 7, 9, 11, 12),
    8: (2, 3, 5, 6, 8, 9, 11, 12),
    9: (2, 3, 4, 6, 7, 8, 10, 11, 12),
    10: (2, 3, 4, 5, 6, 8, 9, 10, 11, 12),
    11: tuple(range(2, 13)),
    12: tuple(range(1, 13)),
}


def segments(speed: int) -> tuple[int, ...]:
    return _CHART[min(max(speed, 1), LAST_SEGMENT)]


def phases(fighter: Fighter) -> tuple[int, ...]:
    """In simple order a round is segment 12 over and over."""
    return (LAST_SEGMENT,) if fighter.state.switches.simple_order else segments(fighter.value("SPD"))


def by_dexterity(state: State) -> list[Fighter]:
    """The living, in the order they act in a segment. The party wins ties."""
    return sorted((one for one in everyone(state) if not one.dead), key=lambda one: -one.value("DEX"))


def still_to_act(state: State) -> list[Fighter]:
    """In the present segment."""
    fight = state.fight
    assert fight is not None
    due = [one for one in everyone(state) if one.id not in fight.acted and fight.segment in phases(one)]
    return sorted(
        (one for one in due if one.able), key=lambda one: (one.footing.daunted > 0, -one.value("DEX"))
    )


@dataclass(frozen=True, slots=True)
class Phase:
    fighter: Fighter
    segment: int


def upcoming(state: State) -> Iterator[Phase]:
    """The phases after the present one, for a turn ahead, without those lost to aborting or surprise."""
    fight = state.fight
    if fight is None:
        return
    fighters = [(one, phases(one)) for one in by_dexterity(state) if one.able]
    spent = {one.id for one, _ in fighters if one.footing.aborted or one.footing.surprised}
    for step in range(LAST_SEGMENT + 1):
        segment = (fight.segment + step - 1) % LAST_SEGMENT + 1
        for one, own in fighters:
            if segment not in own or (step == 0 and one.id in fight.acted):
                continue
            if one.id in spent:
                spent.remove(one.id)
            else:
                yield Phase(one, segment)
