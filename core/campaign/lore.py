"""The threads and the people that the party knows of, and only what it knows of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.message import Msg, Value
from core.campaign.editing import known_people
from core.campaign.overview import regard_badge
from core.campaign.state import CampaignState, KnownPerson, KnownThread, Standing
from core.content.world import about_person, about_thread
from core.engine.entities import peek
from core.engine.events import Tone
from core.engine.overview import Badge
from core.engine.state import AnyState

_TONES = {Standing.WON: Tone.GOOD, Standing.LOST: Tone.BAD}


@dataclass(slots=True, kw_only=True)
class Known:
    id: str  # as the journal's entries name it
    name: Value
    drawing: str
    picture: str | None = None
    lines: Sequence[Value]
    badge: Badge | None
    clock: tuple[int, int] | None = None


@dataclass(slots=True)
class Lore:
    threads: Sequence[Known] = ()
    people: Sequence[Known] = ()


def lore_of(state: AnyState) -> Lore:
    if not isinstance(state, CampaignState):
        return Lore()
    threads = sorted(peek(state.threads).values(), key=lambda one: one.standing is not Standing.OPEN)
    people = sorted(known_people(state), key=lambda one: (one.gone, -one.last_met))
    return Lore([_thread(one) for one in threads], [_person(one) for one in people])


def _thread(thread: KnownThread) -> Known:
    tone = _TONES.get(thread.standing)
    return Known(
        id=about_thread(thread.id),
        name=thread.name,
        drawing=thread.drawing,
        lines=[line for line in (thread.goal, thread.stakes) if line and line != thread.name],
        badge=Badge(Msg(f"campaign.standing.{thread.standing}"), tone=tone) if tone else None,
        clock=None if tone else (thread.clock, thread.clock_size),
    )


def _person(person: KnownPerson) -> Known:
    wants = [Msg("campaign.page.wants", want=person.want)] if person.want else []
    return Known(
        id=about_person(person.id),
        name=person.name,
        drawing=person.drawing,
        picture=person.picture,
        lines=[person.description, *wants],
        badge=Badge(Msg("campaign.page.gone", name=person.noun)) if person.gone else regard_badge(person),
    )
