"""A game's presets and a party's saved trays."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.widgets.controls import Field, Label, Picker
from app.widgets.dialogs import Dialog, accepted
from app.widgets.layout import form
from app.widgets.menus import Menu
from core.base.message import Msg, Value
from core.dice.notation import parse
from core.engine.actions import Call
from core.engine.state import AnyState, SavedTray, clean_name


class Named(NamedTuple):
    name: Value
    formula: str
    lower_is_better: bool
    short: str  # for its chip


def on_offer(context: Context) -> list[Named]:
    """The party's own come first."""
    party = context.party
    own = [Named(name, tray.formula, tray.lower_is_better, tray.name) for name, tray in _saved(party.state)]
    return own + [Named(one.name, one.formula, one.lower_is_better, one.formula) for one in party.game.trays]


def trays_menu(
    context: Context, parent: QWidget, load: Callable[[Named], None], save: Callable[[], None]
) -> Menu:
    menu = Menu(parent)
    for named in on_offer(context):
        menu.add(named.name, partial(load, named), note=named.formula)
    menu.addSeparator()
    menu.add(Msg("dice.save_tray"), save, "content-save-outline")
    if saved := list(_saved(context.party.state)):
        deleting = menu.submenu(Msg("dice.delete_a_tray"), "delete-outline")
        for name, tray in saved:
            call = Call("delete_tray", name=tray.name, character=tray.character)
            deleting.add(name, partial(context.do, call, Msg("dice.delete_tray", name=name)))
    return menu


async def save_tray(context: Context, formula: str, lower_is_better: bool) -> None:
    name = Field(Msg("dice.tray_name"), parse(formula).comment)
    owners: list[tuple[str | None, Value]] = [(None, Msg("dice.whole_party"))]
    owner = Picker(Msg("dice.tray_owner"), owners + [(c.id, c.name) for c in context.party.state.playing()])
    dialog = Dialog(
        context.window,
        Msg("dice.save_tray"),
        Label(formula, "heading"),
        form((Msg("dice.tray_name"), name), (Msg("dice.tray_owner"), owner)),
        accept=Msg("shell.ok"),
        check=lambda: clean_name(name.text()),
    )
    name.setFocus()
    if await accepted(dialog):
        call = Call("save_tray", name=name.text(), formula=formula, lower_is_better=lower_is_better)
        context.do(call.having(character=owner.key), Msg("dice.saved_tray", name=name.text()))


def _saved(state: AnyState) -> Iterator[tuple[Value, SavedTray]]:
    """A character's trays are away when the character is."""
    playing = {character.id: character.name for character in state.playing()}
    for tray in state.trays:
        if tray.character is None:
            yield tray.name, tray
        elif tray.character in playing:
            yield Msg("dice.owned_tray", owner=playing[tray.character], name=tray.name), tray
