"""The window on the television. It enlarges the stage as drawing, so type stays sharp at any size."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

from app.frame.context import Context
from app.second_screen.stage import Stage
from app.widgets.controls import Label
from app.widgets.icons import logo
from app.widgets.live import worded
from app.widgets.theme import colour, px
from core.base.message import Msg


class SecondWindow(QGraphicsView):
    closed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.stage: Stage | None = None
        self._shown: QWidget | None = None
        self.setScene(QGraphicsScene(self))
        self.setInteractive(False)
        self.setStyleSheet("QGraphicsView { border: none; border-radius: 0; }")
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowIcon(logo())
        self.setMinimumSize(480, 270)
        worded(self, "setWindowTitle", Msg("shell.second_screen.title"))
        self.addActions(context.window.actions())
        # The laptop paints first, and a burst of changes is drawn once.
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._refresh)
        context.party_opened.connect(self._party_opened)
        context.party_changed.connect(self.refresh_soon)
        context.library_changed.connect(self.refresh_soon)
        context.votes_changed.connect(self.refresh_soon)

    def refresh_soon(self) -> None:
        self._due.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refresh_soon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Some desktops give this window the keys although it declines them.
        laptop = self._context.window
        QApplication.sendEvent(laptop.focusWidget() or laptop, event)

    def _party_opened(self) -> None:
        self.scene().clear()
        self.stage = self._shown = None
        self.refresh_soon()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        if self._shown is None:
            self.stage = Stage(self._context) if self._context.open_party else None
            self._shown = self.stage or _title_card()
            self.scene().addWidget(self._shown)
        if self.stage:
            self.stage.refresh(self.size())
        scale = min(self.width() / self._shown.width(), self.height() / self._shown.height())
        self.setBackgroundBrush(colour("window"))
        self.setSceneRect(QRectF(self._shown.rect()))
        self.setTransform(QTransform.fromScale(scale, scale))


def _title_card() -> QWidget:
    card = Label("Ciurma", "display")
    card.setAlignment(Qt.AlignmentFlag.AlignCenter)
    card.setFixedSize(px(480), px(270))
    return card
