"""A widget that only shows a face."""

from functools import partial
from typing import Generic, TypeVar

from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.widgets.faces import Face, cover_with
from app.widgets.plan import Piece

F = TypeVar("F", bound=Face)


class Painted(QWidget, Generic[F]):
    def __init__(self) -> None:
        super().__init__()
        self.face: F | None = None
        self._picture: QPixmap | None = None

    def piece(self, face: F, spoken: str = "") -> Piece:
        return Piece(self, partial(self._wear, face, spoken), face)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face is not None:
            self._picture = cover_with(self, self.face)

    def _wear(self, face: F, spoken: str) -> None:
        if face != self.face:
            self.face = face
            self.update()
        if spoken != self.accessibleName():
            self.setAccessibleName(spoken)
