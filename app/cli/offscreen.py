"""Qt with no screen, for the subcommands that print. Without an application it would abort."""

from argparse import ArgumentParser
from functools import cache

from app.shell.qt_check import require_qt
from app.wording import tr


def add_paper_option(parser: ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help=tr("print.cli.paper"))


@cache
def start_qt() -> object:
    """Call it before importing anything that prints. The cache keeps the application alive."""
    require_qt(on_screen=False)
    from PySide6.QtGui import QGuiApplication

    return QGuiApplication.instance() or QGuiApplication(["ciurma", "-platform", "offscreen"])
