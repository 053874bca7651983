"""One pirate's board under a player's hand: what is held and pointed at, and what would come of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from app.games.hexgrid.board import scenery
from app.games.hexgrid.board.hand import Held, HeldFeat, Tool
from app.games.hexgrid.board.looks import Look, Outline, Spot
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.board import Board, Placed
from core.games.hexgrid.character.formula import Count
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.character.loadout import lacking
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.placing import Outcome, Survey, cannot_afford
from core.games.hexgrid.character.profile import Profile
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import Feat, feat_of, reference
from core.games.hexgrid.switches import Switches

_FIGURE_ICONS = {
    "amount": "plus-circle-outline",
    "cooldown": "timer-sand",
    "range": "arrow-expand-horizontal",
    "boost": "water-plus",
    "pierce": "shield-off-outline",
    "push": "arrow-collapse-right",
    "mana": "water",
}


@dataclass
class Preview:
    profile: Profile  # as it would be
    subject: Feat | Stat | Tool | None = None
    outcome: Outcome | None = None
    objection: Msg | None = None
    measures: list[Msg] = field(default_factory=list)  # what the feat's hexes count
    ghost: list[Look] = field(default_factory=list)
    marks: list[Look] = field(default_factory=list)
    spotlight: set[Hex] | None = None


class Bench:
    """Built anew after each change to the party."""

    def __init__(self, character: Character, switches: Switches, planning: bool) -> None:
        self.character = character
        self.switches = switches
        self.planning = planning
        self.survey = Survey(character, switches, planning)
        self.planned = self.survey if planning else Survey(character, switches, planning=True)
        self.actual = resolve(character, switches)
        self.profile = resolve(self.survey.character, switches) if planning else self.actual
        self._spots: dict[str, set[frozenset[Hex]]] = {}

    def pieces(self) -> Iterator[Look]:
        yield from scenery.pieces(self.character.board, self.profile.inactive)
        if self.character.plan.cells():
            inactive = resolve(self.planned.character, self.switches).inactive
            yield from scenery.pieces(self.character.plan, inactive, planned=True)

    def fits(self, feat: Feat) -> bool:
        return any(self.survey.spots(feat))

    def spots(self, feat: Feat) -> set[frozenset[Hex]]:
        if feat.id not in self._spots:
            self._spots[feat.id] = set(self.survey.spots(feat))
        return self._spots[feat.id]

    def picked_up(self, feat: Feat) -> HeldFeat:
        """Turned the way that fits in most places."""
        return max(HeldFeat(feat).poses(), key=lambda pose: len(pose.anchors(self.spots(feat))))

    def lit(self, held: HeldFeat) -> Iterator[Spot]:
        spots = self.spots(held.feat)
        outcomes = {cell: self.survey.outcome(held.feat, held.at(cell)) for cell in held.anchors(spots)}
        figures = {cell: outcome.figures for cell, outcome in outcomes.items()}
        differing = (name for name in _FIGURE_ICONS if len({one[name] for one in figures.values()}) > 1)
        name = next(differing, "amount")
        for cell, outcome in outcomes.items():
            figure = figures[cell][name]
            plain = name == "amount" and not figure
            yield Spot(
                (cell,),
                "check" if plain else _FIGURE_ICONS[name],
                "" if plain else str(figure),
                outcome.extra,
            )
        for cell in {cell for pose in held.poses() for cell in pose.anchors(spots)} - outcomes.keys():
            yield Spot((cell,), "rotate-right", faint=True)

    def takes(self, held: Held, cell: Hex, stroke: list[Hex]) -> bool:
        """Whether a stroke goes on over this hex."""
        if cell in stroke:
            return False
        if held is Tool.ERASER:
            return cell in (self.character.plan if self.planning else self.planned.board).cells()
        return cell not in self.survey.filled and not (stroke and self._too_dear(len(stroke) + 1))

    def calls(self, held: Held, cells: list[Hex]) -> list[tuple[Call, Msg]]:
        """The actions that put down what is held, each with its name for undo."""

        def call(action: str, on: list[Hex], plan: bool, **args: object) -> Call:
            return Call(action, character=self.character.id, cells=[list(c) for c in on], plan=plan, **args)

        if isinstance(held, Stat):
            label = Msg("hexgrid.fact.adds", stat=held.label, value=len(cells))
            return [(call("place_points", cells, self.planning, stat=held.value), label)]
        if isinstance(held, HeldFeat):
            placing = call("place_feat", list(held.at(cells[0])), self.planning, feat=reference(held.feat))
            return [(placing, Msg("hexgrid.grid.placing", feat=held.feat.name))]
        sketched = set(self.character.plan.cells())
        groups = {plan: [cell for cell in cells if (cell in sketched) == plan] for plan in (True, False)}
        return [
            (call("clear_hexes", on, plan), Msg("hexgrid.grid.clear")) for plan, on in groups.items() if on
        ]

    def preview(self, held: Held, cell: Hex | None, stroke: list[Hex]) -> Preview:
        if isinstance(held, HeldFeat):
            return self._holding_feat(held, cell)
        if held is None:
            return self._inspecting(cell)
        cells = stroke or ([cell] if cell and self.takes(held, cell, []) else [])
        return self._erasing(cells) if isinstance(held, Tool) else self._painting(held, cells)

    def _too_dear(self, hexes: int) -> Msg | None:
        return None if self.planning else cannot_afford(self.character, hexes, self.switches)

    def _with(self, more: Board) -> Profile:
        return resolve(self.survey.having(more), self.switches)

    def _painting(self, stat: Stat, cells: list[Hex]) -> Preview:
        ghost: list[Look] = [scenery.point(cell, stat, planned=True) for cell in cells]
        profile = self._with(Board(points={stat: cells})) if cells else self.profile
        return Preview(profile, stat, objection=self._too_dear(len(cells) or 1), ghost=ghost)

    def _erasing(self, cells: list[Hex]) -> Preview:
        board, marks = self.survey.board.plus(Board()), list[Look]()
        for cell in cells:
            placed = self.planned.board.feat_at(cell)
            marks.append(Outline(tuple(placed.cells) if placed else (cell,), "bad", "close-thick"))
            board.clear(cell)
        profile = resolve(self.survey.character.model_copy(update={"board": board}), self.switches)
        return Preview(profile, Tool.ERASER, marks=marks)

    def _holding_feat(self, held: HeldFeat, anchor: Hex | None) -> Preview:
        feat, too_dear = held.feat, self._too_dear(held.feat.size)
        if anchor is None:
            nowhere = None if self.spots(feat) else Msg("hexgrid.grid.nowhere")
            return Preview(self.profile, feat, objection=self.survey.already_has(feat) or nowhere or too_dear)
        cells = list(held.at(anchor))
        objection = self.survey.objection(feat, cells)
        if self.survey.no_room(cells):
            return Preview(self.profile, feat, objection=objection, marks=[Outline(tuple(cells), "bad")])
        preview = self._fed(self.survey, feat, cells)
        preview.ghost = [scenery.emblem(feat, cells, planned=bool(objection), idle=bool(objection))]
        if objection:
            return replace(preview, objection=objection, outcome=None)
        placed = Placed.model_construct(feat=feat, cells=cells)
        return replace(preview, profile=self._with(Board(feats=[placed])), objection=too_dear)

    def _inspecting(self, cell: Hex | None) -> Preview:
        if cell is None:
            return Preview(self.profile)
        survey = self.survey if cell in self.survey.filled else self.planned
        placed = survey.board.feat_at(cell)
        if placed is None:
            return Preview(self.profile, survey.stats.get(cell))
        feat = feat_of(placed.feat)
        preview = self._fed(survey, feat, placed.cells)
        preview.spotlight = {*placed.cells, *(one for look in preview.marks for one in look.cells)}
        preview.objection = lacking(feat.needs, survey.reading(placed.cells))
        return replace(preview, outcome=None) if preview.objection else preview

    def _fed(self, survey: Survey, feat: Feat, cells: list[Hex]) -> Preview:
        read = survey.reading(cells)
        counted = [m for m in feat.measures if m.count is not Count.TOTAL]
        return Preview(
            self.profile,
            feat,
            survey.outcome(feat, cells),
            measures=[Msg("hexgrid.fact.named", name=m.label, facts=read(m)) for m in counted],
            marks=list(scenery.threads(cells, survey.feeders(feat, cells))),
        )
