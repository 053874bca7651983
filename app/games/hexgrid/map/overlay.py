"""What is laid over the ground: lit cells, paths, blasts and lines of sight."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from app.games.hexgrid.map.looks import UNIT, centre, inks, pen, polygon, scene_point, side_ink, square
from app.widgets.theme import colour
from core.games.hexgrid.fight.geometry.ground import Exposure
from core.games.hexgrid.fight.geometry.tiling import Cell, Tiling
from core.games.hexgrid.fight.guide import Preview

_SIGHT = {
    Exposure.OPEN: ("good", Qt.PenStyle.SolidLine),
    Exposure.COVER: ("warning", Qt.PenStyle.DashLine),
    Exposure.BLOCKED: ("bad", Qt.PenStyle.DotLine),
}


class Layer(QGraphicsItem):
    """Only as large as what it shows, so that a change repaints little of the view."""

    def __init__(self, depth: int, cached: bool = False) -> None:
        super().__init__()
        self.setZValue(depth)
        if cached:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._bounds = QRectF()
        self._draw: Callable[[QPainter], None] = lambda _: None

    def set(self, points: Sequence[QPointF], draw: Callable[[QPainter], None]) -> None:
        self.prepareGeometryChange()
        margin = UNIT * 0.75
        self._bounds = QPolygonF(points).boundingRect().adjusted(-margin, -margin, margin, margin)
        self._draw = draw
        self.setVisible(bool(points))
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._draw(painter)


def light(
    layer: Layer,
    tiling: Tiling,
    reachable: Collection[Cell],
    in_range: Collection[Cell],
    trails: Sequence[tuple[QLineF, bool]],
) -> None:
    """Reachable cells are tinted and dotted, and the range has a border."""

    def draw(painter: QPainter) -> None:
        _fill(painter, tiling, in_range, "accent", 0.1)
        _fill(painter, tiling, reachable, inks().reach, 0.2)
        painter.setBrush(colour(inks().reach, 0.8))
        for cell in reachable:
            painter.drawEllipse(centre(tiling, cell), 4, 4)
        painter.setPen(pen(colour("accent", 0.85), 3))
        painter.drawLines(_border(tiling, in_range))
        for line, crew in trails:
            painter.setPen(pen(colour(side_ink(crew), 0.6), 5, Qt.PenStyle.DotLine))
            painter.drawLine(line)

    points = [centre(tiling, cell) for cell in (*reachable, *in_range)]
    layer.set([*points, *(point for line, _ in trails for point in (line.p1(), line.p2()))], draw)


def foreshow(under: Layer, over: Layer, tiling: Tiling, preview: Preview) -> None:
    """Paths and blasts lie under the tokens; sights and lines go over them."""
    path = [centre(tiling, cell) for cell in preview.path] if len(preview.path) > 1 else []
    targets = [centre(tiling, cell) for cell in preview.targets]
    lines = [(QLineF(scene_point(one.start), scene_point(one.end)), one.exposure) for one in preview.lines]

    def draw_under(painter: QPainter) -> None:
        _fill(painter, tiling, preview.area, "bad", 0.45)
        painter.setPen(pen(colour("bad"), 4))
        painter.drawLines(_border(tiling, preview.area))
        if path:
            painter.setPen(pen(colour(inks().reach), 7))
            painter.drawPolyline(path)
            painter.setBrush(colour(inks().reach, 0.45))
            painter.setPen(pen(colour(inks().reach), 4))
            painter.drawEllipse(path[-1], 21, 21)

    def draw_over(painter: QPainter) -> None:
        for line, exposure in lines:
            ink, style = _SIGHT[exposure]
            painter.setPen(pen(colour(ink), 3, style))
            painter.drawLine(line)
        painter.setPen(pen(colour("text"), 5))
        for target in targets:
            _brackets(painter, square(target, UNIT))

    under.set([*path, *(centre(tiling, cell) for cell in preview.area)], draw_under)
    over.set([*targets, *(point for line, _ in lines for point in (line.p1(), line.p2()))], draw_over)


def mark(layer: Layer, tiling: Tiling, cursor: Cell | None, stroke: Collection[Cell], ink: str) -> None:
    """The cursor, and the cells of a stroke that is still being drawn."""

    def draw(painter: QPainter) -> None:
        _fill(painter, tiling, stroke, ink, 0.75)
        if cursor:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(colour("text", 0.8), 3))
            painter.drawPolygon(polygon(tiling, cursor))

    layer.set([centre(tiling, cell) for cell in (*stroke, cursor) if cell], draw)


def _fill(painter: QPainter, tiling: Tiling, cells: Collection[Cell], ink: str, alpha: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(ink, alpha))
    for cell in cells:
        painter.drawConvexPolygon(polygon(tiling, cell))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _border(tiling: Tiling, cells: Collection[Cell]) -> list[QLineF]:
    inside, edges = set(cells), []
    for cell in cells:
        # Corners and neighbours both go clockwise, and the second corner begins the eastern edge.
        for side, neighbour in enumerate(tiling.beside(cell)):
            if neighbour not in inside:
                corners = tiling.outline(cell)
                start, end = (corners[(side + step) % len(corners)] for step in (1, 2))
                edges.append(QLineF(scene_point(start), scene_point(end)))
    return edges


def _brackets(painter: QPainter, rect: QRectF) -> None:
    arm = UNIT / 5
    for x, inward_x in ((rect.left(), arm), (rect.right(), -arm)):
        for y, inward_y in ((rect.top(), arm), (rect.bottom(), -arm)):
            painter.drawPolyline([QPointF(x + inward_x, y), QPointF(x, y), QPointF(x, y + inward_y)])
