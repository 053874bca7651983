"""The few courses that are worth a card. The chart offers every other."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.engine.actions import Call, Stakes, Step
from core.games.hexgrid.character.hexes import distance
from core.games.hexgrid.scenes.voyage.chart import Site, hunters, site_at
from core.games.hexgrid.scenes.voyage.courses import Course, courses, known_sites
from core.games.hexgrid.scenes.voyage.port import WAGE
from core.games.hexgrid.scenes.voyage.ship import is_damaged, is_short_handed, voyage_of
from core.games.hexgrid.state import State

_MOST_CARDS = 4


def offers(state: State, goal: Site) -> list[tuple[Msg, Course]]:
    """The navigator's advice comes first."""
    voyage, every = voyage_of(state), list(courses(state, goal).values())
    slowed = (is_damaged(voyage) or is_short_handed(voyage)) and voyage.gold >= WAGE

    def merit(course: Course) -> tuple[float, ...]:
        gain = 2 * len(course.finds) + 4 * bool(slowed and course.port)
        loss = course.reefs + len(course.meets) + 0.1 * course.blind
        return gain - loss + 3 * min(1, course.spare), -distance(course.end, goal.cell)

    every.sort(key=merit, reverse=True)
    straight = min(every, key=lambda course: (course.days_left, distance(course.end, goal.cell)))
    # A detour is worth a card if it costs one tick more at most.
    fair = [one for one in every if one.spare >= min(0, straight.spare) - 1]
    found = {straight.end: (Msg("hexgrid.voyage.course.straight", site=goal.noun), straight)}
    for label, course in _detours(state, straight, fair):
        found.setdefault(course.end, (label, course))
    return sorted(found.values(), key=lambda offer: merit(offer[1]), reverse=True)[:_MOST_CARDS]


def _detours(state: State, straight: Course, fair: list[Course]) -> Iterator[tuple[Msg, Course]]:
    charted = known_sites(state)
    if straight.meets and (clear := next((one for one in fair if not one.meets), None)):
        yield Msg("hexgrid.voyage.course.avoid", sail=hunters()[straight.meets[0]].noun), clear
    if straight.reefs and (deep := next((one for one in fair if not one.reefs), None)):
        yield Msg("hexgrid.voyage.course.deep"), deep
    fair = [one for one in fair if one.end != straight.end]
    if (call := next((one for one in fair if one.port and one.end in charted), None)) and call.port:
        yield Msg("hexgrid.voyage.course.port", site=call.port.noun), call
    if rich := next((one for one in fair if len(one.finds) > len(straight.finds)), None):
        find = next((water for water in rich.finds if water not in straight.finds), rich.finds[0])
        yield Msg(f"hexgrid.voyage.course.{find}"), rich
    far = max(fair, key=lambda one: (one.uncovers > straight.uncovers, one.spare, one.uncovers), default=None)
    if far and far.uncovers > straight.uncovers:
        yield Msg("hexgrid.voyage.course.explore"), far


def stakes_of(course: Course) -> Stakes:
    gains: list[Value] = [Msg(f"hexgrid.voyage.water.{water}") for water in course.finds]
    gains += [Msg("hexgrid.voyage.stakes.early")] if course.spare > 0 else []
    gains += [Msg("hexgrid.voyage.stakes.uncovers", n=course.uncovers)] if course.uncovers else []
    gains += [Msg("hexgrid.voyage.stakes.blind", n=course.blind)] if course.blind else []
    price: list[Value] = [Msg("campaign.cost.clock", n=-course.spare)] if course.spare < 0 else []
    price += [Msg("hexgrid.voyage.cost.hull", n=course.reefs)] if course.reefs else []
    price += [Msg("hexgrid.voyage.stakes.meets", sail=hunters()[who].noun) for who in course.meets]
    if course.days_left and (site := site_at(course.end)) and site.flag == "navy":
        price.append(Msg("hexgrid.voyage.cost.secrecy", n=1))
    left = Msg(
        "hexgrid.voyage.stakes.days" if course.days_left else "hexgrid.voyage.stakes.there",
        n=course.days_left,
    )
    return Stakes(who=left, text=gains, price=price)


def course_cards(state: State, goal: Site) -> Iterator[Step]:
    for label, course in offers(state, goal):
        yield Step(label, Call("sail", to=list(course.end)), stakes=stakes_of(course))
