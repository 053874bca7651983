"""Saving tables and creatures as CSV or Markdown."""

from collections.abc import Callable, Sequence

from app.frame.context import Context
from app.widgets.background import in_background
from app.widgets.dialogs import ask_save_path
from app.wording import language, say
from core.base.files import write_atomically
from core.base.message import Msg, Value
from core.content.creature import Creature
from core.content.table import Table
from core.exchange import exporting
from core.exchange.importer import counted


async def export_tables(context: Context, tables: Sequence[Table]) -> None:
    shown_in = language()
    await _export(
        context,
        tables[0].name if len(tables) == 1 else Msg("importing.kind.tables"),
        counted(tables=len(tables)),
        lambda: exporting.tables_as_csv(tables),
        lambda: exporting.tables_as_markdown(tables, shown_in),
    )


async def export_creatures(context: Context, creatures: Sequence[Creature]) -> None:
    await _export(
        context,
        creatures[0].name if len(creatures) == 1 else Msg("importing.kind.creatures"),
        counted(creatures=len(creatures)),
        lambda: exporting.creatures_as_csv(creatures),
        lambda: exporting.creatures_as_markdown(creatures),
    )


async def _export(
    context: Context, name: Value, what: list[Msg], as_csv: Callable[[], str], as_markdown: Callable[[], str]
) -> None:
    if not what:
        context.complain(Msg("importing.export.nothing"))
        return
    filters: list[Value] = [Msg("importing.filter.csv"), Msg("importing.filter.markdown")]
    # A full stop in the name would pass for the start of an extension.
    stem = say(name)[:80].replace(".", " ").strip()
    if path := await ask_save_path(context.window, Msg("importing.export.title", what=what), stem, filters):
        write = as_markdown if path.suffix.lower() in (".md", ".markdown") else as_csv
        await in_background(lambda _: write_atomically(path, write().encode()))
        context.tell(Msg("importing.export.done", what=what, path=str(path)))
