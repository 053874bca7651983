"""Where the ship can get in a day, and what the crew can tell of each course beforehand."""

from dataclasses import dataclass
from math import ceil

from core.campaign.state import Standing
from core.engine.entities import peek
from core.games.hexgrid.character.hexes import Hex, distance
from core.games.hexgrid.scenes.voyage.chart import Site, around, site_at, site_of, sites
from core.games.hexgrid.scenes.voyage.hunting import would_meet
from core.games.hexgrid.scenes.voyage.model import Water
from core.games.hexgrid.scenes.voyage.ship import Fitting, aboard, has, passage_of, sight, speed, voyage_of
from core.games.hexgrid.state import State

DAYS = 3  # that a thread waits for the crew


@dataclass(frozen=True, kw_only=True)
class Course:
    path: tuple[Hex, ...]  # from the ship's own hex
    days_left: int  # to the goal, after this one
    spare: int  # days; below 0, so many ticks of the clock
    reefs: int
    finds: tuple[Water, ...]
    blind: int  # uncharted hexes that it crosses
    uncovers: int
    meets: tuple[str, ...]  # of the ships that have been sighted

    @property
    def end(self) -> Hex:
        return self.path[-1]

    @property
    def port(self) -> Site | None:
        site = site_at(self.end)
        return site if site and site.stock else None


def goal_of(state: State) -> Site | None:
    thread = state.tonight
    return site_of(thread) if thread and thread.standing is Standing.OPEN else None


def days_to(state: State, start: Hex, end: Hex) -> int:
    return ceil(distance(start, end) / speed(state))


def must_sail(state: State) -> bool:
    """A day is sailed before each scene on the road, and as many as are still needed before the climax."""
    campaign = state.running
    if not (aboard(state) and campaign and campaign.evening and goal_of(state)):
        return False
    passage, played = passage_of(state), campaign.evening.played
    if passage.arrived or not 0 < played < len(campaign.beats):
        return False
    on_the_road = campaign.beats[played] in ("road", "encounter") and passage.days < DAYS
    return campaign.beats[played] == "climax" or (on_the_road and passage.beat != played)


def known_waters(state: State) -> dict[Hex, Water]:
    voyage = voyage_of(state)
    charted = set(voyage.charted)
    return {cell: water for cell, water in voyage.waters if cell in charted}


def known_sites(state: State) -> dict[Hex, Site]:
    """Those that are charted, or that a thread leads to."""
    known = {*voyage_of(state).charted, *(site_of(one).cell for one in peek(state.threads).values())}
    return {site.cell: site for site in sites() if site.cell in known}


def courses(state: State, goal: Site) -> dict[Hex, Course]:
    """By their ends. Each goes round known reefs and by way of known finds, where the day allows."""
    voyage, waters = voyage_of(state), known_waters(state)
    charted, coppered, reach = set(voyage.charted), has(state, Fitting.COPPER_BOTTOM), sight(state)
    reefs = set() if coppered else {cell for cell, water in waters.items() if water is Water.REEF}
    finds = {cell: water for cell, water in waters.items() if water is not Water.REEF}

    def drawbacks(path: tuple[Hex, ...]) -> tuple[int, ...]:
        crossed = set(path[1:])
        return len(crossed & reefs), -len(crossed & finds.keys()), len(crossed - charted), len(path)

    paths: list[tuple[Hex, ...]] = [(voyage.at,)]
    best = {voyage.at: paths[0]} if voyage.at == goal.cell else {}
    for _ in range(speed(state)):
        paths = [(*path, cell) for path in paths for cell in around(path[-1]) if cell not in path]
        for path in paths:
            best[path[-1]] = min(best.get(path[-1], path), path, key=drawbacks)
    days, sighted = passage_of(state).days + 1, [who for who, sail in voyage.sails.items() if sail.sighted]
    return {
        end: Course(
            path=path,
            days_left=(left := days_to(state, end, goal.cell)),
            spare=max(DAYS, days - 1) - days - left,
            reefs=len(reefs.intersection(path[1:])),
            finds=tuple(finds[cell] for cell in path[1:] if cell in finds),
            blind=len(set(path) - charted),
            uncovers=len({near for cell in path for near in around(cell, reach)} - charted),
            meets=tuple(who for who in sighted if would_meet(state, who, end)),
        )
        for end, path in best.items()
    }
