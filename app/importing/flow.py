"""Importing in the window: read, show the preview, and store what was ticked."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from app.importing.batch import Batch, Source, read_batch
from app.importing.preview import Preview
from app.shell.context import Context
from app.widgets.background import with_progress
from app.widgets.dialogs import accepted, ask_files
from app.wording import tr
from core import importer
from core.content.creature import Creature
from core.content.importing.report import DEFAULT_GAME, Options, Progress
from core.content.table import Table
from core.games import game_ids
from core.message import Msg, Value
from core.party_file import import_party
from core.store import PartyEntry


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


async def import_pasted(context: Context) -> None:
    await import_text(context, QGuiApplication.clipboard().text())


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
    )

    def write(progress: Progress) -> list[PartyEntry]:
        importer.store_taken(context.store.library, taken, progress)
        return [import_party(context.store, file) for file in batch.ticked_parties()]

    context.catch_up()
    try:
        parties = await with_progress(context.window, Msg("importing.storing"), write)
    finally:
        context.library_was_changed()
    if party_id and characters:
        if not _join(context, party_id, characters):
            return
    elif parties:
        context.switch_to(parties[-1].id)
    else:
        # Undo acts on the screen in view.
        context.show_page("tables" if taken.tables else "bestiary")
    context.tell(Msg("importing.done", what=batch.counted()))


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
