"""The battle map, as a player's own screen shows it."""

from collections.abc import Iterable
from functools import lru_cache

from core.engine.board import Board, Layout, Pointing, Surface, Tile, Token
from core.engine.position import Position
from core.games.hexgrid.fight.geometry.ground import Ground, Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.guide import Guide
from core.games.hexgrid.state import State

_LOOKS = {
    Terrain.WALL: (Surface.WALL, ""),
    Terrain.COVER: (Surface.OBSTACLE, ""),
    Terrain.WATER: (Surface.WATER, ""),
    Terrain.GOAL: (Surface.FLOOR, "flag-checkered"),
    Terrain.DOOR: (Surface.OBSTACLE, "door-closed"),
    Terrain.OPEN_DOOR: (Surface.FLOOR, "door-open"),
    Terrain.CHEST: (Surface.OBSTACLE, "treasure-chest"),
    Terrain.EMPTY_CHEST: (Surface.OBSTACLE, "package-variant"),
    Terrain.KEG: (Surface.OBSTACLE, "barrel"),
    Terrain.CANNON: (Surface.OBSTACLE, "drawing:cannon"),
    Terrain.RIGGING: (Surface.FLOOR, "ladder"),
    Terrain.SHALLOWS: (Surface.SHALLOWS, ""),
    Terrain.BLAZE: (Surface.FIRE, "fire"),
}


def battle_board(position: Position[State], pointed: int | None) -> Board | None:
    state = position.state
    if state.encounter is None or not state.switches.battle_map:
        return None
    guide = Guide(position)
    cells = list(guide.ground.terrain)
    place = {cell: index for index, cell in enumerate(cells)}

    def places(some: Iterable[Cell]) -> list[int]:
        return [place[cell] for cell in some if cell in place]

    preview = guide.preview(dict(enumerate(cells)).get(pointed) if pointed is not None else None)
    taps = {place[cell]: meant for cell in cells if (meant := guide.click(cell))}
    return Board(
        layout=_layout(guide.ground),
        tokens=[
            Token(figure=one.id, cells=places(one.cells), friendly=one.crew, number=one.name.ordinal)
            for one in dict.fromkeys(guide.figures.values())
        ],
        taps=taps,
        dotted=places(guide.reachable),
        pointing=Pointing(
            caption=preview.caption,
            path=places(preview.path),
            area=places(preview.area),
            targets=places(preview.targets),
        ),
    )


@lru_cache(maxsize=2)
def _layout(ground: Ground) -> Layout:
    tiling = ground.tiling
    left, top = tiling.centre((0, 0))
    return Layout(
        outline=[(x - left, y - top) for x, y in tiling.outline((0, 0))],
        cells=[
            Tile(*tiling.centre(cell), *_LOOKS.get(terrain, (Surface.FLOOR, "")))
            for cell, terrain in ground.terrain.items()
        ],
    )
