import os
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import pytest
from PySide6.QtWidgets import QApplication

from app.cli.main import main
from app.sharing.addresses import Address, addresses
from tests.app.sharing.caller import Caller

ROOT = Path(__file__).parents[3]


@pytest.fixture
def adapters(monkeypatch):
    """What the invitation is told of this computer. It is all loopback."""
    found = [Address("127.0.0.1", "wlan0")]
    monkeypatch.setattr("app.sharing.dialog.addresses", lambda: found)
    return found


def invite(ui):
    ui.press("Ctrl+I")
    return ui.wait_for_dialog()


def copied_link(ui):
    ui.click("Copy the link")
    return QApplication.clipboard().text()


def is_refused(ui, url):
    with pytest.raises(ConnectionRefusedError):
        Caller(ui, url).ask("/")
    return True


def test_the_likeliest_address_comes_first(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "wlan1": ("fe80::1", 0, 2),
        "wlan0": "192.168.1.20",
    }
    made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in listed.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
    assert [one.host for one in addresses()] == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_the_invitation_lists_who_came_and_a_new_one_shuts_them_out(ui, adapters):
    invite(ui.start("hero"))
    assert ui.sees("not encrypted") and not ui.sees("several addresses")
    url, hero = copied_link(ui), next(iter(ui.state.characters.values()))
    phone = Caller(ui, url).join(hero.id).listen()
    phone.hears(bool)
    assert ui.sees("1 phone is connected")
    ui.click(f"Free {hero.name}")
    phone.hears(lambda present: present["seats"]["own"] is None)
    ui.click("New invitation")
    phone.rest_of_stream()
    assert phone.ask("/").status == phone.ask(f"/?{phone.address.query}").status == 403
    assert Caller(ui, copied_link(ui)).join().ask("/").status == 200
    ui.click("Switch phones off")
    ui.wait_for_tasks()
    assert is_refused(ui, url)
    assert ui.restart().window.workspace.phones.server is None


def test_it_says_what_to_try(ui, adapters, monkeypatch):
    monkeypatch.setattr("app.sharing.dialog.PATIENCE_MS", 1)
    loopback = adapters.pop()
    invite(ui)
    assert ui.sees("not on a network") and not ui.window.workspace.phones.are_on
    adapters += [loopback, loopback._replace(adapter="eth0")]
    ui.click("Try again")
    ui.wait_until(lambda: ui.sees("firewall"))
    assert ui.sees("several addresses") and not ui.sees("not on a network")
    assert Caller(ui, copied_link(ui)).join().listen().hears(bool)["party"] is None
    assert not ui.sees("firewall")
    ui.press("Escape")


def test_phones_keep_their_seats_over_a_restart_on_the_same_evening(ui, adapters):
    invite(ui.start("hexgrid"))
    url, pirate = copied_link(ui), next(iter(ui.state.characters))
    ui.press("Escape")
    phone = Caller(ui, url).join(pirate)
    ui.restart().wait_until(lambda: ui.window.workspace.phones.are_on)
    assert phone.listen().hears(bool)["seats"]["own"] == pirate
    os.utime(ui.folder / "phones.on", (0, 0))
    assert ui.restart().window.workspace.phones.server is None


@pytest.mark.parametrize("stored", [b"", b"\xff{", b'{"key": ""}', b'{"port": 70000}'])
def test_a_damaged_invitation_is_replaced(ui, adapters, stored):
    (ui.folder / "phones.json").write_bytes(stored)
    invite(ui)
    phone = Caller(ui, copied_link(ui))
    assert phone.ask("/?key=").status == 403 and phone.join().ask("/").status == 200
    ui.press("Escape")


@pytest.mark.parametrize(
    "address", ["", "8000", "127.0.0.1", "127.0.0.1:x", "127.0.0.1:65536", ":0", "a..b:0"]
)
def test_share_names_a_bad_address(tmp_path, capsys, address):
    assert main(["--data", str(tmp_path), "--lang", "en", "--share", address]) == 1
    assert "HOST:PORT" in capsys.readouterr().err


def test_share_prints_the_invitation_or_why_there_is_none(tmp_path):
    def launch(folder, port):
        words = ["--data", tmp_path / folder, "--lang", "en", "--share", f"127.0.0.1:{port}"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([sys.executable, "-m", "app", *words], cwd=ROOT, text=True, **pipes)

    with socket.create_server(("127.0.0.1", 0)) as taken, launch("one", 0) as window:
        try:
            with launch("other", taken.getsockname()[1]) as clashing:
                assert clashing.wait(90) == 1 and "Another program is using" in clashing.stderr.read()
            url = urlsplit(window.stdout.readline().strip())
            assert url.hostname == "127.0.0.1"
            browser = HTTPConnection("127.0.0.1", url.port, timeout=60)
            browser.request("GET", f"/?{url.query}")
            assert b"<title>Ciurma" in browser.getresponse().read()
            browser.close()
        finally:
            window.terminate()
    assert window.returncode == 0 or sys.platform == "win32"


def test_with_phones_off_none_of_it_is_imported(tmp_path):
    script = """
import sys
from tests.benchmarks.keys import Driver, application
from pathlib import Path
application()
Driver(Path(sys.argv[1])).launch().start("hexgrid").press("Space", "Space")
ours = ("aiohttp", "segno", "ifaddr", "app.sharing", "core.engine.live")
print([name for name in sys.modules if name.startswith(ours)], flush=True)
"""
    run = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.strip() == "[]", run.stderr
