"""`ciurma` alone opens the window, and with files it shows their import preview there.

A subcommand is a module in `app/cli/commands` or `app/games/<id>/commands`, named after it, with `HELP`,
`configure(parser)` and `run(arguments, invocation)`. It reports bad input by raising a refusal.
"""

import argparse
import gc
import importlib
import io
import locale
import logging
import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from app import __version__, games
from app.cli.parser import Parser, translate_argparse
from app.frame.invocation import Invocation, typed_path
from app.frame.logfile import log_path, start_log
from app.wording import say, set_language, tr
from core.base.message import FALLBACK_LANGUAGE, LANGUAGES, Msg, Refusal

log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe its legacy code page, which has no minus sign.
            as_asked = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if as_asked else "utf-8", errors="replace")
    set_language(_system_language())
    translate_argparse()
    folder = user_data_path("ciurma", appauthor=False)
    try:
        common, rest = _common_options().parse_known_args(words)
        set_language(common.lang or _system_language())
        folder = (common.data or folder).absolute()
        start_log(folder)
        if all(map(_names_a_file, rest)):
            files = [typed_path(word).absolute() for word in rest]
            share = None if common.share is None else _host_and_port(common.share)
            return _open_window(folder, common.lang, files, share)
        if common.share is not None:
            raise Refusal(Msg("phones.cli.needs_window"))
        return _run_command(rest, folder)
    except Refusal as refusal:
        print(say(refusal.reason), file=sys.stderr)
    except (KeyboardInterrupt, BrokenPipeError):
        return 130
    except Exception:
        log.exception("Unexpected error")
        print(say(Msg("shell.unexpected", path=str(log_path(folder)))), file=sys.stderr)
    return 1


def _names_a_file(word: str) -> bool:
    """A misspelt command is not taken for one. A file that is missing is reported by the preview."""
    if word.startswith("-") or word in _command_modules():
        return False
    return not re.fullmatch(r"[\w-]*", word) or Path(word).is_file()


def _host_and_port(address: str) -> tuple[str, int]:
    parts = re.fullmatch(
        r"(?:((?:[\w-]{1,63}\.)*[\w-]{1,63})|\[([\da-fA-F:]+)\]):(\d{1,5})", address, re.ASCII
    )
    if not parts or int(parts[3]) >= 2**16:
        raise Refusal(Msg("phones.cli.bad_address", given=address))
    return parts[1] or parts[2], int(parts[3])


def _open_window(folder: Path, language: str | None, files: list[Path], share: tuple[str, int] | None) -> int:
    from app.shell.qt_check import require_qt
    from app.shell.quick_launch import begin_launch

    require_qt(on_screen=True)
    begin_launch()
    from app.shell.launch import run_window

    return run_window(folder, language, files, share)


def _run_command(words: list[str], folder: Path) -> int:
    parser = Parser(prog="ciurma", description=tr("cli.description"), parents=[_common_options()])
    parser.add_argument(
        "--version", action="version", version=f"Ciurma {__version__}", help=tr("cli.version")
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    modules = _command_modules()
    for name in [words[0]] if words[0] in modules else sorted(modules):
        command = importlib.import_module(modules[name])
        subparser = subparsers.add_parser(name, help=say(command.HELP), description=say(command.HELP))
        subparser.set_defaults(run=command.run)
        command.configure(subparser)
    arguments = parser.parse_args(words)
    invocation = Invocation(folder)
    # Large files make many objects and few cycles, and frequent collections would cost more than the work.
    gc.set_threshold(100_000)
    try:
        arguments.run(arguments, invocation)
    finally:
        invocation.close()
    return 0


def _common_options() -> argparse.ArgumentParser:
    parser = Parser(prog="ciurma", add_help=False, allow_abbrev=False)
    parser.add_argument("--data", type=typed_path, metavar="DIR", help=tr("cli.data"))
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("cli.lang"))
    parser.add_argument("--share", metavar="HOST:PORT", help=tr("phones.cli.share"))
    return parser


def _command_modules() -> dict[str, str]:
    modules = {}
    for owner in ("app.cli", *(f"app.games.{game.name}" for game in pkgutil.iter_modules(games.__path__))):
        if any(
            inner.name == "commands"
            for inner in pkgutil.iter_modules(importlib.import_module(owner).__path__)
        ):
            for command in pkgutil.iter_modules(importlib.import_module(f"{owner}.commands").__path__):
                # `import` is a keyword, so its module is `import_`.
                modules[command.name.rstrip("_")] = f"{owner}.commands.{command.name}"
    return modules


def _system_language() -> str:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    code = (next(filter(None, settings), None) or locale.getlocale()[0] or "")[:2].lower()
    return code if code in LANGUAGES else FALLBACK_LANGUAGE
