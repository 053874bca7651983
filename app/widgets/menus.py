"""Menus that open without blocking the event loop."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from app.widgets.icons import icon
from app.widgets.live import no_mnemonic, plain_tip
from app.wording import say
from core.base.message import Value

_LONGEST_LINE = 110


class Menu(QMenu):
    """Built when it is wanted, and gone when it closes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setToolTipsVisible(True)
        if not isinstance(parent, Menu):
            self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def add(
        self,
        label: Value,
        on_click: Callable[[], object],
        icon_name: str = "",
        note: "Value | None" = None,
        enabled: bool = True,
    ) -> QAction:
        text = say([label, note or ""], "dots").replace("\t", " ")
        short = text if len(text) <= _LONGEST_LINE else text[: _LONGEST_LINE - 1] + "…"
        action = self.addAction(icon(icon_name), no_mnemonic(short))
        action.setToolTip(plain_tip(text))
        action.setEnabled(enabled)
        action.triggered.connect(lambda: on_click())
        return action

    def tick(self, action: QAction) -> None:
        action.setCheckable(True)
        action.setChecked(True)
        action.setIcon(icon("check-bold"))
        self.setDefaultAction(action)

    def submenu(self, label: Value, icon_name: str = "") -> "Menu":
        inner = Menu(self)
        inner.setTitle(no_mnemonic(say(label)))
        inner.setIcon(icon(icon_name))
        self.addMenu(inner)
        return inner

    def below(self, widget: QWidget) -> None:
        self.popup(widget.mapToGlobal(QPoint(0, widget.height())))
        self.setActiveAction(next((a for a in self.actions() if a.isEnabled() and not a.menu()), None))  # type: ignore[arg-type]
