"""The open party as phones are sent it. Each part is made once for all who read that language."""

import json
from dataclasses import asdict, replace
from functools import cache, cached_property
from typing import Any

from app.frame.page import views_of
from app.wording import Wording
from core.campaign.chronicle import chronicle
from core.campaign.lore import Lore, lore_of
from core.engine.board import Board
from core.engine.events import Event
from core.engine.view import board_view, serialised, view_of
from core.saves.live import live_of
from core.saves.party import Party
from translations.catalogue import read_folder

_PAGE_WORD = "phones.page."
_MOST_NEWS = 12
_MOST_HISTORY = 60


def as_json(thing: object) -> str:
    return json.dumps(thing, separators=(",", ":"))


@cache
def page_words(language: str) -> str:
    catalogue = read_folder("phones", language)
    names = (key.removeprefix(_PAGE_WORD) for key in catalogue if key.startswith(_PAGE_WORD))
    return as_json({"language": language} | {name: catalogue[f"phones.page.{name}"][-1] for name in names})


class Feed:
    """Of one moment. The next moment's takes over what has not changed."""

    def __init__(self, party: Party[Any], name: str, before: "Feed | None") -> None:
        self.party, self.name, self.moment = party, name, party.moment
        self._live = live_of(party.game.id)
        self.board: Board | None = self._live.board(self.moment.position, None)
        self._layout = self.board.layout if self.board else None
        self._layouts: dict[str, str] = before._layouts if before and before._layout == self._layout else {}
        self._parts: dict[str, dict[str, str]] = {}
        self._stories: dict[str, Any] = {}

    def parts(self, wording: Wording) -> dict[str, str]:
        language, say, moment = wording.language, wording.say, self.moment
        if language not in self._layouts:
            self._layouts[language] = as_json(serialised(self._layout, say))
        if language not in self._parts:
            accent = asdict(views_of(self.party.game.id).accent)
            brief = replace(moment, news=moment.news[-_MOST_NEWS:], recent=moment.recent[-1:])
            self._parts[language] = {
                "party": as_json({"id": self.party.id, "name": self.name, "accent": accent}),
                "view": as_json(view_of(brief, say)),
                "layout": self._layouts[language],
                "board": as_json(self.board and board_view(moment.position, self.board, say)),
            }
        return self._parts[language]

    def pointing(self, cell: int, wording: Wording) -> Any:
        board = self._live.board(self.moment.position, cell)
        return serialised(board and board.pointing, wording.say)

    def sheet(self, character: str, wording: Wording) -> Any:
        sections = self._live.sheet(self.moment.position.state, character)
        return serialised([section for section in sections if section.entries], wording.say)

    @cached_property
    def lore(self) -> Lore:
        return lore_of(self.moment.position.state)

    def history(self, subject: str, wording: Wording) -> Any:
        """What has happened to a thread or a person, if the party knows of them."""
        if all(one.id != subject for one in (*self.lore.threads, *self.lore.people)):
            return None
        entries = self.party.journal.entries(last=_MOST_HISTORY, about=subject)
        return serialised([entry.event for entry in entries], wording.say)

    def story(self, wording: Wording) -> Any:
        """It reads the whole journal, so it is for a worker thread."""
        if wording.language not in self._stories:
            events: list[Event] = [*self.moment.recent, *self.moment.position.events]
            lines = chronicle(entry.event for entry in self.party.journal.each())
            self._stories[wording.language] = {
                "chronicle": [[line.part, wording.say(line.message), line.drawing] for line in lines],
                "lately": serialised(events, wording.say),
            }
        return self._stories[wording.language]

    def shows_picture(self, picture_id: str) -> bool:
        overview = self.moment.position.overview
        shown: list[Any] = [*overview.party, *overview.scene, *self.lore.people, overview.tale]
        return any(one and one.picture == picture_id for one in shown)
