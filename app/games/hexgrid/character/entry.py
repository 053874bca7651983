"""One carried item or one picked feat in a list."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from app.games.hexgrid.board.scenery import icon_of
from app.games.hexgrid.character.lines import Line, Lines
from app.widgets.controls import Button
from app.widgets.layout import column, row
from core.base.message import Msg, Value
from core.games.hexgrid.character.wording import dotted, rule_lines, tags
from core.games.hexgrid.content import Source
from core.games.hexgrid.switches import Switches


class Entry(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self.on_remove: Callable[[], object] = lambda: None
        self.lines = Lines()
        self.remove = Button("", lambda: self.on_remove(), "close", "flat", icon_only=True)
        self.top = row((self.lines, 1), self.remove, spacing=4)
        self.top.setAlignment(self.remove, Qt.AlignmentFlag.AlignTop)
        self.body = column(self.top, spacing=4, margin=7)
        self.setLayout(self.body)

    def describe(
        self, source: Source, switches: Switches, lacks: Msg | None, count: int = 1, idle: bool = False
    ) -> None:
        name: Value = (
            Msg("hexgrid.sheet.several", item=source.name, count=count) if count > 1 else source.name
        )
        self.remove.set(Msg("hexgrid.sheet.remove", name=source.name))
        self.lines.set(
            [
                Line(name, "muted" if idle else "text", 600, icon=icon_of(source)),
                Line(dotted([tags(source), *rule_lines(source, switches)]), "muted", size=12, follows=True),
                Line(lacks or "", "bad", 600, 12, follows=True),
            ]
        )
