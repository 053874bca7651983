import sys
from argparse import ArgumentParser, Namespace

from app.frame.invocation import Invocation, print_words
from app.shell import desktop_entry
from app.wording import tr
from core.base.message import Msg, Refusal

HELP = Msg("cli.desktop_entry")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help=tr("cli.desktop_entry.remove"))


def run(arguments: Namespace, invocation: Invocation) -> None:
    if sys.platform != "linux":
        raise Refusal(Msg("cli.desktop_entry.linux_only"))
    if arguments.remove:
        desktop_entry.remove()
        print_words(Msg("cli.desktop_entry.removed"))
    else:
        print_words(Msg("cli.desktop_entry.added", path=str(desktop_entry.add())))
