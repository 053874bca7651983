from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.frame.invocation import Invocation, print_words, typed_path
from app.wording import language, tr
from core.base.message import Msg, Refusal
from core.games import game_ids

HELP = Msg("campaign.world.cli")


def configure(parser: ArgumentParser) -> None:
    verbs = parser.add_subparsers(dest="verb", required=True)
    new = verbs.add_parser("new", help=tr("campaign.world.cli.new"))
    new.add_argument("folder", metavar="DIR", type=typed_path, help=tr("campaign.world.cli.folder"))
    new.add_argument(
        "--game", required=True, metavar="GAME", choices=game_ids(), help=tr("campaign.rehearse.game")
    )
    check = verbs.add_parser("check", help=tr("campaign.world.cli.check"))
    check.add_argument("path", metavar="PATH", type=typed_path, help=tr("campaign.world.cli.path"))


def run(arguments: Namespace, invocation: Invocation) -> None:
    _new(arguments.folder, arguments.game) if arguments.verb == "new" else _check(arguments.path)


def _new(folder: Path, game: str) -> None:
    from core.exchange.worlds.starter import write_starter

    written = write_starter(folder, game, language())
    print_words(Msg("campaign.world.written", path=str(written), game=game, folder=str(folder)))


def _check(path: Path) -> None:
    from core.exchange.worlds.packing import files_at
    from core.exchange.worlds.reading import read_world

    world, problems = read_world(files_at(path))
    for problem in problems:
        print_words(problem.message)
    if problems or world is None:
        raise Refusal(Msg("campaign.world.mistakes", n=len(problems)))
    print_words(
        Msg("campaign.world.sound", name=world.name, scenes=len(world.scene), threads=len(world.thread))
    )
