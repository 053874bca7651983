"""The chart as the crew knows it. Nothing uncharted gets in, so any screen may draw it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from core.base.message import Msg, Noun, Value
from core.campaign.state import KnownThread
from core.campaign.threads import playable
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.content import ITEMS
from core.games.hexgrid.scenes.voyage.chart import Site, hunters, site_of
from core.games.hexgrid.scenes.voyage.courses import (
    Course,
    courses,
    goal_of,
    known_sites,
    known_waters,
    must_sail,
)
from core.games.hexgrid.scenes.voyage.helm import offers, stakes_of
from core.games.hexgrid.scenes.voyage.model import Helm, Water
from core.games.hexgrid.scenes.voyage.ship import aboard, gauges, passage_of, ship_noun, speed, voyage_of
from core.games.hexgrid.state import State

WATER_DRAWINGS = {
    Water.REEF: "stone-pile",
    Water.WRECK: "ship-wreck",
    Water.FLOTSAM: "barrel",
    Water.CASTAWAY: "drowning",
    Water.CACHE: "locked-chest",
}


@dataclass(frozen=True, kw_only=True)
class SeaView:
    name: Noun
    ship: Hex
    wake: Sequence[Hex]
    charted: frozenset[Hex]
    waters: Mapping[Hex, Water]
    sites: Mapping[Hex, Site]
    threads: Mapping[Hex, Sequence[KnownThread]]  # the open ones
    goal: Site | None
    sails: Mapping[str, Hex]
    courses: Mapping[Hex, Course]  # none unless it is time to sail
    offered: Sequence[Hex]  # the ends of those that have cards, in their order


def view_of(state: State) -> SeaView | None:
    voyage = aboard(state)
    if voyage is None:
        return None
    goal, charted = goal_of(state), frozenset(voyage.charted)
    bound = goal if voyage.helm is Helm.PLOTTING and must_sail(state) and not state.encounter else None
    threads: dict[Hex, list[KnownThread]] = {}
    for thread in playable(state):
        threads.setdefault(site_of(thread).cell, []).append(thread)
    return SeaView(
        name=ship_noun(voyage),
        ship=voyage.at,
        wake=passage_of(state).wake,
        charted=charted,
        waters=known_waters(state),
        sites=known_sites(state),
        threads=threads,
        goal=goal,
        sails={who: sail.at for who, sail in voyage.sails.items() if sail.sighted},
        courses=courses(state, bound) if bound else {},
        offered=[course.end for _, course in offers(state, bound)] if bound else [],
    )


def describe(view: SeaView, cell: Hex) -> list[Value]:
    """What is there, and what sailing there today would mean."""
    facts = list(_contents(view, cell))
    facts = facts or [Msg(f"hexgrid.voyage.chart.{'open_sea' if cell in view.charted else 'unknown'}")]
    if course := view.courses.get(cell):
        stakes = stakes_of(course)
        facts += [stakes.who, *(stakes.text if isinstance(stakes.text, list) else ())]
        facts += [Msg("shell.stakes.price", costs=list(stakes.price))] if stakes.price else []
    elif (site := view.sites.get(cell)) and site.stock and cell in view.charted:
        facts.append(Msg("hexgrid.voyage.chart.sells", items=[ITEMS[key].noun for key in site.stock]))
    return list(dict.fromkeys(facts))


def _contents(view: SeaView, cell: Hex) -> Iterator[Value]:
    yield from [view.name] if cell == view.ship else ()
    yield from (hunters()[who].name for who, at in view.sails.items() if at == cell)
    yield from [view.sites[cell].name] if cell in view.sites else ()
    yield from (thread.name for thread in view.threads.get(cell, ()))
    yield from [Msg(f"hexgrid.voyage.water.{view.waters[cell]}")] if cell in view.waters else ()


def ship_facts(state: State) -> list[Value]:
    voyage = voyage_of(state)
    stores = (Msg("hexgrid.voyage.chart.store", what=one.label, n=one.value) for one in gauges(voyage))
    fitted = (upgrade.name for upgrade in state.upgrades.values() if upgrade.id in state.facts)
    return [ship_noun(voyage), *stores, Msg("hexgrid.voyage.chart.speed", n=speed(state)), *fitted]
