from argparse import ArgumentParser, Namespace
from fractions import Fraction

from app.dice.arguments import add_formula, read_formula
from app.frame.invocation import Invocation, add_json_flag, print_json, print_words
from app.wording import say, tr
from core.base.message import Msg
from core.dice.limits import EXPLOSION_DEPTH
from core.dice.notation import parse
from core.dice.odds import odds
from core.dice.reading import odds_summary, reading

HELP = Msg("dice.cli.odds")

_BAR = 30


def configure(parser: ArgumentParser) -> None:
    add_formula(parser)
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    text, edge, lower = read_formula(arguments)
    chances = odds(text, edge, lower)
    if arguments.json:
        print_json(
            {
                "distribution": {str(total): _ratio(p) for total, p in chances.distribution().items()},
                "mean": _ratio(chances.mean),
                **({"explosion_depth": EXPLOSION_DEPTH} if chances.cut_short else {}),
            }
        )
        return
    print_words(reading(parse(text)))
    print_words(odds_summary(parse(text), chances))
    width, tallest, left = len(str(chances.highest)) + 2, max(chances.ways.values()), chances.out_of
    print(f"{'':{width}}{'=':>10}{tr('dice.at_least'):>12}")
    for total, ways in chances.ways.items():
        exactly, at_least = (say(Fraction(part, chances.out_of)) for part in (ways, left))
        print(f"{total:{width}}{exactly:>10}{at_least:>12}  {'#' * (_BAR * ways // tallest)}".rstrip())
        left -= ways


def _ratio(number: Fraction) -> str:
    return f"{number.numerator}/{number.denominator}"
