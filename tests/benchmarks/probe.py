"""The child processes: `probe.py MODE FOLDER [ACTIONS]`. Each prints its readings as JSON, and exits."""

import os
import sys
import time

readings = {}


def mark(name):
    readings.setdefault(name, time.monotonic())


def resident_mib():
    with open("/proc/self/statm") as numbers:  # noqa: PTH123
        return int(numbers.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def report():
    import json

    readings["memory"] = resident_mib()
    print(json.dumps(readings), flush=True)
    os._exit(0)


def bare(folder, with_query):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QWidget

    if with_query:
        from sqlmodel import Field, Session, SQLModel, create_engine, select

        class Preference(SQLModel, table=True):
            key: str = Field(primary_key=True)

        with Session(create_engine(f"sqlite:///{folder}/ciurma.db")) as session:
            session.exec(select(Preference)).first()

    class Window(QWidget):
        def paintEvent(self, event):
            mark("painted")
            QTimer.singleShot(0, report)

    application, window = QApplication([]), Window()
    window.resize(1280, 720)
    window.show()
    application.exec()


def ciurma(folder, actions):
    from app.cli.main import main
    from app.shell.quick_launch import begin_launch

    # The entry point calls this before it imports the window, which is imported here to be watched.
    begin_launch()
    from PySide6.QtCore import QTimer

    from app.shell.window import MainWindow

    paint, open_folder = MainWindow.paintEvent, MainWindow.open_folder

    def painted(window, event):
        paint(window, event)
        mark("painted")

    async def opened(window):
        await open_folder(window)
        QTimer.singleShot(0, lambda: playable(window, actions))

    MainWindow.paintEvent, MainWindow.open_folder = painted, opened
    main(["--data", folder, "--lang", "en"])


def playable(window, actions):
    window.repaint()
    assert window.workspace.page.question.isVisible()
    mark("playable")
    if not actions:
        report()

    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest

    party = window.workspace.context.party
    start = party.revision

    def press():
        done = party.revision - start
        if done == 500:
            readings["memory_at_500"] = resident_mib()
        if done == actions:
            report()
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Space)
        if party.revision - start == done:
            os._exit(1)
        QTimer.singleShot(0, press)

    press()


if __name__ == "__main__":
    mode, data, *actions = sys.argv[1:]
    if mode in ("bare", "query"):
        bare(data, with_query=mode == "query")
    else:
        ciurma(data, actions=int(*actions))
