"""An evening: last time, the table's pick, the thread's beats, camp, and the clocks that tick meanwhile."""

from core.base.message import Msg, Refusal
from core.campaign.beginning import take_in_new_people
from core.campaign.deck import draw_scene
from core.campaign.editing import known_people
from core.campaign.effects import remember, tick
from core.campaign.ending import reach_ending
from core.campaign.naming import WRITTEN
from core.campaign.staging import open_page, open_scene, shown_as_results
from core.campaign.state import (
    Campaign,
    Cast,
    Evening,
    KnownPerson,
    Phase,
    Stage,
    Standing,
    State,
    Table,
    not_now,
)
from core.campaign.threads import cannot_wait, open_threads, pass_time, playable
from core.campaign.verbs import verbs_of
from core.content.world import about_thread
from core.engine.actions import Actions, Call
from core.engine.endings import Ending, FightResult, SceneResult
from core.engine.entities import peek
from core.engine.events import Tone
from core.engine.prompts import Choice, Option
from core.engine.state import Status

ACTIONS = Actions()
_RECALLED = (3, 5)  # reminders: the fewest and the most
CAMP_DRAWING, MEANWHILE_DRAWING = "campfire", "sands-of-time"


@ACTIONS.move
def open_evening(play: Table) -> None:
    state, campaign, verbs = play.state, _at_rest(play, mid_scene=True), verbs_of(play.game)
    if not campaign.seated:
        verbs.begin_evening(play)
        campaign.seated = True
    take_in_new_people(play)
    if campaign.evening:
        return
    settled = (one for one in peek(state.threads).values() if one.last and one.standing is not Standing.OPEN)
    if not campaign.ending and (finale := next(settled, None)):
        # The table closed the last chapter by hand.
        campaign.evening, state.stage = Evening(thread=finale.id, clock_at_start=finale.clock), None
        next_beat(play)
    else:
        open_threads(play)
        recalled = last_time(state)
        title = Msg("campaign.last_time" if recalled else "campaign.first_evening")
        several = len(playable(state)) > 1
        story = recalled or [Msg("campaign.first_evening.text" if several else "campaign.first_evening.one")]
        state.stage = Stage(title=title, story=story, drawing=campaign.drawing, offers=True)


def last_time(state: State) -> list[Msg]:
    """The last evening's deeds, and older ones if those are few."""
    # A climax's written reminder and its thread's tell the same deed, so only the later one is read.
    deeds = {
        (fact.evening, fact.scene if fact.scene and fact.reminder.id == WRITTEN else key): fact.reminder
        for key, fact in peek(state.facts).items()
        if fact.reminder and fact.evening
    }
    latest = {reminder: evening for (evening, _), reminder in deeds.items()}
    fresh = sum(evening == max(latest.values()) for evening in latest.values())
    return list(latest)[-max(_RECALLED[0], min(_RECALLED[1], fresh)) :]


def why_not_thread(state: State, thread: str) -> Msg | None:
    urgent = next((one for one in playable(state) if cannot_wait(one)), None)
    return Msg("campaign.why.cannot_wait", thread=urgent.name) if urgent and urgent.id != thread else None


@ACTIONS.move
def pick_thread(play: Table, thread: str) -> None:
    state, campaign = play.state, _at_rest(play)
    picked = next((one for one in playable(state) if one.id == thread), None)
    if campaign.evening or picked is None:
        raise not_now()
    if reason := why_not_thread(state, thread):
        raise Refusal(reason)
    campaign.evening = Evening(thread=thread, clock_at_start=picked.clock)
    heading = Msg(
        "campaign.story.evening", number=campaign.number, thread=picked.name, drawing=picked.drawing
    )
    play.log(heading, Tone.SCENE, about=[about_thread(thread)])
    next_beat(play)


@ACTIONS.move
def next_beat(play: Table) -> None:
    state, campaign, verbs = play.state, _at_rest(play), verbs_of(play.game)
    evening, thread = campaign.evening, state.tonight
    if evening is None or at_camp(campaign):
        raise not_now()
    _mourn(play)
    if thread is None or thread.standing is not Standing.OPEN or evening.played >= len(campaign.beats):
        evening.played = len(campaign.beats) + 1
        if thread and thread.last and thread.standing is not Standing.OPEN:
            reach_ending(play, thread.standing is Standing.WON)
        else:
            _make_camp(play)
        return
    beat = campaign.beats[evening.played]
    drawn = None if beat == "encounter" else draw_scene(play, beat)
    evening.played += 1
    if drawn:
        evening.sequels += drawn.scene.slot == "sequel"
        open_scene(play, drawn)
    elif beat in ("road", "encounter"):
        # Rather than a scene twice, one of the game's own.
        state.stage = None
        verbs.encounter(play)
    else:
        next_beat(play)


def at_camp(campaign: Campaign) -> bool:
    return campaign.evening is not None and campaign.evening.played > len(campaign.beats)


def _make_camp(play: Table) -> None:
    drawn = draw_scene(play, "camp")
    if drawn:
        stage = open_scene(play, drawn)
    else:
        stage = open_page(play, Msg("campaign.camp"), [Msg("campaign.camp.quiet")], CAMP_DRAWING)
    with shown_as_results(play, stage):
        verbs_of(play.game).camp(play)


def _mourn(play: Table) -> None:
    state = play.state
    for key in state.current_campaign().featured:
        hero = state.characters.get(key)
        if hero and hero.status is Status.DEAD and f"death:{key}" not in state.facts:
            told = Msg("campaign.story.death", name=hero.noun)
            remember(play, f"death:{key}", told, Cast(hero=key))
            play.log(told, Tone.STORY)


@ACTIONS.move
def close_evening(play: Table) -> None:
    state, campaign = play.state, _at_rest(play)
    stage = state.stage = Stage(title=Msg("campaign.meanwhile"), drawing=MEANWHILE_DRAWING)
    stage.story = [Msg("campaign.meanwhile.text", number=campaign.number)]
    with shown_as_results(play, stage):
        if not (state.tonight and state.tonight.last):
            pass_time(play)
        campaign.evening = None
        campaign.number += 1
        play.run(Call("end_session", numbered=False))


def visitable(state: State) -> list[KnownPerson]:
    number = state.current_campaign().number
    return [one for one in known_people(state) if not one.gone and one.last_visit != number]


@ACTIONS.move
def look_up(play: Table, person: str | None = None) -> None:
    """Once an evening for each person. In mid-thread it takes time."""
    state, campaign = play.state, _at_rest(play)
    about = {one.id: one for one in visitable(state)}
    if not about or person not in (None, *about):
        raise Refusal(Msg("campaign.why.nobody_to_visit"))
    options = [
        Option(key, one.noun, Msg(f"campaign.regard.{one.regard}", name=one.noun))
        for key, one in about.items()
    ]
    asked = Choice(key="visit", title=Msg("campaign.look_up.whom"), options=options)
    known = state.people[person or play.choose(asked)]
    drawn = draw_scene(play, "visit", person=known.id)
    if drawn is None:
        raise Refusal(Msg("campaign.why.not_in", name=known.noun))
    known.last_visit = campaign.number
    stage = open_scene(play, drawn)
    if state.tonight and state.tonight.standing is Standing.OPEN:
        with shown_as_results(play, stage):
            tick(play, state.tonight, 1)


@ACTIONS.move
def buy_upgrade(play: Table, upgrade: str) -> None:
    state, verbs, bought = play.state, verbs_of(play.game), play.state.upgrades.get(upgrade)
    if bought is None or upgrade in state.facts:
        raise not_now()
    if verbs.money(state) < bought.price:
        raise Refusal(Msg("campaign.why.cannot_pay", price=verbs.price(bought.price)))
    verbs.spend(play, bought.price)
    told = Msg("campaign.story.upgrade", name=bought.name)
    remember(play, upgrade, told)
    play.log(told, Tone.GOOD)


def hears(play: Table, ending: Ending) -> None:
    state, campaign = play.state, play.state.running
    if campaign is None:
        return
    if not isinstance(ending, FightResult | SceneResult):
        campaign.seated = False
    elif isinstance(ending, FightResult) and state.stage and state.stage.phase in (Phase.FIGHT, Phase.BRAWL):
        state.stage.fight_won = ending.won
    elif isinstance(ending, FightResult) and not ending.won and state.tonight:
        tick(play, state.tonight, 1)


def _at_rest(play: Table, mid_scene: bool = False) -> Campaign:
    state, campaign = play.state, play.state.running
    unfinished = state.stage is not None and state.stage.phase is not Phase.OVER and not mid_scene
    verbs = verbs_of(play.game)
    if campaign is None or unfinished or verbs.busy(state) or not verbs.heroes(state):
        raise not_now()
    return campaign
