"""Where each column of a creature list goes."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from app.widgets.controls import Label, Picker
from app.widgets.layout import STRETCH, clear, column, scrolling
from core.base.message import Msg
from core.exchange.readers.creature_list import targets
from core.exchange.readers.report import Column


class Mapper(QWidget):
    def __init__(self, on_choice: Callable[[str, str], object]) -> None:
        super().__init__()
        self._on_choice = on_choice
        self._game = ""
        self.pickers: dict[str, Picker] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(12)
        for place in (0, 1):
            self._grid.setColumnStretch(place, 1)
        self.setLayout(column(scrolling(column(self._grid, STRETCH, margin=8))))

    def show_columns(self, columns: Sequence[Column], game: str) -> None:
        if game != self._game or [one.key for one in columns] != list(self.pickers):
            self._build(columns, game)
        for one in columns:
            self.pickers[one.key].select(one.target)

    def _build(self, columns: Sequence[Column], game: str) -> None:
        clear(self._grid)
        self._game, self.pickers = game, {}
        for place, one in enumerate(columns):
            header = one.header or Msg("importing.no_header")
            picker = Picker(header, list(targets(game).items()), partial(self._on_choice, one.key))
            self.pickers[one.key] = picker
            for side, widget in enumerate((Label(header, "strong"), Label(one.example, "muted"), picker)):
                self._grid.addWidget(widget, place, side)
