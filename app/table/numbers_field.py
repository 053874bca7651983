"""The question's field, for typed dice and amounts."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from app.frame.context import Context
from app.widgets.controls import ENTER_KEYS, Field
from core.base.message import Msg
from core.engine.answers import Numbers


def read_numbers(text: str) -> Numbers | None:
    text = text.strip().replace("−", "-")
    if not re.fullmatch(r"-?[0-9]{1,9}([\s,;+]+[0-9]{1,9})*[\s,;]*", text):
        return None
    return Numbers(tuple(map(int, re.findall(r"-?[0-9]+", text))))


class NumbersField(Field):
    """While it is empty, Space keeps its meaning at the table."""

    def __init__(self, context: Context, name: Msg) -> None:
        super().__init__(name)
        self._context = context

    def numbers(self) -> Numbers | None:
        return read_numbers(self.text())

    def submit(self) -> None:
        if numbers := self.numbers():
            if not self._context.answer(numbers):
                self.selectAll()
        elif text := self.text().strip():
            self._context.complain(Msg("shell.not_numbers", text=text[:40]))
            self.selectAll()

    def forget(self) -> None:
        if self.text():
            self.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not self.text():
            event.ignore()
        else:
            super().keyPressEvent(event)
            # Enter has done its work here, and must not go on to answer the next question.
            event.setAccepted(event.isAccepted() or event.key() in ENTER_KEYS)
