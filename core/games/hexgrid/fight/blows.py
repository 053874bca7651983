"""The sum behind one figure's damage to another, and its odds."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from core.base.message import Msg
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.switches import Switches

SIDES = 6
MAX_DAMAGE = 200  # of one blow, before Absorb


@dataclass(frozen=True, slots=True, kw_only=True)
class Blow:
    attacker: Combatant
    ability: Ability
    target: Combatant
    switches: Switches
    base: int
    flanking: int
    fury: int
    inspired: int
    covered: bool

    @property
    def damage(self) -> int:
        return min(MAX_DAMAGE, self.base + self.flanking + self.fury + self.inspired)

    @property
    def absorbed(self) -> int:
        return min(self.damage, max(0, self.target.absorb - self.ability.pierce))

    @property
    def through(self) -> int:
        """The dice to roll; or the points, before cover."""
        return self.damage - self.absorbed

    @property
    def flat(self) -> bool:
        return self.switches.damage == "flat"

    @property
    def points(self) -> int:
        """Of flat damage."""
        return max(0, self.through - self.covered)

    @property
    def hit_on(self) -> int:
        return self.switches.hit_on + self.covered

    @property
    def shield_roll(self) -> int | None:
        """What the target must roll for cover, where that would change anything."""
        matters = self.through and not self.covered and not self.ability.ignores_cover
        return self.target.profile.cover_roll if matters else None

    @property
    def average(self) -> float:
        return self.points if self.flat else self.through * (SIDES + 1 - self.hit_on) / SIDES

    @property
    def knock_out(self) -> Fraction:
        if self.flat:
            return Fraction(self.points >= self.target.hp)
        dice, misses = self.through, self.hit_on - 1
        ways = (
            comb(dice, hits) * (SIDES - misses) ** hits * misses ** (dice - hits)
            for hits in range(self.target.hp, dice + 1)
        )
        return Fraction(sum(ways), SIDES**dice)

    @property
    def sum(self) -> Msg:
        terms = [Msg("hexgrid.fight.term.base", ability=self.ability.name, n=self.base)]
        if self.flanking:
            terms.append(Msg("hexgrid.fight.term.flanking", n=self.flanking))
        if self.fury:
            terms.append(Msg("hexgrid.fight.term.fury", n=self.fury))
        if self.inspired:
            terms.append(Msg("hexgrid.fight.term.inspired", n=self.inspired))
        if self.absorbed:
            terms.append(Msg("hexgrid.fight.term.absorb", n=self.absorbed))
        if self.covered and self.flat:
            terms.append(Msg("hexgrid.fight.term.cover"))
        if self.flat or not self.through:
            return Msg("hexgrid.fight.sum.flat", terms=terms, n=self.points)
        return Msg(
            "hexgrid.fight.sum.cover" if self.covered else "hexgrid.fight.sum.dice",
            terms=terms,
            n=self.through,
        )

    @property
    def odds(self) -> Msg:
        if self.through < self.target.hp:
            return Msg("hexgrid.fight.average", average=round(self.average, 1))
        return Msg("hexgrid.fight.odds", average=round(self.average, 1), chance=self.knock_out)


def blow(
    fight: Fight,
    attacker: Combatant,
    ability: Ability,
    target: Combatant,
    covered: bool = False,
    flankers: int | None = None,
    splash: bool = False,
) -> Blow:
    """`flankers` is None unless the target is adjacent; then it counts the attacker's fellow Flankers."""
    flanked = ability
    if flankers is not None and attacker.profile.flanker and target.crew != attacker.crew:
        abilities = fight.profile(attacker, attacker.profile.flanker * max(1, flankers)).abilities
        flanked = next((one for one in abilities if one.id == ability.id), ability)
    base, raised = (ability.splash, flanked.splash) if splash else (ability.amount, flanked.amount)
    return Blow(
        attacker=attacker,
        ability=ability,
        target=target,
        switches=fight.switches,
        base=base,
        flanking=max(0, raised - base),
        fury=attacker.fighter.fury if ability.melee and attacker.profile.juggernaut else 0,
        inspired=attacker.fighter.inspired,
        covered=covered and not ability.ignores_cover,
    )


def fellow_flankers(fight: Fight, attacker: Combatant) -> list[Combatant]:
    return [one for one in fight.standing(attacker.crew) if one is not attacker and one.profile.flanker]


def flankers_at(fight: Fight, attacker: Combatant, origin: Cell, target: Combatant) -> int | None:
    if not attacker.profile.flanker or fight.gap(origin, target) != 1:
        return None
    return sum(fight.gap(origin, ally) == 1 for ally in fellow_flankers(fight, attacker))
