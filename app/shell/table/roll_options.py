"""What can be changed before a roll: its selectors, advantage, and the table's overruling."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from app.shell.context import Context
from app.widgets.flow import Flow
from app.widgets.layout import Pool
from app.widgets.menus import Menu
from app.widgets.tile import Tile
from core.engine.answers import Edge, Overrule, Select, SetEdge
from core.engine.roll import Roll, Selector
from core.message import Msg

SELECTOR_KEYS = "QWEZ"
_EDGE_KEYS = {Qt.Key.Key_A: Edge.ADVANTAGE, Qt.Key.Key_D: Edge.DISADVANTAGE}
_EDGE_ICONS = {
    Edge.ADVANTAGE: "chevron-double-up",
    Edge.NORMAL: "gavel",
    Edge.DISADVANTAGE: "chevron-double-down",
}


def edge_name(edge: Edge) -> Msg:
    return Msg(f"shell.edge.{edge.name.lower()}")


class RollOptions(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(centred=True)
        self._context = context
        self._roll: Roll | None = None
        self._tiles = Pool(self.add, Tile)

    def set(self, roll: Roll) -> None:
        self._roll = roll
        selectors = self._selectors()
        rulable = roll.lower_is_better is not None or roll.succeeds is not None
        tiles = self._tiles.take(len(selectors) + rulable)
        for index, (tile, selector) in enumerate(zip(tiles, selectors, strict=False)):
            option = next(option for option in selector.options if option.id == selector.selected)
            label = Msg("shell.selector", name=selector.label, value=option.label)
            key = SELECTOR_KEYS[index : index + 1]
            tile.set(label, partial(self._selector_menu, tile, selector), tip=option.hint, key=key, size=13)
        if rulable:
            label = Msg("shell.ruling") if roll.edge is Edge.NORMAL else edge_name(roll.edge)
            tiles[-1].set(
                label, partial(self._ruling_menu, tiles[-1], roll), icon=_EDGE_ICONS[roll.edge], size=13
            )
        self.setVisible(bool(tiles))
        self.rearrange()

    def key(self, event: QKeyEvent) -> bool:
        roll, letter = self._roll, event.text().upper()
        edge = _EDGE_KEYS.get(Qt.Key(event.key()))
        if roll and edge is not None and roll.lower_is_better is not None:
            self._context.answer(SetEdge(Edge.NORMAL if roll.edge is edge else edge))
            return True
        selector = dict(zip(SELECTOR_KEYS, self._selectors(), strict=False)).get(letter)
        if selector:
            ids = [o.id for o in selector.options if not o.blocked or o.id == selector.selected]
            step = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._context.answer(Select(selector.key, ids[(ids.index(selector.selected) + step) % len(ids)]))
        return selector is not None

    def _selectors(self) -> list[Selector]:
        return (
            [selector for selector in self._roll.selectors if len(selector.options) > 1] if self._roll else []
        )

    def _selector_menu(self, tile: Tile, selector: Selector) -> None:
        menu = Menu(self)
        for option in selector.options:
            pick = partial(self._context.answer, Select(selector.key, option.id))
            tick = "check" if option.id == selector.selected else ""
            menu.add(option.label, pick, tick, option.blocked or option.hint, not option.blocked)
        menu.below(tile)

    def _ruling_menu(self, tile: Tile, roll: Roll) -> None:
        menu, answer = Menu(self), self._context.answer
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
