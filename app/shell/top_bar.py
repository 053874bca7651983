"""The party, the tabs, undo and redo, printing and the languages."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout

from app.frame.page import PageSpec
from app.shell.look import Look
from app.widgets.controls import Button
from app.widgets.layout import STRETCH, clear, row
from app.widgets.live import named, tipped
from app.widgets.theme import font, px
from app.wording import language
from core.base.message import LANGUAGES, Msg


class TopBar(QFrame):
    page_chosen = Signal(str)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.party = Button("Ciurma", icon="sail-boat")
        self.undo = Button(Msg("shell.undo"), icon="undo", role="flat", icon_only=True)
        self.redo = Button(Msg("shell.redo"), icon="redo", role="flat", icon_only=True)
        self.print = Button(Msg("shell.print"), icon="printer", role="flat", icon_only=True)
        self.more = Button(Msg("shell.menu"), icon="menu", role="flat", icon_only=True)
        self.languages = {
            code: Button(code.upper(), partial(look.set_language, code), role="flat") for code in LANGUAGES
        }
        for code, button in self.languages.items():
            button.setCheckable(True)
            tipped(named(button, Msg(f"shell.language.{code}")), Msg(f"shell.language.{code}"))
        self.tabs: dict[str, Button] = {}
        self._titles: dict[str, Msg] = {}
        self._tab_row = row(spacing=2)
        tools = row(self.undo, self.redo, self.print, *self.languages.values(), self.more, spacing=0)
        self._row = row(self.party, self._tab_row, STRETCH, tools, margin=6)
        self._row.setSizeConstraints(
            QLayout.SizeConstraint.SetNoConstraint, QLayout.SizeConstraint.SetDefaultConstraint
        )
        self.setLayout(self._row)
        self.setMinimumWidth(1)
        look.changed.connect(self._fit)
        self._fit()

    def set_party(self, name: str, icon: str) -> None:
        # Long names tend to differ at the end.
        short = QFontMetrics(font(14)).elidedText(name, Qt.TextElideMode.ElideMiddle, px(170))
        self.party.set(f"{short}  ▾")
        self.party.set_icon(icon)
        tipped(named(self.party, Msg("shell.party_menu", name=name)), name)
        self._fit()

    def set_tabs(self, pages: Sequence[PageSpec]) -> None:
        clear(self._tab_row)
        self._titles = {page.id: page.title for page in pages}
        self.tabs = {
            page.id: Button(page.title, partial(self.page_chosen.emit, page.id), page.icon, "tab")
            for page in pages
        }
        previous = self.party
        for tab in self.tabs.values():
            tab.setCheckable(True)
            self._tab_row.addWidget(tab)
            tab.show()
            self.setTabOrder(previous, tab)
            previous = tab

    def set_current(self, page_id: str) -> None:
        for key, tab in self.tabs.items():
            tab.setChecked(key == page_id)
        self._fit()

    def set_history(self, undo: Msg | None, redo: Msg | None) -> None:
        self.undo.setEnabled(undo is not None)
        self.undo.set(Msg("shell.undo_what", what=undo) if undo else Msg("shell.undo"))
        if redo or self.redo.isEnabled():
            self.redo.setEnabled(redo is not None)
            self.redo.set(Msg("shell.redo_what", what=redo) if redo else Msg("shell.redo"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Where the names do not fit, only the current tab keeps its own; then the languages give way."""
        for squeeze in range(4):
            for code, button in self.languages.items():
                button.setChecked(code == language())
                button.setHidden(squeeze == 3)
            for key, tab in self.tabs.items():
                tab.icon_only = squeeze > 1 or (squeeze == 1 and not tab.isChecked())
                tab.set(self._titles[key])
            self._tab_row.invalidate()
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                return
