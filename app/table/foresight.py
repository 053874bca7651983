"""While the table talks, works out and draws the result of each answer that is one key away."""

import logging
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.widgets.faces import pictures
from app.widgets.plan import Plan
from core.engine.answers import Answer
from core.engine.moment import Moment

log = logging.getLogger(__name__)

_AFTER_PAINT_MS = 20  # the last result goes to the screen first


class Foresight(QObject):
    """Works in short slices on the GUI thread, so that a key never waits for more than one."""

    def __init__(
        self,
        page: QWidget,
        context: Context,
        likely: Callable[[], Sequence[Answer]],
        plan: Callable[[Moment[Any]], Plan],
    ) -> None:
        super().__init__(page)
        self._page, self._context = page, context
        self._likely, self._plan = likely, plan
        self._plans: dict[Moment[Any], Plan] = {}
        self._held: list[object] = []  # the pictures, and what is on show
        self._spent: list[object] = []
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._do_a_slice)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def plan_of(self, moment: Moment[Any]) -> Plan | None:
        return self._plans.get(moment)

    def start_over(self, shown: Plan) -> None:
        """After anything that plans depend on."""
        # They are freed later: that takes time, and some of the pictures are about to be painted.
        self._spent = [self._plans, self._held]
        self._plans, self._held = {}, [shown, self._context.party.moment]
        self.go_on()

    def go_on(self) -> None:
        """After a change in what is likely."""
        self._work = self._slices()
        self._timer.start(_AFTER_PAINT_MS)

    def stop(self) -> None:
        self._timer.stop()
        self._plans, self._held, self._spent, self._work = {}, [], [], iter(())

    def _do_a_slice(self) -> None:
        try:
            next(self._work)
        except StopIteration:
            return
        except Exception:
            # Nobody has asked for this result, so nobody is told.
            log.exception("Could not work ahead")
            return
        self._timer.start(0)

    def _slices(self) -> Iterator[None]:
        self._spent = []
        ratio = self._page.devicePixelRatioF()
        for answer in self._likely():
            moment = self._context.party.foresee(answer)
            yield
            if moment is None:
                continue
            if moment not in self._plans:
                self._plans[moment] = self._plan(moment)
                yield
            for drawing in self._plans[moment].drawings:
                known = pictures.find(*drawing, ratio)
                self._held.append(known or pictures.get(*drawing, ratio))
                if known is None:
                    yield
