from argparse import ArgumentParser, Namespace

from app.frame.invocation import Invocation, add_json_flag, print_json, print_words
from core.base.message import Msg
from core.saves.store import Shelved

HELP = Msg("cli.parties")


def configure(parser: ArgumentParser) -> None:
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    store = invocation.store
    crews = [(entry, list(store.open(entry.id).state.characters.values())) for entry in store.parties()]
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
