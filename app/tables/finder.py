"""A searchable list of tables or creatures."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from app.widgets.controls import ENTER_KEYS, Field
from app.widgets.icons import icon
from app.widgets.layout import column
from app.widgets.live import follow, named
from app.widgets.theme import px
from app.wording import say
from core.base.folding import fold
from core.base.message import Msg
from core.content.base import Content, Origin

_MOST_LISTED = 500  # the search reaches the rest


class Finder(QWidget):
    """It ignores case and accents, and looks in every language. Users' own come first."""

    selected = Signal(str)
    chosen = Signal(str)  # by a click or Enter

    def __init__(self, search: Msg, name: Msg, icon_of: Callable[[Content], str] = lambda _: "") -> None:
        super().__init__()
        self._icon_of = icon_of
        self._all: list[tuple[Content, str]] = []
        self.ids: list[str] = []
        self.search = Field(search)
        self.search.setClearButtonEnabled(True)
        self.list = named(QListWidget(), name)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        follow(self.list, "icons", lambda view: view.setIconSize(QSize(px(16), px(16))))
        self.search.textChanged.connect(self._searched)
        self.list.currentRowChanged.connect(lambda _: self._emit_selected())
        self.list.clicked.connect(lambda _: self._choose())
        self.setLayout(column(self.search, (self.list, 1), spacing=6))

    @property
    def current(self) -> str | None:
        place = self.list.currentRow()
        return self.ids[place] if 0 <= place < len(self.ids) else None

    def offer(self, things: Mapping[str, Content], current: str | None = None) -> None:
        ordered = sorted(
            things.values(), key=lambda one: (one.origin is not Origin.USER, fold(say(one.name)))
        )
        self._all = [(one, fold(" ".join(one.name.forms()))) for one in ordered]
        self._fill(current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._choose()
        elif event.key() == Qt.Key.Key_Down:
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    def _searched(self) -> None:
        self._fill(self.current)
        self._emit_selected()

    def _fill(self, current: str | None) -> None:
        words = fold(self.search.text()).split()
        matches = [one for one, text in self._all if all(word in text for word in words)]
        shown = matches[:_MOST_LISTED] + [one for one in matches[_MOST_LISTED:] if one.id == current]
        self.ids = [one.id for one in shown]
        with QSignalBlocker(self.list):
            self.list.clear()
            for one in shown:
                self.list.addItem(QListWidgetItem(icon(self._icon_of(one)), " ".join(say(one.name).split())))
            if left_out := len(matches) - len(shown):
                self._add_note(Msg("tables.more_matches", count=left_out))
            elif not shown:
                self._add_note(Msg("shell.nothing_found"))
            if shown:
                self.list.setCurrentRow(self.ids.index(current) if current in self.ids else 0)

    def _add_note(self, note: Msg) -> None:
        item = QListWidgetItem(say(note))
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.list.addItem(item)

    def _emit_selected(self) -> None:
        if self.current:
            self.selected.emit(self.current)

    def _choose(self) -> None:
        if self.current:
            self.chosen.emit(self.current)
