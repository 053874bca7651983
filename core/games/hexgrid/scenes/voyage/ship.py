"""The crew's ship: her name, what she can do, and the numbers that the table may correct."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

from core.base.grammar import Grammar
from core.base.message import Msg, Noun, Refusal
from core.campaign.state import Result
from core.engine.actions import Actions, Call
from core.engine.entities import peek
from core.engine.events import Tone
from core.engine.overview import Gauge
from core.engine.play import Play
from core.engine.prompts import Question
from core.engine.state import clean_name
from core.games.hexgrid.scenes.voyage.model import BERTHS, MOST_GOLD, SOUND_HULL, Passage, Voyage
from core.games.hexgrid.state import State

ACTIONS = Actions()
FIRST_NAME = "Caparra"
SPEED = 3  # hexes in a day
FEWEST_HANDS, WORST_HULL = 2, 4  # with which she still makes it
_HAS_ARTICLE = re.compile(r"(the |il |lo |la |le |gli |l['’])", re.IGNORECASE)
_MOST = {"gold": MOST_GOLD, "hands": BERTHS, "hull": SOUND_HULL}
_ICONS = {"gold": "hand-coin", "hands": "account-group", "hull": "sail-boat"}


class Fitting(StrEnum):
    """The upgrades that the rules know. A world gives them their names and prices."""

    CROWS_NEST = auto()
    BOARDING_ROPES = auto()
    FALSE_COLOURS = auto()
    SICK_BAY = auto()
    LONG_NINES = auto()
    COPPER_BOTTOM = auto()


def has(state: State, fitting: Fitting) -> bool:
    return fitting.value in state.facts


def aboard(state: State) -> Voyage | None:
    return state.voyage if state.running else None


def voyage_of(state: State) -> Voyage:
    if state.voyage is None:
        raise Refusal(Msg("campaign.why.none"))
    return state.voyage


def passage_of(state: State) -> Passage:
    """Tonight's. A rule that changes it must store it."""
    passage, evening = voyage_of(state).passage, state.current_campaign().number
    return passage if passage.evening == evening else Passage(evening=evening)


def act_of(state: State) -> int:
    return max((thread.act or 1 for thread in peek(state.threads).values()), default=1)


def ship_noun(voyage: Voyage | None) -> Noun:
    name = (voyage and voyage.name) or FIRST_NAME
    article = not _HAS_ARTICLE.match(name)
    grammar: Grammar = {
        "proper": True,
        "gender": "f",
        "en": {"article": article},
        "it": {"gender": "f", "article": article},
    }
    return Noun(name, grammar)


def is_damaged(voyage: Voyage) -> bool:
    return voyage.hull < WORST_HULL


def is_short_handed(voyage: Voyage) -> bool:
    return voyage.hands < FEWEST_HANDS


def speed(state: State) -> int:
    voyage = voyage_of(state)
    return SPEED + has(state, Fitting.COPPER_BOTTOM) - (is_damaged(voyage) or is_short_handed(voyage))


def sight(state: State) -> int:
    return 1 + has(state, Fitting.CROWS_NEST)


def gauges(voyage: Voyage) -> list[Gauge]:
    return [
        Gauge(
            Msg(f"hexgrid.voyage.{what}"),
            getattr(voyage, what),
            None if what == "gold" else most,
            Call("set_stores", what=what),
            (0, most),
            _ICONS[what],
        )
        for what, most in _MOST.items()
    ]


@contextmanager
def as_news(play: Play[State]) -> Iterator[None]:
    """What is logged meanwhile is shown with the chart."""
    start = len(play.events)
    yield
    voyage_of(play.state).news = [Result(message=one.message, tone=one.tone) for one in play.events[start:]]


@ACTIONS.correction
def name_ship(play: Play[State]) -> None:
    old = ship_noun(voyage_of(play.state))
    typed = play.text(
        Question(
            key="ship",
            title=Msg("hexgrid.voyage.name.question"),
            placeholder=Msg("hexgrid.voyage.name.keep", ship=old),
        )
    )
    voyage = voyage_of(play.state)
    voyage.name = clean_name(typed) if typed else voyage.name or ""
    play.log(Msg("hexgrid.voyage.named", ship=ship_noun(voyage)), Tone.STORY)


@ACTIONS.correction
def set_stores(play: Play[State], what: str, value: int) -> None:
    if not 0 <= value <= _MOST[what]:
        raise Refusal(Msg("engine.number_between", low=0, high=_MOST[what]))
    setattr(voyage_of(play.state), what, value)
    play.log(Msg("hexgrid.voyage.corrected", what=Msg(f"hexgrid.voyage.{what}"), n=value), Tone.CORRECTION)
