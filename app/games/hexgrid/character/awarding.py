"""Asks how much experience to give, and to whom."""

from app.frame.context import Context
from app.widgets.controls import Label, Number, Picker
from app.widgets.dialogs import Dialog, accepted
from app.widgets.layout import form
from core.base.message import Msg, Value
from core.engine.actions import Call
from core.games.hexgrid.character.model import MAX_EXPERIENCE


async def ask_award(context: Context) -> None:
    title, how_much, whom = (
        Msg("hexgrid.grid.award_title"),
        Msg("hexgrid.sheet.experience"),
        Msg("hexgrid.grid.award_to"),
    )
    pirates: list[tuple[str | None, Value]] = [
        (one.id, one.name) for one in context.party.state.characters.values()
    ]
    amount, earner = (
        Number(how_much, 1, MAX_EXPERIENCE, 3),
        Picker(whom, [(None, Msg("hexgrid.grid.everyone")), *pirates]),
    )
    dialog = Dialog(
        context.window,
        title,
        Label(title, "heading"),
        form((how_much, amount), (whom, earner)),
        accept=Msg("hexgrid.grid.award"),
    )
    amount.setFocus()
    amount.selectAll()
    if await accepted(dialog):
        amount.interpretText()
        context.do(Call("award_experience", amount=amount.value(), character=earner.key))
