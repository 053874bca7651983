"""Rewriting or deleting a note that is already in the journal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from app.frame.context import Context
from app.journal.lines import session_date
from app.widgets.controls import ENTER_KEYS, Button, Label
from app.widgets.dialogs import Dialog, accepted
from app.widgets.live import named
from app.wording import language
from core.base.message import Msg


class _NoteField(QPlainTextEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter saves, as where notes are written, and Shift+Enter starts a line."""
        if event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)


async def edit_note(context: Context, entry_id: int) -> None:
    party = context.party
    entry = party.journal.note(entry_id)
    title = Msg(
        "journal.note_of", day=session_date(entry.at, language()), time=f"{entry.at.astimezone():%H:%M}"
    )
    field = named(_NoteField(str(entry.event.message.values.get("text", ""))), title)
    field.setTabChangesFocus(True)
    field.moveCursor(QTextCursor.MoveOperation.End)
    dialog = Dialog(
        context.window,
        title,
        Label(title, "heading"),
        (field, 1),
        accept=Msg("journal.save_note"),
        check=lambda: party.edit_note(entry_id, field.toPlainText()),
        size=(560, 280),
    )

    def delete() -> None:
        field.clear()
        dialog.accept()

    dialog.buttons.insertWidget(0, Button(Msg("shell.delete"), delete, "delete-outline"))
    field.setFocus()
    if await accepted(dialog):
        context.party_changed.emit()
