"""The menu of a figure, and the menu of maps."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.corrections import add_steps, correct_in_place
from app.widgets.controls import Number
from app.widgets.dialogs import Dialog, accepted, ask_text
from app.widgets.layout import form
from app.widgets.menus import Menu
from app.wording import say
from core.base.message import Msg
from core.engine.actions import Call
from core.engine.state import clean_name
from core.games.hexgrid.fight.drawing import shown_map
from core.games.hexgrid.fight.maps import MAP, MAX_SIDE, MIN_SIDE, BattleMap, ready_maps
from core.games.hexgrid.state import State


def open_figure_menu(context: Context, widget: QWidget, point: QPoint, figure_id: str) -> None:
    overview = context.party.position.overview
    figure = next((one for one in (*overview.party, *overview.scene) if one.id == figure_id), None)
    if figure is None:
        return
    menu = Menu(widget)
    menu.add(
        [figure.name, *(badge.label for badge in figure.badges)], lambda: None, figure.icon, enabled=False
    )
    for gauge in figure.gauges:
        if gauge.correct:
            correct = partial(correct_in_place, context, widget, QRect(point, point), gauge)
            menu.add(Msg("shell.correct", what=gauge.label), correct, "pencil", gauge.value)
    menu.addSeparator()
    add_steps(menu, context, context.party.position.corrections(figure.id))
    menu.popup(widget.mapToGlobal(point))


def set_switch(context: Context, name: str, value: object) -> None:
    context.do(Call("set_switches", switches={name: value}), Msg(f"hexgrid.switch.{name}"))
    # An aside starts nothing by itself, and the figures may need their places.
    position = context.party.position
    if position.steps and position.steps[0].automatic:
        context.take(position.steps[0])


def open_map_menu(context: Context, button: QWidget) -> None:
    state: State = context.party.state
    saved = sorted(context.store.library.items(MAP, BattleMap).values(), key=lambda one: say(one.label))
    menu = Menu(button)
    for setting, maps in groupby(ready_maps().values(), key=lambda one: one.setting):
        inner = menu.submenu(Msg(f"hexgrid.map.setting.{setting}"))
        for one in maps:
            inner.add(one.label, partial(_lay, context, one), one.icon, one.description)
    for one in saved:
        menu.add(one.label, partial(_lay, context, one), one.icon)
    menu.addSeparator()
    menu.add(Msg("hexgrid.map.new"), lambda: context.spawn(_new_map(context)), "plus")
    menu.add(Msg("hexgrid.map.save"), lambda: context.spawn(_save_map(context)), "content-save-outline")
    menu.add(Msg("hexgrid.map.print"), partial(print_map, context), "printer")
    if saved:
        forget = menu.submenu(Msg("hexgrid.map.forget"), "delete-outline")
        for one in saved:
            label = Msg("hexgrid.map.forgotten", name=one.label)
            forget.add(one.label, partial(context.edit_library, label, {(MAP, one.id): None}))
    if state.map_chosen:
        free = Msg("hexgrid.map.let_encounters_pick")
        menu.add(free, partial(context.do, Call("let_encounters_pick_maps"), free), "dice-multiple-outline")
    menu.addSeparator()
    if state.switches.tiles == "squares":
        menu.add(
            Msg("hexgrid.map.use_hexes"), partial(set_switch, context, "tiles", "hexes"), "hexagon-outline"
        )
    else:
        menu.add(Msg("hexgrid.map.use_squares"), partial(set_switch, context, "tiles", "squares"), "grid")
    menu.add(Msg("hexgrid.map.put_away"), partial(set_switch, context, "battle_map", False), "chess-pawn")
    menu.below(button)


def print_map(context: Context) -> None:
    from app.printing.dialog import open_print_dialog
    from app.printing.printouts import Kind

    context.spawn(open_print_dialog(context, kind=Kind.MAP))


def _lay(context: Context, battle_map: BattleMap) -> None:
    context.do(Call("lay_map", battle_map=battle_map.as_json()))


async def _new_map(context: Context) -> None:
    across, down = Msg("hexgrid.map.width"), Msg("hexgrid.map.height")
    width, height = Number(across, MIN_SIDE, MAX_SIDE, 20), Number(down, MIN_SIDE, MAX_SIDE, 14)
    fields = form((across, width), (down, height))
    dialog = Dialog(context.window, Msg("hexgrid.map.new"), fields, accept=Msg("shell.ok"), size=(300, 0))
    width.setFocus()
    width.selectAll()
    if await accepted(dialog):
        _lay(context, BattleMap.blank(width.value(), height.value()))


async def _save_map(context: Context) -> None:
    shown = shown_map(context.party.state)

    def save(name: str) -> None:
        kept = shown.named(clean_name(name))
        news = Msg("hexgrid.map.saved", name=kept.name)
        if context.edit_library(news, {(MAP, kept.id): kept}):
            context.do(Call("name_map", name=say(kept.name)), news)
            context.tell(news)

    await ask_text(context.window, Msg("hexgrid.map.save_as"), say(shown.label), save)
