"""What the hand does on the hex board, by mouse, finger or key."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF

from app.frame.context import Context
from app.games.hexgrid.board.bars import ToolBar
from app.games.hexgrid.board.bench import Bench, Preview
from app.games.hexgrid.board.canvas import BoardCanvas
from app.games.hexgrid.board.hand import Held, HeldFeat, Tool
from app.games.hexgrid.board.looks import Outline
from app.games.hexgrid.board.rack import Rack
from app.games.hexgrid.editors.shelf import all_feats, edit_feat
from core.base.message import Msg
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.character.spending import locked
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import Feat


class Controller:
    """`explain` is given each new preview, for the words beside the board."""

    def __init__(self, context: Context, explain: Callable[[Preview], None]) -> None:
        self.context, self._explain = context, explain
        self.bench: Bench | None = None
        self.held: Held = None
        self.pointer: Hex | None = None
        self.selected: Hex | None = None
        self.feats: list[Feat] = []
        self._stroke: list[Hex] = []
        self._tapped: Hex | None = None
        self.rack = Rack(lambda: context.spawn(self.edit(None)))
        self.canvas, self.tools = BoardCanvas(), ToolBar()
        self._connect()

    def _connect(self) -> None:
        canvas, tools = self.canvas, self.tools
        canvas.pointed.connect(self.point_at)
        canvas.dragged.connect(self._dragged)
        canvas.released.connect(self._released)
        canvas.abandoned.connect(lambda: self.hold(self.held))
        canvas.right_clicked.connect(lambda: self.turn(1) if tools.turn.isEnabled() else self.hold(None))
        self.rack.picked.connect(self.pick_up)
        self.rack.carried.connect(lambda position: self.point_at(self._cell_on_screen(position)))
        self.rack.dropped.connect(lambda position: self.use(self._cell_on_screen(position)))
        tools.look.clicked.connect(lambda: self.hold(None))
        tools.eraser.clicked.connect(lambda: self.pick_up(Tool.ERASER))
        tools.turn.clicked.connect(lambda: self.turn(1))
        tools.reshape.clicked.connect(self.reshape)
        tools.zoom_in.clicked.connect(lambda: canvas.zoom_by(1.25))
        tools.zoom_out.clicked.connect(lambda: canvas.zoom_by(0.8))
        tools.fit.clicked.connect(canvas.fit)

    def work_on(self, bench: Bench) -> None:
        """What is held and selected stays, while the pirate is the same."""
        pirate = bench.character
        same = self.bench is not None and self.bench.character.id == pirate.id
        self.bench, self.feats = bench, all_feats(self.context)
        self.rack.offer(self.feats, bench.fits)
        self.canvas.set_rings(bench.survey.rings)
        self.canvas.pieces.show(() if pirate.paper else bench.pieces(), pop=same and self.canvas.isVisible())
        for part in (self.rack, self.canvas, self.tools):
            part.setEnabled(not pirate.paper)
        held = self.held if same and not pirate.paper else None
        if isinstance(held, HeldFeat):
            # The library's feat may have been changed or deleted.
            held = next((replace(held, feat=feat) for feat in self.feats if feat.id == held.feat.id), None)
        self.selected = self.selected if same and self.selected in bench.planned.filled else None
        self.hold(held)

    def pick_up(self, what: Stat | Feat | Tool) -> None:
        """Picking up what is held puts it down."""
        assert self.bench
        again = what == (self.held.feat if isinstance(self.held, HeldFeat) else self.held)
        self.selected = None
        self.hold(None if again else self.bench.picked_up(what) if isinstance(what, Feat) else what)
        self.canvas.setFocus()

    def hold(self, held: Held) -> None:
        assert self.bench
        self.held, self._stroke, self._tapped = held, [], None
        feat = held.feat if isinstance(held, HeldFeat) else None
        self.canvas.drawing = held is not None
        self.canvas.spots.show(self.bench.lit(held) if isinstance(held, HeldFeat) else ())
        self.rack.show_held(held)
        self.tools.look.setChecked(held is None)
        self.tools.eraser.setChecked(held is Tool.ERASER)
        self.tools.turn.setEnabled(bool(feat and feat.size > 1))
        self.tools.reshape.setEnabled(bool(feat and len(feat.shapes) > 1))
        self._preview()

    def turn(self, sixths: int) -> None:
        if isinstance(self.held, HeldFeat):
            self.hold(replace(self.held, turns=self.held.turns + sixths))

    def reshape(self) -> None:
        if isinstance(self.held, HeldFeat):
            self.hold(replace(self.held, form=self.held.form + 1))

    def point_at(self, cell: Hex | None) -> None:
        if cell != self.pointer:
            self.pointer = cell
            self._preview()

    def select(self, cell: Hex | None) -> None:
        assert self.bench
        self.selected = cell if cell in self.bench.planned.filled else None
        self.hold(None)

    def use(self, cell: Hex | None) -> None:
        """Put down what is held on a hex, or with empty hands select it."""
        assert self.bench
        held = self.held
        if held is None:
            self.select(cell)
        elif cell is None:
            self.hold(None)
        elif isinstance(held, HeldFeat):
            if self._put(held, [cell]):
                self.select(cell)
        elif held is Tool.ERASER:
            self.erase(cell)
        elif self.bench.takes(held, cell, []):
            self._put(held, [cell])
        else:
            self.select(cell)

    def erase(self, cell: Hex | None) -> None:
        assert self.bench
        if cell and self.bench.takes(Tool.ERASER, cell, []):
            self._put(Tool.ERASER, [cell])
        elif cell in self.bench.survey.filled:
            self.context.complain(locked(self.context.party.state) or Msg("hexgrid.grid.plan_only"))

    def _put(self, held: Held, cells: list[Hex]) -> bool:
        assert self.bench
        return all(self.context.do(call, label) for call, label in self.bench.calls(held, cells))

    def _dragged(self, cell: Hex) -> None:
        if (
            self.bench
            and not isinstance(self.held, HeldFeat)
            and self.bench.takes(self.held, cell, self._stroke)
        ):
            self._stroke.append(cell)
            self.pointer = None
        self.point_at(cell)

    def _released(self, cell: Hex | None, by_touch: bool) -> None:
        stroke, self._stroke = self._stroke, []
        if stroke:
            self._put(self.held, stroke)
        elif by_touch and cell and isinstance(self.held, HeldFeat) and cell != self._tapped:
            self._tapped = cell  # a finger cannot hover, so its first tap only previews
            self.context.tell(Msg("hexgrid.grid.tap_again"))
            return
        else:
            self.use(cell)
        self.pointer = None if by_touch else cell
        self._preview()

    def _preview(self) -> None:
        bench, canvas = self.bench, self.canvas
        if bench is None:
            return
        looked_at = (self.selected or self.pointer) if self.held is None else self.pointer
        preview = bench.preview(self.held, None if bench.character.paper else looked_at, self._stroke)
        marks = list(preview.marks)
        if self.selected:
            placed = bench.planned.board.feat_at(self.selected)
            marks.insert(0, Outline(tuple(placed.cells) if placed else (self.selected,), "accent"))
        if self.pointer and not preview.ghost and (self.held is None or not preview.marks):
            marks.insert(0, Outline((self.pointer,), "text"))
        canvas.ghost.show(preview.ghost)
        canvas.marks.show(marks)
        canvas.pieces.spotlight(preview.spotlight if self.selected else None)
        self.rack.show_totals(preview.profile, bench.actual)
        self._explain(preview)

    async def edit(self, feat: Feat | None) -> None:
        saved = await edit_feat(self.context, feat)
        if saved and self.bench:
            self.held = None
            self.pick_up(saved)

    def _cell_on_screen(self, position: QPointF) -> Hex | None:
        return self.canvas.cell_at(self.canvas.viewport().mapFromGlobal(position))
