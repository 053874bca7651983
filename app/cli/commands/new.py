from argparse import ArgumentParser, Namespace

from app.frame.invocation import Invocation, print_words
from app.wording import tr
from core.base.message import Msg
from core.engine.state import clean_name
from core.games import game_ids

HELP = Msg("cli.new")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", choices=game_ids(), help=", ".join(game_ids()))
    parser.add_argument("name", metavar="NAME", help=tr("cli.party_name"))


def run(arguments: Namespace, invocation: Invocation) -> None:
    name = clean_name(arguments.name)
    party = invocation.store.open(invocation.store.create(arguments.game, name).id)
    print_words(Msg("cli.created", name=name, characters=[c.name for c in party.state.characters.values()]))
