"""Starts a campaign from a page, which may take the place of one that is under way."""

from app.frame.context import Context
from app.widgets.controls import Label
from app.widgets.dialogs import Dialog, accepted
from core.base.message import Msg
from core.engine.actions import Call


async def start_campaign(context: Context, world: str, label: Msg) -> None:
    old = context.party.state.campaign
    if old and not old.ending:
        warning = Label(Msg("campaign.replace.text", name=old.name, number=old.number))
        heading = Label(Msg("campaign.replace"), "heading")
        if not await accepted(Dialog(context.window, label, heading, warning, accept=label, size=(520, 210))):
            return
    if context.do(Call("start_campaign", world=world), label):
        context.show_page("table")
