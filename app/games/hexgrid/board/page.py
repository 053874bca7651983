"""The Hex grid page."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from app.frame.context import Context
from app.frame.page import Command, Page
from app.games.hexgrid.board.bars import PirateBar, ToolBar
from app.games.hexgrid.board.bench import Bench
from app.games.hexgrid.board.canvas import BoardCanvas
from app.games.hexgrid.board.card import Card
from app.games.hexgrid.board.hand import Held, HeldFeat, Tool
from app.games.hexgrid.board.keys import board_commands, press
from app.games.hexgrid.board.looks import Outline
from app.games.hexgrid.board.rack import Rack
from app.games.hexgrid.character.summary import Summary
from app.games.hexgrid.editors.shelf import all_feats, edit_feat
from app.widgets.controls import Button, Label
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, boxed, column, panel, row, scrolling
from app.widgets.theme import px
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.character.spending import locked
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import Feat


class BoardPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.bench: Bench | None = None
        self.held: Held = None
        self.pointer: Hex | None = None
        self.selected: Hex | None = None
        self._stroke: list[Hex] = []
        self._tapped: Hex | None = None
        self._planning = False
        self._feats: list[Feat] = []
        self._subject: object = None
        self.rack = Rack(lambda: context.spawn(self._edit(None)))
        self.bar, self.canvas, self.tools = PirateBar(context), BoardCanvas(), ToolBar()
        self.card, self.summary = Card(), Summary()
        self.edit = Button(Msg("hexgrid.editor.edit"), self._edit_subject, "pencil", "chip")
        self.buy = Button(Msg("hexgrid.grid.buy_this"), self._buy_selected, "check", "chip")
        self.clear = Button(Msg("hexgrid.grid.clear"), lambda: self.erase(self.selected), "eraser", "chip")
        explained = panel(
            (scrolling(self.card), 1), Flow(self.buy, self.clear, self.edit, spacing=4), margin=10, spacing=4
        )
        equip = Button(
            Msg("hexgrid.creature.items"), partial(context.show_page, "characters"), "sword", "chip"
        )
        self._side = boxed(
            column((explained, 10), (scrolling(column(self.summary, row(equip, STRETCH), STRETCH)), 11))
        )
        middle = column(self.bar, (self.canvas, 1), self.tools, spacing=2)
        self._all = boxed(row(self.rack, (middle, 1), self._side, spacing=10))
        self._nobody = Label(Msg("shell.no_characters"), "muted")
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._all, self._nobody, margin=10))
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
        self.bar.pirates.activated.connect(lambda: self.show_pirate(self.bar.pirates.key))
        self.bar.plan.clicked.connect(self.toggle_plan)
        tools.look.clicked.connect(lambda: self.hold(None))
        tools.eraser.clicked.connect(lambda: self.pick_up(Tool.ERASER))
        tools.turn.clicked.connect(lambda: self.turn(1))
        tools.reshape.clicked.connect(self.reshape)
        tools.grow.clicked.connect(partial(self._do, "grow_board", Msg("hexgrid.grid.grow")))
        tools.zoom_in.clicked.connect(lambda: canvas.zoom_by(1.25))
        tools.zoom_out.clicked.connect(lambda: canvas.zoom_by(0.8))
        tools.fit.clicked.connect(canvas.fit)

    def refresh(self) -> None:
        context, state = self.context, self.context.party.state
        if context.selected_character not in state.characters:
            context.selected_character = next(iter(state.characters), None)
        self._all.setVisible(bool(state.characters))
        self._nobody.setVisible(not state.characters)
        if not state.characters:
            self.bench = None
            return
        pirate = state.characters[context.selected_character]
        same = self.bench is not None and self.bench.character.id == pirate.id
        planning = not pirate.paper and (self._planning or bool(locked(state)))
        self.bench = bench = Bench(pirate, state.switches, planning)
        self._feats = all_feats(context)
        self.bar.show_pirate(pirate, planning)
        self.rack.offer(self._feats, bench.fits)
        self.canvas.set_rings(bench.survey.rings)
        self.canvas.pieces.show(() if pirate.paper else bench.pieces(), pop=same and self.isVisible())
        for part in (self.rack, self.canvas, self.tools):
            part.setEnabled(not pirate.paper)
        held = self.held if same and not pirate.paper else None
        if isinstance(held, HeldFeat):
            # The library's feat may have been changed or deleted.
            held = next((replace(held, feat=feat) for feat in self._feats if feat.id == held.feat.id), None)
        self.selected = self.selected if same and self.selected in bench.planned.filled else None
        self._fit_columns()
        self.hold(held)

    def take_keys(self) -> None:
        if self.bench and self.bench.character.id != self.context.selected_character:
            self.refresh()
        self.canvas.setFocus()

    def commands(self) -> list[Command]:
        return board_commands()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.canvas.isEnabled() and press(self, event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def show_pirate(self, character: str) -> None:
        self.context.selected_character = character
        self.take_keys()

    def toggle_plan(self) -> None:
        self._planning = not self._planning
        self.refresh()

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
        self.card.explain(preview, self._feats)
        canvas.setAccessibleDescription(self.card.lines.accessibleName())
        self.rack.show_totals(preview.profile, bench.actual)
        self.summary.set(preview.profile, bench.actual)
        self._subject = preview.subject
        self.edit.setVisible(isinstance(preview.subject, Feat) and bool(self.held or self.selected))
        self.clear.setVisible(self.selected is not None)
        self.buy.setVisible(self.selected in bench.character.plan.cells())

    def _do(self, action: str, label: Msg, **args: object) -> None:
        self.context.do(Call(action, character=self.context.selected_character, **args), label)

    def _buy_selected(self) -> None:
        if self.selected:
            self._do("buy_plan", Msg("hexgrid.grid.buying"), cells=[list(self.selected)])

    def _edit_subject(self) -> None:
        if isinstance(self._subject, Feat):
            self.context.spawn(self._edit(self._subject))

    async def _edit(self, feat: Feat | None) -> None:
        saved = await edit_feat(self.context, feat)
        if saved and self.bench:
            self.held = None
            self.pick_up(saved)

    def _cell_on_screen(self, position: QPointF) -> Hex | None:
        return self.canvas.cell_at(self.canvas.viewport().mapFromGlobal(position))

    def _fit_columns(self) -> None:
        self.rack.setFixedWidth(min(px(270), self.width() * 26 // 100))
        self._side.setFixedWidth(min(px(310), self.width() * 27 // 100))
