"""Against a mock screen saver on a bus of the test's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs Linux and dbus-daemon"
)

ROOT = Path(__file__).parents[3]
BUS = """<busconfig><listen>unix:path={path}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
# Qt remembers a process's bus, so each side is a process of its own. Both end by themselves if a test hangs.
SCREEN_SAVER = """
import signal
from PySide6.QtCore import QCoreApplication
from PySide6.QtDBus import QDBusConnection, QDBusServiceWatcher, QDBusVirtualObject

class ScreenSaver(QDBusVirtualObject):
    def introspect(self, path):
        return ""

    def handleMessage(self, message, connection):
        callers.addWatchedService(message.service())
        print(message.interface(), message.member(), message.signature(), message.arguments()[0], flush=True)
        return True

signal.alarm(60)
application, saver, callers = QCoreApplication(), ScreenSaver(), QDBusServiceWatcher()
bus = QDBusConnection.sessionBus()
callers.setConnection(bus)
callers.serviceUnregistered.connect(lambda name: print("gone", flush=True))
bus.registerVirtualObject("/org/freedesktop/ScreenSaver", saver)
print(bus.registerService("org.freedesktop.ScreenSaver"), flush=True)
application.exec()
"""
PLAYER = """
import signal, sys
from PySide6.QtCore import QCoreApplication
from app.shell.keep_awake import KeepAwake

signal.alarm(60)
awake = KeepAwake(QCoreApplication())
for line in sys.stdin:
    getattr(awake, line.strip())()
    print("done", flush=True)
"""
REQUEST = "org.freedesktop.ScreenSaver Inhibit ss Ciurma\n"


@pytest.fixture
def start(tmp_path):
    environment = os.environ | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path / 'bus'}"}
    started = []

    def process(*command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(command, env=environment, cwd=ROOT, **pipes))
        return started[-1]

    yield process
    for each in reversed(started):
        each.kill()
        each.communicate()


@pytest.fixture
def bus(start, tmp_path):
    (tmp_path / "bus.conf").write_text(BUS.format(path=tmp_path / "bus"))
    daemon = start("dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address")
    assert daemon.stdout.readline()


def tell(player, *calls):
    for call in calls:
        print(call, file=player.stdin, flush=True)
        assert player.stdout.readline() == "done\n"


def test_one_request_is_made_and_it_ends_on_release_or_with_the_process(bus, start):
    heard = start(sys.executable, "-c", SCREEN_SAVER).stdout
    assert heard.readline() == "True\n"
    player = start(sys.executable, "-c", PLAYER)
    tell(player, "played", "played")
    assert heard.readline() == REQUEST
    tell(player, "stop")
    assert heard.readline() == "gone\n"
    tell(player, "played")
    assert heard.readline() == REQUEST
    player.kill()
    assert heard.readline() == "gone\n"


def test_play_goes_on_when_the_bus_is_dead(start):
    tell(start(sys.executable, "-c", PLAYER), "played", "stop", "played")
