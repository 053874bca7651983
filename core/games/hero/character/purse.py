"""The party's silver. Each carries their own, and they pay for one another."""

from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hero.content import MAX_MONEY
from core.games.hero.state import Character, State

ACTIONS = Actions()


def funds(state: State) -> int:
    return sum(one.money for one in state.playing())


def share_out(state: State, silver: int) -> None:
    """Evenly, with the odd coins to the poorest."""
    heroes = sorted(state.playing(), key=lambda one: one.money)
    for place, hero in enumerate(heroes):
        hero.money = min(hero.money + (silver + len(heroes) - 1 - place) // len(heroes), MAX_MONEY)


def pay(state: State, silver: int, buyer: Character | None = None) -> int:
    """As much of it as there is: a buyer's own first, then evenly. Gives what was paid."""
    owed = paid = min(silver, funds(state))
    if buyer:
        own = min(buyer.money, owed)
        buyer.money, owed = buyer.money - own, owed - own
    heroes = sorted(state.playing(), key=lambda one: one.money)
    for place, hero in enumerate(heroes):
        part = min(hero.money, owed // (len(heroes) - place))
        hero.money, owed = hero.money - part, owed - part
    return paid


@ACTIONS.correction
def set_purse(play: Play[State], value: int) -> None:
    change = value - funds(play.state)
    if change > 0:
        share_out(play.state, change)
    else:
        pay(play.state, -change)
