"""The Chart page: the whole sea, the ship, and the question of the moment."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from app.frame.context import Context
from app.frame.page import Command
from app.games.hexgrid.chart.canvas import ARROWS, Chart
from app.games.hexgrid.picture_page import PicturePage
from app.table.play_page import GAP, SEAM
from app.widgets.areas import laid_out_once
from app.widgets.controls import Label, Prose
from app.widgets.layout import boxed, column, panel, row
from app.widgets.theme import px
from app.wording import say
from core.base.message import Msg
from core.games.hexgrid.scenes.voyage.layer import heading
from core.games.hexgrid.scenes.voyage.sea_view import ship_facts
from core.games.hexgrid.scenes.voyage.ship import aboard


class ChartPage(PicturePage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.chart, self.caption = Chart(context), Label(role="muted")
        self.chart.captioned.connect(self.caption.set)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.title, self.ship = Prose("title"), Label(role="detail")
        self._sea = boxed(column(self.title, self.ship, (self.chart, 1), self.caption, spacing=5))
        self._ashore = Label(Msg("hexgrid.voyage.chart.none"), "large")
        self._ashore.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._journal = panel((self.feed, 1), margin=10, spacing=SEAM)
        self._stack = column((self._journal, 1), self.question_area, spacing=SEAM)
        self._stack.insertStretch(0, 0)
        self._side = boxed(self._stack)
        self.setLayout(row((self._sea, 1), (self._ashore, 1), self._side, spacing=GAP, margin=GAP))
        self.question_area.installEventFilter(self)

    def refresh(self) -> None:
        moment = self.context.party.moment
        state = moment.position.state
        voyage = aboard(state)
        self._sea.setVisible(voyage is not None)
        self._ashore.setVisible(voyage is None)
        if voyage:
            self.title.set(say(heading(state, voyage)))
            self.ship.set(say(ship_facts(state), "dots"))
            # Whatever the caption says, the chart stays where it is.
            self.caption.setFixedHeight(3 * self.caption.fontMetrics().lineSpacing() + 2)
            self.chart.refresh()
        self._side.setFixedWidth(min(px(380), self.width() * 36 // 100))
        with laid_out_once(self._stack):
            self.question_area.setMaximumHeight(self.height() - 2 * GAP)
            self.question.refresh()
            self.feed.set(moment)
            self._journal.setVisible(self.height() - 2 * GAP - self.question_area.needed_height() >= px(70))
        super().refresh()

    def commands(self) -> list[Command]:
        return [
            *self.question.commands(),
            Command(Msg("hexgrid.voyage.chart.keys.enter"), self.chart.setFocus, ["M"], "compass-outline"),
            Command(Msg("hexgrid.voyage.chart.keys.point"), None, ["←↑↓→"]),
            Command(Msg("hexgrid.voyage.chart.keys.sail"), None, ["Enter"]),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and self.chart.isVisible():
            self.chart.setFocus()
            self.chart.keyPressEvent(event)
        else:
            event.setAccepted(self.question.key(event))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The scroll area would keep the arrows that the question does not take.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in ARROWS:
            self.keyPressEvent(event)
            return True
        return False
