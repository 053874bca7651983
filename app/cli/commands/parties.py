import sys
from argparse import ArgumentParser, Namespace

from app.frame.invocation import Invocation, add_json_flag, print_json, print_words, warn_of_unreadable
from app.wording import say
from core.base.message import Msg, Refusal
from core.engine.state import BaseCharacter
from core.saves.store import Shelved
from core.storage.errors import DamagedDatabase

HELP = Msg("cli.parties")


def configure(parser: ArgumentParser) -> None:
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    store, crews = invocation.copy, []
    for entry in store.parties():
        try:
            party = store.open(entry.id)
        except DamagedDatabase:
            raise
        except Refusal as refusal:
            print(say(refusal.reason), file=sys.stderr)
            crews.append((entry, list[BaseCharacter]()))
        else:
            warn_of_unreadable(party.unreadable)
            crews.append((entry, list(party.state.characters.values())))
    warn_of_unreadable(store.library.unreadable)
    if arguments.json:
        print_json(
            [
                {
                    "name": entry.name,
                    "game": entry.game,
                    "archived": entry.shelved is Shelved.ARCHIVED,
                    "characters": [{"name": c.name, "player": c.player, "status": c.status} for c in crew],
                }
                for entry, crew in crews
            ]
        )
        return
    if not crews:
        print_words(Msg("cli.no_parties"))
    for entry, crew in crews:
        line = "cli.archived_party" if entry.shelved is Shelved.ARCHIVED else "cli.party"
        print_words(
            Msg(line, name=entry.name, game=Msg(f"{entry.game}.name"), characters=[c.name for c in crew])
        )
