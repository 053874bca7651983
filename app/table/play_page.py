"""A page on which the game is played."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent

from app.frame.context import Context
from app.frame.page import Page
from app.table.feed import Feed
from app.table.question import QuestionPanel
from app.widgets.areas import FittingArea

GAP, SEAM = 10, 6  # between columns, and within one


class PlayPage(Page):
    """Has the question and the journal's end. What fits depends on its size, so a resize refreshes it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.question, self.feed = QuestionPanel(context), Feed()
        self.question_area = FittingArea(self.question)
        self._resized = QTimer(self, singleShot=True)
        self._resized.timeout.connect(self._refresh_in_view)

    def take_keys(self) -> None:
        self.question.take_keys()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._resized.start()

    def _refresh_in_view(self) -> None:
        if self.isVisible() and self.context.open_party:
            self.refresh()
