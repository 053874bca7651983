"""The party's cards and its shared numbers."""

from functools import partial

from PySide6.QtCore import QTimer

from app.shell.context import Context
from app.shell.page import View
from app.shell.table.card_layout import gauge_in_words
from app.shell.table.cards import Cards
from app.shell.table.corrections import correct_in_place
from app.widgets.controls import Button
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, Pool, column, scrolling
from app.widgets.tile import Tile
from core.engine.overview import Gauge
from core.message import Msg


class PartyColumn(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.cards = Cards(context, cell=1000)
        self._recruit = Button(
            Msg("shell.new_character"), partial(context.show_page, "characters"), "account-plus"
        )
        self._area = scrolling(column(self.cards, self._recruit, STRETCH))
        self._purse = Flow()
        self._coins = Pool(self._purse.add, Tile)
        self.setLayout(column((self._area, 1), self._purse))

    def refresh(self) -> None:
        overview = self.context.party.position.overview
        self.cards.set(overview.party)
        self._recruit.setVisible(len(overview.party) < 2)
        for tile, gauge in zip(self._coins.take(len(overview.purse)), overview.purse, strict=True):
            tile.set(gauge_in_words(gauge), partial(self._correct, tile, gauge), icon="hand-coin")
        if self._area.verticalScrollBar().maximum():
            QTimer.singleShot(0, self, self._show_active)

    def _show_active(self) -> None:
        for card in self.cards.cards:
            if card.figure.active:
                self._area.ensureWidgetVisible(card, 0, 0)

    def _correct(self, tile: Tile, gauge: Gauge) -> None:
        if gauge.correct:
            correct_in_place(self.context, tile, tile.rect(), gauge)
