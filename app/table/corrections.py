"""The table's last word: numbers corrected in place, and menus of steps."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from app.frame.context import Context
from app.widgets.controls import ENTER_KEYS, Button, Label, Number
from app.widgets.layout import row
from app.widgets.menus import Menu
from core.base.message import Msg
from core.engine.actions import Step
from core.engine.overview import Gauge

_NO_MAXIMUM = 999_999


class NumberPopup(QFrame):
    def __init__(self, context: Context, parent: QWidget, gauge: Gauge) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "panel")
        self._context, self._gauge = context, gauge
        low, high = gauge.limits or (0, _NO_MAXIMUM if gauge.maximum is None else gauge.maximum)
        self.number = Number(gauge.label, min(low, gauge.value), max(high, gauge.value), gauge.value)
        self.number.setButtonSymbols(Number.ButtonSymbols.NoButtons)
        less = Button(Msg("shell.less"), self.number.stepDown, "minus", icon_only=True)
        more = Button(Msg("shell.more"), self.number.stepUp, "plus", icon_only=True)
        done = Button(Msg("shell.ok"), self._commit, "check", "primary", icon_only=True)
        self.setLayout(
            row(Label(gauge.label, "strong", wrap=False), less, self.number, more, done, spacing=5, margin=8)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._commit() if event.key() in ENTER_KEYS else super().keyPressEvent(event)

    def _commit(self) -> None:
        self.number.interpretText()
        gauge, value = self._gauge, self.number.value()
        self.close()
        if gauge.correct and value != gauge.value:
            self._context.do(
                gauge.correct.having(value=value), Msg("shell.corrected", what=gauge.label, value=value)
            )


def correct_in_place(context: Context, widget: QWidget, place: QRect, gauge: Gauge) -> None:
    popup = NumberPopup(context, widget, gauge)
    popup.adjustSize()
    window = widget.window()
    corner = widget.mapTo(window, place.bottomLeft())
    inside = QPoint(
        min(corner.x(), window.width() - popup.width()), min(corner.y(), window.height() - popup.height())
    )
    popup.move(window.mapToGlobal(inside))
    popup.show()
    popup.number.setFocus()
    popup.number.selectAll()


def add_steps(menu: Menu, context: Context, steps: Iterable[Step], grouped: bool = True) -> None:
    submenus: dict[Msg, Menu] = {}
    for step in steps:
        holder = menu
        if grouped and step.group:
            if step.group not in submenus:
                submenus[step.group] = menu.submenu(step.group)
            holder = submenus[step.group]
        holder.add(
            step.label, partial(context.take, step), step.icon, step.blocked or step.hint, not step.blocked
        )
