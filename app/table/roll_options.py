"""What can be changed before a roll: its selectors, advantage, and the table's overruling."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from app.frame.context import Context
from app.widgets.flow import FlowOf
from app.widgets.menus import Menu
from app.widgets.tile import Tile
from core.base.message import Msg
from core.dice.die import Edge
from core.engine.answers import Answer, Overrule, Select, SetEdge
from core.engine.prompts import Option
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


def _selectors(roll: Roll) -> list[tuple[str, Selector]]:
    """Each with its key. One that offers no choice is left out, and the others keep their keys."""
    keyed = ((SELECTOR_KEYS[index : index + 1], selector) for index, selector in enumerate(roll.selectors))
    return [(key, selector) for key, selector in keyed if len(selector.options) > 1]


def selections(roll: Roll) -> list[Msg]:
    """What is selected, wherever there is a choice."""
    return [_selection(selector) for _, selector in _selectors(roll)]


def _selection(selector: Selector) -> Msg:
    return Msg("shell.selector", name=selector.label, value=_selected(selector).label)


def _selected(selector: Selector) -> Option:
    return next(option for option in selector.options if option.id == selector.selected)


class RollOptions(FlowOf[Tile]):
    def __init__(self, context: Context) -> None:
        super().__init__(Tile)
        self._context = context

    def set(self, roll: Roll) -> None:
        selectors, ruled = _selectors(roll), roll.lower_is_better is not None or roll.succeeds is not None
        tiles = self.take(len(selectors) + ruled)
        for tile, (key, selector) in zip(tiles, selectors, strict=False):
            tile.set(
                _selection(selector),
                partial(self._selector_menu, tile, selector),
                tip=_selected(selector).hint,
                key=key,
                size=13,
            )
        if ruled:
            label = Msg("shell.ruling") if roll.edge is Edge.NORMAL else edge_name(roll.edge)
            tiles[-1].set(
                label, partial(self._ruling_menu, tiles[-1], roll), icon=_EDGE_ICONS[roll.edge], size=13
            )

    def _answers_by_key(self, roll: Roll, backwards: bool) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        for letter, selector in (keyed for keyed in _selectors(roll) if keyed[0]):
            ids = [one.id for one in selector.options if not one.blocked or one.id == selector.selected]
            following = ids.index(selector.selected) + (-1 if backwards else 1)
            answers[letter] = Select(selector.key, ids[following % len(ids)])
        if roll.lower_is_better is not None:
            for letter, edge in _EDGE_KEYS.items():
                answers[letter] = SetEdge(Edge.NORMAL if roll.edge is edge else edge)
        return answers

    def key(self, event: QKeyEvent, roll: Roll) -> bool:
        backwards = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        answer = self._answers_by_key(roll, backwards).get(event.text().upper())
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
