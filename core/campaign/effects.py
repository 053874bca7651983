"""What an outcome does to the party and to the world."""

from core.base.message import Msg
from core.campaign.casting import by_need_of_a_scene
from core.campaign.naming import passage
from core.campaign.needs import person_in
from core.campaign.state import (
    BEFORE_PLAY,
    MOST_REGARD,
    Cast,
    Fact,
    KnownPerson,
    KnownThread,
    Standing,
    Table,
)
from core.campaign.verbs import verbs_of
from core.content.world import Outcome, about_thread
from core.engine.events import Tone


def apply(
    play: Table, outcome: Outcome, cast: Cast, thread: KnownThread | None, reminder: Msg | None = None
) -> None:
    """All but its text and its fight. `reminder` replaces the written one."""
    state, verbs = play.state, verbs_of(play.game)
    able = by_need_of_a_scene(state, verbs)
    if hero := cast.hero if cast.hero in able else next(iter(able), None):
        for goods, size in outcome.take.items():
            verbs.take(play, goods, size, hero)
        for goods, size in outcome.give.items():
            verbs.give(play, goods, size, hero)
    for name, shift in outcome.regard.items():
        if person := person_in(state, cast, name):
            shift_regard(play, person, shift)
    for name in outcome.gone:
        if (person := person_in(state, cast, name)) and not person.gone:
            person.gone = True
            play.log(Msg("campaign.effect.gone", name=person.noun))
    if thread and not is_decided(play, thread):
        advance(play, thread, outcome.progress)
        tick(play, thread, outcome.clock)
    if outcome.reminder and reminder is None:
        reminder = passage(state, verbs, outcome.reminder, cast, thread)
    for fact in outcome.facts:
        remember(play, fact, reminder, cast)


def is_decided(play: Table, thread: KnownThread) -> bool:
    """Progress and ticks mean nothing once the climax has been played."""
    scene = play.state.stage and play.state.stage.scene
    return thread.standing is not Standing.OPEN or bool(scene and scene.slot == "climax")


def remember(play: Table, fact: str, reminder: Msg | None, cast: Cast | None = None, words: str = "") -> None:
    state = play.state
    scene = state.stage.scene if state.stage else None
    state.facts[fact] = Fact(
        evening=BEFORE_PLAY if scene and scene.slot == "question" else state.current_campaign().number,
        scene=scene.id if scene else "",
        cast=cast.model_copy(deep=True) if cast else Cast(),
        reminder=reminder,
        words=words,
    )


def shift_regard(play: Table, person: KnownPerson, shift: int) -> None:
    before, person.regard = person.regard, max(-MOST_REGARD, min(MOST_REGARD, person.regard + shift))
    if person.regard > before:
        play.log(Msg("campaign.effect.warmer", name=person.noun), Tone.GOOD)
    elif person.regard < before:
        play.log(Msg("campaign.effect.cooler", name=person.noun), Tone.BAD)


def advance(play: Table, thread: KnownThread, steps: int) -> None:
    thread.progress += steps
    if steps:
        told = Msg("campaign.effect.progress" if steps > 0 else "campaign.effect.setback")
        play.log(told, Tone.GOOD if steps > 0 else Tone.BAD, about=[about_thread(thread.id)])


def tick(play: Table, thread: KnownThread, ticks: int) -> None:
    before, thread.clock = thread.clock, max(0, min(thread.clock_size, thread.clock + ticks))
    if thread.clock != before:
        told = Msg(
            "campaign.effect.tick" if ticks > 0 else "campaign.effect.respite",
            thread=thread.name,
            clock=thread.clock,
            size=thread.clock_size,
        )
        play.log(told, Tone.BAD if ticks > 0 else Tone.GOOD, about=[about_thread(thread.id)])
