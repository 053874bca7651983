"""How the rival and the navy move. No dice are in it, so the chart can foretell a meeting."""

from core.base.message import Msg
from core.campaign.state import KnownThread
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.hexes import Hex, distance
from core.games.hexgrid.scenes.voyage.chart import NAVY, RIVAL, around, hunters, site_at, site_named, site_of
from core.games.hexgrid.scenes.voyage.model import Sail
from core.games.hexgrid.scenes.voyage.ship import voyage_of
from core.games.hexgrid.state import State

PACE = 2  # hexes in a day
LOOKOUT = 3  # from so near they give chase
REST = 4  # days, after a meeting


def is_hunting(state: State, who: str) -> bool:
    """Not while her captain has a part in tonight's thread."""
    captain, thread = hunters()[who].captain, state.tonight
    person = state.people.get(captain)
    engaged = thread is not None and captain in (thread.patron, thread.opponent)
    return not (engaged or (person and person.gone) or voyage_of(state).sails[who].resting)


def is_friendly(state: State, who: str) -> bool:
    """Her captain thinks too well of the crew to board it."""
    person = state.people.get(hunters()[who].captain)
    return person is not None and person.regard > 0


def quarry(state: State) -> KnownThread | None:
    """The nearest side thread that the crew has left to the rival."""
    sail, tonight = voyage_of(state).sails[RIVAL], state.tonight
    left = (
        one
        for one in state.open_threads()
        if not one.act and one.id not in sail.raided and not (tonight and one.id == tonight.id)
    )
    return min(left, key=lambda one: distance(site_of(one).cell, sail.at), default=None)


def _bound_for(state: State, who: str, crew: Hex) -> Hex:
    sail, hunting = voyage_of(state).sails[who], is_hunting(state, who)
    if who == RIVAL and (thread := quarry(state)):
        return site_of(thread).cell
    if hunting and (who == RIVAL or distance(sail.at, crew) <= LOOKOUT):
        return crew
    return (sail.trail if hunting else None) or site_named(hunters()[who].home).cell


def is_closed_to(who: str, cell: Hex) -> bool:
    site = site_at(cell) if who == NAVY else None
    return site is not None and site.flag == "free"


def _towards(who: str, start: Hex, goal: Hex, hexes: int) -> Hex:
    open_water = (cell for cell in around(start, hexes) if not is_closed_to(who, cell))
    return min(open_water, key=lambda cell: (distance(cell, goal), distance(cell, start)))


def next_berth(state: State, who: str, crew: Hex) -> Hex:
    """Where she ends the day, if the crew ends it there."""
    return _towards(who, voyage_of(state).sails[who].at, _bound_for(state, who, crew), PACE)


def would_meet(state: State, who: str, crew: Hex) -> bool:
    safe = is_closed_to(who, crew) or not is_hunting(state, who)
    return not safe and distance(next_berth(state, who, crew), crew) <= 1


def draw_notice(play: Play[State], moves: int) -> None:
    voyage = voyage_of(play.state)
    navy = voyage.sails[NAVY]
    navy.trail, navy.resting, navy.sighted = voyage.at, 0, True
    navy.at = _towards(NAVY, navy.at, voyage.at, min(PACE * moves, max(0, distance(navy.at, voyage.at) - 1)))
    sail, away = hunters()[NAVY].noun, distance(navy.at, voyage.at)
    told = "hexgrid.voyage.noticed" if away else "hexgrid.voyage.noticed_alongside"
    play.log(Msg(told, sail=sail, n=away), Tone.BAD)


def throw_off(play: Play[State], moves: int) -> None:
    navy = voyage_of(play.state).sails[NAVY]
    lose_trail(navy, PACE * moves + 1)
    navy.near = False
    play.log(Msg("hexgrid.voyage.thrown_off", sail=hunters()[NAVY].noun), Tone.GOOD)


def lose_trail(sail: Sail, days: int) -> None:
    sail.trail, sail.resting = None, max(sail.resting, days)
