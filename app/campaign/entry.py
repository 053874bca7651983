"""A thread or a person in the campaign's list."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt

from app.widgets.clock import Clock
from app.widgets.controls import Button, Label
from app.widgets.layout import column, row
from app.widgets.live import named
from app.widgets.pictures import Portrait
from core.base.message import Value
from core.content.drawings import emblem
from core.content.picture import Picture


class Listed(NamedTuple):
    id: str
    name: Value
    hint: Value
    drawing: str
    picture: Picture | None = None
    clock: tuple[int, int] | None = None
    regard: int = 0


class Entry(Button):
    def __init__(self) -> None:
        self._on_click: Callable[[], object] = lambda: None
        super().__init__("", lambda: self._on_click(), role="flat")
        self.setCheckable(True)
        self._portrait, self._clock = Portrait(42), Clock(34)
        self._name, self._hint = Label(role="strong"), Label(role="small")
        self._row = row(
            self._portrait, (column(self._name, self._hint, spacing=0), 1), self._clock, spacing=10, margin=5
        )
        self.setLayout(self._row)
        for part in (self._portrait, self._clock, self._name, self._hint):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        policy = self.sizePolicy()
        policy.setVerticalPolicy(policy.Policy.Preferred)
        self.setSizePolicy(policy)

    def show_entry(self, listed: Listed, selected: bool, on_click: Callable[[], object]) -> None:
        self._on_click = on_click
        self.setChecked(selected)
        named(self, [listed.name, listed.hint])
        self._portrait.set(listed.picture, emblem(listed.drawing, "account"))
        self._name.set(listed.name)
        self._hint.set(listed.hint)
        self._hint.set_role("good" if listed.regard > 0 else "bad" if listed.regard < 0 else "muted")
        self._clock.setVisible(listed.clock is not None)
        if listed.clock:
            self._clock.set(*listed.clock)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()
