"""What the command palette finds of a campaign."""

from functools import partial

from app.frame.context import Context
from app.frame.page import Command
from app.wording import say
from core.base.message import Msg, Value
from core.campaign.editing import known_people
from core.campaign.state import CampaignState
from core.content.world import about_person, about_thread

STORY = "story"  # the entry that is neither a thread nor a person


def campaign_finds(context: Context) -> list[Command]:
    state = context.party.state
    if not isinstance(state, CampaignState):
        return []

    def found(kind: Msg, words: Value, entry: str, icon: str) -> Command:
        return Command(say([kind, words], "dots"), partial(_show, context, entry), icon=icon)

    threads, people, facts = (
        Msg("campaign.page.thread"),
        Msg("campaign.page.person"),
        Msg("campaign.page.remembered"),
    )
    return [
        *(found(threads, one.name, about_thread(one.id), "clock-outline") for one in state.threads.values()),
        *(found(people, one.name, about_person(one.id), "account") for one in known_people(state)),
        *(found(facts, one.reminder, STORY, "history") for one in state.facts.values() if one.reminder),
    ]


def _show(context: Context, entry: str) -> None:
    context.selected_entry = entry
    context.show_page("campaign")
