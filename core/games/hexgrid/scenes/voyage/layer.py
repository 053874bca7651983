"""The voyage, laid over the campaign: the ship's purse, the chart on the table, and the spoils of fights."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from core.base.message import Msg, Value
from core.campaign.state import Phase
from core.engine.actions import Actions, Call, Step
from core.engine.endings import Ending, FightResult
from core.engine.layer import Layer
from core.engine.overview import Figure, Overview
from core.engine.play import Play
from core.games.hexgrid.content import item_of
from core.games.hexgrid.scenes.voyage import battles, growth, port, sailing, ship
from core.games.hexgrid.scenes.voyage.chart import site_of
from core.games.hexgrid.scenes.voyage.courses import DAYS, days_to, goal_of
from core.games.hexgrid.scenes.voyage.model import Helm, Voyage
from core.games.hexgrid.scenes.voyage.ship import aboard, passage_of, ship_noun
from core.games.hexgrid.state import State


def shows_chart(state: State) -> bool:
    """On the table."""
    voyage = aboard(state)
    return bool(voyage and not state.encounter and (voyage.helm is not Helm.LASHED or not state.stage))


def _steps(state: State, beneath: Iterator[Step]) -> Iterator[Step]:
    voyage = aboard(state)
    if voyage and (surgeon := battles.surgeon_step(state)):
        yield surgeon
    if voyage is None or state.encounter:
        yield from beneath
        return
    if voyage.name is None and state.playing() and not (state.stage and state.stage.phase is not Phase.OVER):
        yield Step(Msg("hexgrid.voyage.name.step"), Call("name_ship"), icon="brush", opens=True)
    for step in beneath:
        if step.call.action == "pick_thread" and step.stakes:
            site = site_of(state.threads[step.call.args["thread"]])
            way = Msg("hexgrid.voyage.away", site=site.noun, n=max(1, days_to(state, voyage.at, site.cell)))
            step.stakes.who = Msg("campaign.card.facts", facts=[step.stakes.who, way])
        yield step


def _overview(state: State, beneath: Overview) -> Overview:
    voyage = aboard(state)
    if voyage is None or state.encounter:
        return beneath
    shown = replace(beneath, purse=ship.gauges(voyage), party=[_hurt(one, voyage) for one in beneath.party])
    if not shows_chart(state):
        return shown
    story: list[Value] = [Msg("hexgrid.voyage.news", news=[one.message for one in voyage.news])] * bool(
        voyage.news
    )
    story += [state.story] if state.story and not state.stage and voyage.helm is Helm.LASHED else []
    party = [replace(one, active=False) for one in shown.party]
    return replace(
        shown, title=heading(state, voyage), story=story, icon="", scene=(), tale=None, party=party
    )


def heading(state: State, voyage: Voyage) -> Msg:
    goal, passage = goal_of(state), passage_of(state)
    day = passage.days + (voyage.helm is Helm.PLOTTING)
    if goal is None or not day:
        return Msg("hexgrid.voyage.title.aboard", ship=ship_noun(voyage))
    return Msg("hexgrid.voyage.title.bound", site=goal.noun, day=day, days=DAYS)


def _hurt(figure: Figure, voyage: Voyage) -> Figure:
    if figure.id not in voyage.wounds:
        return figure
    hp, *others = figure.gauges
    return replace(figure, gauges=[replace(hp, value=max(1, hp.value - voyage.wounds[figure.id])), *others])


def _corrections(state: State, figure: str | None, beneath: Iterable[Step]) -> Iterator[Step]:
    yield from beneath
    if aboard(state) is None:
        return
    if figure is None:
        yield Step(Msg("hexgrid.voyage.name.again"), Call("name_ship"), icon="brush")
    elif figure in state.characters and not state.encounter and len(state.playing()) > 1:
        for key, gear in state.characters[figure].gear.items():
            item, call = item_of(gear.item), Call("pass_gear", character=figure, key=key)
            label = Msg("hexgrid.voyage.told", text=item.name)
            yield Step(label, call, icon=item.icon, group=Msg("hexgrid.voyage.pass"))


def _hears(play: Play[State], ending: Ending) -> None:
    voyage = aboard(play.state)
    if voyage and isinstance(ending, FightResult):
        battles.settle(play, ending)


VOYAGE = Layer(
    actions=Actions.joined(*(module.ACTIONS for module in (battles, growth, port, sailing, ship))),
    steps=_steps,
    overview=_overview,
    corrections=_corrections,
    hears=_hears,
)
