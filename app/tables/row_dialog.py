"""Everything about one row: its words, its links and its creatures."""

from collections.abc import Mapping

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.tables.finder import Finder
from app.tables.rows import name_of
from app.widgets.controls import Button, Field, Label, Number
from app.widgets.dialogs import Dialog
from app.widgets.layout import STRETCH, boxed, column, form, row, scrolling
from app.widgets.live import named
from app.widgets.theme import px
from app.wording import say
from core.base.message import Msg
from core.content.base import Content
from core.content.table import Appearance, Row
from core.dice.notation import parse
from core.tables.checks import span_text
from core.tables.editing import retyped
from core.tables.rolling import MAX_TABLE_ROLLS


class _Picked(QWidget):
    """Things picked from a list, each with a count if `counted`."""

    def __init__(self, title: Msg, search: Msg, things: Mapping[str, Content], counted: bool) -> None:
        super().__init__()
        self._things = things
        self._counted = counted
        self.entries: list[tuple[str, Field]] = []
        self.finder = Finder(search, title)
        self.finder.offer(things)
        self.finder.chosen.connect(self.add)
        self._lines = column(spacing=3)
        self.setLayout(column(Label(title, "section"), self._lines, (self.finder, 1), spacing=6))

    def add(self, key: str, count: str = "1") -> None:
        name, field = name_of(self._things, key), Field(Msg("tables.how_many"), count)
        field.setFixedWidth(px(70))

        def remove() -> None:
            self.entries.remove((key, field))
            line.deleteLater()

        button = Button(Msg("tables.remove", name=name), remove, "close", "flat", icon_only=True)
        line = boxed(row(field, (Label(name, "strong"), 1), button))
        field.setVisible(self._counted)
        self.entries.append((key, field))
        self._lines.addWidget(line)


class RowDialog(Dialog):
    def __init__(
        self, parent: QWidget, edited: Row, tables: Mapping[str, Content], creatures: Mapping[str, Content]
    ) -> None:
        self._row = edited
        self.text = Field(Msg("tables.column.result"), say(edited.text), Msg("tables.result_example"))
        self.about = named(QPlainTextEdit(say(edited.description)), Msg("tables.about"))
        self.about.setTabChangesFocus(True)
        self.about.setFixedHeight(px(64))
        self.again = Number(Msg("tables.rolls_again"), 0, MAX_TABLE_ROLLS, edited.rolls_again)
        self.links = _Picked(Msg("tables.links"), Msg("tables.add_link"), tables, counted=False)
        self.creatures = _Picked(Msg("tables.creatures"), Msg("tables.add_creature"), creatures, counted=True)
        for link in edited.links:
            self.links.add(link)
        for appearance in edited.creatures:
            self.creatures.add(appearance.creature, appearance.count)
        content = column(
            form(
                (Msg("tables.column.result"), self.text),
                (Msg("tables.about"), self.about),
                (Msg("tables.rolls_again"), row(self.again, STRETCH)),
            ),
            (row((self.links, 1), (self.creatures, 1), spacing=16), 1),
            spacing=12,
        )
        title = Msg("tables.row", row=span_text(edited.min, edited.max))
        super().__init__(
            parent,
            title,
            Label(title, "heading"),
            (scrolling(content), 1),
            accept=Msg("shell.ok"),
            check=self.edited,
            size=(760, 580),
        )
        self.text.setFocus()

    def edited(self) -> Row:
        return Row(
            min=self._row.min,
            max=self._row.max,
            text=retyped(self._row.text, say(self._row.text), self.text.text()),
            description=retyped(self._row.description, say(self._row.description), self.about.toPlainText()),
            links=[key for key, _ in self.links.entries],
            rolls_again=self.again.value(),
            creatures=[
                Appearance(creature=key, count=parse(n.text()).text) for key, n in self.creatures.entries
            ],
        )
