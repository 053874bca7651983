"""The Hex grid page."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from app.frame.context import Context
from app.frame.page import Command, Page
from app.games.hexgrid.board.bars import PirateBar
from app.games.hexgrid.board.bench import Bench, Preview
from app.games.hexgrid.board.card import Card
from app.games.hexgrid.board.controller import Controller
from app.games.hexgrid.board.keys import board_commands, press
from app.games.hexgrid.character.summary import Summary
from app.widgets.controls import Button, Label
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, boxed, column, panel, row, scrolling
from app.widgets.theme import px
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.spending import locked
from core.games.hexgrid.content import Feat


class BoardPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._planning = False
        self._subject: object = None
        self.controller = hand = Controller(context, self._explain)
        self.rack, self.canvas, self.tools = hand.rack, hand.canvas, hand.tools
        self.bar = PirateBar(context)
        self.card, self.summary = Card(), Summary()
        self.edit = Button(Msg("hexgrid.editor.edit"), self._edit_subject, "pencil", "chip")
        self.buy = Button(Msg("hexgrid.grid.buy_this"), self._buy_selected, "check", "chip")
        self.clear = Button(Msg("hexgrid.grid.clear"), lambda: hand.erase(hand.selected), "eraser", "chip")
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
        self.bar.pirates.activated.connect(lambda: self.show_pirate(self.bar.pirates.key))
        self.bar.plan.clicked.connect(self.toggle_plan)
        self.tools.grow.clicked.connect(partial(self._do, "grow_board", Msg("hexgrid.grid.grow")))

    def refresh(self) -> None:
        context, state = self.context, self.context.party.state
        if context.selected_character not in state.characters:
            context.selected_character = next(iter(state.characters), None)
        self._all.setVisible(bool(state.characters))
        self._nobody.setVisible(not state.characters)
        if not state.characters:
            self.controller.bench = None
            return
        pirate = state.characters[context.selected_character]
        planning = not pirate.paper and (self._planning or bool(locked(state)))
        self.bar.show_pirate(pirate, planning)
        self._fit_columns()
        self.controller.work_on(Bench(pirate, state.switches, planning))

    def take_keys(self) -> None:
        bench = self.controller.bench
        if bench and bench.character.id != self.context.selected_character:
            self.refresh()
        self.canvas.setFocus()

    def commands(self) -> list[Command]:
        return board_commands()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.canvas.isEnabled() and press(self.controller, event, self.bar.plan.click))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def show_pirate(self, character: str) -> None:
        self.context.selected_character = character
        self.take_keys()

    def toggle_plan(self) -> None:
        self._planning = not self._planning
        self.refresh()

    def _explain(self, preview: Preview) -> None:
        hand = self.controller
        assert hand.bench
        self.card.explain(preview, hand.feats)
        self.canvas.setAccessibleDescription(self.card.lines.accessibleName())
        self.summary.set(preview.profile, hand.bench.actual)
        self._subject = preview.subject
        self.edit.setVisible(isinstance(preview.subject, Feat) and bool(hand.held or hand.selected))
        self.clear.setVisible(hand.selected is not None)
        self.buy.setVisible(hand.selected in hand.bench.character.plan.cells())

    def _do(self, action: str, label: Msg, **args: object) -> None:
        self.context.do(Call(action, character=self.context.selected_character, **args), label)

    def _buy_selected(self) -> None:
        if selected := self.controller.selected:
            self._do("buy_plan", Msg("hexgrid.grid.buying"), cells=[list(selected)])

    def _edit_subject(self) -> None:
        if isinstance(self._subject, Feat):
            self.context.spawn(self.controller.edit(self._subject))

    def _fit_columns(self) -> None:
        self.rack.setFixedWidth(min(px(270), self.width() * 26 // 100))
        self._side.setFixedWidth(min(px(310), self.width() * 27 // 100))
