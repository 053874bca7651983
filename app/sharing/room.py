"""The phones round the open party: who sits where, what each is shown, and what their taps do."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from app.frame.context import Context
from app.sharing.feed import Feed, as_json, page_words
from app.sharing.invitation import Invitation
from app.sharing.streams import Streams
from app.sharing.taps import Pick, Sit, Tap
from app.wording import Wording
from core.base.message import Msg, Refusal
from core.engine.actions import Call
from core.engine.seats import Ballot, awaited, may_answer, may_take, may_tap
from core.saves.party import Party


class Room(QObject):
    seating_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.context = context
        self.invitation = Invitation.read(context.store.folder)
        self.streams = Streams(self._seating_changed)
        self._ballot = Ballot()
        self._voters: dict[int, list[str]] = {}
        self._feed: Feed | None = None
        self._name = context.entry.name if context.open_party else ""
        context.party_changed.connect(self._party_changed)
        context.party_opened.connect(self.clear_votes)
        context.party_opened.connect(self._entry_changed)
        context.library_changed.connect(self._entry_changed)

    @property
    def feed(self) -> Feed | None:
        party, feed = self.context.open_party, self._feed
        if party is None:
            self._feed = None
        elif feed is None or feed.moment is not party.moment or feed.name != self._name:
            self._feed = Feed(party, self._name, feed)
        return self._feed

    @property
    def seats(self) -> dict[str, str]:
        """The phone of each character that has one."""
        party = self.context.open_party
        seats = self.invitation.seats.get(party.id, {}) if party else {}
        return {key: phone for key, phone in seats.items() if party and key in party.state.characters}

    def seat_of(self, phone: str) -> str | None:
        return next((key for key, holder in self.seats.items() if holder == phone), None)

    def parts(self, phone: str, wording: Wording) -> dict[str, str]:
        words, feed = page_words(wording.language), self.feed
        if feed is None:
            return {"words": words, "party": "null"}
        seats = {
            "own": self.seat_of(phone),
            "taken": self._held_by_others(phone),
            "awaited": awaited(feed.moment.position),
            "voters": self._voters,
        }
        return {"words": words, **feed.parts(wording), "seats": as_json(seats)}

    def enter(self, phone: str, tap: Tap) -> bool:
        """False for a tap that came too late, and did nothing. A refusal is for that phone alone."""
        party = self.context.open_party
        if party is None or party.id != tap.party:
            return False
        if isinstance(tap, Sit):
            self._sit(party, phone, tap.character)
            return True
        if not party.is_at(tap.revision):
            return False
        position, seat = party.position, self.seat_of(phone)
        if not isinstance(tap, Pick):
            done = self.context.answer(may_answer(position, seat, tap.answer()))
        elif tap.kind == "step":
            done = self.context.take(may_take(position, seat, tap.place))
        elif tap.kind == "cell":
            meant = may_tap(position, seat, self.feed.board if self.feed else None, tap.place)
            done = self.context.do(meant) if isinstance(meant, Call) else self.context.answer(meant)
        else:
            self._ballot.cast(position, seat, tap.place)
            self._party_changed()
            done = True
        if not done:
            raise Refusal(Msg("phones.see_laptop"))
        return True

    def free(self, character: str) -> None:
        self._keep({key: phone for key, phone in self.seats.items() if key != character})

    def renew_invitation(self) -> None:
        self.invitation.renew()
        self.streams.cut_all()
        self.clear_votes()
        self._seating_changed()
        self.invitation.write(self.context.store.folder)

    def clear_votes(self) -> None:
        self._ballot = Ballot()
        self._party_changed()

    def _sit(self, party: Party[Any], phone: str, character: str | None) -> None:
        """A phone that is away loses its seat to one that is here: it may be the same player's."""
        if character == self.seat_of(phone):
            return
        if character in self._held_by_others(phone):
            raise Refusal(Msg("phones.page.taken"))
        seats = {key: holder for key, holder in self.seats.items() if holder != phone}
        if character is None:
            self._keep(seats)
        else:
            name = party.state.character(character).noun
            self._keep(seats | {character: phone})
            self.context.tell(Msg("phones.joined", name=name))

    def _keep(self, seats: dict[str, str]) -> None:
        self.invitation.seats[self.context.party.id] = seats
        self._seating_changed()
        self.context.attempt(lambda: self.invitation.write(self.context.store.folder))

    def _held_by_others(self, phone: str) -> list[str]:
        others = self.streams.phones - {phone}
        return [key for key, holder in self.seats.items() if holder in others]

    def _party_changed(self) -> None:
        party = self.context.open_party
        self._voters = self._ballot.voters(party.position) if party else {}
        self.context.show_votes(
            {
                place: [party.state.characters[key].name for key in voters]
                for place, voters in self._voters.items()
                if party
            }
        )
        self.streams.wake()

    def _entry_changed(self) -> None:
        self._name = self.context.entry.name if self.context.open_party else ""
        self._seating_changed()

    def _seating_changed(self) -> None:
        self.streams.wake()
        self.seating_changed.emit()
