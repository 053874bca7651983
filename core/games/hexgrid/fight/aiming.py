"""From where an ability reaches whom."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.base.message import Msg
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.fight.blows import Blow, blow, flankers_at
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.geometry.ground import Exposure, Ground, footprint
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.readiness import reach


@dataclass(frozen=True, slots=True)
class Spot:
    """Where to act from. With no map it has no cell, and everybody is within reach."""

    cell: Cell | None = None
    cost: int = 0
    covered: bool = False  # the target, from there
    distance: int | None = None


@lru_cache(maxsize=8)
def _known_exposures(_ground: Ground, _bystanders: frozenset[Cell]) -> dict[tuple[Cell, Cell], Exposure]:
    """Filled as lines are drawn. The advice, the question and the map all draw the same ones."""
    return {}


class Aim:
    """The actor's view of the field as it stands, with what has been worked out so far."""

    def __init__(self, fight: Fight, actor: Combatant, tether: Collection[Cell] | None = None) -> None:
        """With a tether, it moves only to those cells."""
        self.fight = fight
        self.actor = actor
        self._tether = tether

    @cached_property
    def reachable(self) -> dict[Cell, int]:
        """The cheapest first, unless it stands in fire."""
        fires, tether = self.fires, self._tether
        cells = self.fight.reachable(self.actor).items()
        allowed = [(cell, cost) for cell, cost in cells if tether is None or not cost or cell in tether]
        return dict(sorted(allowed, key=lambda item: (item[0] in fires, item[1])))

    @cached_property
    def fires(self) -> set[Cell]:
        return self.fight.fires()

    @cached_property
    def enemy_cells(self) -> list[Cell]:
        return [cell for enemy in self.fight.enemies(self.actor) for cell in enemy.cells]

    @cached_property
    def routes(self) -> Mapping[Cell, int]:
        return self.fight.routes(self.actor)

    @cached_property
    def bystanders(self) -> dict[Cell, Combatant]:
        return {cell: one for cell, one in self.fight.occupied().items() if one is not self.actor}

    @cached_property
    def _stride(self) -> int:
        """The most range that its move can make up."""
        assert self.fight.ground is not None
        distance, here = self.fight.ground.tiling.distance, self.actor.cell
        return max(distance(here, cell) for cell in self.reachable)

    def facing(self, origin: Cell, target: Combatant) -> tuple[Cell, Cell]:
        """The nearest two cells of the actor, if it stood at the origin, and of the target."""
        if self.actor.size == target.size == 1:
            return origin, target.cell
        assert self.fight.ground is not None
        distance = self.fight.ground.tiling.distance
        pairs = ((own, its) for own in footprint(origin, self.actor.size) for its in target.cells)
        return min(pairs, key=lambda pair: distance(*pair))

    def distance(self, target: Combatant) -> int:
        assert self.fight.ground is not None
        return self.fight.ground.tiling.distance(*self.facing(self.actor.cell, target))

    @cached_property
    def _exposures(self) -> dict[tuple[Cell, Cell], Exposure]:
        assert self.fight.ground is not None
        return _known_exposures(self.fight.ground, frozenset(self.bystanders))

    def exposure(self, origin: Cell, target: Cell) -> Exposure:
        assert self.fight.ground is not None
        if (origin, target) not in self._exposures:
            self._exposures[origin, target] = self.fight.ground.exposure(origin, target, self.bystanders)
        return self._exposures[origin, target]

    def spot(self, ability: Ability, target: Combatant, may_move: bool = True) -> Spot | None:
        """The nearest of the best places to use an ability on one figure."""
        ground = self.fight.ground
        if ground is None:
            return Spot(covered=target.fighter.in_cover and ability.range > 1)
        if target is self.actor or ability.effect is Effect.REVIVE:
            return Spot(self.actor.cell, distance=0)
        farthest = reach(self.actor, ability)
        if self.distance(target) > farthest + (self._stride if may_move else 0):
            return None
        cover_matters = ability.effect is Effect.DAMAGE and not ability.ignores_cover
        best, least = None, None
        for cell, cost in self.reachable.items() if may_move else [(self.actor.cell, 0)]:
            here, there = self.facing(cell, target)
            distance = ground.tiling.distance(here, there)
            if distance > farthest or (exposure := self.exposure(here, there)) is Exposure.BLOCKED:
                continue
            covered = cover_matters and exposure is Exposure.COVER and cell not in ground.rigging
            drawbacks = max(0, distance - ability.range), covered
            if least is None or drawbacks < least:
                best, least = Spot(cell, cost, covered, distance), drawbacks
            if not any(least):
                break
        return best

    def why_unreached(self, ability: Ability, target: Combatant) -> Msg:
        distance = self.distance(target)
        if distance <= reach(self.actor, ability):
            return Msg("hexgrid.fight.why.wall")
        return Msg("hexgrid.fight.why.range", distance=distance, range=reach(self.actor, ability))

    def blow(self, ability: Ability, target: Combatant, spot: Spot) -> Blow:
        if spot.cell is None:
            flankers = 0 if ability.range == 1 else None
        else:
            flankers = flankers_at(self.fight, self.actor, spot.cell, target)
        return blow(self.fight, self.actor, ability, target, spot.covered, flankers)

    def marks(self, ability: Ability, origin: Cell) -> list[Cell]:
        """The cells that an area can be aimed at."""
        ground = self.fight.ground
        assert ground is not None
        if ability.area is Area.CONE:
            return [ahead for ahead in ground.tiling.beside(origin) if ground.cone(origin, ahead)]
        return ground.within(origin, reach(self.actor, ability)) if ability.area is Area.CROSS else [origin]

    def area(self, ability: Ability, origin: Cell, mark: Cell) -> list[Cell]:
        ground = self.fight.ground
        assert ground is not None
        if ability.area is Area.CONE:
            return ground.cone(origin, mark)
        if ability.area is Area.CROSS:
            return ground.cross(mark)
        body = footprint(origin, self.actor.size)
        return list(dict.fromkeys(cell for part in body for cell in ground.within(part, ability.range)))

    def caught(self, ability: Ability, origin: Cell, mark: Cell) -> list[Blow]:
        """A cone and a cross spare nobody; a sweep spares friends."""
        blows: dict[str, Blow] = {}
        for cell in self.area(ability, origin, mark):
            target = self.actor if cell == origin else self.bystanders.get(cell)
            if target is None or target.id in blows:
                continue
            if ability.area is not Area.AROUND or target.crew != self.actor.crew:
                line = (origin, cell) if target is self.actor else self.facing(origin, target)
                covered = not ability.ignores_cover and self.exposure(*line) is not Exposure.OPEN
                flankers = flankers_at(self.fight, self.actor, origin, target)
                splash = ability.area is Area.CROSS and cell != mark
                blows[target.id] = blow(self.fight, self.actor, ability, target, covered, flankers, splash)
        return list(blows.values())

    def patients(self, ability: Ability) -> list[Combatant]:
        """Whom a helpful ability may be meant for, wherever they are."""
        if ability.area is Area.SELF:
            return [self.actor]
        if ability.effect is Effect.REVIVE:
            friends = (one for one in self.fight.combatants.values() if one.crew == self.actor.crew)
            return [one for one in friends if one.fighter.down]
        return self.fight.standing(self.actor.crew)

    def around(self, ability: Ability) -> list[Combatant]:
        """The friends that a helpful sweep reaches from here."""
        if self.fight.ground is None:
            return self.patients(ability)
        cells = self.area(ability, self.actor.cell, self.actor.cell)
        return [one for one in self.patients(ability) if one.cell in cells]


def single_attacks(actor: Combatant) -> list[Ability]:
    return [a for a in actor.profile.abilities if a.effect is Effect.DAMAGE and a.area is Area.ONE]


def cell_id(cell: Cell) -> str:
    """As an option of a choice."""
    return f"{cell[0]},{cell[1]}"


def cell_of(option: str) -> Cell:
    x, y = option.split(",")
    return int(x), int(y)


def cell_name(cell: Cell) -> str:
    """As on a chart: C7."""
    return f"{column_name(cell[0])}{cell[1] + 1}"


def column_name(x: int) -> str:
    return "A" * (x // 26) + chr(ord("A") + x % 26)
