"""What a list says of a party, read without opening it or loading its game."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from pydantic import ConfigDict

from core.base.message import Msg, Text
from core.base.model import Model
from core.engine.documents import ROSTER, member_in, place_in
from core.engine.state import Status
from core.saves.store import Store
from core.storage.journal import Journal
from core.storage.ledger import Ledger


class _Excerpt(Model):
    model_config = ConfigDict(extra="ignore")


class _Character(_Excerpt):
    name: str
    status: Status = Status.PLAYING


class _Thread(_Excerpt):
    name: Text


class _Evening(_Excerpt):
    thread: str


class _Campaign(_Excerpt):
    name: Text
    number: int = 1
    evening: _Evening | None = None
    ending: str | None = None
    set_aside: bool = False


E = TypeVar("E", bound=_Excerpt)


@dataclass(frozen=True)
class Glance:
    characters: list[str]  # neither retired nor dead
    last_played: datetime | None
    campaign: Msg | None  # where it stands


def glance(store: Store, party_id: str) -> Glance:
    """Whatever cannot be read is left out."""
    ledger = Ledger(store.database, party_id)
    last = Journal(store.database, party_id).entries(last=1)
    return Glance(
        characters=[
            one.name
            for one in _members(ledger.documents(f"{ROSTER}/").values(), _Character)
            if one.status in (Status.PLAYING, Status.RESTING)
        ],
        last_played=next((entry.at for entry in last if not entry.garbled), None),
        campaign=_campaign(ledger),
    )


def _campaign(ledger: Ledger) -> Msg | None:
    try:
        campaign = _Campaign.model_validate_json(ledger.bodies(["campaign"]).get("campaign") or "")
    except ValueError:
        return None
    if campaign.ending:
        return Msg("shell.glance.ended", campaign=campaign.name)
    if campaign.set_aside:
        return Msg("shell.glance.set_aside", campaign=campaign.name, number=campaign.number)
    keys = [f"threads/{campaign.evening.thread}"] if campaign.evening else []
    for thread in _members(filter(None, ledger.bodies(keys).values()), _Thread):
        return Msg("shell.glance.during", campaign=campaign.name, number=campaign.number, thread=thread.name)
    return Msg("shell.glance.before", campaign=campaign.name, number=campaign.number)


def _members(bodies: Iterable[str], excerpt: type[E]) -> list[E]:
    placed = []
    for body in bodies:
        with suppress(ValueError):
            # A party that was last played in format 1 has no places yet.
            place, member = (place_in(body), member_in(body)) if body.startswith("[") else (0, body)
            placed.append((place, excerpt.model_validate_json(member)))
    return [member for _, member in sorted(placed, key=lambda pair: pair[0])]
