"""Tiles of which one is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from app.widgets.controls import ENTER_KEYS
from app.widgets.flow import Flow
from app.widgets.tile import Tile
from core.games.hackd6.content import Background

_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Choices(Flow):
    """One stop for Tab. Arrows change the choice; a digit chooses and moves on, and Enter just moves on."""

    settled = Signal()

    def __init__(self, options: Sequence[Background], on_choice: Callable[[str], object], cell: int) -> None:
        super().__init__(cell=cell)
        self.tiles: dict[str, Tile] = {}
        self._on_choice = on_choice
        self._chosen = options[0].id
        for number, option in enumerate(options, 1):
            tile = self.tiles[option.id] = Tile().set(
                option.name,
                partial(self._choose, option.id),
                hint=option.gives,
                tip=option.description,
                icon=option.icon,
                key=number,
            )
            tile.setCheckable(True)
            tile.installEventFilter(self)
            self.add(tile)

    def select(self, chosen: str) -> None:
        had_keys = self.tiles[self._chosen].hasFocus()
        self._chosen = chosen
        for key, tile in self.tiles.items():
            tile.setChecked(key == chosen)
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if key == chosen else Qt.FocusPolicy.NoFocus)
        if had_keys:
            self.take_keys()

    def take_keys(self) -> None:
        self.tiles[self._chosen].setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        ids = list(self.tiles)
        by_digit = {str(number): key for number, key in enumerate(ids, 1)}
        if event.key() in _ARROWS:
            self._choose(ids[(ids.index(self._chosen) + _ARROWS[event.key()]) % len(ids)])
        elif event.text() not in by_digit and event.key() not in ENTER_KEYS:
            return False
        elif not event.isAutoRepeat():
            self._choose(by_digit.get(event.text(), self._chosen))
            self.settled.emit()
        return True

    def _choose(self, chosen: str) -> None:
        self._on_choice(chosen)
        self.take_keys()
