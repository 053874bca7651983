"""What the table can do next in a campaign."""

from collections.abc import Iterable, Iterator

from core.base.message import Msg
from core.campaign.beginning import without_hook
from core.campaign.cards import choice_cards, thread_cards
from core.campaign.editing import known_people
from core.campaign.evening import at_camp, visitable
from core.campaign.state import Campaign, Phase, Stage, Standing, State, too_dear
from core.campaign.verbs import AnyVerbs
from core.content.world import about_person
from core.engine.actions import Call, Step

_MORE = Msg("campaign.group.more")
_END = Step(
    Msg("campaign.step.pause"),
    Call("end_session", numbered=False),
    Msg("campaign.step.pause.hint"),
    "weather-night",
    group=_MORE,
)


def steps(verbs: AnyVerbs, state: State, beneath: Iterator[Step]) -> Iterator[Step]:
    campaign, stage = state.running, state.stage
    if verbs.busy(state) or not verbs.heroes(state):
        yield from beneath
    elif campaign is None:
        yield from beneath
        yield _way_in(state)
    elif campaign.evening and not campaign.seated:
        yield from verbs.between(
            state, Step(Msg("campaign.step.resume"), Call("open_evening"), icon="play"), False
        )
    elif stage and stage.phase is not Phase.OVER:
        yield from _in_a_scene(verbs, state, stage)
        yield from [_END] if campaign.seated else ()
    elif campaign.evening:
        yield from _between_scenes(verbs, state, campaign)
    else:
        yield from _between_evenings(verbs, state, campaign)


def _way_in(state: State) -> Step:
    if state.campaign:
        label = Msg("campaign.step.take_up", name=state.campaign.name)
        return Step(label, Call("set_campaign_aside", aside=False), icon="book-open-page-variant")
    return Step(
        Msg("campaign.step.start"),
        Call("start_campaign"),
        Msg("campaign.step.start.hint"),
        "book-open-page-variant",
    )


def _in_a_scene(verbs: AnyVerbs, state: State, stage: Stage) -> Iterator[Step]:
    if stage.phase in (Phase.FIGHT, Phase.BRAWL):
        yield Step(Msg("campaign.step.onward"), Call("story_after_fight"), automatic=True)
        return
    if stage.phase is Phase.BREWING:
        yield Step(Msg("campaign.step.fight"), Call("story_fight"), icon="sword-cross")
    elif stage.scene and stage.scene.question:
        yield Step(Msg("campaign.step.answer"), Call("answer_at_camp"), icon="campfire", opens=True)
    elif cards := choice_cards(state, verbs, stage):
        yield from cards
        if stage.scene and stage.scene.slot != "question":
            hint = Msg("campaign.step.own_plan.hint")
            yield Step(Msg("campaign.step.own_plan"), Call("try_own_plan"), hint, "lightbulb-on-outline")
        if any(card.stakes and card.stakes.chance is not None for card in cards):
            for hero in verbs.heroes(state):
                label, call = (
                    Msg("campaign.story.text", text=hero.noun),
                    Call("hand_scene_to", character=hero.id),
                )
                yield Step(label, call, icon="account", group=Msg("campaign.group.who"))
    else:
        yield Step(Msg("campaign.step.onward"), Call("skip_scene"), icon="arrow-right-bold")
        return
    yield Step(Msg("campaign.step.skip"), Call("skip_scene"), icon="skip-next", group=_MORE)


def _between_scenes(verbs: AnyVerbs, state: State, campaign: Campaign) -> Iterator[Step]:
    thread = state.tonight
    if campaign.epilogue:
        yield Step(Msg("campaign.epilogue"), Call("tell_epilogue"), icon="book-open-page-variant")
        return
    if at_camp(campaign):
        close = Step(
            Msg("campaign.step.close"),
            Call("close_evening"),
            Msg("campaign.step.close.hint"),
            "weather-night",
        )
        yield from verbs.between(state, close, True)
        yield from _upgrades(verbs, state)
    else:
        over = thread is None or thread.standing is not Standing.OPEN
        label = Msg("campaign.step.camp" if over and not (thread and thread.last) else "campaign.step.onward")
        yield from verbs.between(state, Step(label, Call("next_beat"), icon="arrow-right-bold"), False)
        yield _END
    yield from _visits(state)


def _between_evenings(verbs: AnyVerbs, state: State, campaign: Campaign) -> Iterator[Step]:
    offering = campaign.seated and state.stage is not None and state.stage.offers
    if campaign.questions:
        yield Step(Msg("campaign.step.onward"), Call("ask_of_world"), icon="arrow-right-bold")
    elif hero := without_hook(state):
        label = Msg("campaign.step.hook", name=state.characters[hero].noun)
        # Once one hero has chosen, the others follow at once.
        yield Step(label, Call("choose_hook", character=hero), icon="hook", automatic=bool(campaign.hooks))
    elif not offering:
        label = Msg(
            "campaign.step.go_on" if campaign.ending else "campaign.step.begin", number=campaign.number
        )
        begin = Step(label, Call("open_evening"), icon="play")
        yield from verbs.between(state, begin, campaign.number > 1)
    elif cards := thread_cards(state):
        yield from cards
        yield from _visits(state)
    else:
        yield Step(
            Msg("campaign.step.start_again"),
            Call("start_campaign"),
            Msg("campaign.step.nothing_left"),
            "restart",
        )
    if offering:
        yield Step(Msg("campaign.add.thread"), Call("ask_for_thread"), icon="plus")
        yield _END
        return
    if campaign.number > 1:
        yield from _upgrades(verbs, state)
    if not campaign.seated:
        aside = Call("set_campaign_aside", aside=True)
        yield Step(
            Msg("campaign.step.aside"),
            aside,
            Msg("campaign.step.aside.hint"),
            "dice-multiple-outline",
            group=None if campaign.ending else _MORE,
        )
    if campaign.ending:
        yield Step(Msg("campaign.step.start_again"), Call("start_campaign"), icon="restart")


def _upgrades(verbs: AnyVerbs, state: State) -> Iterator[Step]:
    for upgrade in state.upgrades.values():
        if upgrade.id not in state.facts:
            price = verbs.price(upgrade.price)
            short = too_dear(upgrade.description) if verbs.money(state) < upgrade.price else None
            label, call = (
                Msg("campaign.step.upgrade", name=upgrade.name, price=price),
                Call("buy_upgrade", upgrade=upgrade.id),
            )
            yield Step(label, call, upgrade.description, "wrench", short, Msg("campaign.group.upgrades"))


def _visits(state: State) -> Iterator[Step]:
    if visitable(state):
        hurried = state.tonight is not None and state.tonight.standing is Standing.OPEN
        hint = Msg("campaign.step.look_up.hint") if hurried else None
        yield Step(Msg("campaign.step.look_up"), Call("look_up"), hint, "account-search", group=_MORE)


def corrections(state: State, figure: str | None, beneath: Iterable[Step]) -> Iterator[Step]:
    yield from beneath
    if state.running is None:
        return
    if figure is None:
        yield Step(Msg("campaign.add.person"), Call("ask_for_person"), icon="account-plus")
        yield Step(Msg("campaign.add.thread"), Call("ask_for_thread"), icon="plus")
    elif figure in state.characters:
        yield Step(Msg("campaign.step.change_hook"), Call("choose_hook", character=figure), icon="hook")
    for person in known_people(state) if figure else ():
        if figure == about_person(person.id):
            call = Call("edit_person", person=person.id, gone=True)
            yield Step(Msg("campaign.step.gone", name=person.noun), call, icon="account-off")
