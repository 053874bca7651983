"""The table: the party, the scene, the question, the journal and the dice tray."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea

from app.dice.tray import Tray
from app.frame.context import Context
from app.frame.page import Command
from app.table.outcome import Outcome
from app.table.party_column import PartyColumn
from app.table.planned_page import GAP, SEAM, PlannedPage
from app.table.scene import Scene, scene_words
from app.widgets.controls import Field
from app.widgets.frame import Panel
from app.widgets.layout import panel, scrolling
from app.widgets.plan import Piece, Plan, adopt, needed_height
from app.widgets.scroller import BAR
from app.widgets.theme import px
from core.base.message import Msg
from core.engine.actions import Call
from core.engine.moment import Moment

_THREE_COLUMNS = 1080  # in a narrower window, or with larger text, the journal and the tray share a drawer


class TablePage(PlannedPage):
    """The question takes the room it needs, and one column never moves another."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.outcome = adopt(self, Outcome())
        self.scene = Scene(context)
        adopt(self, self.scene.area)
        self.scene.drawer.toggled.connect(self.arrange)
        self.scene.changed.connect(self.arrange)
        self.party = adopt(self, PartyColumn(context))
        self.note = Field(Msg("shell.add_note"))
        self.note.returnPressed.connect(self._add_note)
        self._journal = adopt(self, Panel(self.feed, self.note))
        self.tray = Tray(context)
        tray_area = scrolling(self.tray)
        tray_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tray_panel = adopt(self, panel(tray_area, margin=10))
        tray_area.viewport().installEventFilter(self)

    def refresh(self) -> None:
        self.tray.refresh()
        self.scene.recap.refresh()
        super().refresh()

    def plan(self, moment: Moment[Any]) -> Plan:
        plan, width, height = Plan(self.width()), self.width(), self.height() - 2 * GAP
        narrow = width < px(_THREE_COLUMNS)
        left = min(px(262), width * (26 if narrow else 22) // 100)
        right = min(px(320), width * (36 if narrow else 27) // 100)
        side_shown = self.scene.drawer.isChecked() or not narrow
        # The drawer takes the party's place, so that the question stays whole.
        x = GAP if narrow and side_shown else left + 2 * GAP
        if x > GAP:
            plan.put(self.party.piece(moment.position, left, height), (GAP, GAP, left + BAR, height))
        if side_shown:
            self._add_side(plan, moment, width - right - GAP, right)
        self._add_middle(plan, moment, x, width - x - GAP - (right + GAP) * side_shown, narrow)
        return plan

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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        tray = self._tray_panel
        asked = event.type() == QEvent.Type.LayoutRequest and tray.isVisible()
        if asked and self._tray_height(tray.width()) != tray.height():
            self.arrange()
        return False

    def _add_middle(self, plan: Plan, moment: Moment[Any], x: int, width: int, narrow: bool) -> None:
        top = self._add_question(plan, moment, x, width, (self.height() - 2 * GAP) * 3 // 4)
        spare, words = top - GAP - 2 * SEAM, scene_words(moment.position.overview)
        scene = self.scene.plan(moment, words, narrow, width)
        outcome, told = self.outcome.piece(moment, words, width, spare - scene.height, spare * 3 // 4)
        plan.put(outcome, (x, top - told - SEAM, width, told))
        # Last, because a graphics view in it has the window painted early, and what follows painted twice.
        plan.put(self.scene.piece(moment, scene, spare - told), (x, GAP, width + BAR, spare - told))

    def _add_side(self, plan: Plan, moment: Moment[Any], x: int, width: int) -> None:
        tray = self._tray_height(width)
        height, inside, note = (
            self.height() - 3 * GAP - tray,
            Panel.plan(width),
            self.note.sizeHint().height(),
        )
        feed = height - note - SEAM - 2 * inside.margin
        inside.add(self.feed.piece(moment, inside.room, feed), feed)
        inside.add(Piece(self.note), note)
        plan.put(self._journal.piece(inside), (x, GAP, width, height))
        plan.put(Piece(self._tray_panel), (x, 2 * GAP + height, width, tray))

    def _tray_height(self, width: int) -> int:
        return min(needed_height(self.tray, width - 22) + 22, (self.height() - 2 * GAP) * 3 // 4)

    def _add_note(self) -> None:
        if not self.note.text().strip() or self.context.do(Call("note", text=self.note.text())):
            self.note.clear()
            self.take_keys()

    def _next_card(self) -> None:
        cards = [card for card in (*self.party.cards.cards, *self.scene.cards.cards) if card.isVisible()]
        if cards:
            focused = next((index for index, card in enumerate(cards) if card.hasFocus()), -1)
            card = cards[(focused + 1) % len(cards)]
            card.setFocus()
            for area in self.findChildren(QScrollArea):
                area.ensureWidgetVisible(card, 0, 0)

    def _in_drawer(self, run: Callable[[], object]) -> None:
        self.scene.drawer.setChecked(True)
        run()
