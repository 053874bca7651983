"""The Map page, where a whole fight can be played."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from app.games.hexgrid.map.board import ARROWS, Board, Hand
from app.games.hexgrid.map.menus import set_switch
from app.games.hexgrid.map.order import OrderStrip
from app.games.hexgrid.map.toolbar import Toolbar
from app.games.hexgrid.map.viewport import ZOOM_STEP
from app.shell.context import Context
from app.shell.page import Command, Page
from app.shell.table.cards import Cards
from app.shell.table.feed import Feed
from app.shell.table.question import QuestionPanel
from app.widgets.controls import Button, Label
from app.widgets.layout import STRETCH, boxed, column, panel, row, scrolling
from app.widgets.theme import px
from core.games.hexgrid.state import State
from core.message import Msg

_GAP = 10


class MapPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.board = Board(context)
        self.toolbar = Toolbar(context, self.board)
        self.order = OrderStrip(context, most_rows=2)
        self.title = Label(role="heading")
        self.caption = Label(role="muted")
        zooms = (
            (Msg("hexgrid.map.zoom_out"), partial(self.board.zoom, 1 / ZOOM_STEP), "magnify-minus-outline"),
            (Msg("hexgrid.map.zoom_in"), partial(self.board.zoom, ZOOM_STEP), "magnify-plus-outline"),
            (Msg("hexgrid.map.fit"), self.board.fit, "fit-to-screen-outline"),
        )
        buttons = (Button(*zoom, "flat", icon_only=True) for zoom in zooms)
        self._footer = boxed(row((self.caption, 1), *buttons, spacing=0))
        self.board.captioned.connect(self._caption)
        self.question = QuestionPanel(context)
        self.feed = Feed(context)
        self.actor = Cards(context, cell=300)
        words = Label(Msg("hexgrid.map.is_off"), "large")
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        use = Button(Msg("hexgrid.map.use"), partial(set_switch, context, "battle_map", True), "map-outline")
        self._off = boxed(column(STRETCH, words, row(STRETCH, use, STRETCH), STRETCH))
        parts = (self.toolbar, self.order, (self.board, 1), (self._off, 1), self._footer)
        self._field = boxed(column(*parts, spacing=5))
        self._journal = panel(self.title, (self.feed, 1), margin=10, spacing=4)
        self._question_area = scrolling(self.question)
        self._question_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in (self._question_area, self._field, self.actor, self._journal):
            part.setParent(self)
        self._question_area.installEventFilter(self)
        self._question_area.viewport().installEventFilter(self)

    def refresh(self) -> None:
        position = self.context.party.position
        state: State = position.state
        on_map = state.switches.battle_map
        for part in (self.toolbar, self.board, self._footer):
            part.setVisible(on_map)
        self._off.setVisible(not on_map)
        overview = position.overview
        self.title.set(overview.title)
        self.actor.set([figure for figure in (*overview.party, *overview.scene) if figure.active])
        self.order.refresh()
        if on_map:
            self.board.refresh()
        self.question.refresh()
        self.feed.refresh()
        self._arrange()

    def take_keys(self) -> None:
        self.question.take_keys()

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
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

    def _arrange(self) -> None:
        """By hand, as on the table: the question takes the room it needs, and never moves the map."""
        height, side = self.height() - 2 * _GAP, min(px(440), self.width() * 42 // 100)
        x = self.width() - side - _GAP
        self._field.setGeometry(_GAP, _GAP, x - 2 * _GAP, height)
        self._footer.setFixedHeight(2 * self.caption.fontMetrics().lineSpacing() + 2)
        question = self.question.heightForWidth(side)
        # A scroll bar left from the last question would narrow this one, until it needed the bar.
        bars = Qt.ScrollBarPolicy
        self._question_area.setVerticalScrollBarPolicy(
            bars.ScrollBarAsNeeded if question > height else bars.ScrollBarAlwaysOff
        )
        if height - question < px(44):
            question = height
        self._journal.setVisible(question < height)
        card = self.actor.heightForWidth(side) if self.actor.cards else 0
        if height - question - card < px(120):
            card = 0
        self.actor.setVisible(bool(card))
        top = _GAP + height - question
        self._question_area.setGeometry(x, top, side, question)
        self.actor.setGeometry(x, top - card - 6, side, card)
        self._journal.setGeometry(x, _GAP, side, top - _GAP - 6 - (card + 6 if card else 0))
