"""The Journal page. All reading is done off the GUI thread, and only the latest matches are shown."""

import asyncio
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget
from shiboken6 import isValid

from app.frame.context import Context
from app.frame.page import Command, Page
from app.journal.export import FORMATS, export_journal
from app.journal.lines import session_date
from app.journal.note_dialog import edit_note
from app.journal.reader import Reader
from app.journal.search import Found, JournalIndex
from app.widgets.autosave import Draft
from app.widgets.background import Progress, in_background, with_progress
from app.widgets.controls import Button, Field, Label, Picker
from app.widgets.dialogs import ask_save_path
from app.widgets.layout import boxed, column, panel, row
from app.widgets.live import follow, named
from app.widgets.theme import px
from app.wording import Wording, language, tr
from core.base.message import Msg, Refusal, Value
from core.engine.actions import Call
from core.engine.events import Tone

SHOWN = 400  # entries at a time
FILTERS = {
    "all": tuple(Tone),
    "story": (Tone.SCENE, Tone.STORY, Tone.NOTE),
    "notes": (Tone.NOTE,),
    "play": (Tone.SCENE, Tone.PLAIN, Tone.GOOD, Tone.BAD),
    "rolls": (Tone.ROLL,),
    "corrections": (Tone.CORRECTION,),
}


class JournalPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._index = lru_cache(maxsize=4)(partial(JournalIndex, context.party.journal))
        self._rewrites = context.party.rewrites  # that the index knows of
        self._last_note: int | None = None  # of those shown
        self._task: asyncio.Task[Any] | None = None
        self._dates: dict[int, datetime] = {}
        self._dated = -1  # the revision that the dates were read at
        self._numbers: list[int | None] = [None]
        self._limit = SHOWN
        self.search = Field(Msg("journal.search"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._look_again)
        filters = [(name, Msg(f"journal.filter.{name}")) for name in FILTERS]
        self.filter = Picker(Msg("journal.show"), filters, self._look_again)
        self.sessions = named(QListWidget(), Msg("journal.sessions"))
        self.sessions.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sessions.currentRowChanged.connect(self._look_again)
        export = Button(Msg("journal.export"), self._export, "export")
        side = boxed(column(self.search, self.filter, (self.sessions, 1), export))
        follow(side, "width", lambda widget: widget.setFixedWidth(px(250)))
        self.reader = Reader()
        self.reader.edit_wanted.connect(self._edit)
        self.status = Label(role="small")
        self.earlier = Button(Msg("journal.earlier"), self._show_earlier, "arrow-up", "flat")
        self.note = Field(Msg("journal.write_note"))
        Draft(self, f"{context.party.id} journal note", self.note)
        self.note.returnPressed.connect(self._add_note)
        add = Button(Msg("journal.add_note"), self._add_note, "pencil-outline")
        book = panel(
            row((self.status, 1), self.earlier), (self.reader, 1), row((self.note, 1), add), margin=14
        )
        self.setLayout(row(side, (book, 1), spacing=14, margin=10))
        self.earlier.hide()

    def refresh(self) -> None:
        if self._rewrites != self.context.party.rewrites:
            self._rewrites = self.context.party.rewrites
            self._index.cache_clear()
        self._start(self.reader.from_end())

    def commands(self) -> list[Command]:
        return [
            Command(Msg("journal.search"), self.search.setFocus, ["Ctrl+F"], "magnify"),
            Command(Msg("journal.write_note"), self.note.setFocus, ["N"], "pencil-outline"),
            Command(Msg("journal.edit_last_note"), lambda: self._edit(self._last_note), ["F2"], "pencil"),
            Command(Msg("journal.export"), self._export, ["Ctrl+E"], "export"),
        ]

    def take_keys(self) -> None:
        self.reader.setFocus()

    def _session(self) -> int | None:
        return self._numbers[max(0, self.sessions.currentRow())]

    def _look_again(self, _changed: object = None) -> None:
        self._limit = SHOWN
        # One game session is read from its start; the whole journal, from where play stopped.
        self._start(0 if self._session() is None else None)

    def _show_earlier(self) -> None:
        self._limit += SHOWN
        self._start(self.reader.from_end() + self.reader.verticalScrollBar().value())

    def _start(self, from_end: int | None) -> None:
        if self._task:
            self._task.cancel()
        self.status.set(Msg("journal.reading"))
        self._task = self.context.spawn(self._read(from_end))

    async def _read(self, from_end: int | None) -> None:
        party, text, session = self.context.party, self.search.text(), self._session()
        find = partial(self._index(language(), session).find, text, FILTERS[self.filter.key], self._limit)
        if (revision := party.revision) != self._dated:
            self._dates = await in_background(lambda _: party.journal.sessions())
            self._dated = revision
        shown: Found | None = None
        while shown is None or shown.unfinished:
            found = await in_background(lambda _: find())
            if not isValid(self):  # another party was opened meanwhile
                return
            self._list_sessions()
            if session != self._session():  # it was undone
                self._look_again()
                return
            self.earlier.setVisible(found.more)
            self.status.set(self._status(found))
            if shown is None or found.lines != shown.lines:
                self.reader.write(
                    found.lines, self._dates, text, self.reader.from_end() if shown else from_end
                )
            shown = found
            self._last_note = next((line.id for line in reversed(found.lines) if line.editable), None)

    def _status(self, found: Found) -> Msg:
        if found.unfinished:
            return Msg("journal.searching")
        if not found.lines:
            return Msg("journal.no_match" if self._dates else "journal.empty")
        return Msg("journal.latest" if found.more else "journal.entries", n=len(found.lines))

    def _list_sessions(self) -> None:
        chosen, numbers = self._session(), sorted(self._dates, reverse=True)
        names = [tr("journal.all_sessions")]
        names += [
            f"{tr('journal.session', number=n)}\n{session_date(self._dates[n], language())}" for n in numbers
        ]
        if names != [self.sessions.item(index).text() for index in range(self.sessions.count())]:
            self._numbers = [None, *numbers]
            with QSignalBlocker(self.sessions):
                self.sessions.clear()
                self.sessions.addItems(names)
                self.sessions.setCurrentRow(self._numbers.index(chosen) if chosen in numbers else 0)

    def _add_note(self) -> None:
        if self.context.do(Call("note", text=self.note.text())):
            self.note.clear()
            # Whatever hid the new note gives way.
            self.search.clear()
            if Tone.NOTE not in FILTERS[self.filter.key]:
                self.filter.select("all")
            if self._session() != self.context.party.state.session:
                self.sessions.setCurrentRow(0)
            self._start(0)

    def _edit(self, entry_id: int | None) -> None:
        if entry_id is None:
            self.context.tell(Msg("journal.no_note_shown"))
        else:
            self.context.spawn(edit_note(self.context, entry_id))

    def _export(self) -> None:
        self.context.spawn(export_with_dialog(self.context))


async def export_with_dialog(context: Context) -> None:
    party, name, wording = context.party, context.entry.name, Wording(language())
    filters: list[Value] = [Msg("journal.html_files"), Msg("journal.markdown_files")]
    path = await ask_save_path(context.window, Msg("journal.export"), name.replace(".", " "), filters)
    if path is None:
        return
    if path.suffix.lower() not in FORMATS:
        raise Refusal(Msg("print.unknown_format", path=str(path), formats=list(FORMATS)))

    def write(report: Progress) -> None:
        entries = party.journal.entries()
        export_journal(path, name, party.game.name, entries, wording, lambda done: report(done, len(entries)))

    await with_progress(context.window, Msg("print.saving"), write)
    context.tell(Msg("print.saved", path=str(path)))
