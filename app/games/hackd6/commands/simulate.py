from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from fractions import Fraction
from itertools import product

from app.frame.invocation import Invocation, add_json_flag, print_json
from app.wording import say, tr
from core.base.message import Msg, Refusal

HELP = Msg("hackd6.simulate.help")
_LIMITS = {"party": 12, "level": 99, "evenings": 1_000_000}
_SHARES = ("wipe_rate", "mean_hp_lost_per_fight", "flight_rate", "death_rate", "finale_drop_rate")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--party", type=int, nargs="+", default=[3], metavar="N", help=tr("hackd6.simulate.party")
    )
    parser.add_argument(
        "--level", type=int, nargs="+", default=[1], metavar="N", help=tr("hackd6.simulate.level")
    )
    parser.add_argument("--difficulty", choices=("easy", "standard", "hard"), default="standard")
    parser.add_argument("--evenings", type=int, default=200, metavar="N", help=tr("hackd6.simulate.evenings"))
    parser.add_argument("--seed", type=int, default=1, metavar="N", help=tr("hackd6.simulate.seed"))
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    """One case prints one JSON object, and several a list. In words it is a Markdown table."""
    from core.games.hackd6.scenes.simulation import simulate

    given = {"party": arguments.party, "level": arguments.level, "evenings": [arguments.evenings]}
    for option, most in _LIMITS.items():
        if not all(1 <= value <= most for value in given[option]):
            raise Refusal(Msg("hackd6.simulate.range", option=f"--{option}", low=1, high=most))
    cases = []
    for party, level in product(arguments.party, arguments.level):
        report = simulate(party, level, arguments.difficulty, arguments.evenings, arguments.seed)
        cases.append({"party": party, "level": level, **asdict(report)})
        if not arguments.json:
            _print_row(cases[-1], with_heading=len(cases) == 1)
    if arguments.json:
        print_json(cases if len(cases) > 1 else cases[0])


def _print_row(case: dict[str, float], with_heading: bool) -> None:
    headings = {key: tr(f"hackd6.simulate.column.{key}") for key in case if key != "evenings"}
    if with_heading:
        _print_cells(list(headings.values()))
        _print_cells(["-" * (len(heading) - 1) + ":" for heading in headings.values()])
    figures = {
        key: say(Fraction(value) if key in _SHARES else round(value, 2)) for key, value in case.items()
    }
    _print_cells([figures[key].rjust(len(heading)) for key, heading in headings.items()])


def _print_cells(cells: list[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)
