"""Dialogs that are awaited. `exec()` inside a task would stall every other task."""

import asyncio
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFileInfo, QStandardPaths, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QFileIconProvider, QToolButton, QWidget

from app.widgets.autosave import draft_of
from app.widgets.controls import ENTER_KEYS, Button, Field, Label
from app.widgets.icons import icon
from app.widgets.layout import STRETCH, Item, column, row
from app.widgets.live import worded
from app.widgets.theme import px
from app.wording import say
from core.base.message import Msg, Refusal, Value

_last_folder: list[str] = []
# Qt's own are black arrows, which the dark theme hides.
_BROWSING_ICONS = {
    "backButton": "arrow-left",
    "forwardButton": "arrow-right",
    "toParentButton": "arrow-up",
    "newFolderButton": "folder-plus-outline",
    "listModeButton": "view-list",
    "detailModeButton": "table",
}


class Dialog(QDialog):
    """Content above a row of buttons. `check` runs on accepting, and its refusal keeps the dialog open."""

    def __init__(
        self,
        parent: QWidget,
        title: Value,
        *content: Item,
        accept: Msg | None = None,
        check: Callable[[], object] | None = None,
        size: tuple[int, int] = (440, 0),
    ) -> None:
        super().__init__(parent)
        worded(self, "setWindowTitle", title)
        self._check = check
        self.problem = Label(role="bad")
        self.close_button = Button(Msg("shell.cancel" if accept else "shell.close"), self.reject)
        self.buttons = row(STRETCH, self.close_button)
        self.accept_button = Button(accept, self.accept, role="primary") if accept else None
        if self.accept_button:
            self.buttons.addWidget(self.accept_button)
        self.setLayout(column(*content, self.problem, self.buttons, spacing=12, margin=16))
        self.problem.hide()
        room = parent.window().size()
        self.resize(min(px(size[0]), room.width() - 40), min(px(size[1]), room.height() - 40))

    def accept(self) -> None:
        try:
            if self._check:
                self._check()
        except Refusal as refusal:
            self.problem.set_or_hide(refusal.reason)
        else:
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.accept_button:
            self.accept_button.click()
        else:
            super().keyPressEvent(event)


async def accepted(dialog: QDialog) -> bool:
    """Open the dialog and wait for it. Read its fields before the next await: it is then deleted."""
    finished: asyncio.Future[int] = asyncio.get_running_loop().create_future()
    dialog.finished.connect(lambda result: None if finished.done() else finished.set_result(result))
    # It is still there after a shutdown in mid-edit.
    dialog.finished.connect(draft_of(dialog, dialog.windowTitle()).discard)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.open()
    try:
        return await finished == QDialog.DialogCode.Accepted
    finally:
        dialog.deleteLater()


async def ask_text(parent: QWidget, title: Msg, text: str, use: Callable[[str], object]) -> bool:
    """Ask for one line and hand it to `use`, until that does not refuse it."""
    field = Field(title, text)
    field.selectAll()
    dialog = Dialog(
        parent, title, Label(title, "heading"), field, accept=Msg("shell.ok"), check=lambda: use(field.text())
    )
    field.setFocus()
    return await accepted(dialog)


async def ask_files(parent: QWidget, title: Msg, filters: list[Value], several: bool = False) -> list[Path]:
    """Each filter reads like "Pictures (*.png *.jpg)"."""
    dialog = _file_dialog(parent, title, filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return await _chosen(dialog)


async def ask_save_path(parent: QWidget, title: Msg, name: str, filters: list[Value]) -> Path | None:
    """A name typed with no extension gets that of the chosen filter."""
    dialog = _file_dialog(parent, title, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

    def follow_filter(chosen: str) -> None:
        dialog.setDefaultSuffix(chosen.partition("*.")[2].split(" ")[0].rstrip(")"))

    dialog.filterSelected.connect(follow_filter)
    follow_filter(say(filters[0]))
    dialog.selectFile("".join("_" if character in '<>:"/\\|?*' else character for character in name))
    return next(iter(await _chosen(dialog)), None)


class _ByName(QFileIconProvider):
    """Qt's own opens each file to tell its type, and closing the database that way drops SQLite's locks."""

    def icon(self, info: Any) -> QIcon:
        if isinstance(info, QFileInfo):
            info = self.IconType.Folder if info.isDir() else self.IconType.File
        return super().icon(info)

    def type(self, info: QFileInfo) -> str:
        return "" if info.isDir() else info.suffix().upper()


_by_name = cache(_ByName)  # a dialog does not keep its provider alive


def _file_dialog(parent: QWidget, title: Msg, filters: list[Value]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, say(title))
    # A native dialog would speak the system's language, not the window's.
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    dialog.setIconProvider(_by_name())
    dialog.setDirectory(_last_folder[0] if _last_folder else documents)
    dialog.setNameFilters([say(one) for one in filters])
    for button in dialog.findChildren(QToolButton):
        if name := _BROWSING_ICONS.get(button.objectName()):
            button.setIcon(icon(name))
    dialog.resize(px(760), px(480))
    return dialog


async def _chosen(dialog: QFileDialog) -> list[Path]:
    if not await accepted(dialog):
        return []
    _last_folder[:] = [dialog.directory().absolutePath()]
    return [Path(name) for name in dialog.selectedFiles()]
