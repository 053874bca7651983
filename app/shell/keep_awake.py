"""Keeps the screen on during play: people at a table talk for minutes between two rolls."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from app.wording import tr

IDLE_MS = 45 * 60_000  # with no move for this long, the evening is taken to be over

Release = Callable[[], object]


class KeepAwake(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._release: Release | None = None
        self.idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self.idle.timeout.connect(self.stop)

    def played(self) -> None:
        self._release = self._release or hold_screen()
        self.idle.start()

    def stop(self) -> None:
        if self._release:
            self._release()
        self._release = None


def hold_screen() -> Release:
    if sys.platform == "win32":
        continuous, display_required = 0x80000000, 0x2
        set_state = ctypes.windll.kernel32.SetThreadExecutionState
        set_state(ctypes.c_uint(continuous | display_required))
        return lambda: set_state(ctypes.c_uint(continuous))
    if sys.platform == "darwin":
        return subprocess.Popen(["/usr/bin/caffeinate", "-d", "-w", str(os.getpid())]).terminate
    return _hold_through_desktop_bus()


def _hold_through_desktop_bus() -> Release:
    if not os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        return lambda: None
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    # The desktop lifts the request when its connection ends, so it gets a connection of its own.
    name, service = "ciurma-keep-awake", "org.freedesktop.ScreenSaver"
    request = QDBusMessage.createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit")
    request.setArguments(["Ciurma", tr("shell.game_in_progress")])
    QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, name).send(request)
    return lambda: QDBusConnection.disconnectFromBus(name)
