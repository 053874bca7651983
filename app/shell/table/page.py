"""The table: the party, the scene, the question, the journal and the dice tray."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from app.dice.tray import Tray
from app.shell.context import Context
from app.shell.page import Command, Page
from app.shell.table.feed import Feed
from app.shell.table.outcome import Outcome
from app.shell.table.party_column import PartyColumn
from app.shell.table.question import QuestionPanel
from app.shell.table.scene import Scene
from app.widgets.controls import Field
from app.widgets.layout import panel, scrolling
from app.widgets.theme import px
from core.engine.actions import Call
from core.message import Msg

_GAP, _SEAM = 10, 6
_PICTURE = 120  # a game's own widget that is taller than this shows the fight better than the cards do
_THREE_COLUMNS = (
    1080  # in a narrower window, or with larger text, the journal and the tray fold into a drawer
)


class TablePage(Page):
    """Placed by hand: the question takes the room it needs, and one column never moves another."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.party = PartyColumn(context)
        self.scene = Scene(context)
        self.scene.drawer.clicked.connect(self._toggle_drawer)
        self._drawer_open = False
        self.outcome = Outcome()
        self.question = QuestionPanel(context)
        self.feed = Feed(context)
        self.note = Field(Msg("shell.add_note"))
        self.note.returnPressed.connect(self._add_note)
        self.tray = Tray(context)
        self._scene_area, self._question_area = scrolling(self.scene), scrolling(self.question)
        self._journal = panel((self.feed, 1), self.note, margin=10, spacing=6)
        self._tray_area = scrolling(self.tray)
        self._tray_panel = panel(self._tray_area, margin=10)
        for area in (self._scene_area, self._question_area, self._tray_area):
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in (
            self._question_area,
            self.outcome,
            self._scene_area,
            self.party,
            self._journal,
            self._tray_panel,
        ):
            part.setParent(self)
        for area in (self._question_area, self._tray_area):
            area.viewport().installEventFilter(self)
        # New cards get their places a moment after the refresh.
        self._scene_area.verticalScrollBar().rangeChanged.connect(
            self._show_target, Qt.ConnectionType.QueuedConnection
        )

    def refresh(self) -> None:
        for part in (self.party, self.scene, self.question, self.feed, self.tray):
            part.refresh()
        party = self.context.party
        # After an undo or a restart nothing is new, and the last entry stands in.
        if party.news or party.written is None:
            self.outcome.set(party.news or self.feed.events[-1:], bool(party.news), self.scene.words)
        self._arrange()
        QTimer.singleShot(0, self, self._show_target)

    def take_keys(self) -> None:
        self.question.take_keys()

    def commands(self) -> list[Command]:
        note = Command(Msg("shell.add_note"), self.note.setFocus, ["N"], "note-edit-outline")
        side = [
            replace(one, run=one.run and self._in_drawer(one.run)) for one in (note, *self.tray.commands())
        ]
        cards = Command(Msg("shell.key.cards"), self._next_card, ["C"], "card-account-details-outline")
        drawer = Command(Msg("shell.drawer"), self._toggle_drawer, ["J"], "dock-right")
        return [*self.question.commands(), *self.scene.commands(), cards, *side, drawer]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.question.key(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return False

    def _add_note(self) -> None:
        if not self.note.text().strip() or self.context.do(Call("note", text=self.note.text())):
            self.note.clear()
            self.take_keys()

    def _show_target(self) -> None:
        """Scroll a low scene to the card that is aimed at, unless the game's own picture is what fills it."""
        area, picture = self._scene_area, self.scene.game_widget
        target = next((card for card in self.scene.cards.cards if card.picked), None)
        if target and not (picture and picture.isVisible() and picture.height() > px(_PICTURE)):
            # No further than it must, so that the heading comes back as soon as it can.
            below = target.mapTo(self.scene, target.rect().bottomLeft()).y() + 1 - area.height()
            area.verticalScrollBar().setValue(below)
        elif not self.scene.cards.cards:
            area.verticalScrollBar().setValue(0)

    def _next_card(self) -> None:
        cards = [card for card in (*self.party.cards.cards, *self.scene.cards.cards) if card.isVisible()]
        if cards:
            focused = next((index for index, card in enumerate(cards) if card.hasFocus()), -1)
            card = cards[(focused + 1) % len(cards)]
            card.setFocus()
            for area in self.findChildren(QScrollArea):
                area.ensureWidgetVisible(card, 0, 0)

    def _toggle_drawer(self) -> None:
        self._drawer_open = not self._drawer_open
        self._arrange()

    def _in_drawer(self, run: Callable[[], object]) -> Callable[[], object]:
        def opened() -> object:
            self._drawer_open = True
            self._arrange()
            return run()

        return opened

    def _arrange(self) -> None:
        narrow = self.width() < px(_THREE_COLUMNS)
        height, bottom = self.height() - 2 * _GAP, self.height() - _GAP
        left = min(px(262), self.width() * (26 if narrow else 22) // 100)
        right = min(px(320), self.width() * (36 if narrow else 27) // 100)
        x = left + 2 * _GAP
        side_x = self.width() - right - _GAP
        side_shown = self._drawer_open or not narrow
        if narrow and side_shown:
            # The drawer takes the party's place, so that the question stays whole.
            x = _GAP
        middle = (side_x if side_shown else self.width()) - _GAP - x
        self.party.setVisible(x > _GAP)
        self.party.setGeometry(_GAP, _GAP, left, height)
        self.scene.drawer.setVisible(narrow)
        self.scene.drawer.setChecked(side_shown)

        question = min(_needed(self.question, middle), height * 3 // 4)
        spare = height - question - 2 * _SEAM
        outcome = min(self.outcome.height_within(middle, spare - _needed(self.scene, middle)), spare * 3 // 4)
        self._question_area.setGeometry(x, bottom - question, middle, question)
        self.outcome.setGeometry(x, bottom - question - outcome - _SEAM, middle, outcome)
        self._scene_area.setGeometry(x, _GAP, middle, spare - outcome)

        tray = min(_needed(self.tray, right - 22) + 22, height * 3 // 4)
        self._tray_panel.setGeometry(side_x, bottom - tray, right, tray)
        self._journal.setGeometry(side_x, _GAP, right, height - tray - _GAP)
        self._tray_panel.setVisible(side_shown)
        self._journal.setVisible(side_shown)


def _needed(widget: QWidget, width: int) -> int:
    return widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
