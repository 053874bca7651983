"""A scene's choices and the open threads, as cards with their chance and price."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.campaign.choosing import blocked, offered
from core.campaign.evening import why_not_thread
from core.campaign.naming import hero_name, passage
from core.campaign.needs import person_in
from core.campaign.state import KnownThread, Stage, State
from core.campaign.threads import cannot_wait, playable
from core.campaign.trials import fight_edge, is_sure, trial_of
from core.campaign.verbs import AnyVerbs
from core.content.world import Choice, Outcome
from core.engine.actions import Call, Stakes, Step


def choice_cards(state: State, verbs: AnyVerbs, stage: Stage) -> list[Step]:
    """In their written order, except that the highlighted one spends nothing if any does."""
    choices = offered(state, verbs, stage)
    reasons = blocked(state, verbs, choices)
    order = list(choices)
    if order:
        first = min(order, key=lambda place: (place in reasons, bool(choices[place].success.take)))
        order.insert(0, order.pop(order.index(first)))
    return [
        Step(
            passage(state, verbs, choices[place].label, stage.cast),
            Call("story_choice", choice=place),
            blocked=reasons.get(place),
            stakes=_stakes(state, verbs, stage, choices[place]),
        )
        for place in order
    ]


def _stakes(state: State, verbs: AnyVerbs, stage: Stage, choice: Choice) -> Stakes:
    known = [passage(state, verbs, choice.price, stage.cast)] if choice.price else []
    stakes = Stakes(price=[*known, *_costs(state, verbs, stage, choice.success, success=True)])
    if choice.failure is None:
        return stakes
    if is_sure(state, choice):
        stakes.who = Msg("campaign.card.earned")
        return stakes
    stakes.risk = list(_costs(state, verbs, stage, choice.failure, success=False))
    if trial := trial_of(state, verbs, stage, choice):
        stakes.who = Msg(
            "campaign.card.who", name=hero_name(state, trial.hero), how=verbs.approach_name(trial.approach)
        )
        stakes.chance = verbs.chance(state, trial)
        stakes.text = [Msg("campaign.card.modifier", why=why, steps=steps) for why, steps in trial.modifiers]
    elif choice.fight:
        stakes.fight, stakes.who = True, Msg(f"campaign.card.fight.{choice.fight.strength}")
        if edge := fight_edge(state, stage, choice):
            stakes.text = Msg("campaign.card.fight_eased" if edge > 0 else "campaign.card.fight_hindered")
    return stakes


def _costs(state: State, verbs: AnyVerbs, stage: Stage, outcome: Outcome, success: bool) -> Iterator[Value]:
    climax = stage.scene is not None and stage.scene.slot == "climax"
    if climax and not (success if outcome.won is None else outcome.won) and not outcome.fight:
        yield Msg("campaign.cost.thread")
    yield from (verbs.cost(state, goods, size) for goods, size in outcome.take.items())
    if outcome.clock > 0 and not climax:
        yield Msg("campaign.cost.clock", n=outcome.clock)
    if outcome.progress < 0 and not climax:
        yield Msg("campaign.cost.progress")
    for name, shift in outcome.regard.items():
        if shift < 0 and (person := person_in(state, stage.cast, name)):
            yield Msg("campaign.cost.regard", name=person.noun)
    if outcome.fight:
        yield Msg("campaign.cost.fight")


def thread_cards(state: State) -> list[Step]:
    """The main thread is highlighted, or else the one nearest to its harm."""
    threads = sorted(playable(state), key=lambda one: (not one.act, one.clock_size - one.clock))
    return [_thread_card(state, thread) for thread in threads]


def _thread_card(state: State, thread: KnownThread) -> Step:
    patron = state.people.get(thread.patron)
    who: list[Value] = [Msg("campaign.card.act", act=thread.act)] if thread.act else []
    who += [Msg("campaign.card.patron", name=patron.noun)] if patron else []
    who += [Msg("campaign.card.cannot_wait")] if cannot_wait(thread) else []
    stakes = Stakes(
        who=Msg("campaign.card.facts", facts=who),
        text=thread.goal if thread.goal != thread.name else "",
        risk=[thread.stakes] if thread.stakes else [],
        clock=(thread.clock, thread.clock_size),
        drawing=thread.drawing,
    )
    call = Call("pick_thread", thread=thread.id)
    return Step(
        Msg("campaign.story.text", text=thread.name),
        call,
        blocked=why_not_thread(state, thread.id),
        stakes=stakes,
    )
