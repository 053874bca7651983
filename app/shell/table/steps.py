"""The steps on offer besides the highlighted one."""

from collections.abc import Sequence
from functools import partial

from app.shell.context import Context
from app.shell.table.corrections import add_steps
from app.widgets.flow import Flow
from app.widgets.layout import Pool
from app.widgets.menus import Menu
from app.widgets.tile import Tile
from core.engine.actions import Step
from core.message import Msg

_MOST_BUTTONS = 8


class OtherSteps(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(centred=True, spacing=5)
        self._context = context
        self._tiles = Pool(self.add, Tile)

    def set(self, steps: Sequence[Step]) -> None:
        singles = [step for step in steps if step.group is None]
        groups: dict[Msg, list[Step]] = {}
        for step in steps:
            if step.group:
                groups.setdefault(step.group, []).append(step)
        room = max(3, _MOST_BUTTONS - len(groups))
        if len(singles) > room:
            singles, groups[Msg("shell.more_steps")] = singles[: room - 1], singles[room - 1 :]
        tiles = self._tiles.take(len(singles) + len(groups))
        for tile, step in zip(tiles, singles, strict=False):
            take = partial(self._context.take, step)
            tile.set(
                step.label,
                take,
                tip=step.blocked or step.hint,
                icon=step.icon,
                dimmed=bool(step.blocked),
                size=13,
            )
        for tile, (name, members) in zip(tiles[len(singles) :], groups.items(), strict=True):
            spent = all(step.blocked for step in members)
            tile.set(name, partial(self._open, tile, members), icon="chevron-down", dimmed=spent, size=13)
        self.setVisible(bool(tiles))
        self.rearrange()

    def offer_way_back(self) -> None:
        """For a question that was opened by mistake."""
        (tile,) = self._tiles.take(1)
        tip = Msg("shell.undo_what", what=self._context.party.undo_label or "")
        undo = partial(self._context.play, lambda party: party.undo())
        tile.set(Msg("shell.back"), undo, tip=tip, icon="undo", size=13)
        self.show()
        self.rearrange()

    def focus_first(self) -> None:
        if self._tiles.shown:
            self._tiles.shown[0].setFocus()

    def _open(self, tile: Tile, steps: Sequence[Step]) -> None:
        menu = Menu(self)
        add_steps(menu, self._context, steps, grouped=False)
        menu.below(tile)
