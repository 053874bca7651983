"""A player's mouse and fingers on the Hex grid page."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from app.games.hexgrid.board.looks import centre_of

LEFT = Qt.MouseButton.LeftButton


class BoardPlayer:
    def __init__(self, ui):
        self.ui = ui
        self.page = ui.show("hex_grid")
        self.canvas = self.page.canvas
        self.viewport = self.canvas.viewport()

    @property
    def pirate(self):
        return self.ui.state.characters[self.ui.context.selected_character]

    @property
    def card(self):
        return self.page.card.lines.accessibleName()

    @property
    def hp(self):
        """As shown, and as it is."""
        return self.page.summary.vitals.numbers["max_hp"]

    @property
    def lit(self):
        return {spot.cells[0]: spot.figure for spot in self.canvas.spots.sprites if not spot.faint}

    def at(self, cell):
        return self.canvas.mapFromScene(centre_of(cell))

    def hover(self, cell):
        point = self.viewport.mapTo(self.ui.window, self.at(cell))
        # Qt drops a move to where the pointer already is, even after an earlier test.
        for step in (point + QPoint(1, 0), point):
            QTest.mouseMove(self.ui.window.windowHandle(), step)
        self.ui.settle()

    def click(self, cell, button=LEFT):
        self.hover(cell)
        QTest.mouseClick(self.viewport, button, pos=self.at(cell))
        self.ui.settle()

    def drag(self, *cells):
        points = [self.at(cell) for cell in cells]
        QTest.mousePress(self.viewport, LEFT, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(self.viewport, point)
        QTest.mouseRelease(self.viewport, LEFT, pos=points[-1])
        self.ui.settle()

    def paint(self, stat, *cells):
        self.ui.click(stat)
        self.drag(*cells)
