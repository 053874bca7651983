from argparse import ArgumentParser, Namespace

from app.dice.arguments import add_formula, read_formula
from app.frame.invocation import Invocation, add_json_flag, print_json, print_words
from app.wording import tr
from core.base.message import Msg
from core.dice.fair import FairRandom
from core.dice.reading import outcome, reading
from core.dice.rolling import roll, take_faces
from core.dice.sources import read_faces

HELP = Msg("dice.cli.roll")


def configure(parser: ArgumentParser) -> None:
    add_formula(parser)
    parser.add_argument("--dice", metavar="3,5", help=tr("dice.cli.faces"))
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    text, edge, lower = read_formula(arguments)
    if arguments.dice is None:
        result = roll(text, FairRandom(), edge, lower)
    else:
        result = take_faces(text, read_faces(arguments.dice), edge, lower)
    if arguments.json:
        extras = {"stun": result.stun, "body": result.body, "success": result.success}
        print_json(
            {
                "total": result.total,
                **{key: value for key, value in extras.items() if value is not None},
                "dice": [die._asdict() for die in result.dice],
            }
        )
        return
    print_words(Msg("dice.rolled", formula=result.formula.text, outcome=outcome(result)))
    print_words(reading(result.formula))
    if result.dice:
        print(" ".join(str(die.face) if die.kept else f"({die.face})" for die in result.dice))
