"""The battle map under the hand: mouse, touch and keys all point at a cell, and then act on it."""

from dataclasses import dataclass, field
from enum import Enum

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QInputDevice, QKeyEvent, QMouseEvent

from app.frame.context import Context
from app.games.hexgrid.map.canvas import Canvas
from app.games.hexgrid.map.looks import UNIT, centre, square
from app.games.hexgrid.map.menus import open_figure_menu
from app.games.hexgrid.map.viewport import ZOOM_STEP
from app.widgets.controls import ENTER_KEYS
from core.base.message import Msg
from core.engine.actions import Call
from core.engine.answers import Answer
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_ZOOM_KEYS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP}
_DRAG_FROM = 8  # pixels


class Hand(Enum):
    PLAY = "play"
    SHIFT = "shift"  # moves figures and terrain, outside the rules


Tool = Hand | Terrain


@dataclass
class _Press:
    start: QPointF
    last: QPointF
    cell: Cell | None
    confirms: bool  # a finger cannot hover, so its first tap only shows what a second would do
    pans: bool
    dragged: bool = False
    stroke: dict[Cell, None] = field(default_factory=dict)


class Board(Canvas):
    def __init__(self, context: Context, wheel_zooms: bool = True) -> None:
        super().__init__(context, wheel_zooms)
        self.tool: Tool = Hand.PLAY
        self._press: _Press | None = None
        self._lifted: Cell | None = None  # picked up by key or tap

    def use(self, tool: Tool) -> None:
        self.tool, self.drawing, self._lifted = tool, tool is not Hand.PLAY, None
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() not in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            return
        point = event.position()
        cell = self.cell_under(point)
        by_finger = event.device().type() == QInputDevice.DeviceType.TouchScreen
        confirms = self.drawing or not by_finger or cell == self.pointed
        grips = cell is not None and (isinstance(self.tool, Terrain) or self._movable(cell))
        pans = event.button() == Qt.MouseButton.MiddleButton or not grips
        self._press = _Press(point, point, cell, confirms, pans)
        if cell and isinstance(self.tool, Terrain) and not pans:
            self._press.stroke[cell] = None
        self.point_at(cell, tuple(self._press.stroke))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # A mouse's second click would land on the next question, which nobody has seen.
        if self.drawing or event.device().type() == QInputDevice.DeviceType.TouchScreen:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, press = event.position(), self._press
        cell = self.cell_under(point)
        if press is None:
            if cell != self.pointed and event.device().type() != QInputDevice.DeviceType.TouchScreen:
                self.point_at(cell, self._held)
            return
        press.dragged |= QLineF(press.start, point).length() > _DRAG_FROM
        if press.pans and press.dragged:
            self.pan(point - press.last)
        elif isinstance(self.tool, Terrain) and not press.pans:
            press.stroke.update(dict.fromkeys(self._crossed(press.last, point)))
            self.point_at(cell, tuple(press.stroke))
        elif press.dragged and press.cell:
            if figure := self.guide.figures.get(press.cell):
                self.tokens[figure.id].put(self.mapToScene(point.toPoint()))
            if cell != self.pointed:
                self.point_at(cell, (press.cell, cell) if cell and not figure else ())
        press.last = point

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press is None or press.cell is None or (press.pans and press.dragged):
            return
        cell = self.cell_under(event.position())
        if press.stroke:
            self._paint(list(press.stroke))
        elif press.dragged:
            if cell and cell != press.cell:
                self._enter(self.guide.drag(press.cell, cell, by_the_rules=not self.drawing))
            for token in self.tokens.values():
                token.put(token.home, glide=True)
        elif press.confirms and event.button() == Qt.MouseButton.LeftButton:
            self._act(press.cell)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus() and self._press is None:
            self.point_at(None, self._held)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.point_at(self.pointed or self._first_cell, self._held)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._lifted = None
        self.point_at(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        self._menu(self.pointed if by_key else self.cell_under(QPointF(event.pos())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROWS.get(Qt.Key(event.key()))
        if step:
            self._step(*step, draws=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() in ENTER_KEYS and self.pointed and not event.isAutoRepeat():
            self._act(self.pointed)
        elif event.text() in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[event.text()], QPointF(self.point_of(self.pointed or self._first_cell)))
        elif event.key() == Qt.Key.Key_Home:
            self.fit()
        else:
            event.ignore()

    @property
    def _held(self) -> tuple[Cell, ...]:
        return (self._lifted,) if self._lifted else ()

    @property
    def _first_cell(self) -> Cell:
        active = (token.standing.cell for token in self.tokens.values() if token.standing.face.active)
        return next(active, (self.guide.ground.width // 2, self.guide.ground.height // 2))

    def _movable(self, cell: Cell) -> bool:
        built = self.guide.ground.terrain[cell] is not Terrain.FLOOR
        return cell in self.guide.figures or (self.tool is Hand.SHIFT and built)

    def _crossed(self, start: QPointF, end: QPointF) -> list[Cell]:
        """A quick stroke leaves no gaps."""
        line = QLineF(start, end)
        parts = 1 + int(3 * line.length() / (UNIT * self.transform().m11()))
        return [cell for part in range(parts + 1) if (cell := self.cell_under(line.pointAt(part / parts)))]

    def _step(self, dx: int, dy: int, draws: bool) -> None:
        x, y = self.pointed or self._first_cell
        cell = (x + dx, y + dy) if (x + dx, y + dy) in self.guide.ground.terrain else (x, y)
        self.point_at(cell, self._held)
        self.ensureVisible(square(centre(self.guide.ground.tiling, cell), 2 * UNIT), 0, 0)
        if draws and isinstance(self.tool, Terrain):
            self._paint([(x, y), cell])

    def _act(self, cell: Cell) -> None:
        if isinstance(self.tool, Terrain):
            self._paint([cell])
        elif self.tool is Hand.SHIFT:
            lifted, self._lifted = (
                self._lifted,
                cell if self._lifted is None and self._movable(cell) else None,
            )
            if lifted and lifted != cell:
                self._enter(self.guide.drag(lifted, cell, by_the_rules=False))
            self.point_at(cell, self._held)
        elif meant := self.guide.click(cell):
            self._enter(meant)
        else:
            self._menu(cell)

    def _paint(self, cells: list[Cell]) -> None:
        assert isinstance(self.tool, Terrain)
        self._enter(Call("paint", cells=[list(cell) for cell in cells], terrain=self.tool.value))

    def _enter(self, meant: Call | Answer | None) -> None:
        if isinstance(meant, Call):
            self.context.do(
                meant, Msg("hexgrid.map.drawn") if meant.action in ("paint", "shift_terrain") else None
            )
        elif meant:
            self.context.answer(meant)

    def _menu(self, cell: Cell | None) -> None:
        if cell and (figure := self.guide.figures.get(cell)):
            open_figure_menu(self.context, self, self.point_of(cell), figure.id)
