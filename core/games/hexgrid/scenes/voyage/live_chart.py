"""The sea chart, as a player's own screen shows it. A course is the whole crew's, so it is voted on."""

from itertools import pairwise
from math import cos, pi, sin, sqrt

from core.content.drawings import DRAWN
from core.engine.board import Board, Layout, Pointing, Surface, Tile, Token
from core.engine.position import Position
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.scenes.voyage.chart import SEA, hunters
from core.games.hexgrid.scenes.voyage.layer import shows_chart
from core.games.hexgrid.scenes.voyage.sea_view import WATER_DRAWINGS, SeaView, describe, view_of
from core.games.hexgrid.state import State

_PLACE = {cell: index for index, cell in enumerate(SEA)}
_OUTLINE = [(sin(n * pi / 3) / sqrt(3), cos(n * pi / 3) / sqrt(3)) for n in range(6)]


def sea_board(position: Position[State], pointed: int | None) -> Board | None:
    view = view_of(position.state) if shows_chart(position.state) else None
    if view is None:
        return None
    legs = (leg for end in view.offered for leg in pairwise(view.courses[end].path))
    ships = [(cell, hunters()[who].drawing, False) for who, cell in view.sails.items()]
    ships.append((view.ship, "sailboat", True))
    return Board(
        layout=Layout(
            outline=_OUTLINE,
            cells=[_tile(view, cell) for cell in SEA],
            routes=[(_PLACE[start], _PLACE[end]) for start, end in dict.fromkeys(legs)],
        ),
        tokens=[
            Token(icon=DRAWN + drawing, cells=[_PLACE[at]], friendly=ours) for at, drawing, ours in ships
        ],
        choices={
            _PLACE[tuple(step.call.args["to"])]: place
            for place, step in enumerate(position.steps)
            if step.call.action == "sail"
        },
        pointing=_pointing(view, SEA[pointed]) if pointed is not None and pointed < len(SEA) else Pointing(),
    )


def _tile(view: SeaView, cell: Hex) -> Tile:
    x, y = cell[0] + cell[1] / 2, cell[1] * sqrt(3) / 2
    if site := view.sites.get(cell):
        return Tile(
            x, y, Surface.GOAL if site is view.goal else Surface.LAND, DRAWN + site.drawing, site.name
        )
    drawing = DRAWN + WATER_DRAWINGS[view.waters[cell]] if cell in view.waters else ""
    return Tile(x, y, Surface.WATER if cell in view.charted else Surface.UNKNOWN, drawing)


def _pointing(view: SeaView, cell: Hex) -> Pointing:
    path = view.courses[cell].path if cell in view.courses else ()
    return Pointing(caption=describe(view, cell), path=[_PLACE[one] for one in path])
