"""One of a sheet's lists, to read or to edit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from app.frame.context import Context
from app.games.hero.character.editor.form import ItemForm, ask_item
from app.widgets.controls import Button, Label
from app.widgets.layout import boxed, clear, column, row
from app.widgets.menus import Menu
from app.widgets.tile import Tile
from app.wording import say
from core.base.message import Msg, Text, Value
from core.games.hero.character.sheet import Sheet
from core.games.hero.content import Item


@dataclass(frozen=True)
class Kind:
    field: str
    title: Msg
    model: type[Item]
    words: Callable[[Any, Sheet], Value]
    form: Callable[[Any, Sheet, Context], ItemForm]
    details: Callable[[Any], Sequence[Value]] = lambda _: ()  # further lines, for reading
    blank: tuple[tuple[str, Any], ...] = ()  # where a new one differs from the model's defaults


class ItemList(QFrame):
    def __init__(self, context: Context, kind: Kind, on_change: Callable[[list[Item]], object]) -> None:
        super().__init__()
        self._context, self._kind, self._on_change = context, kind, on_change
        self.on_use: Callable[[str], object] | None = None  # makes the rows buttons while reading
        self.items: list[Item] = []
        self._sheet = Sheet()
        self._shown: object = None
        self.setProperty("role", "panel")
        self.add = Button(Msg("hero.add_to", list=kind.title), self._offer, "plus", "flat", icon_only=True)
        self._rows = column(spacing=5)
        heading = row((Label(kind.title, "section"), 1), self.add)
        self.setLayout(column(heading, self._rows, spacing=6, margin=10))

    def set(self, items: Sequence[Item], sheet: Sheet, editing: bool) -> None:
        self.items, self._sheet = list(items), sheet
        self.add.setVisible(editing)
        lines = [
            (item.id, item.name, self._kind.words(item, sheet), self._kind.details(item)) for item in items
        ]
        if self._shown == (lines, editing):
            return
        self._shown = (lines, editing)
        clear(self._rows)
        for index, (item_id, name, words, details) in enumerate(lines):
            if editing:
                widget = self._editable(index, name, words)
            elif self.on_use:
                label = Msg("hero.term", label=name, amount=words)
                widget = Tile().set(label, partial(self.on_use, item_id), icon="dice-multiple")
            else:
                small = [Label(line, "small") for line in details]
                said = [Label(words, "muted")] if say(words) else []
                widget = boxed(column(Label(name, "strong"), *said, *small, spacing=1))
            self._rows.addWidget(widget)
            widget.show()

    def _editable(self, index: int, name: Value, words: Value) -> QWidget:
        tile = Tile().set(
            name, lambda: self._edit(index, self.items[index]), hint=words, icon="pencil-outline"
        )
        label = Msg("hero.remove_item", name=name)
        remove = Button(label, partial(self._put, index, None), "close", "flat", icon_only=True)
        return boxed(row((tile, 1), remove, spacing=2))

    def _offer(self) -> None:
        kind = self._kind
        own = partial(self._edit, len(self.items), kind.model(name=Text(), **dict(kind.blank)))
        known = {item.name for item in self.items}
        listed = [item for item in kind.model.catalogue().values() if item.name not in known]
        if not listed:
            own()
            return
        menu = Menu(self)
        menu.add(Msg("hero.own_item"), own, "pencil-plus-outline")
        menu.addSeparator()
        for item in sorted(listed, key=lambda one: say(one.name)):
            menu.add(item.name, partial(self._put, len(self.items), item), note=kind.words(item, self._sheet))
        menu.below(self.add)

    def _edit(self, index: int, item: Item) -> None:
        async def edit() -> None:
            if edited := await ask_item(
                self, self._kind.title, self._kind.form(item, self._sheet, self._context)
            ):
                self._put(index, edited)

        self._context.spawn(edit())

    def _put(self, index: int, item: Item | None) -> None:
        items = [*self.items[:index], *([item] if item else []), *self.items[index + 1 :]]
        self._context.attempt(lambda: self._on_change(items))
