"""Tables to roll on."""

from collections.abc import Mapping, Sequence

from app.printing.columns import Columns
from app.printing.grid import Grid
from app.printing.layout import Block, Keep, Stack
from app.printing.pages import Section
from app.printing.parts import Look, heading
from app.printing.text import ASIDE, BODY, SMALL, STRONG, Paragraph, words
from app.wording import Wording
from core.base.message import Msg, Text, Value
from core.content.table import Row, Table

_SHORT_ROW = 44  # characters; tables of such rows are set in columns


def table_sheets(
    tables: Sequence[Table], names: Mapping[str, Text], look: Look, wording: Wording
) -> list[Section]:
    """`names` has the tables and the creatures that rows may lead to, by id."""
    body = Stack([_table(table, names, look, wording) for table in tables], 14)
    title = wording.say(tables[0].name) if len(tables) == 1 else wording.tr("print.tables")
    return [Section(title, body, "Ciurma")]


def _table(table: Table, names: Mapping[str, Text], look: Look, wording: Wording) -> Block:
    say = wording.say
    rolls = [say(row.min) if row.min == row.max else f"{say(row.min)}–{say(row.max)}" for row in table.rows]
    rows = [(roll, _result(row, names, wording)) for roll, row in zip(rolls, table.rows, strict=True)]
    width = min(110, max(22, *(STRONG.width(text) + 6 for text in [table.dice, *rolls])))
    grid = Grid([table.dice, wording.tr("print.result")], rows, [width, 1], centred=[0])
    usual = sum(len(say(row.text)) + len(say(row.description)) for row in table.rows) / max(1, len(rows))
    columns = 1 if len(rows) < 6 else 3 if usual < _SHORT_ROW / 2 and len(rows) > 11 else 2
    about = words(say(table.description), ASIDE)
    about.leads = True
    source = words(say([table.source, table.licence], "dots"), SMALL)
    return Keep(Stack([heading(look, say(table.name)), about, Columns(grid, columns, 16), source], 3))


def _result(row: Row, names: Mapping[str, Text], wording: Wording) -> Block:
    then: list[Value] = [Msg("print.roll_on", table=names[link]) for link in row.links if link in names]
    then += [
        Msg("print.appearance", count=one.count, name=names[one.creature])
        for one in row.creatures
        if one.creature in names
    ]
    if row.rolls_again:
        then.append(Msg("print.roll_again", n=row.rolls_again))
    more = wording.say([row.description, *then], "dots")
    return Paragraph((wording.say(row.text), BODY), (more and f"\n{more}", SMALL))
