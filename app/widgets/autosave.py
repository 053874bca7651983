"""Nothing typed is lost: a field is stored when typing pauses, or else kept as a draft."""

import json
from collections.abc import Callable
from hashlib import blake2s
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from app.widgets.controls import Field

PAUSE_MS = 1000

TextField = QLineEdit | QPlainTextEdit

_drafts_file: list[str] = []


class Autosave(QObject):
    """Calls `store` when typing has paused, and at shutdown. It may be called with nothing new to store."""

    def __init__(self, owner: QWidget, store: Callable[[], object], *fields: TextField) -> None:
        super().__init__(owner)
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._timer.timeout.connect(store)
        self._store = store
        for field in fields:
            field.textChanged.connect(self._wait)

    def flush(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._store()

    def _wait(self) -> None:
        self._timer.start()


class Draft(Autosave):
    """For text that waits for Enter or a button. It is back in its fields when they are next built."""

    def __init__(self, owner: QWidget, key: str, *fields: TextField) -> None:
        self._key, self._fields = key, fields
        self._untouched = [text_of(field) for field in fields]
        if len(kept := recall_draft(key)) == len(fields):
            for field, text in zip(fields, kept, strict=True):
                set_text(field, text)
        super().__init__(owner, self._keep, *fields)

    def discard(self) -> None:
        self._timer.stop()
        keep_draft(self._key, [])

    def _keep(self) -> None:
        typed = [text_of(field) for field in self._fields]
        keep_draft(self._key, [] if typed == self._untouched else typed)


def draft_of(form: QWidget, key: str) -> Draft:
    """Of all its text fields. What they hold at first is part of the key, since it tells what is edited."""
    fields: list[TextField] = [*form.findChildren(Field), *form.findChildren(QPlainTextEdit)]
    return Draft(form, json.dumps([key, *map(text_of, fields)]), *fields)


def store_typing(root: QObject) -> None:
    for autosave in root.findChildren(Autosave):
        autosave.flush()


def keep_drafts_in(folder: Path) -> None:
    """Outside the database, so that they are kept even when it refuses."""
    _drafts_file[:] = [str(folder / "drafts.ini")]


def keep_draft(key: str, texts: list[str]) -> None:
    if _drafts_file and texts != recall_draft(key):
        drafts = QSettings(_drafts_file[0], QSettings.Format.IniFormat)
        drafts.setValue(_entry(key), json.dumps(texts)) if texts else drafts.remove(_entry(key))
        drafts.sync()


def recall_draft(key: str) -> list[str]:
    stored = _drafts_file and QSettings(_drafts_file[0], QSettings.Format.IniFormat).value(_entry(key))
    try:
        return [str(text) for text in json.loads(str(stored or "[]"))]
    except (ValueError, TypeError):
        return []


def text_of(field: TextField) -> str:
    return field.text() if isinstance(field, QLineEdit) else field.toPlainText()


def set_text(field: TextField, text: str) -> None:
    field.setText(text) if isinstance(field, QLineEdit) else field.setPlainText(text)


def _entry(key: str) -> str:
    return blake2s(key.encode(errors="replace"), digest_size=12).hexdigest()
