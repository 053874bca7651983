"""Everyday controls. They show any `Value` as plain text, and follow the language."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QLineEdit, QPushButton, QSizePolicy, QSpinBox

from app.widgets.icons import icon
from app.widgets.live import follow, named, no_mnemonic, tipped, worded
from app.widgets.theme import px
from app.wording import say
from core.base.message import Value

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Label(QLabel):
    """Its roles are listed in `resources/style/window.qss`."""

    def __init__(self, value: Value = "", role: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap and role != "tag")
        if self.wordWrap():
            # One long word must not widen the window.
            self.setMinimumWidth(1)
        self.setProperty("role", role)
        self.set(value)

    def set(self, value: Value) -> None:
        if self.property("role") == "section":
            follow(self, "setText", lambda label: label.setText(say(value).upper()))
        else:
            worded(self, "setText", value)

    def set_or_hide(self, value: "Value | None") -> None:
        self.set(value or "")
        self.setVisible(bool(self.text()))

    def set_role(self, role: str) -> None:
        if role != self.property("role"):
            self.setProperty("role", role)
            self.style().polish(self)


class Prose(Label):
    """Words of the game, which can be selected and copied."""

    def __init__(self, role: str = "", centred: bool = False) -> None:
        super().__init__(role=role)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)


class Button(QPushButton):
    """Roles: primary, flat, chip. A click leaves the focus where it was, so Space keeps its meaning."""

    def __init__(
        self,
        value: Value,
        on_click: Callable[[], object] | None = None,
        icon: str = "",
        role: str = "",
        icon_only: bool = False,
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.icon_only = icon_only
        self.set(value)
        self.set_icon(icon)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set(self, value: Value) -> None:
        named(self, value)
        if self.icon_only:
            tipped(self, value)
        follow(self, "text", lambda b: b.setText("" if b.icon_only else no_mnemonic(say(value))))

    def set_icon(self, name: str) -> None:
        def apply(button: Button) -> None:
            button.setIcon(icon(name, "on_accent" if button.property("role") == "primary" else "text"))
            button.setIconSize(QSize(px(18), px(18)))

        follow(self, "icon", apply)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Field(QLineEdit):
    def __init__(self, name: Value, text: str = "", placeholder: "Value | None" = None) -> None:
        super().__init__(text)
        named(self, name)
        worded(self, "setPlaceholderText", name if placeholder is None else placeholder)


class Check(QCheckBox):
    """`on_change` hears only the user."""

    def __init__(self, value: Value, on_change: Callable[[bool], object] | None = None) -> None:
        super().__init__()
        follow(named(self, value), "text", lambda box: box.setText(no_mnemonic(say(value))))
        if on_change:
            self.clicked.connect(lambda checked: on_change(checked))


class Number(QSpinBox):
    """`on_change` hears only the user, and not each digit typed."""

    def __init__(
        self,
        name: Value,
        low: int,
        high: int,
        value: int = 0,
        on_change: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__()
        named(self, name)
        self.setRange(low, high)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if on_change:
            self.valueChanged.connect(lambda number: on_change(number))

    def set(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past a field must not change it.
        super().wheelEvent(event) if self.hasFocus() else event.ignore()


class Picker(QComboBox):
    """A drop-down of (key, label) pairs. `on_change` hears only the user."""

    def __init__(
        self,
        name: Value,
        options: Sequence[tuple[Any, Value]] = (),
        on_change: Callable[[Any], object] | None = None,
    ) -> None:
        super().__init__()
        named(self, name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(70)
        self._keys: list[Any] = []
        self.offer(options)
        if on_change:
            self.activated.connect(lambda index: on_change(self._keys[index]))

    @property
    def key(self) -> Any:
        return self._keys[self.currentIndex()] if self._keys else None

    def offer(self, options: Sequence[tuple[Any, Value]]) -> None:
        """The selection stays, if it is still on offer."""

        def fill(picker: Picker) -> None:
            selected = picker.key
            with QSignalBlocker(picker):
                picker.clear()
                picker.addItems([say(label) for _, label in options])
            picker._keys = [key for key, _ in options]
            picker.select(selected)

        follow(self, "options", fill)

    def select(self, key: Any) -> None:
        if key in self._keys:
            self.setCurrentIndex(self._keys.index(key))

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event) if self.hasFocus() else event.ignore()
