"""Lets the user pick one of the shipped drawings."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QWidget

from app.widgets.controls import Field
from app.widgets.dialogs import Dialog, accepted
from app.widgets.drawings import paint_drawing
from app.widgets.live import named
from app.widgets.theme import colour, px
from core.base.message import Msg
from core.content.drawings import drawing_names

_Role = Qt.ItemDataRole
_SIDE = 56


class _Drawings(QStringListModel):
    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = _Role.DisplayRole) -> Any:
        name = super().data(index, _Role.DisplayRole)
        if role == _Role.DecorationRole:
            return _thumbnail(name, colour("text").name())
        return name if role in (_Role.ToolTipRole, _Role.AccessibleTextRole) else None


async def ask_drawing(parent: QWidget) -> str | None:
    search = Field(Msg("shell.drawing.search"))
    grid = named(QListView(), Msg("shell.drawing.choose"))
    model, names = _Drawings(grid), drawing_names()
    grid.setModel(model)
    grid.setViewMode(QListView.ViewMode.IconMode)
    grid.setMovement(QListView.Movement.Static)
    grid.setResizeMode(QListView.ResizeMode.Adjust)
    grid.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
    grid.setUniformItemSizes(True)
    grid.setIconSize(QSize(px(_SIDE), px(_SIDE)))

    def narrow(text: str) -> None:
        model.setStringList([name for name in names if all(word in name for word in text.lower().split())])
        grid.setCurrentIndex(model.index(0))

    narrow("")
    search.textChanged.connect(narrow)
    picked: list[str | None] = [None]

    def pick() -> None:
        picked[0] = grid.currentIndex().data(_Role.ToolTipRole)

    dialog = Dialog(
        parent,
        Msg("shell.drawing.choose"),
        search,
        (grid, 1),
        accept=Msg("shell.ok"),
        check=pick,
        size=(720, 560),
    )
    grid.doubleClicked.connect(lambda: dialog.accept())
    search.setFocus()
    return picked[0] if await accepted(dialog) else None


@lru_cache(maxsize=256)
def _thumbnail(name: str, ink: str) -> QIcon:
    pixmap = QPixmap(2 * _SIDE, 2 * _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_drawing(painter, pixmap.rect(), name, colour(ink))
    return QIcon(pixmap)
