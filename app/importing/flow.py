"""Importing in the window: read, show the preview, and store what was ticked."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from app.frame.context import Context
from app.importing.batch import Batch, Source, read_batch
from app.importing.preview import Preview
from app.widgets.background import in_background, with_progress
from app.widgets.dialogs import accepted, ask_files
from app.wording import tr
from core.base.message import Msg, Value
from core.content.creature import Creature
from core.content.table import Table
from core.exchange import importer
from core.exchange.party_file import PartyFile, import_party
from core.exchange.readers.report import DEFAULT_GAME, Options, Progress
from core.exchange.worlds.packing import Pack
from core.games import game_ids
from core.saves.store import PartyEntry


async def choose_and_import(context: Context) -> None:
    filters: list[Value] = [Msg("importing.filter.known"), Msg("importing.filter.all")]
    if paths := await ask_files(context.window, Msg("importing.title"), filters, several=True):
        await import_files(context, paths)


async def import_files(context: Context, paths: Sequence[Path]) -> None:
    await _import(context, [Source(importer.file_name(path), path) for path in paths])


async def import_text(context: Context, text: str) -> None:
    if text.strip():
        await _import(context, [Source(tr("importing.pasted"), text.encode(errors="replace"))])
    else:
        context.complain(Msg("importing.nothing_pasted"))


async def _import(context: Context, sources: list[Source]) -> None:
    usual = DEFAULT_GAME if DEFAULT_GAME in game_ids() else game_ids()[0]
    options = Options(game=context.open_party.game.id if context.open_party else usual)
    batch = await with_progress(
        context.window, Msg("importing.reading"), lambda progress: read_batch(sources, options, progress)
    )
    preview = Preview(context, sources, options, batch)
    if await accepted(preview):
        await _store(context, preview.batch, preview.party_id)


async def _store(context: Context, batch: Batch, party_id: str | None) -> None:
    characters = batch.ticked_characters()
    taken = importer.Taken(
        tables=batch.ticked(Table),
        creatures=batch.ticked(Creature) + ([] if party_id else importer.as_creatures(characters)),
        named_links=batch.report.named_links,
        left_tables={table.id for table in batch.report.tables},
        worlds=batch.ticked(Pack),
    )

    parties = await _write(context, taken, batch.ticked_parties())
    if party_id and characters:
        if not _join(context, party_id, characters):
            return
    elif parties:
        context.switch_to(parties[-1].id)
    else:
        # Undo acts on the screen in view.
        context.show_page("worlds" if taken.worlds else "tables" if taken.tables else "bestiary")
    context.tell(Msg("importing.done", what=batch.counted()))


async def _write(context: Context, taken: importer.Taken, files: list[PartyFile]) -> list[PartyEntry]:
    store, writing = context.store, Lock()

    def write(progress: Progress) -> list[PartyEntry]:
        with writing:
            progress(0, 0)
            importer.store_taken(store.library, taken, progress)
            return [import_party(store, file) for file in files]

    def wait(_: Progress) -> None:
        with writing:
            pass

    context.catch_up()
    before = store.library.revision
    try:
        return await with_progress(context.window, Msg("importing.storing"), write)
    except asyncio.CancelledError:
        # A transaction that is under way runs to its end.
        await in_background(wait)
        if store.library.revision != before:
            context.tell(Msg("importing.too_late"))
        raise
    finally:
        context.library_was_changed()


def _join(context: Context, party_id: str, characters: list[importer.Arrival]) -> bool:
    is_open = context.open_party is not None and context.open_party.id == party_id
    if not is_open and not context.switch_to(party_id):
        return False
    if not context.play(lambda party: importer.join_party(context.store, party, characters)):
        return False
    context.selected_character = next(reversed(context.party.state.characters))
    context.library_was_changed()
    context.show_page("characters")
    return True
