"""A day at sea: the course, what lies on it, and the other ships' moves."""

from typing import cast

from core.base.message import Msg, Passage, Refusal
from core.campaign.effects import advance, tick
from core.campaign.state import Phase, Table, not_now
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.hexes import Hex, distance
from core.games.hexgrid.scenes.voyage import goods, hunting
from core.games.hexgrid.scenes.voyage.chart import (
    NAVY,
    RIVAL,
    Site,
    hunters,
    site_at,
    site_of,
    sites,
    uncover,
)
from core.games.hexgrid.scenes.voyage.courses import DAYS, courses, goal_of, must_sail
from core.games.hexgrid.scenes.voyage.model import BERTHS, Helm, Water
from core.games.hexgrid.scenes.voyage.ship import (
    Fitting,
    act_of,
    as_news,
    has,
    passage_of,
    ship_noun,
    sight,
    voyage_of,
)
from core.games.hexgrid.state import State

ACTIONS = Actions()
_SAILS_SEEN = 2  # hexes beyond the water that the crew can chart


def _bound_for(state: State) -> Site:
    goal, unfinished = goal_of(state), state.stage and state.stage.phase is not Phase.OVER
    if goal is None or state.encounter or unfinished or not must_sail(state):
        raise not_now()
    return goal


@ACTIONS.move
def take_helm(play: Play[State]) -> None:
    _bound_for(play.state)
    voyage = voyage_of(play.state)
    voyage.helm, voyage.news = Helm.PLOTTING, []


@ACTIONS.move
def sail(play: Play[State], to: list[int]) -> None:
    state, goal, (q, r) = play.state, _bound_for(play.state), to
    voyage, evening = voyage_of(state), state.current_campaign().evening
    course = courses(state, goal).get((q, r))
    if course is None or evening is None:
        raise Refusal(Msg("hexgrid.voyage.why.too_far"))
    passage = voyage.passage = passage_of(state)
    passage.days, passage.beat, passage.arrived = passage.days + 1, evening.played, course.end == goal.cell
    passage.wake = [*passage.wake[:-1], *course.path]
    voyage.at, voyage.helm = course.end, Helm.SAILED
    with as_news(play):
        _tell_of_the_day(play, goal, len(course.path) - 1)
        _look_out(play, course.path)
        for cell in course.path[1:]:
            _cross(play, cell)
        _keep_time(play)
        for who in voyage.sails:
            _move(play, who)
        if (site := site_at(voyage.at)) and site.flag == "navy" and not passage.arrived:
            hunting.draw_notice(play, 1)


def _tell_of_the_day(play: Play[State], goal: Site, hexes: int) -> None:
    voyage = voyage_of(play.state)
    site, ship = site_at(voyage.at), ship_noun(voyage)
    if site:
        way = "arrives" if site is goal else "calls"
        play.log(Msg(f"hexgrid.voyage.day.{way}", ship=ship, site=site.noun), Tone.STORY)
    else:
        play.log(Msg("hexgrid.voyage.day.sails", ship=ship, n=hexes), Tone.STORY)


def _look_out(play: Play[State], path: tuple[Hex, ...]) -> None:
    voyage = voyage_of(play.state)
    before = set(voyage.charted)
    uncover(voyage, path, sight(play.state))
    for site in sites():
        if site.cell not in before and site.cell in voyage.charted:
            play.log(Msg("hexgrid.voyage.landfall", site=site.noun, look=site.description), Tone.STORY)


def _cross(play: Play[State], cell: Hex) -> None:
    state, voyage = play.state, voyage_of(play.state)
    water = dict(voyage.waters).get(cell)
    if water is None or (water is Water.REEF and has(state, Fitting.COPPER_BOTTOM)):
        return
    play.log(Msg(f"hexgrid.voyage.water.{water}.met"), Tone.STORY)
    if water is Water.REEF:
        goods.change_hull(play, -1)
        return
    voyage.waters.remove((cell, water))
    match water:
        case Water.WRECK:
            goods.change_gold(play, goods.GOLD["small"] * (1 + act_of(state)))
        case Water.FLOTSAM:
            goods.give(play, "supplies", "small")
        case Water.CASTAWAY:
            goods.give(play, "hands" if voyage.hands < BERTHS else "money", "small")
        case Water.CACHE:
            goods.give(play, "gear", "medium")


def _keep_time(play: Play[State]) -> None:
    passage, thread = passage_of(play.state), play.state.tonight
    assert thread is not None
    if passage.days > DAYS:
        play.log(Msg("hexgrid.voyage.late"), Tone.BAD)
        tick(cast(Table, play), thread, 1)
    elif passage.arrived and passage.days < DAYS:
        play.log(Msg("hexgrid.voyage.early"), Tone.GOOD)
        advance(cast(Table, play), thread, 1)


def _move(play: Play[State], who: str) -> None:
    state, voyage, hunter = play.state, voyage_of(play.state), hunters()[who]
    other, thread = voyage.sails[who], hunting.quarry(state) if who == RIVAL else None
    other.near = hunting.would_meet(state, who, voyage.at)
    other.at = hunting.next_berth(state, who, voyage.at)
    other.resting = max(0, other.resting - 1)
    if other.at == other.trail:
        other.trail = None
    if not other.sighted and distance(other.at, voyage.at) <= sight(state) + _SAILS_SEEN:
        other.sighted = True
        play.log(Msg("hexgrid.voyage.sail_ho", sail=hunter.noun, look=hunter.description), Tone.STORY)
    if thread and other.at == site_of(thread).cell:
        other.raided.append(thread.id)
        other.sighted = True
        play.log(Msg("hexgrid.voyage.raided", sail=hunter.noun, site=site_of(thread).noun), Tone.BAD)
        tick(cast(Table, play), state.threads[thread.id], 1)
    if other.near:
        _meet(play, who)


def _meet(play: Play[State], who: str) -> None:
    voyage, hunter = voyage_of(play.state), hunters()[who]
    hunting.lose_trail(voyage.sails[who], hunting.REST)
    if has(play.state, Fitting.FALSE_COLOURS):
        play.log(Msg("hexgrid.voyage.fooled", sail=hunter.noun), Tone.STORY)
        return
    play.log(Msg("hexgrid.voyage.told", text=Passage(hunter.met, ship=ship_noun(voyage))), Tone.STORY)
    if who == NAVY:
        goods.change_hull(play, -1)
    else:
        goods.change_gold(play, -goods.GOLD["small"])
