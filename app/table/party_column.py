"""The party's cards and its shared numbers."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.card_layout import gauge_in_words
from app.table.cards import Cards
from app.table.corrections import correct_in_place
from app.widgets.areas import ColumnArea
from app.widgets.controls import Button
from app.widgets.flow import ONE_COLUMN, FlowOf
from app.widgets.layout import STRETCH, boxed, column
from app.widgets.tile import Tile
from core.base.message import Msg
from core.engine.overview import Gauge
from core.engine.position import Position


class PartyColumn(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._recruit = Button(
            Msg("shell.new_character"), partial(context.show_page, "characters"), "account-plus"
        )
        self.cards = Cards(context, ONE_COLUMN)
        self._area = ColumnArea(boxed(column(self.cards, self._recruit, STRETCH)))
        self._purse = FlowOf(Tile, centred=False)
        self.setLayout(column((self._area, 1), self._purse))

    def set(self, position: Position[Any]) -> None:
        overview = position.overview
        self.cards.set(overview.party, position.prompt)
        self._recruit.setVisible(len(overview.party) < 2)
        for tile, gauge in zip(self._purse.take(len(overview.purse)), overview.purse, strict=True):
            tile.set(gauge_in_words(gauge), partial(self._correct, tile, gauge), icon=gauge.icon)

    def fit(self) -> None:
        """Call it once the page is laid out."""
        if self.isVisible():
            self.cards.squeeze(lambda: self._area.needed_height() > self._area.height())
        for card in self.cards.shown:
            if card.figure.active:
                self._area.reveal(card)

    def _correct(self, tile: Tile, gauge: Gauge) -> None:
        if gauge.correct:
            correct_in_place(self._context, tile, tile.rect(), gauge)
