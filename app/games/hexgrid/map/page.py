"""The Map page, where a whole fight can be played."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from app.frame.context import Context
from app.frame.page import Command
from app.games.hexgrid.map.board import ARROWS, Board, Hand
from app.games.hexgrid.map.objective import ObjectiveBanner
from app.games.hexgrid.map.order import OrderStrip
from app.games.hexgrid.map.set_up import SetUp
from app.games.hexgrid.map.toolbar import Toolbar
from app.games.hexgrid.map.viewport import ZOOM_STEP
from app.games.hexgrid.picture_page import PicturePage
from app.table.card_layout import Detail
from app.table.cards import Cards, preselected
from app.table.outcome import Outcome
from app.table.play_page import GAP, SEAM
from app.table.step_cards import HEIGHT as CARD_HEIGHT
from app.widgets.areas import laid_out_once, lay_out_now
from app.widgets.controls import Button, Label, Prose
from app.widgets.layout import boxed, column, panel, row
from app.widgets.theme import px
from app.wording import say
from core.base.message import Msg
from core.engine.moment import Moment
from core.games.hexgrid.state import State

_LEAST_OUTCOME, _MOST_OUTCOME = 64, 190


class MapPage(PicturePage):
    """The question takes the room it needs, and never moves the map."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.board = Board(context)
        self.toolbar = Toolbar(context, self.board)
        self.order = OrderStrip(context)
        self.caption = Label(role="small")
        zooms = (
            (Msg("hexgrid.map.zoom_out"), partial(self.board.zoom, 1 / ZOOM_STEP), "magnify-minus-outline"),
            (Msg("hexgrid.map.zoom_in"), partial(self.board.zoom, ZOOM_STEP), "magnify-plus-outline"),
            (Msg("hexgrid.map.fit"), self.board.fit, "fit-to-screen-outline"),
        )
        buttons = (Button(*zoom, "flat", icon_only=True) for zoom in zooms)
        self._footer = boxed(row((self.caption, 1), *buttons, spacing=0))
        self.board.captioned.connect(self._caption)
        self.set_up, self.objective, self.outcome = SetUp(context), ObjectiveBanner(), Outcome()
        # The row of abilities has more room under the map, and keeps it while it is empty.
        self._hand = boxed(column(self.question.cards))
        self.title, self.actor = Prose("heading"), Cards(context, cell=200)
        self._journal = panel(self.title, (self.feed, 1), margin=10, spacing=SEAM)
        field = column(
            self.toolbar, self.order, (self.board, 1), (self.set_up, 1), self._footer, self._hand, spacing=5
        )
        above = column(self.objective, (self._journal, 1), self.actor, self.outcome, spacing=SEAM)
        above.insertStretch(1, 0)
        above.setContentsMargins(0, 0, GAP, 0)
        self._stack = column((above, 1), self.question_area, spacing=SEAM)
        self._side = boxed(self._stack)
        layout = row((field, 1), self._side, spacing=GAP)
        layout.setContentsMargins(GAP, GAP, 0, GAP)
        self.setLayout(layout)
        self.question_area.installEventFilter(self)

    def refresh(self) -> None:
        moment = self.context.party.moment
        self._show_field(moment.position.state)
        self._side.setFixedWidth(min(px(440), self.width() * 42 // 100) + GAP)
        with laid_out_once(self._stack):
            self._show_side(moment)
        super().refresh()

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
        # The pointer may leave the map as another party opens, so the state is not asked.
        if hint == "play" and self.order.isHidden():
            hint = "peace"
        self.caption.set(text or Msg(f"hexgrid.map.hint.{hint}"))

    def _show_field(self, state: State) -> None:
        on_map = state.switches.battle_map
        if state.encounter:
            self.order.set(state, most_rows=2)
        self.order.setVisible(state.encounter is not None)
        if on_map:
            self.board.refresh()
        else:
            self.set_up.set(state)
        self._hand.setFixedHeight(px(CARD_HEIGHT) if state.encounter else 0)
        self.set_up.setVisible(not on_map)
        for part in (self.toolbar, self.board, self._footer):
            part.setVisible(on_map)
        # Whatever the caption says, the map stays where it is.
        self._footer.setFixedHeight(max(px(32), 2 * self.caption.fontMetrics().lineSpacing() + 2))

    def _show_side(self, moment: Moment[State]) -> None:
        """The objective and the dice come first. Cards and the journal get the room that is left."""
        position, width = moment.position, self._side.width() - GAP
        overview = position.overview
        self.objective.set(position.state)
        top = self.objective.heightForWidth(width) + SEAM if position.state.encounter else 0
        self.question_area.setMaximumHeight(self.height() - 2 * GAP - top)
        self.question.refresh()
        self.title.set(say(overview.title, "dots"))
        self.feed.set(moment)
        figures, picked = (*overview.party, *overview.scene), preselected(position.prompt)
        shown = [one for one in figures if one.active] + [
            one for one in figures if one.id in picked and not one.active
        ]
        lay_out_now()
        room = self.height() - 2 * GAP - top - self.question_area.needed_height() - SEAM
        self.outcome.setFixedWidth(width)
        for detail in Detail:
            self.actor.set(shown[:2], position.prompt, detail=detail)
            self.actor.rearrange()  # or it would give the height of the cards before
            cards = self.actor.heightForWidth(width) + SEAM if shown else 0
            with_cards = bool(shown) and room - cards >= px(_LEAST_OUTCOME)
            left = room - cards if with_cards else room
            if self.outcome.set(moment, (), min(left, px(_MOST_OUTCOME))) and (with_cards or not shown):
                break
        self.outcome.setVisible(position.state.encounter is not None and left >= px(_LEAST_OUTCOME) // 2)
        left -= self.outcome.heightForWidth(width) + SEAM if position.state.encounter else 0
        self.actor.setVisible(with_cards)
        self._journal.setVisible(left >= px(90))
