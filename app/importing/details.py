"""One found thing, as it will be stored."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel
from PySide6.QtWidgets import QWidget

from app.importing.batch import Batch, Find, Thing
from app.importing.found_list import Index, Role, fit_columns, plain_view
from app.widgets.controls import Field, Label
from app.widgets.layout import column
from app.widgets.live import plain_tip
from app.widgets.theme import colour
from app.wording import say
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg, Text, Value
from core.campaign.naming import description_of
from core.content.creature import Creature
from core.content.table import Row, Table
from core.exchange.party_file import PartyFile
from core.exchange.readers.report import FoundCharacter
from core.exchange.readers.stats import game_stats
from core.exchange.worlds.packing import Pack
from core.games import load_game
from core.tables.checks import span_text

Line = tuple[Value, Value]
_LONGEST_CREDIT = 160


class Details(QWidget):
    def __init__(self, on_rename: Callable[[], object]) -> None:
        super().__init__()
        self._find: Find | None = None
        self._on_rename = on_rename
        self.name = Field(Msg("importing.target.name"))
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.name.textEdited.connect(self._rename)
        self._credit = Label(role="small")
        self.lines = _Lines()
        view = plain_view(Msg("importing.contents"), self.lines)
        fit_columns(view, wide=1)
        layout = column(self.name, (view, 1), self._credit)
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

    def show_find(self, find: Find | None, batch: Batch) -> None:
        self._find = find
        thing = find.thing if find else None
        self.name.setText(say(find.thing.name) if find else "")
        self.name.setCursorPosition(0)
        self.name.setReadOnly(not isinstance(thing, Table | Creature))
        credit = say([thing.source, thing.licence], "dots") if isinstance(thing, Table | Creature) else ""
        self._credit.set_or_hide(
            credit if len(credit) <= 2 * _LONGEST_CREDIT else credit[:_LONGEST_CREDIT] + "…"
        )
        if isinstance(thing, Table):
            names = {table.id: table.name for table in batch.report.tables}
            rows = thing.rows
            self.lines.show(len(rows), lambda place: _row_line(rows[place], names))
        else:
            lines = _lines(thing) if thing else []
            self.lines.show(len(lines), lines.__getitem__)

    def _rename(self, name: str) -> None:
        if self._find and isinstance(self._find.thing, Table | Creature) and name.strip():
            self._find.thing.name = Text(name.strip())
            self._on_rename()


def _row_line(row: Row, names: dict[str, Text]) -> Line:
    linked = [names[link] for link in row.links if link in names]
    parts: list[Value] = [row.text, row.description]
    if linked:
        parts.append(Msg("importing.leads_to", tables=linked))
    if row.rolls_again:
        parts.append(Msg("importing.rolls_again", n=row.rolls_again))
    return span_text(row.min, row.max), say(parts, "dots")


def _lines(thing: Thing) -> Sequence[Line]:
    if isinstance(thing, FoundCharacter):
        return list(thing.imported.characteristics.items())
    if isinstance(thing, PartyFile):
        game: Line = Msg("importing.game"), Msg(f"{thing.game}.name")
        return [game, *((Msg("importing.character"), name) for name in thing.character_names())]
    if isinstance(thing, Pack):
        return [
            (Msg("importing.game"), Msg(f"{thing.game}.name")),
            (
                Msg("importing.contents"),
                Msg("campaign.world.size", scenes=len(thing.world.scene), threads=len(thing.world.thread)),
            ),
            (Msg("importing.target.description"), description_of(thing.world, load_game(thing.game))),
        ]
    assert isinstance(thing, Creature)
    lines: list[Line] = [
        (Msg("importing.game"), Msg(f"{thing.game}.name")),
        (Msg("importing.target.challenge"), "–" if thing.challenge is None else thing.challenge),
    ]
    for name in game_stats(thing.game):
        if (value := thing.stats.get(name)) is not None:
            lines.append((Msg(f"{thing.game}.creature.{name}"), _stat(value)))
    if thing.habitat:
        lines.append((Msg("importing.target.habitat"), thing.habitat))
    about = say(thing.description).splitlines()
    return [
        *lines,
        *(("" if n else Msg("importing.target.description"), text) for n, text in enumerate(about)),
    ]


def _stat(value: Any) -> Value:
    if isinstance(value, bool):
        return "✓" if value else "–"
    return Text(value) if isinstance(value, dict) else value


class _Lines(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self._count = 0
        self._line: Callable[[int], Line] = lambda _: ("", "")

    def show(self, count: int, line: Callable[[int], Line]) -> None:
        self.beginResetModel()
        self._count, self._line = count, line
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return self._count

    def columnCount(self, parent: Index | None = None) -> int:
        return 2

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.ToolTipRole):
            text = say(self._line(index.row())[index.column()])[:2000]
            return " ".join(text.split()) if role == Role.DisplayRole else plain_tip(text)
        return colour("muted") if role == Role.ForegroundRole and index.column() == 0 else None
