"""The party's cards and its shared numbers."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.card_layout import gauge_in_words
from app.table.cards import Cards
from app.table.corrections import correct_in_place
from app.widgets.controls import Button
from app.widgets.flow import ONE_COLUMN
from app.widgets.plan import Piece, Plan, Spares, Stage
from app.widgets.scroller import BAR, Scroller, keep_on_resize
from app.widgets.tile import Tile, TileFace
from app.wording import say
from core.base.message import Msg
from core.engine.overview import Gauge
from core.engine.position import Position

_SPACING = 8


class PartyColumn(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._recruit = Button(
            Msg("shell.new_character"), partial(context.show_page, "characters"), "account-plus"
        )
        content = keep_on_resize(QWidget())
        self.cards = Cards(context, content)
        self._list, self._area = Stage(content, self._recruit), Scroller(content)
        self._stage = Stage(self, self._area)
        self._coins = Spares(self, Tile)

    def piece(self, position: Position[Any], width: int, height: int) -> Piece:
        overview, purse = position.overview, Plan(width)
        coins = []
        for gauge in overview.purse:
            tile, face = purse.take(self._coins), TileFace(say(gauge_in_words(gauge)), icon="hand-coin")
            coins.append(tile.flowing(face, partial(self._correct, tile, gauge)))
        purse.add_rows(coins, centred=False)
        above = height - purse.height - _SPACING * bool(coins)
        listed = self._listed(position, width)
        active = self.cards.box_of(listed, overview.party, lambda figure: figure.active)
        plan = Plan(width)
        plan.put(
            self._area.piece(self._list.piece(listed), listed, above, active), (0, 0, width + BAR, above)
        )
        plan.include(purse, 0, height - purse.height)
        return self._stage.piece(plan)

    def _listed(self, position: Position[Any], width: int) -> Plan:
        plan = Plan(width, spacing=_SPACING)
        self.cards.add_to(plan, position.overview.party, position.prompt, cell=ONE_COLUMN)
        if len(position.overview.party) < 2:
            plan.add(Piece(self._recruit), self._recruit.sizeHint().height())
        return plan

    def _correct(self, tile: Tile, gauge: Gauge) -> None:
        if gauge.correct:
            correct_in_place(self._context, tile, tile.rect(), gauge)
