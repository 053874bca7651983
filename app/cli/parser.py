"""argparse, in the user's language."""

import argparse
import re
from typing import Any, NoReturn

from app.wording import tr
from core.base.message import Msg, Refusal

# argparse looks its own phrases up through gettext, which has no catalogue for them.
_PHRASES = {
    "usage: ": "cli.argparse.usage",
    "positional arguments": "cli.argparse.arguments",
    "options": "cli.argparse.options",
    "show this help message and exit": "cli.argparse.help",
    "the following arguments are required: %s": "cli.argparse.required",
    "unrecognized arguments: %s": "cli.argparse.unrecognised",
    "invalid choice: %(value)r (choose from %(choices)s)": "cli.argparse.choice",
    "invalid %(type)s value: %(value)r": "cli.argparse.value",
    "expected one argument": "cli.argparse.one_argument",
    "argument %(argument_name)s: %(message)s": "cli.argparse.argument",
}


def _phrase(english: str) -> str:
    if english not in _PHRASES:
        return english
    return tr(_PHRASES[english]) + (" " if english.endswith(" ") else "")


class Parser(argparse.ArgumentParser):
    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self.get_default("signed_words"):
            # Without a space before them, "-1d6" and "--dice -1,0" would be taken for unknown options.
            args = [re.sub(r"^(?=-[0-9dD(,])", " ", word) for word in args]
        return super().parse_known_args(args, namespace)

    def error(self, message: str) -> NoReturn:
        raise Refusal(Msg("cli.bad_usage", problem=message, command=self.prog))


def translate_argparse() -> None:
    argparse._ = _phrase  # type: ignore[attr-defined]
