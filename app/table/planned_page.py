"""A page on which the game is played."""

from typing import Any

from PySide6.QtGui import QResizeEvent, QShowEvent

from app.frame.context import Context
from app.frame.page import Page
from app.table.feed import Feed
from app.table.question import QuestionPanel
from app.widgets.plan import Plan, Stage
from app.widgets.scroller import BAR, Scroller
from core.engine.moment import Moment

GAP, SEAM = BAR, 6  # between columns, and within one


class PlannedPage(Page):
    """Has the question and the journal's end. All that it shows comes from `plan`."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._refreshed = False  # the first page is shown before that
        self.question = QuestionPanel(context)
        self.feed = Feed()
        self._question_area = Scroller(self.question)
        self._stage = Stage(self, self._question_area)
        self.question.changed.connect(self.arrange)

    def plan(self, moment: Moment[Any]) -> Plan:
        """Must change nothing, since the moment may never come."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._refreshed = True
        self._carry_out(None)

    def arrange(self) -> None:
        """After a change that is not the party's."""
        self._carry_out(None)

    def take_keys(self) -> None:
        self.question.take_keys()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange()

    def _add_question(self, plan: Plan, moment: Moment[Any], x: int, width: int, most: int) -> int:
        """At the foot of a column. Past `most` it scrolls. Returns its top."""
        inside = self.question.plan(moment, width)
        height = min(inside.height, most)
        top = self.height() - GAP - height
        piece = self._question_area.piece(self.question.piece(moment, inside), inside, height)
        plan.put(piece, (x, top, width + BAR, height))
        return top

    def _carry_out(self, plan: Plan | None) -> None:
        if self._refreshed and self.isVisible() and self.context.open_party:
            plan = plan or self.plan(self.context.party.moment)
            self._stage.perform(plan)
