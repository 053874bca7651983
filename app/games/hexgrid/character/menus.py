"""Menus of the feats and items that can be added, the users' own among them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.games.hexgrid.board.scenery import icon_of
from app.games.hexgrid.editors.shelf import all_feats, all_items, edit_feat, edit_item
from app.widgets.live import plain_tip
from app.widgets.menus import Menu
from app.wording import say
from core.base.message import Msg
from core.content.base import Origin
from core.games.hexgrid.character.wording import effects_in_brief, feat_kind, rule_lines, tags
from core.games.hexgrid.content import Feat, Item, Source


def offer_items(context: Context, button: QWidget, use: Callable[[Source], object]) -> None:
    async def write(item: Item | None) -> None:
        if (saved := await edit_item(context, item)) and item is None:
            use(saved)

    menu, items = Menu(button), all_items(context)
    for item in items:
        _add(menu, item, use)
    menu.addSeparator()
    menu.add(Msg("hexgrid.editor.new_item"), lambda: context.spawn(write(None)), "plus")
    if own := [item for item in items if item.origin is Origin.USER]:
        editing = menu.submenu(Msg("hexgrid.editor.edit"), "pencil")
        for item in own:
            editing.add(item.name, partial(lambda one: context.spawn(write(one)), item), icon_of(item))
    menu.below(button)


def offer_feats(context: Context, button: QWidget, use: Callable[[Source], object]) -> None:
    async def write() -> None:
        if saved := await edit_feat(context, None):
            use(saved)

    menu = Menu(button)
    kinds: dict[Msg, list[Feat]] = {}
    for feat in all_feats(context):
        kinds.setdefault(feat_kind(feat), []).append(feat)
    for kind, feats in kinds.items():
        inner = menu.submenu(kind)
        for feat in sorted(feats, key=lambda one: say(one.name)):
            _add(inner, feat, use)
    menu.addSeparator()
    menu.add(Msg("hexgrid.editor.new_feat"), lambda: context.spawn(write()), "plus")
    menu.below(button)


def _add(menu: Menu, source: Source, use: Callable[[Source], object]) -> None:
    action = menu.add(source.name, partial(use, source), icon_of(source), effects_in_brief(source))
    action.setToolTip(plain_tip("\n".join(map(say, [tags(source), *rule_lines(source)]))))
