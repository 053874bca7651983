"""The table: the party, the scene, the question, the journal and the dice tray."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.shell.context import Context
from app.shell.page import Command, Page, View, landed, lazily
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

_GAP = 10


class TablePage(Page):
    """Placed by hand: the question takes the room it needs, and one column never moves another."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.party = PartyColumn(context)
        self.scene = Scene(context)
        self.outcome = Outcome()
        self.question = QuestionPanel(context)
        self.feed = Feed(context)
        self.note = Field(Msg("shell.add_note"))
        self.note.returnPressed.connect(self._add_note)
        self.tray: View = lazily("app.dice.tray:Tray")(context) if landed("app.dice.tray") else View(context)
        self._scene_area, self._question_area = scrolling(self.scene), scrolling(self.question)
        self.question.setObjectName("")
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
        self._tray_area.viewport().installEventFilter(self)

    def refresh(self) -> None:
        for part in (self.party, self.scene, self.question, self.feed, self.tray):
            part.refresh()
        party = self.context.party
        # After an undo or a restart nothing is new, and the last entry stands in.
        if party.news or party.written is None:
            self.outcome.set(party.news or self.feed.events[-1:], tumble=bool(party.news))
        self._arrange()

    def take_keys(self) -> None:
        self.question.take_keys()

    def commands(self) -> list[Command]:
        note = Command(Msg("shell.add_note"), self.note.setFocus, ["N"], "note-edit-outline")
        return [*self.question.commands(), *self.scene.commands(), note, *self.tray.commands()]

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

    def _arrange(self) -> None:
        height, bottom = self.height() - 2 * _GAP, self.height() - _GAP
        left = min(px(262), self.width() * 22 // 100)
        right = min(px(320), self.width() * 27 // 100)
        middle, x = self.width() - left - right - 4 * _GAP, left + 2 * _GAP
        self.party.setGeometry(_GAP, _GAP, left, height)

        question = min(_needed(self.question, middle), height * 3 // 4)
        outcome = min(self.outcome.heightForWidth(middle), max(0, height * 4 // 5 - question), height // 5)
        self._question_area.setGeometry(x, bottom - question, middle, question)
        self.outcome.setGeometry(x, bottom - question - outcome - 6, middle, outcome)
        self._scene_area.setGeometry(x, _GAP, middle, height - question - outcome - 12)

        x += middle + _GAP
        tray = min(_needed(self.tray, right - 22) + 22, height * 3 // 4)
        self._tray_panel.setGeometry(x, bottom - tray, right, tray)
        self._journal.setGeometry(x, _GAP, right, height - tray - _GAP)


def _needed(widget: QWidget, width: int) -> int:
    return widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
