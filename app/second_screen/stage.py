"""The table without its controls, laid out on the smallest sheet that holds it all."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QWidget

from app.frame.context import Context
from app.second_screen.asking import Asking
from app.table.card_layout import Detail, gauge_in_words
from app.table.cards import Cards
from app.table.outcome import Outcome
from app.table.scene import Scene
from app.widgets.areas import lay_out_now
from app.widgets.controls import Label
from app.widgets.flow import ONE_COLUMN
from app.widgets.layout import STRETCH, boxed, column, row
from app.widgets.theme import px
from app.wording import say
from core.engine.moment import Moment

# The screen enlarges the sheet to its own size, so the first gives the largest type.
_HEIGHTS = (450, 480, 520, 560, 600, 660, 720, 800, 900, 1080, 1440, 2160)
_LEAST_ASPECT = 1.6  # a squarer screen gets a taller sheet, and not a narrower one
_MARGIN, _PARTY, _OUTCOME = 14, 190, 64
_LEAST_STORY_SIZE = 17


class Stage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._sheet = 0  # an index of the heights
        self._fitted_to: QSize | None = None  # the screen, while a fight goes on
        self.party, self.purse = Cards(context, ONE_COLUMN, controls=False), Label(role="strong")
        self.scene, self.outcome, self.asking = Scene(context, controls=False), Outcome(), Asking(context)
        self.scene.tale.reading.least_size = _LEAST_STORY_SIZE
        self._side = boxed(column(self.party, STRETCH, self.purse))
        middle = column((self.scene, 1), self.outcome, self.asking, spacing=7)
        self._columns = row(self._side, (middle, 1), spacing=_MARGIN, margin=_MARGIN)
        self._columns.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._columns)
        self.setAttribute(Qt.WidgetAttribute.WA_NoSystemBackground)

    def refresh(self, screen: QSize) -> None:
        """Within a fight the type only ever shrinks, or it would jump at each turn."""
        moment = self._context.party.moment
        position, overview = moment.position, moment.position.overview
        fighting = bool(overview.scene) and not overview.tale
        self._side.setFixedWidth(px(_PARTY))
        self.party.set(overview.party, position.prompt, detail=Detail.BRIEF)
        self.purse.set_or_hide("\n".join(say(gauge_in_words(gauge)) for gauge in overview.purse))
        self.scene.set(position)
        self.asking.set(position)
        first = self._sheet if fighting and screen == self._fitted_to else 0
        self._fitted_to = screen if fighting else None
        for sheet in range(first, len(_HEIGHTS)):
            self._sheet = sheet
            if self._fits(moment, _sized(screen, px(_HEIGHTS[sheet]))):
                break

    def _fits(self, moment: Moment[Any], size: QSize) -> bool:
        self.resize(size)
        lay_out_now()
        self.outcome.set(moment, self.scene.words, 0 if moment.position.overview.tale else px(_OUTCOME))
        lay_out_now()
        return self._columns.totalHeightForWidth(size.width()) <= size.height()


def _sized(screen: QSize, height: int) -> QSize:
    least = QSize(round(height * _LEAST_ASPECT), height)
    return screen.scaled(least, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
