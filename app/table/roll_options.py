"""What can be changed before a roll: its selectors, advantage, and the table's overruling."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.widgets.menus import Menu
from app.widgets.plan import Plan, Spares
from app.widgets.tile import Tile, TileFace
from app.wording import say, tr
from core.base.message import Msg
from core.dice.die import Edge
from core.engine.answers import Answer, Overrule, Select, SetEdge
from core.engine.roll import Roll, Selector

SELECTOR_KEYS = "QWEZ"
_EDGE_KEYS = {"A": Edge.ADVANTAGE, "D": Edge.DISADVANTAGE}
_EDGE_ICONS = {
    Edge.ADVANTAGE: "chevron-double-up",
    Edge.NORMAL: "gavel",
    Edge.DISADVANTAGE: "chevron-double-down",
}


def edge_name(edge: Edge) -> Msg:
    return Msg(f"shell.edge.{edge.name.lower()}")


def _selectors(roll: Roll) -> list[Selector]:
    return [selector for selector in roll.selectors if len(selector.options) > 1]


class RollOptions:
    def __init__(self, context: Context, panel: QWidget) -> None:
        self._context, self._tiles = context, Spares(panel, Tile)

    def add_to(self, plan: Plan, roll: Roll) -> None:
        row = []
        for index, selector in enumerate(_selectors(roll)):
            option = next(option for option in selector.options if option.id == selector.selected)
            label = tr("shell.selector", name=selector.label, value=option.label)
            tile, face = (
                plan.take(self._tiles),
                TileFace(label, key=SELECTOR_KEYS[index : index + 1], size=13),
            )
            row.append(
                tile.flowing(face, partial(self._selector_menu, tile, selector), say(option.hint or ""))
            )
        if roll.lower_is_better is not None or roll.succeeds is not None:
            label = tr("shell.ruling") if roll.edge is Edge.NORMAL else say(edge_name(roll.edge))
            tile, face = plan.take(self._tiles), TileFace(label, icon=_EDGE_ICONS[roll.edge], size=13)
            row.append(tile.flowing(face, partial(self._ruling_menu, tile, roll)))
        plan.add_rows(row)

    def answers_by_key(self, roll: Roll, backwards: bool = False) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        for letter, selector in zip(SELECTOR_KEYS, _selectors(roll), strict=False):
            ids = [one.id for one in selector.options if not one.blocked or one.id == selector.selected]
            following = ids.index(selector.selected) + (-1 if backwards else 1)
            answers[letter] = Select(selector.key, ids[following % len(ids)])
        if roll.lower_is_better is not None:
            for letter, edge in _EDGE_KEYS.items():
                answers[letter] = SetEdge(Edge.NORMAL if roll.edge is edge else edge)
        return answers

    def key(self, event: QKeyEvent, roll: Roll) -> bool:
        backwards = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        answer = self.answers_by_key(roll, backwards).get(event.text().upper())
        if answer:
            self._context.answer(answer)
        return answer is not None

    def _selector_menu(self, tile: Tile, selector: Selector) -> None:
        menu = Menu(tile)
        for option in selector.options:
            pick = partial(self._context.answer, Select(selector.key, option.id))
            tick = "check" if option.id == selector.selected else ""
            menu.add(option.label, pick, tick, option.blocked or option.hint, not option.blocked)
        menu.below(tile)

    def _ruling_menu(self, tile: Tile, roll: Roll) -> None:
        menu, answer = Menu(tile), self._context.answer
        if roll.lower_is_better is not None:
            for edge in reversed(Edge):
                menu.add(
                    edge_name(edge), partial(answer, SetEdge(edge)), "check" if edge is roll.edge else ""
                )
            menu.addSeparator()
        if roll.succeeds is not None:
            menu.add(Msg("shell.rule_success"), partial(answer, Overrule(True)), "thumb-up-outline")
            menu.add(Msg("shell.rule_failure"), partial(answer, Overrule(False)), "thumb-down-outline")
        menu.below(tile)
