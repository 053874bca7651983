from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.offscreen import add_paper_option, start_qt
from app.frame.invocation import Invocation, print_words, typed_path, warn_of_unreadable
from app.shell.qt_check import require_qt
from app.wording import Wording, language, tr
from core.base.files import write_atomically
from core.base.folding import fold
from core.base.message import Msg, Refusal

if TYPE_CHECKING:
    from core.engine.state import AnyState, BaseCharacter
    from core.saves.store import PartyEntry, Store

HELP = Msg("print.cli.export")
_STORY = (".md", ".html", ".pdf")
_FORMATS = (".ciurma", *_STORY)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=tr("cli.party_name"))
    parser.add_argument("file", metavar="FILE", type=typed_path, help=tr("print.cli.file"))
    add_paper_option(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--chronicle", action="store_true", help=tr("campaign.chronicle.cli"))
    what.add_argument("--character", metavar="NAME", help=tr("print.cli.character"))


def run(arguments: Namespace, invocation: Invocation) -> None:
    path = arguments.file
    extension = path.suffix.lower()
    formats = (".ciurma", ".pdf") if arguments.character else _STORY if arguments.chronicle else _FORMATS
    if extension not in formats:
        raise Refusal(Msg("print.unknown_format", path=str(path), formats=formats))
    store = invocation.copy
    entry = store.find(arguments.name)
    warn_of_unreadable(store.open(entry.id).unreadable)
    if arguments.chronicle:
        _chronicle(store, entry, path, arguments.paper)
    elif extension == ".pdf":
        _sheets(store, entry, path, arguments.paper, arguments.character)
    elif extension == ".ciurma":
        _party_file(store, entry, path, arguments.character)
    else:
        _journal(store, entry, path)
    print_words(Msg("print.saved", path=str(path)))


def _sheets(store: Store, entry: PartyEntry, path: Path, paper: str | None, name: str | None) -> None:
    start_qt()
    from app.printing.pages import local_paper, paginate, save_pdf
    from app.printing.printouts import Kind, Printout, pictures_of, whole_party

    party = store.open(entry.id)
    characters = [_named(party.state, name)] if name else whole_party(party.state)
    pictures = pictures_of(store.library, (character.portrait for character in characters))
    printout = Printout(Kind.SHEETS, party.game, party.state, characters, pictures=pictures)
    save_pdf(paginate(printout.sections(language()), paper or local_paper()), path, entry.name)


def _chronicle(store: Store, entry: PartyEntry, path: Path, paper: str | None) -> None:
    start_qt()
    from app.journal.chronicle import export_chronicle
    from app.printing.pages import local_paper, paginate, save_pdf
    from app.printing.printouts import chronicle_printout

    printout = chronicle_printout(store.open(entry.id), entry.name)
    if path.suffix.lower() == ".pdf":
        save_pdf(paginate(printout.sections(language()), paper or local_paper()), path, entry.name)
    else:
        export_chronicle(path, entry.name, printout.story(), Wording(language()))


def _journal(store: Store, entry: PartyEntry, path: Path) -> None:
    require_qt(on_screen=False)  # for the dates
    from app.journal.export import export_journal

    party = store.open(entry.id)
    export_journal(path, entry.name, party.game.name, party.journal.entries(), Wording(language()))


def _party_file(store: Store, entry: PartyEntry, path: Path, name: str | None) -> None:
    from core.exchange.party_file import export_character, export_party

    character = _named(store.open(entry.id).state, name) if name else None
    data = export_character(store, entry.game, character) if character else export_party(store, entry.id)
    write_atomically(path, data)


def _named(state: AnyState, name: str) -> BaseCharacter:
    everyone: list[BaseCharacter] = list(state.characters.values())
    matches = [c for c in everyone if c.name == name] or [c for c in everyone if fold(c.name) == fold(name)]
    if len(matches) != 1:
        raise Refusal(Msg("print.cli.which_character", name=name, names=[c.name for c in everyone]))
    return matches[0]
