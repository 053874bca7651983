"""What the party gains and loses as a whole."""

from core.base.message import Msg
from core.engine.events import Tone
from core.games.hackd6 import content
from core.games.hackd6.character.checks import follow_up
from core.games.hackd6.character.gear import Ware, medkit
from core.games.hackd6.content import Forfeit
from core.games.hackd6.scenes.variety import something_new
from core.games.hackd6.state import State, Table


def gain_lead(play: Table, lead_id: str | None = None) -> Msg:
    lead = content.lead_named(lead_id) if lead_id else something_new(play, "lead", content.LEADS)
    play.state.leads.append(lead.id)
    told = Msg("hackd6.purse.new_lead", title=lead.name, lead=lead.description)
    play.log(told, Tone.GOOD, Msg("hackd6.purse.lead_use"))
    return told


def resource_value(state: State) -> int:
    return sum(item.value for one in state.playing() for item in one.items if item.ware is Ware.RESOURCE)


def spend_resources(state: State, value: int) -> None:
    for character in state.playing():
        for pile in character.carried(Ware.RESOURCE):
            used = min(value, pile.value)
            pile.value, value = pile.value - used, value - used
            if not pile.value:
                character.items.remove(pile)


def lose_one(state: State, ware: Ware) -> Msg | None:
    for character in state.seated():
        for item in character.carried(ware):
            character.items.remove(item)
            return Msg("hackd6.purse.loses", name=character.noun, item=item.noun)
    return None


def lose_medkit(state: State) -> Msg | None:
    owner = max(state.seated(), key=lambda one: one.medkits, default=None)
    if not (owner and owner.medkits):
        return None
    owner.medkits -= 1
    return Msg("hackd6.purse.loses", name=owner.noun, item=medkit())


def lose_credits(state: State, amount: int) -> Msg | None:
    lost = min(amount, state.credits)
    state.credits -= lost
    return Msg("hackd6.purse.credits_lost", n=lost) if lost else None


def _forfeit(state: State, forfeit: Forfeit) -> Msg | None:
    """None if the party has none to lose."""
    if forfeit is Forfeit.CREDITS:
        return lose_credits(state, (state.credits + 1) // 2)
    if forfeit is Forfeit.ARTEFACT:
        return lose_one(state, Ware.ARTEFACT)
    if forfeit is Forfeit.MEDKIT:
        return lose_medkit(state)
    if forfeit is Forfeit.LEADS:
        had, state.leads = state.leads, []
        return Msg("hackd6.purse.leads_lost") if had else None
    value = resource_value(state)
    spend_resources(state, value)
    return Msg("hackd6.purse.resources_lost") if value else None


def suffer_loss(play: Table) -> Msg:
    """The price of a retreat or a defeat. What the party does not have passes on to the next row."""
    rolled = follow_up(play, "loss", Msg("hackd6.purse.loss_roll"))
    losses = list(content.LOSSES.values())
    told, detail = Msg("hackd6.purse.only_pride"), None
    for loss in losses[rolled.total - 1 :] + losses[: rolled.total - 1]:
        if detail := _forfeit(play.state, loss.forfeit):
            told = Msg("hackd6.scene.text", text=loss.description)
            break
    play.log(told, Tone.BAD, detail, rolled.dice)
    return told
