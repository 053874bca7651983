"""The steps on offer."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.corrections import add_steps
from app.widgets.flow import Flowing
from app.widgets.menus import Menu
from app.widgets.plan import Piece, Plan, Spares, adopt
from app.widgets.tile import Tile, TileFace
from app.wording import say, tr
from core.base.message import Msg
from core.engine.actions import Step
from core.engine.moment import Moment

_MOST_BUTTONS = 8


class Steps:
    def __init__(self, context: Context, panel: QWidget) -> None:
        self._context = context
        self._highlighted = adopt(panel, Tile())
        self._others = Spares(panel, Tile)

    def add_highlighted(self, plan: Plan, moment: Moment[Any]) -> None:
        step = moment.position.steps[0]
        face = TileFace(say(step.label), say(step.hint or ""), step.icon, tr("shell.space"), True, size=20)
        plan.add_rows([self._highlighted.flowing(face, self._context.proceed)])

    def add_others(self, plan: Plan, moment: Moment[Any]) -> None:
        if moment.position.busy and moment.undo_label and not moment.news:
            plan.add_rows([self._way_back(plan.take(self._others), moment.undo_label)])
            return
        singles, groups = _grouped(moment.position.steps[1:])
        tiles = []
        for step in singles:
            face = TileFace(say(step.label), icon=step.icon, dimmed=bool(step.blocked), size=13)
            tip = say(step.blocked or step.hint or "")
            tiles.append(plan.take(self._others).flowing(face, partial(self._context.take, step), tip))
        for name, members in groups.items():
            tile, spent = plan.take(self._others), all(step.blocked for step in members)
            face = TileFace(say(name), icon="chevron-down", dimmed=spent, size=13)
            tiles.append(tile.flowing(face, partial(self._open, tile, members)))
        plan.add_rows(tiles, spacing=5)

    def focus_first(self) -> None:
        if self._others.shown:
            self._others.shown[0].setFocus()

    def _way_back(self, tile: Tile, undone: Msg) -> tuple[Piece, Flowing]:
        """For a question that was opened by mistake."""
        undo = partial(self._context.play, lambda party: party.undo())
        face = TileFace(tr("shell.back"), icon="undo", size=13)
        return tile.flowing(face, undo, tr("shell.undo_what", what=undone))

    def _open(self, tile: Tile, steps: Sequence[Step]) -> None:
        menu = Menu(tile)
        add_steps(menu, self._context, steps, grouped=False)
        menu.below(tile)


def _grouped(steps: Sequence[Step]) -> tuple[list[Step], dict[Msg, list[Step]]]:
    singles = [step for step in steps if step.group is None]
    groups: dict[Msg, list[Step]] = {}
    for step in steps:
        if step.group:
            groups.setdefault(step.group, []).append(step)
    room = max(3, _MOST_BUTTONS - len(groups))
    if len(singles) > room:
        singles, groups[Msg("shell.more_steps")] = singles[: room - 1], singles[room - 1 :]
    return singles, groups
