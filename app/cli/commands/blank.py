from argparse import ArgumentParser, Namespace

from app.cli.offscreen import add_paper_option, start_qt
from app.frame.invocation import Invocation, print_words, typed_path
from app.wording import language, say, tr
from core.base.message import Msg, Refusal
from core.games import game_ids, load_game

HELP = Msg("print.cli.blank")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", choices=game_ids(), help=", ".join(game_ids()))
    parser.add_argument("file", metavar="FILE.pdf", type=typed_path, help=tr("print.cli.pdf"))
    add_paper_option(parser)
    parser.add_argument("--hex-paper", type=_decimal, metavar="INCHES", help=tr("print.cli.hex_paper"))


def run(arguments: Namespace, invocation: Invocation) -> None:
    path = arguments.file
    if path.suffix.lower() != ".pdf":
        raise Refusal(Msg("print.unknown_format", path=str(path), formats=[".pdf"]))
    start_qt()
    from app.printing.pages import local_paper, paginate, save_pdf
    from app.printing.printouts import Kind, Printout

    game = load_game(arguments.game)
    sections = Printout(Kind.BLANK, game, game.new_state(), hex_side=arguments.hex_paper).sections(language())
    save_pdf(paginate(sections, arguments.paper or local_paper()), path, say(game.name))
    print_words(Msg("print.saved", path=str(path)))


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))
