"""What the map shows before anything is committed, and what a click on it means."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist

from core.base.message import Msg, Value
from core.engine.actions import Call, Step
from core.engine.answers import Answer, Chosen, Select
from core.engine.position import Position
from core.engine.prompts import Choice
from core.engine.roll import Roll, Selections
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.wording import dotted
from core.games.hexgrid.fight import objectives
from core.games.hexgrid.fight.aiming import Aim, cell_id, cell_name, cell_of
from core.games.hexgrid.fight.attack import ABILITY, TARGET, Setup, set_up, why_no_attack
from core.games.hexgrid.fight.drawing import shown_map
from core.games.hexgrid.fight.field import Combatant, Fight, ground_for
from core.games.hexgrid.fight.geometry.ground import OPAQUE, SightLine, Terrain, footprint
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.hazards import keg_area
from core.games.hexgrid.fight.labels import health, threat
from core.games.hexgrid.fight.openings import Deed
from core.games.hexgrid.fight.readiness import reach
from core.games.hexgrid.state import State


@dataclass(frozen=True, kw_only=True)
class Preview:
    path: Sequence[Cell] = ()  # of a move, from where the figure stands
    area: Sequence[Cell] = ()
    lines: Sequence[SightLine] = ()
    targets: Sequence[Cell] = ()
    threatened: Collection[Cell] = ()
    caption: Value = ""


class Guide:
    """Made once for each position, and asked at every move of the pointer."""

    def __init__(self, position: Position[State]) -> None:
        self._position = position
        state, prompt = position.state, position.prompt
        self.ground = ground_for(shown_map(state), state.switches, state.encounter)
        self.fight = fight = Fight(state) if state.encounter else None
        self.figures = fight.occupied() if fight else {}
        actor = fight.actor if fight and fight.ground else None
        self._aim = Aim(fight, actor) if fight and actor else None
        self._choice = prompt if isinstance(prompt, Choice) else None
        self._roll = prompt if isinstance(prompt, Roll) else None

    @cached_property
    def reachable(self) -> Collection[Cell]:
        """Where a click moves the figure whose turn it is."""
        aim = self._aim
        if aim is None or not (self._asks("destination") or (self._free and not self._blast)):
            return ()
        return [cell for cell, cost in aim.reachable.items() if cost]

    @cached_property
    def in_range(self) -> Collection[Cell]:
        if self._blast and self._blast.area is Area.CROSS:
            return self._marks
        if self._aim and self._blast:
            origin = self._aim.actor.cell
            return {cell for mark in self._marks for cell in self._aim.area(self._blast, origin, mark)}
        if self._aim and self._setup and self._setup.spot.cell:
            return self.ground.within(self._setup.spot.cell, reach(self._aim.actor, self._setup.ability))
        return ()

    def preview(self, cell: Cell | None) -> Preview:
        """With no cell, or one that offers nothing, it shows what the highlighted answer would do."""
        shown, figure = self._preview(cell), self.figures.get(cell) if cell else None
        if figure is None or figure.crew or self._blast:
            return shown
        return replace(shown, threatened=self._threatened(figure))

    def _threatened(self, enemy: Combatant) -> set[Cell]:
        """All that it could strike after a move, were nobody in its way."""
        attacks = (a for a in enemy.profile.abilities if a.effect is Effect.DAMAGE and not a.blocked)
        move = 0 if enemy.fighter.pinned else enemy.move
        corners = self.ground.for_size(enemy.size).walk([enemy.cell], move, (), enemy.profile.diagonal_cost)
        cells = edge = {cell for corner in corners for cell in footprint(corner, enemy.size)}
        for _ in range(max((attack.range for attack in attacks), default=0)):
            beside = {near for cell in edge for near in self.ground.tiling.beside(cell)} - cells
            edge = {cell for cell in beside if self.ground.terrain.get(cell, Terrain.WALL) not in OPAQUE}
            cells = cells | edge
        return cells

    def _preview(self, cell: Cell | None) -> Preview:
        aim, figure = self._aim, self.figures.get(cell) if cell else None
        if aim and self._blast and self._choice:
            return self._of_blast(
                aim, self._blast, self._mark_for(cell) or cell_of(self._choice.default()[0])
            )
        if aim and cell in self.reachable:
            assert cell is not None
            return self._of_move(aim, cell)
        if aim and figure and figure.crew != aim.actor.crew and (self._setup or self._free):
            return self._of_enemy(aim, figure)
        if cell and not figure and (step := self._handling_step(cell)):
            area = keg_area(self.ground, cell) if step.call.args["deed"] == Deed.KEG else ()
            return Preview(area=area, targets=[cell], caption=dotted([step.label, step.hint or ""]))
        usual = self._usual(aim) if aim else Preview()
        return usual if cell is None else replace(usual, caption=self.describe(cell))

    def describe(self, cell: Cell) -> Msg:
        if figure := self.figures.get(cell):
            return dotted(
                [cell_name(cell), figure.name, health(figure), "" if figure.pirate else threat(figure)]
            )
        terrain = Terrain.BLAZE if self.fight and cell in self.fight.fires() else self.ground.terrain[cell]
        if self.fight and self.fight.ground and cell == self.fight.encounter.objective.spot:
            return dotted([cell_name(cell), objectives.title(self.fight)])
        return dotted([cell_name(cell), Msg(f"hexgrid.map.terrain.{terrain.name.lower()}")])

    def click(self, cell: Cell) -> Call | Answer | None:
        aim, figure = self._aim, self.figures.get(cell)
        if aim is None:
            return None
        if self._blast:
            mark = self._mark_for(cell)
            return Chosen((cell_id(mark),)) if mark else None
        if self._asks("destination"):
            return Chosen((cell_id(cell),)) if cell in aim.reachable else None
        if cell in self.reachable:
            return Call("move", fighter=aim.actor.id, cell=list(cell))
        if figure and self._choice and any(option.id == figure.id for option in self._choice.options):
            return Chosen((figure.id,))
        if figure and figure.crew != aim.actor.crew and self._setup:
            return None if figure is self._setup.target else Select(TARGET, figure.id)
        if figure and figure.crew != aim.actor.crew and self._free:
            return Call("attack", fighter=aim.actor.id, target=figure.id)
        step = None if figure else self._handling_step(cell)
        return step.call if step else None

    def _handling_step(self, cell: Cell | None) -> Step | None:
        """What a click on a cannon, a keg, a chest or a door does."""
        calls = (step for step in self._position.steps if step.call.action == "handle")
        return next((step for step in calls if tuple(step.call.args["cell"]) == cell), None)

    def drag(self, origin: Cell, cell: Cell, by_the_rules: bool) -> Call | Answer | None:
        """A move where the rules allow one; anything else is the table's word."""
        figure = self.figures.get(origin)
        if figure is None:
            return Call("shift_terrain", origin=list(origin), cell=list(cell))
        if by_the_rules and self._aim and figure is self._aim.actor and cell in self.reachable:
            return self.click(cell)
        # A large figure is put down by the part that it was picked up by.
        corner = [at + to - start for at, to, start in zip(figure.cell, cell, origin, strict=True)]
        return Call("place", fighter=figure.id, cell=corner)

    @property
    def _free(self) -> bool:
        return bool(self._aim and not self._position.busy and not self._aim.actor.by_app)

    def _asks(self, key: str) -> bool:
        return bool(self._choice and self._choice.key == key)

    @cached_property
    def _blast(self) -> Ability | None:
        pending = self._position.pending
        if self._aim and pending and self._asks("mark"):
            return self._aim.actor.ability(pending.args["ability"])
        return None

    @cached_property
    def _marks(self) -> list[Cell]:
        return [cell_of(option.id) for option in self._choice.options] if self._choice else []

    @cached_property
    def _setup(self) -> Setup | None:
        selected = {one.key: one.selected for one in self._roll.selectors} if self._roll else {}
        if self._aim is None or TARGET not in selected or why_no_attack(self._aim):
            return None
        return set_up(self._aim, Selections(selected))

    def _mark_for(self, cell: Cell | None) -> Cell | None:
        """A cone turns towards the pointer."""
        if cell is None or cell in self._marks:
            return cell
        if self._blast and self._blast.area is Area.CROSS:
            return None
        centre = self.ground.tiling.centre
        return min(self._marks, key=lambda mark: dist(centre(mark), centre(cell)))

    def _usual(self, aim: Aim) -> Preview:
        steps = self._position.steps
        if self._setup:
            return self._of_attack(aim, self._setup)
        if self._choice and self._asks("destination"):
            return self._of_move(aim, cell_of(self._choice.default()[0]))
        if steps and steps[0].call.action == "move":
            x, y = steps[0].call.args["cell"]
            return self._of_move(aim, (x, y))
        if steps and steps[0].call.action == "handle":
            x, y = steps[0].call.args["cell"]
            return Preview(targets=[(x, y)])
        picked = self._choice.default() if self._choice else ()
        return Preview(targets=[cell for cell, one in self.figures.items() if one.id in picked])

    def _path(self, aim: Aim, cell: Cell) -> list[Cell]:
        return self.ground.for_size(aim.actor.size).path(aim.routes, cell, aim.actor.profile.diagonal_cost)

    def _seen(self, aim: Aim, origin: Cell, target: Combatant) -> tuple[list[SightLine], list[Value]]:
        here, there = aim.facing(origin, target)
        exposure = aim.exposure(here, there).name.lower()
        distance = Msg("hexgrid.map.distance", n=self.ground.distance(here, there))
        facts: list[Value] = [target.name, health(target), distance, Msg(f"hexgrid.map.exposure.{exposure}")]
        facts.append(threat(target))
        adjacent = self.ground.distance(here, there) == 1
        return [] if adjacent else self.ground.sight_lines(here, there, aim.bystanders), facts

    def _of_move(self, aim: Aim, cell: Cell) -> Preview:
        cost = Msg("hexgrid.map.steps", cell=cell_name(cell), n=aim.reachable[cell])
        if self._setup is None:
            return Preview(path=self._path(aim, cell), caption=cost)
        target = self._setup.target
        lines, facts = self._seen(aim, cell, target)
        caption = dotted([cost, *facts])
        return Preview(path=self._path(aim, cell), lines=lines, targets=[target.cell], caption=caption)

    def _of_attack(self, aim: Aim, setup: Setup) -> Preview:
        origin = setup.spot.cell or aim.actor.cell
        lines, facts = self._seen(aim, origin, setup.target)
        return Preview(
            path=self._path(aim, origin), lines=lines, targets=[setup.target.cell], caption=dotted(facts)
        )

    def _of_enemy(self, aim: Aim, enemy: Combatant) -> Preview:
        setup = self._setup
        if setup and setup.target is not enemy and self._roll:
            selected = {one.key: one.selected for one in self._roll.selectors if one.key == ABILITY}
            setup = set_up(aim, Selections({**selected, TARGET: enemy.id}))
        if setup and setup.target is enemy:
            return self._of_attack(aim, setup)
        lines, facts = self._seen(aim, aim.actor.cell, enemy)
        return Preview(lines=lines, caption=dotted(facts))

    def _of_blast(self, aim: Aim, ability: Ability, mark: Cell) -> Preview:
        blows = aim.caught(ability, aim.actor.cell, mark)
        caught = [Msg("hexgrid.map.caught", name=one.target.name, n=one.damage) for one in blows]
        return Preview(
            area=aim.area(ability, aim.actor.cell, mark),
            targets=[one.target.cell for one in blows],
            caption=dotted([cell_name(mark), *(caught or [Msg("hexgrid.map.nobody")])]),
        )
