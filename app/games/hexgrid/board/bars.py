"""The rows above and below the board: whose it is, the experience, the plan and the tools."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from app.frame.context import Context
from app.frame.page import View
from app.games.hexgrid.character.awarding import ask_award
from app.widgets.controls import Button, Label, Picker
from app.widgets.flow import Flow
from app.widgets.layout import column, row
from app.widgets.theme import px
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.placing import plan_cost
from core.games.hexgrid.character.spending import locked

_ROOM_FOR_WORDS = 520


class PirateBar(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pirates = Picker(Msg("hexgrid.grid.pirate"))
        self.experience = Label(role="heading")
        self.award = Button(Msg("hexgrid.grid.award"), lambda: context.spawn(ask_award(context)), "star-plus")
        self.plan = Button(Msg("hexgrid.grid.plan"), icon="pencil-ruler")
        self.plan.setCheckable(True)
        self.note = Label(role="warning")
        self.buy = Button("", partial(self._do, "buy_plan", Msg("hexgrid.grid.buying")), "check", "chip")
        discard = Msg("hexgrid.grid.discard")
        self.discard = Button(
            discard, partial(self._do, "discard_plan", discard), "delete-outline", "chip", icon_only=True
        )
        self.to_board = Button(
            Msg("hexgrid.paper.use_board"), partial(self._do, "set_paper", None, paper=None), role="chip"
        )
        self.pirates.setMaximumWidth(220)
        self._second = row((self.note, 1), self.buy, self.discard, self.to_board, spacing=4)
        # Its height stays when the buttons come and go, so the board never jumps under the pointer.
        self.note.setMinimumHeight(self.buy.sizeHint().height() + 6)
        self.setLayout(
            column(row(self.pirates, (self.experience, 1), self.award, self.plan), self._second, spacing=2)
        )

    def show_pirate(self, pirate: Character, planning: bool) -> None:
        state = self.context.party.state
        self.pirates.offer([(one.id, one.name) for one in state.characters.values()])
        self.pirates.select(pirate.id)
        self.experience.set(Msg("hexgrid.grid.experience", n=pirate.experience))
        lock, cost = locked(state), 0 if pirate.paper else plan_cost(pirate, state.switches)
        self.plan.setChecked(planning)
        self.plan.setEnabled(not lock and not pirate.paper)
        self.buy.set(Msg("hexgrid.grid.buy_plan", cost=cost))
        self.buy.setVisible(bool(cost and not lock))
        self.discard.setVisible(bool(cost))
        self.to_board.setVisible(bool(pirate.paper))
        if pirate.paper:
            self.note.set(Msg("hexgrid.board.on_paper", name=pirate.name))
        elif planning:
            self.note.set(lock or Msg("hexgrid.grid.planning"))
        else:
            self.note.set(
                Msg("hexgrid.grid.broke") if pirate.experience < state.switches.hex_cost and not cost else ""
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button, label in ((self.award, Msg("hexgrid.grid.award")), (self.plan, Msg("hexgrid.grid.plan"))):
            button.icon_only = self.width() < px(_ROOM_FOR_WORDS)
            button.set(label)

    def _do(self, action: str, label: Msg | None, **args: object) -> None:
        self.context.do(Call(action, character=self.context.selected_character, **args), label)


class ToolBar(Flow):
    def __init__(self) -> None:
        def tool(label: Msg, icon: str, icon_only: bool = False) -> Button:
            return Button(label, icon=icon, icon_only=icon_only)

        self.look = tool(Msg("hexgrid.grid.look"), "cursor-default-outline", icon_only=True)
        self.eraser = tool(Msg("hexgrid.grid.clear"), "eraser", icon_only=True)
        self.turn = tool(Msg("hexgrid.grid.turn"), "rotate-right")
        self.reshape = tool(Msg("hexgrid.grid.reshape"), "shape-outline")
        self.grow = tool(Msg("hexgrid.grid.grow"), "hexagon-multiple-outline")
        self.zoom_out = tool(Msg("hexgrid.grid.zoom_out"), "magnify-minus-outline", icon_only=True)
        self.zoom_in = tool(Msg("hexgrid.grid.zoom_in"), "magnify-plus-outline", icon_only=True)
        self.fit = tool(Msg("hexgrid.grid.fit"), "fit-to-screen-outline", icon_only=True)
        self.look.setCheckable(True)
        self.eraser.setCheckable(True)
        tools = (
            self.look,
            self.eraser,
            self.turn,
            self.reshape,
            self.grow,
            self.zoom_out,
            self.zoom_in,
            self.fit,
        )
        super().__init__(*tools, spacing=4, centred=True)
