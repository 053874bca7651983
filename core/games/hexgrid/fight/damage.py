"""Rolls one blow: the shield's die if it matters, then the damage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from core.base.message import Msg
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.roll import Roll, Rolled, Selections, Selector
from core.games.hexgrid.fight.blows import SIDES, Blow
from core.games.hexgrid.fight.field import Fight, while_fighting
from core.games.hexgrid.fight.harm import land, well
from core.games.hexgrid.state import State


@dataclass(frozen=True)
class Offer:
    """A blow as the table sees it before the first die, with what may still be changed."""

    blow: Blow
    selectors: Sequence[Selector] = ()
    lines: Sequence[Msg] = ()


def deal(
    play: Play[State],
    offer: Callable[[Selections], Offer],
    commit: Callable[[], None] = lambda: None,
) -> None:
    """`commit` is called when the last offer can no longer be changed."""
    offers = []

    def first_roll(selections: Selections) -> Roll:
        latest = offer(selections)
        offers.append(latest)
        return _shield_roll(latest) if latest.blow.shield_roll else _damage_roll(latest)

    rolled = play.roll(first_roll)
    blow = offers[-1].blow
    attacker, target, settled = blow.attacker.id, blow.target.id, False
    play.needs(
        while_fighting(play.state, lambda now: settled or (attacker in now.combatants and now.stands(target)))
    )
    commit()
    if rolled.roll.succeeds is not None:
        outcome = "blocks" if rolled.success else "fails"
        told = Msg(f"hexgrid.fight.{_guard(blow)}.{outcome}", name=blow.target.name)
        play.log(told, well(blow.target) if rolled.success else Tone.PLAIN, dice=rolled.dice)
        blow = replace(blow, covered=rolled.success)
        rolled = play.roll(lambda _: _damage_roll(Offer(_renewed(play.state, blow))))
    settled = True
    blow = _renewed(play.state, blow)
    land(play, blow, _damage(blow, rolled), rolled.dice)


def _renewed(state: State, blow: Blow) -> Blow:
    return replace(blow, target=Fight(state)[blow.target.id])


def _damage(blow: Blow, rolled: Rolled) -> int:
    return blow.points if blow.flat else rolled.total


def _guard(blow: Blow) -> str:
    return "shield" if blow.target.profile.shield else "dodge"


def _shield_roll(offer: Offer) -> Roll:
    blow = offer.blow
    face = blow.shield_roll or SIDES
    return Roll(
        key="blow",
        title=Msg(
            f"hexgrid.fight.{_guard(blow)}.roll", name=blow.attacker.name, target=blow.target.name, face=face
        ),
        lines=[blow.sum, *offer.lines],
        hint=Msg("hexgrid.fight.roll.cover_hint"),
        actor=blow.target.id if blow.target.crew else blow.attacker.id,
        succeeds=range(face, SIDES + 1),
        unwelcome=not blow.target.crew,
        by_app=blow.target.by_app and not offer.selectors,
        selectors=offer.selectors,
    )


def _damage_roll(offer: Offer) -> Roll:
    blow = offer.blow
    dice = 0 if blow.flat else blow.through
    who, whom = blow.attacker.name, blow.target.name
    return Roll(
        key="blow",
        title=(
            Msg("hexgrid.fight.roll.dice", name=who, target=whom, n=dice, face=blow.hit_on)
            if dice
            else Msg("hexgrid.fight.roll.flat", name=who, target=whom, n=blow.points)
        ),
        lines=[blow.sum, *([blow.odds] if dice else []), *offer.lines],
        actor=blow.attacker.id,
        dice=(SIDES,) * dice,
        hit_on=blow.hit_on,
        by_total=dice > 1,  # a single number for a single die is its face
        by_app=(blow.attacker.by_app or not dice) and not offer.selectors,
        selectors=offer.selectors,
    )
