"""What `roll` and `odds` share on the command line."""

import re
from argparse import ArgumentParser, Namespace

from app.wording import tr
from core.base.message import Msg, Refusal
from core.dice.die import Edge
from core.dice.notation import parse
from core.dice.tree import NotationError, SkillRoll

_AROUND = 30  # characters shown on each side of a fault


def add_formula(parser: ArgumentParser) -> None:
    parser.set_defaults(signed_words=True)
    parser.add_argument("formula", metavar="EXPR", nargs="+", help=tr("dice.cli.formula"))
    edges = parser.add_mutually_exclusive_group()
    edges.add_argument("--advantage", action="store_true", help=tr("dice.cli.advantage"))
    edges.add_argument("--disadvantage", action="store_true", help=tr("dice.cli.disadvantage"))
    parser.add_argument("--lower", action="store_true", help=tr("dice.lower_is_better"))


def read_formula(arguments: Namespace) -> tuple[str, Edge, bool]:
    """The formula, the edge, and whether lower is better."""
    text = " ".join(re.sub("^ -", "-", word) for word in arguments.formula)
    try:
        root = parse(text).root
    except NotationError as error:
        start, end = error.span[0], min(error.span[1], error.span[0] + _AROUND)
        first = max(start - _AROUND, 0)
        shown = re.sub(r"\s", " ", text[first : end + _AROUND])
        pointer = " " * (start - first) + "^" * (end - start)
        raise Refusal(Msg("dice.cli.fault", reason=error.reason, formula=shown, pointer=pointer)) from error
    edge = Edge(arguments.advantage - arguments.disadvantage)
    return text, edge, arguments.lower or isinstance(root, SkillRoll)
