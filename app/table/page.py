"""The table: the party, the scene, the question, the journal and the dice tray."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea

from app.dice.tray import Tray
from app.frame.context import Context
from app.frame.page import Command
from app.table.outcome import Outcome
from app.table.party_column import PartyColumn
from app.table.play_page import GAP, SEAM, PlayPage
from app.table.scene import Scene
from app.widgets.areas import ColumnArea, FittingArea, laid_out_once, lay_out_now
from app.widgets.autosave import Draft
from app.widgets.controls import Field
from app.widgets.layout import boxed, column, panel, row
from app.widgets.theme import px, theme
from core.base.message import Msg
from core.engine.actions import Call
from core.engine.moment import Moment

_FIRST_LINE = 48  # of the outcome, with its dice
_THREE_COLUMNS = 1080  # in a narrower window, or with larger text, the journal and the tray share a drawer


class TablePage(PlayPage):
    """The question takes the room it needs, and one column never moves another."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.party, self.scene, self.outcome = PartyColumn(context), Scene(context), Outcome()
        self.scene.drawer.toggled.connect(self.refresh)
        self.note, self.tray = Field(Msg("shell.add_note")), Tray(context)
        self.note.returnPressed.connect(self._add_note)
        Draft(self, f"{context.party.id} table note", self.note)
        self._scene_area, self._outcome_area = ColumnArea(self.scene), FittingArea(self.outcome)
        self._tray_area = FittingArea(self.tray)
        middle = column((self._scene_area, 1), self._outcome_area, self.question_area, spacing=SEAM)
        journal = panel((self.feed, 1), self.note, margin=10, spacing=SEAM)
        tray = column(self._tray_area)
        tray.setContentsMargins(GAP, GAP, 0, GAP)
        self._side = boxed(column((journal, 1), panel(tray, margin=0), spacing=GAP))
        self._columns = row(self.party, (middle, 1), self._side, spacing=0, margin=GAP)
        self.setLayout(self._columns)
        # The opponents who last needed the table's whole width, and in what window.
        self._crowd: object = None

    def refresh(self) -> None:
        moment = self.context.party.moment
        overview = moment.position.overview
        company = ({figure.id for figure in overview.scene}, self.size(), theme().zoom)
        self._lay_out(moment, wide=overview.tale is not None or company == self._crowd)
        if company != self._crowd and self.scene.cards.shown and self._overflows():
            self._crowd = company
            self._lay_out(moment, wide=True)
        (self.feed if self.scene.feed.isHidden() else self.scene.feed).set(moment)
        self.party.fit()
        if focal := self.scene.focal_point():
            self._scene_area.reveal(focal, from_top=True)

    def commands(self) -> list[Command]:
        note = Command(Msg("shell.add_note"), self.note.setFocus, ["N"], "note-edit-outline")
        side = [
            replace(one, run=one.run and partial(self._in_drawer, one.run))
            for one in (note, *self.tray.commands())
        ]
        cards = Command(Msg("shell.key.cards"), self._next_card, ["C"], "card-account-details-outline")
        drawer = Command(Msg("shell.drawer"), self.scene.drawer.toggle, ["J"], "dock-right")
        return [*self.question.commands(), *self.scene.commands(), cards, *side, drawer]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.question.key(event))

    def _lay_out(self, moment: Moment[Any], wide: bool) -> None:
        self._fit_columns(wide, self.scene.is_filled(moment.position))
        with laid_out_once(self._columns):
            self.party.set(moment.position)
            self.scene.set(moment.position)
            self.question.refresh()
            self.tray.refresh()
            lay_out_now()
            self._show_outcome(moment)

    def _overflows(self) -> bool:
        return self.isVisible() and self._scene_area.needed_height() > self._scene_area.height()

    def _fit_columns(self, wide: bool, mapped: bool) -> None:
        """A story, a crowd or a map takes the room of the journal and the tray, as a narrow window does."""
        width, most = self.width(), (self.height() - 2 * GAP) * 3 // 4
        narrow, drawn_out = width < px(_THREE_COLUMNS), self.scene.drawer.isChecked()
        self.party.setFixedWidth(min(px(262), width * (26 if narrow else 22) // 100) + GAP)
        self._side.setFixedWidth(min(px(320), width * (36 if narrow else 27) // 100))
        folded = narrow or wide or mapped
        self.scene.feed.setVisible(mapped and not (narrow or drawn_out))
        self.scene.drawer.setVisible(folded)
        # The drawer takes the party's place, so that the question stays whole.
        self.party.setVisible(not (folded and drawn_out))
        self._side.setVisible(drawn_out or not folded)
        self.question_area.setMaximumHeight(most)
        self._tray_area.setMaximumHeight(most - 2 * GAP)

    def _show_outcome(self, moment: Moment[Any]) -> None:
        """The scene makes room for its first line, and it gets whatever else is left."""
        question = min(self.question_area.needed_height(), self.question_area.maximumHeight())
        spare = max(0, self.height() - 2 * (GAP + SEAM) - question)
        self._outcome_area.setMaximumHeight(spare * 3 // 4)
        self.scene.fit(moment.position, lambda: self._scene_area.needed_height() + px(_FIRST_LINE) - spare)
        room = min(spare - self._scene_area.needed_height(), spare * 3 // 4)
        # A story tells its own outcome, and keeps the room for that.
        self.outcome.set(
            moment, self.scene.words, min(room, px(_FIRST_LINE)) if moment.position.overview.tale else room
        )

    def _add_note(self) -> None:
        if not self.note.text().strip() or self.context.do(Call("note", text=self.note.text())):
            self.note.clear()
            self.take_keys()

    def _next_card(self) -> None:
        groups = (self.party.cards, self.scene.cards, self.scene.tale.cast)
        cards = [card for group in groups for card in group.shown if card.isVisible()]
        if cards:
            focused = next((index for index, card in enumerate(cards) if card.hasFocus()), -1)
            card = cards[(focused + 1) % len(cards)]
            card.setFocus()
            for area in self.findChildren(QScrollArea):
                area.ensureWidgetVisible(card, 0, 0)

    def _in_drawer(self, run: Callable[[], object]) -> None:
        self.scene.drawer.setChecked(self.scene.drawer.isChecked() or not self._side.isVisible())
        run()
