"""Parties and characters, out to a file or over to another party."""

from functools import partial
from pathlib import Path

from app.frame.context import Context
from app.widgets.background import with_progress
from app.widgets.dialogs import ask_save_path
from app.widgets.menus import Menu
from core.base.files import write_atomically
from core.base.message import Msg
from core.engine.state import BaseCharacter
from core.exchange import party_file
from core.saves.store import PartyEntry, Shelved


async def export_party(context: Context, entry: PartyEntry) -> None:
    title = Msg("shell.export_party")
    if path := await _ask_path(context, title, entry.name):
        await with_progress(
            context.window,
            title,
            lambda _: write_atomically(path, party_file.export_party(context.store, entry.id)),
        )
        context.tell(Msg("shell.saved_as", path=str(path)))


def add_character_transfers(menu: Menu, context: Context, character: BaseCharacter) -> None:
    menu.add(
        Msg("shell.export_character"), lambda: context.spawn(_export_character(context, character)), "export"
    )
    others = [
        p
        for p in context.store.parties(Shelved.IN_USE)
        if p.game == context.party.game.id and p.id != context.party.id
    ]
    if not others:
        menu.add(
            Msg("shell.move_character"),
            lambda: None,
            "account-arrow-right",
            Msg("shell.no_other_party"),
            enabled=False,
        )
        return
    targets = menu.submenu(Msg("shell.move_character"), "account-arrow-right")
    for entry in others:
        targets.add(entry.name, partial(_move, context, character, entry))


async def _export_character(context: Context, character: BaseCharacter) -> None:
    game = context.party.game.id
    if path := await _ask_path(context, Msg("shell.export_character"), character.name):
        write_atomically(path, party_file.export_character(context.store, game, character))
        context.tell(Msg("shell.saved_as", path=str(path)))


def _move(context: Context, character: BaseCharacter, target: PartyEntry) -> None:
    if context.play(lambda party: context.store.move_character(party, character.id, target.id)):
        context.tell(Msg("shell.moved", name=character.name, party=target.name))


async def _ask_path(context: Context, title: Msg, name: str) -> Path | None:
    return await ask_save_path(context.window, title, f"{name}.ciurma", [Msg("shell.party_files")])
