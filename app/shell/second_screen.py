"""The switch for the second screen, and which screen it is on. Until it is thrown, nothing is loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect, QSize
from PySide6.QtGui import QGuiApplication, QScreen

from app.frame.context import Context
from app.shell.look import Look
from core.base.message import Msg

if TYPE_CHECKING:
    from app.second_screen.window import SecondWindow

_WINDOWED = QSize(960, 540)


class SecondScreen(QObject):
    def __init__(self, context: Context, look: Look) -> None:
        super().__init__(context)
        self._context, self._look = context, look
        self.window: SecondWindow | None = None
        self._filled: QScreen | None = None

    def toggle(self) -> None:
        if self.window and self.window.isVisible():
            self.close()
        else:
            self._open()

    def move_on(self) -> None:
        """To the next screen, where there are several besides the laptop's."""
        others = self._others()
        if self._filled in others:
            self._fill(others[(others.index(self._filled) + 1) % len(others)])
        else:
            self._open()

    def close(self) -> None:
        if self.window:
            self.window.close()

    def _open(self) -> None:
        if screen := self._preferred():
            self._fill(screen)
        else:
            self._show_as_window()

    def _others(self) -> list[QScreen]:
        return [screen for screen in QGuiApplication.screens() if screen is not self._context.window.screen()]

    def _preferred(self) -> QScreen | None:
        others = self._others()
        remembered = (screen for screen in others if _identity(screen) == self._look.second_screen)
        return next(remembered, others[0] if others else None)

    def _fill(self, screen: QScreen) -> None:
        window, self._filled = self._made(), screen
        window.hide()
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.showFullScreen()
        window.refresh_soon()
        self._look.remember_second_screen(_identity(screen))

    def _show_as_window(self) -> None:
        window, room = self._made(), self._context.window.screen().availableGeometry()
        place = QRect(room.topLeft(), _WINDOWED.boundedTo(room.size() * 0.6))
        place.moveBottomRight(room.bottomRight())
        window.showNormal()
        window.setGeometry(place)
        window.refresh_soon()
        self._context.tell(Msg("shell.second_screen.only_one"))

    def _screen_added(self, screen: QScreen) -> None:
        if self.window and self._filled is None and screen in self._others():
            self._fill(screen)

    def _screen_removed(self, screen: QScreen) -> None:
        # Left alone, the window would fall onto the laptop and cover the table.
        if self.window and screen is self._filled:
            self._filled = None
            self.window.hide()
            self._context.tell(Msg("shell.second_screen.gone"))

    def _made(self) -> SecondWindow:
        from app.second_screen.window import SecondWindow

        if self.window is None:
            self.window = SecondWindow(self._context)
            self.window.closed.connect(self._closed)
            self._look.changed.connect(self.window.refresh_soon)
            _application().screenAdded.connect(self._screen_added)
            _application().screenRemoved.connect(self._screen_removed)
        return self.window

    def _closed(self) -> None:
        if self.window:
            self.window = self._filled = None
            _application().screenAdded.disconnect(self._screen_added)
            _application().screenRemoved.disconnect(self._screen_removed)


def _application() -> QGuiApplication:
    application = QGuiApplication.instance()
    assert isinstance(application, QGuiApplication)
    return application


def _identity(screen: QScreen) -> str:
    return f"{screen.name()} {screen.serialNumber()}".strip()
