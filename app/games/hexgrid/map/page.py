"""The Map page, where a whole fight can be played."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from app.frame.context import Context
from app.frame.page import Command
from app.games.hexgrid.map.board import ARROWS, Board, Hand
from app.games.hexgrid.map.menus import set_switch
from app.games.hexgrid.map.order import OrderStrip, turn_order
from app.games.hexgrid.map.toolbar import Toolbar
from app.games.hexgrid.map.viewport import ZOOM_STEP
from app.table.cards import Cards
from app.table.planned_page import GAP, SEAM, PlannedPage
from app.widgets.controls import Button, Label
from app.widgets.flow import ONE_COLUMN
from app.widgets.frame import Panel
from app.widgets.layout import STRETCH, boxed, column, row
from app.widgets.plan import Piece, Plan, adopt, needed_height
from app.widgets.theme import px
from app.widgets.words import HEADING, WordsLabel
from app.wording import say
from core.base.message import Msg
from core.engine.moment import Moment
from core.games.hexgrid.state import State


class MapPage(PlannedPage):
    """The question takes the room it needs, and never moves the map."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.board = Board(context)
        self.toolbar = Toolbar(context, self.board)
        self.toolbar.misfitted.connect(self.arrange, Qt.ConnectionType.QueuedConnection)
        self.order = OrderStrip(context)
        self.caption = Label(role="muted")
        zooms = (
            (Msg("hexgrid.map.zoom_out"), partial(self.board.zoom, 1 / ZOOM_STEP), "magnify-minus-outline"),
            (Msg("hexgrid.map.zoom_in"), partial(self.board.zoom, ZOOM_STEP), "magnify-plus-outline"),
            (Msg("hexgrid.map.fit"), self.board.fit, "fit-to-screen-outline"),
        )
        self._zooms = boxed(row(*(Button(*zoom, "flat", icon_only=True) for zoom in zooms), spacing=0))
        self.board.captioned.connect(self._caption)
        words = Label(Msg("hexgrid.map.is_off"), "large")
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        use = Button(Msg("hexgrid.map.use"), partial(set_switch, context, "battle_map", True), "map-outline")
        self._off = boxed(column(STRETCH, words, row(STRETCH, use, STRETCH), STRETCH))
        self.title = WordsLabel()
        self._journal = Panel(self.title, self.feed)
        for part in (
            self.toolbar,
            self.order,
            self.board,
            self._off,
            self.caption,
            self._zooms,
            self._journal,
        ):
            adopt(self, part)
        self.actor = Cards(context, self)
        self._question_area.installEventFilter(self)

    def plan(self, moment: Moment[State]) -> Plan:
        side = min(px(440), self.width() * 42 // 100)
        x = self.width() - side - GAP
        plan = Plan(x, margin=GAP, spacing=5)
        self._add_side(plan, moment, x, side)
        self._add_field(plan, moment)
        return plan

    def commands(self) -> list[Command]:
        return [
            *self.question.commands(),
            Command(Msg("hexgrid.map.keys.enter"), self.board.setFocus, ["M"], "map-outline"),
            Command(Msg("hexgrid.map.keys.point"), None, ["←↑↓→"]),
            Command(Msg("hexgrid.map.keys.act"), None, ["Enter"]),
            Command(Msg("hexgrid.map.keys.zoom"), None, ["+", "-", "Home"]),
            *self.toolbar.commands(),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.question.key(event):
            return
        if event.key() in ARROWS and self.board.isVisible():
            self.board.setFocus()
            self.board.keyPressEvent(event)
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The scroll area would keep the arrows that the question does not take.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in ARROWS:
            self.keyPressEvent(event)
            return True
        return False

    def _caption(self, text: str) -> None:
        hint = (
            "play" if self.board.tool is Hand.PLAY else "shift" if self.board.tool is Hand.SHIFT else "draw"
        )
        if hint == "play" and self.context.party.state.encounter is None:
            hint = "peace"
        self.caption.set(text or Msg(f"hexgrid.map.hint.{hint}"))

    def _add_field(self, plan: Plan, moment: Moment[State]) -> None:
        state, bottom = moment.position.state, self.height() - GAP
        if state.switches.battle_map:
            plan.add(Piece(self.toolbar), needed_height(self.toolbar, plan.room))
        if state.encounter:
            order = turn_order(state, plan.room, most_rows=2)
            plan.add(self.order.piece(order), order.height)
        if not state.switches.battle_map:
            plan.add(Piece(self._off), bottom - plan.top)
            return
        footer, zooms = 2 * self.caption.fontMetrics().lineSpacing() + 2, self._zooms.sizeHint().width()
        height = bottom - footer - 5 - plan.top
        plan.add(self.board.piece(moment, plan.room, height), height)
        plan.put(Piece(self.caption), (GAP, plan.top, plan.room - zooms, footer))
        plan.put(Piece(self._zooms), (GAP + plan.room - zooms, plan.top, zooms, footer))

    def _add_side(self, plan: Plan, moment: Moment[State], x: int, width: int) -> None:
        position = moment.position
        left = self._add_question(plan, moment, x, width, self.height() - 2 * GAP) - GAP - SEAM
        figures = (*position.overview.party, *position.overview.scene)
        card = Plan(width)
        self.actor.add_to(card, [figure for figure in figures if figure.active], position.prompt, ONE_COLUMN)
        if card.pieces and left - card.height >= px(114):
            plan.include(card, x, GAP + left - card.height)
            left -= card.height + SEAM
        inside = Panel.plan(width)
        self.title.add_to(inside, say(position.overview.title, "dots"), HEADING)
        if (feed := left - inside.top - inside.margin) >= px(16):
            inside.add(self.feed.piece(moment, inside.room, feed), feed)
        if inside.height <= left:
            plan.put(self._journal.piece(inside), (x, GAP, width, left))
