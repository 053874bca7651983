"""Run by check-install, in the installed environment: plays each game in the window that `ciurma` opens."""

import subprocess
import sys
import traceback
from http.client import HTTPConnection
from importlib import metadata
from itertools import cycle
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

CHECKOUT = Path(__file__).resolve().parent.parent
CIURMA = Path(sys.executable).with_name("ciurma")
DATA = Path("data").absolute()
TABLE_TAB = {"it": "Tavolo", "fi": "Pöytä", "en": "Table"}


def check_files():
    shipped = {str(file) for file in metadata.files("ciurma")}
    sources = {
        path.relative_to(CHECKOUT).as_posix()
        for top in ("app", "core", "resources", "translations")
        for path in (CHECKOUT / top).rglob("[!.]*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert sources <= shipped, f"not installed: {sorted(sources - shipped)}"


def check_game(game, language):
    ciurma = [CIURMA, "--data", DATA, "--lang", language]
    subprocess.run([*ciurma, "new", game, game], check=True)
    subprocess.run([sys.executable, "-I", __file__, language], check=True, timeout=300)
    for command in ("export", "blank"):
        pdf = Path(f"{game}-{command}.pdf")
        subprocess.run([*ciurma, command, game, pdf], check=True)
        assert b"Inter" in pdf.read_bytes(), f"{pdf} lacks its font"
    log = DATA / "ciurma.log"
    assert not log.exists(), log.read_text()


def check_phones():
    sharing = [CIURMA, "--data", DATA, "--share", "127.0.0.1:0"]
    with subprocess.Popen(sharing, stdout=subprocess.PIPE, text=True) as window:
        try:
            url = urlsplit(window.stdout.readline().strip())
            assert url.port, "no invitation was printed"
            for path, wanted in (
                ("/", b"<!doctype"),
                ("/page/main.js", b"//"),
                ("/events", b'data: {"words"'),
            ):
                phone = HTTPConnection("127.0.0.1", url.port, timeout=60)
                phone.request("GET", f"{path}?{url.query}")
                assert phone.getresponse().readline().startswith(wanted), f"{path} is not served"
                phone.close()
        finally:
            window.terminate()
    print("phones: the page and its stream are served")


def play(window, language):
    from PySide6.QtGui import QFontInfo
    from PySide6.QtWidgets import QApplication

    # Last on the path, so that only the tests come from the checkout.
    sys.path.append(str(CHECKOUT))
    from tests.app.driver import Driver

    ui = Driver(DATA)
    ui.window = ui.activate(window)
    assert QFontInfo(window.font()).family() == "Inter"
    assert QApplication.instance().styleSheet()
    assert not window.windowIcon().pixmap(32).isNull()
    assert ui.sees(TABLE_TAB[language])
    rolls = 0
    for _ in range(40):
        rolls += bool(ui.prompt and getattr(ui.prompt, "all_dice", None))
        ui.press("Space")
    assert rolls, "no roll was asked for"
    for page_id in window.workspace.specs:
        ui.show(page_id)
    print(f"{ui.party.game.id}, {language}: {rolls} rolls, {len(window.workspace.specs)} pages")


def launch(language):
    """The real entry point. Play starts once the window has opened its data."""
    from PySide6.QtCore import QTimer

    from app.shell.window import MainWindow

    open_folder, played = MainWindow.open_folder, []

    def play_and_close(window):
        try:
            play(window, language)
            played.append(language)
        except Exception:
            traceback.print_exc()
        window.close()

    async def open_and_play(window):
        try:
            await open_folder(window, Random(1))
        finally:
            QTimer.singleShot(0, lambda: play_and_close(window))

    MainWindow.open_folder = open_and_play
    (entry_point,) = metadata.entry_points(group="console_scripts", name="ciurma")
    assert entry_point.load()(["--data", str(DATA), "--lang", language]) == 0
    assert played


if __name__ == "__main__":
    from core import games

    assert CHECKOUT not in Path(games.__file__).parents, "this is the checkout, not an install"
    if sys.argv[1:]:
        launch(sys.argv[1])
    else:
        check_files()
        for game, language in zip(games.game_ids(), cycle(TABLE_TAB)):
            check_game(game, language)
        check_phones()
