"""The steps on offer."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from app.frame.context import Context
from app.table.corrections import add_steps
from app.widgets.flow import FlowOf
from app.widgets.menus import Menu
from app.widgets.tile import Tile
from app.wording import say, tr
from core.base.message import Msg
from core.engine.actions import Step
from core.engine.moment import Moment

_MOST_BUTTONS = 8


class NextStep(FlowOf[Tile]):
    """The highlighted step, while no question is open."""

    def __init__(self, context: Context) -> None:
        super().__init__(Tile)
        self._context = context

    def set(self, step: Step) -> None:
        space, (tile,) = Msg("shell.space"), self.take(1)
        tile.set(
            step.label,
            self._context.proceed,
            hint=step.hint,
            icon=step.icon,
            key=space,
            primary=True,
            size=20,
        )


class OtherSteps(FlowOf[Tile]):
    def __init__(self, context: Context) -> None:
        super().__init__(Tile, spacing=5)
        self._context = context

    def set(self, moment: Moment[Any]) -> None:
        if moment.position.busy and moment.undo_label and not moment.news:
            self._offer_way_back(moment.undo_label)
            return
        singles, groups = _grouped([one for one in moment.position.steps[1:] if not (one.stakes or one.card)])
        tiles = self.take(len(singles) + len(groups))
        for tile, step in zip(tiles, singles, strict=False):
            take, tip = partial(self._context.take, step), step.blocked or step.hint
            tile.set(step.label, take, tip=tip, icon=step.icon, dimmed=bool(step.blocked), size=13)
        for tile, (name, members) in zip(tiles[len(singles) :], groups.items(), strict=True):
            spent = all(step.blocked for step in members)
            tile.set(name, partial(self._open, tile, members), icon="chevron-down", dimmed=spent, size=13)

    def focus_first(self) -> None:
        if self.shown:
            self.shown[0].setFocus()

    def _offer_way_back(self, undone: Msg) -> None:
        """For a question that was opened by mistake."""
        undo, tip = (
            partial(self._context.play, lambda party: party.undo()),
            Msg("shell.undo_what", what=undone),
        )
        self.take(1)[0].set(Msg("shell.back"), undo, tip=tip, icon="undo", size=13)

    def _open(self, tile: Tile, steps: Sequence[Step]) -> None:
        menu = Menu(tile)
        add_steps(menu, self._context, steps, grouped=False)
        menu.below(tile)


def _grouped(steps: Sequence[Step]) -> tuple[list[Step], dict[str, list[Step]]]:
    """Groups that read the same, such as a game's "More" and the campaign's, share a menu."""
    singles = [step for step in steps if step.group is None]
    groups: dict[str, list[Step]] = {}
    for step in steps:
        if step.group:
            groups.setdefault(say(step.group), []).append(step)
    room = max(3, _MOST_BUTTONS - len(groups))
    if len(singles) > room:
        more = tr("shell.more_steps")
        singles, groups[more] = singles[: room - 1], [*singles[room - 1 :], *groups.get(more, ())]
    return singles, groups
