"""A fight as the rules read it. It remembers profiles, so make a new one after every question."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property, lru_cache

from core.base.message import Msg, Noun, Refusal
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.profile import Ability, Profile
from core.games.hexgrid.character.resolve import profile_of
from core.games.hexgrid.fight.encounter import Encounter, Fighter, Goal, Opponent, Turn
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain, footprint, ground_of
from core.games.hexgrid.fight.geometry.hexes import HEXES
from core.games.hexgrid.fight.geometry.squares import SQUARES
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.maps import BattleMap
from core.games.hexgrid.fight.ranks import ranked
from core.games.hexgrid.state import State
from core.games.hexgrid.switches import Switches

CARRYING_MOVE = 2  # with the chest


def ground_for(battle_map: BattleMap, switches: Switches, encounter: Encounter | None = None) -> Ground:
    rows = list(battle_map.rows)
    for (x, y), terrain in encounter.changes if encounter else ():
        if battle_map.holds((x, y)):
            rows[y] = rows[y][:x] + terrain + rows[y][x + 1 :]
    return ground_of(tuple(rows), HEXES if switches.tiles == "hexes" else SQUARES, switches.walls_block)


@lru_cache(maxsize=16)
def _routes(
    ground: Ground, start: Cell, limit: int, barred: frozenset[Cell], diagonal: int
) -> Mapping[Cell, int]:
    return ground.walk([start], limit, barred, diagonal)


class Combatant:
    def __init__(self, fight: "Fight", key: str, fighter: Fighter, who: Character | Opponent) -> None:
        self._fight = fight
        self.id = key
        self.fighter = fighter
        self.who = who
        self.pirate = fighter.kind is None
        self.crew = self.pirate or fighter.ally
        self.size = who.stats.size if isinstance(who, Opponent) else 1

    @cached_property
    def name(self) -> Noun:
        if isinstance(self.who, Character):
            return self.who.noun
        noun = Noun(self.who.name, self.who.grammar, of=self.id)
        kin = (other for other in self._fight.combatants.values() if other.who.name == self.who.name)
        return noun if all(other.fighter.number == 1 for other in kin) else noun.numbered(self.fighter.number)

    @cached_property
    def profile(self) -> Profile:
        return self._fight.profile(self)

    @property
    def hp(self) -> int:
        # Putting a shield away lowers the maximum, but knocks nobody out.
        return 0 if self.fighter.down else max(1, self.profile.max_hp - self.fighter.wounds)

    @property
    def mana(self) -> int:
        return max(0, self.profile.max_mana - self.fighter.mana_spent)

    @property
    def armour(self) -> int:
        """What is left of the Absorb that returns."""
        return max(0, self.profile.absorb - self.fighter.absorbed)

    @property
    def absorb(self) -> int:
        return self.armour + self.fighter.ward

    @property
    def cell(self) -> Cell:
        assert self.fighter.cell is not None
        return self.fighter.cell

    @property
    def cells(self) -> tuple[Cell, ...]:
        return footprint(self.cell, self.size)

    @property
    def grade(self) -> str:
        return self.who.grade if isinstance(self.who, Opponent) else "ordinary"

    @property
    def carries_chest(self) -> bool:
        objective = self._fight.encounter.objective
        return objective.figure == self.id and objective.goal is Goal.SEIZE

    @property
    def move(self) -> int:
        return min(CARRYING_MOVE, self.profile.move) if self.carries_chest else self.profile.move

    @property
    def by_app(self) -> bool:
        """The app makes its choices and rolls its dice."""
        return not (self.pirate or self.fighter.steered or self._fight.switches.opponents == "table")

    def ability(self, key: str) -> Ability | None:
        return next((ability for ability in self.profile.abilities if ability.id == key), None)


class Fight:
    def __init__(self, state: State) -> None:
        if state.encounter is None:
            raise Refusal(Msg("hexgrid.fight.none"))
        self.state = state
        self.encounter = state.encounter
        self.switches = state.switches
        on_map = state.battle_map if self.switches.battle_map else None
        self.ground = ground_for(on_map, self.switches, self.encounter) if on_map else None
        self._profiles: dict[tuple[str, int], Profile] = {}
        self.combatants: dict[str, Combatant] = {}
        crew = {character.id: character for character in state.playing()}
        for key, fighter in self.encounter.fighters.items():
            who = state.opponents.get(fighter.kind) if fighter.kind else crew.get(key)
            if who:
                self.combatants[key] = Combatant(self, key, fighter, who)

    def __getitem__(self, key: str) -> Combatant:
        if key not in self.combatants:
            raise Refusal(Msg("hexgrid.fight.not_here"))
        return self.combatants[key]

    def profile(self, one: Combatant, flanking: int = 0) -> Profile:
        key = one.fighter.kind or one.id, flanking
        if key not in self._profiles:
            if isinstance(who := one.who, Character):
                self._profiles[key] = profile_of(who, self.switches, flanking)
            else:
                self._profiles[key] = ranked(profile_of(who.stats, self.switches, flanking), who.rank, who.hp)
        return self._profiles[key]

    def order(self) -> list[Combatant]:
        """The knocked out keep their place."""
        return sorted(self.combatants.values(), key=lambda one: one.fighter.initiative, reverse=True)

    def stands(self, key: str) -> bool:
        one = self.combatants.get(key)
        return one is not None and self._present(one.fighter)

    def _present(self, fighter: Fighter) -> bool:
        return not (fighter.down or fighter.away or (fighter.cell is None and self.ground))

    def standing(self, crew: bool | None = None) -> list[Combatant]:
        other_side = None if crew is None else not crew
        return [
            one
            for one in self.combatants.values()
            if one.crew is not other_side and self._present(one.fighter)
        ]

    def pirates(self) -> list[Combatant]:
        """Those who stand."""
        return [one for one in self.standing(crew=True) if one.pirate]

    def enemies(self, of: Combatant) -> list[Combatant]:
        return self.standing(not of.crew)

    def occupied(self) -> dict[Cell, Combatant]:
        return {cell: one for one in self.standing() for cell in one.cells} if self.ground else {}

    def fires(self) -> set[Cell]:
        if self.ground is None:
            return set()
        burning = {cell for cell, last in self.encounter.fires if last >= self.encounter.round}
        return burning.union(self.ground.cells(Terrain.BLAZE))

    def gap(self, cell: Cell, one: Combatant) -> int:
        """The range from a cell to the nearest part of a figure."""
        assert self.ground is not None
        distance = self.ground.tiling.distance
        return distance(cell, one.cell) if one.size == 1 else min(distance(cell, part) for part in one.cells)

    @property
    def actor(self) -> Combatant | None:
        turn = self.encounter.turn
        return self.combatants[turn.fighter] if turn and not turn.over and self.stands(turn.fighter) else None

    @property
    def turn(self) -> Turn:
        assert self.encounter.turn is not None
        return self.encounter.turn

    def acting(self, key: str) -> Combatant:
        actor = self.actor
        if actor is None or actor.id != key:
            raise Refusal(Msg("hexgrid.fight.not_your_turn", name=self[key].name))
        return actor

    @property
    def has_action(self) -> bool:
        return self.turn.actions < self.switches.actions

    def movement(self, actor: Combatant) -> int:
        """Squares left in this turn."""
        return 0 if actor.fighter.pinned else max(0, self.turn.moves * actor.move - self.turn.steps)

    def routes(self, actor: Combatant) -> Mapping[Cell, int]:
        """One may pass through friends, and never through enemies or fire."""
        assert self.ground is not None
        barred = self.fires().union(*(enemy.cells for enemy in self.enemies(actor)))
        return _routes(
            self.ground.for_size(actor.size),
            actor.cell,
            self.movement(actor),
            corners_over(barred, actor.size),
            actor.profile.diagonal_cost,
        )

    def reachable(self, actor: Combatant) -> dict[Cell, int]:
        """Where its move may end, with the cost. Its own cell is one."""
        others = {cell for one in self.standing() if one is not actor for cell in one.cells}
        taken = corners_over(others, actor.size)
        return {cell: cost for cell, cost in self.routes(actor).items() if not cost or cell not in taken}


def corners_over(cells: Collection[Cell], size: int) -> frozenset[Cell]:
    """Where a figure of this size would stand on one of the cells."""
    if size == 1:
        return frozenset(cells)
    return frozenset(corner for x, y in cells for corner in footprint((x + 1 - size, y + 1 - size), size))


def while_fighting(state: State, holds: Callable[[Fight], bool]) -> Callable[[], bool]:
    """For `Play.needs`."""
    encounter = state.encounter
    return lambda: state.encounter is encounter and holds(Fight(state))
