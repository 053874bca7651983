"""Threads open, tick while the party looks elsewhere, and are won or lost."""

from random import Random
from typing import Any

from core.base.message import Msg
from core.campaign.effects import apply, remember, tick
from core.campaign.naming import cast_of, passage
from core.campaign.needs import holds
from core.campaign.state import KnownThread, Standing, State, Table
from core.campaign.verbs import verbs_of
from core.campaign.vocabulary import fact_of
from core.campaign.worlds import deck_of
from core.content.world import Thread, about_thread
from core.engine.events import Tone
from core.engine.shelf import Shelf

SIDE_THREADS = 2  # open at a time, besides the table's own
_CHAPTER_PACE = 2  # ticks for each evening that a chapter waits


def open_threads(play: Table) -> None:
    for raw in play.draw("threads", lambda dice, shelf: _due(play, dice, shelf)):
        thread = KnownThread.model_validate(raw)
        play.state.threads[thread.id] = thread


def _due(play: Table, dice: Random, shelf: Shelf) -> list[dict[str, Any]]:
    state, verbs, campaign = play.state, verbs_of(play.game), play.state.current_campaign()
    waiting = [
        one for one in deck_of(shelf, play.game.id, campaign.worlds).thread if one.id not in state.threads
    ]
    chapters = sorted((one for one in waiting if one.act), key=lambda one: one.from_evening)
    side = [
        one
        for one in waiting
        if not one.act
        and one.from_evening <= campaign.number
        and _can_be_played(state, one)
        and holds(state, verbs, one.needs)
    ]
    present = playable(state)
    room = SIDE_THREADS - sum(not (one.act or one.own) for one in present)
    # The threads of a world that was added come up soon.
    added = {one.id for one in deck_of(shelf, play.game.id, campaign.worlds[1:] or [""]).thread}
    due = [one for one in side if one.id in added][:1]
    rest = [one for one in side if one not in due]
    due += dice.sample(rest, max(0, min(room - len(due), len(rest))))
    chapter_due = chapters and (chapters[0].from_evening <= campaign.number or not (present or due))
    if chapter_due and not any(one.act for one in present):
        return [chapters[0].as_json() | {"last": len(chapters) == 1}, *(one.as_json() for one in due)]
    return [one.as_json() for one in due]


def _can_be_played(state: State, thread: Thread) -> bool:
    people = (state.people.get(key) for key in (thread.patron, thread.opponent))
    vetoed = set(state.current_campaign().vetoed).intersection(thread.topics)
    return bool(thread.act) or not (vetoed or any(person and person.gone for person in people))


def playable(state: State) -> list[KnownThread]:
    """The open threads, with the main one first."""
    return sorted(
        (one for one in state.open_threads() if _can_be_played(state, one)), key=lambda one: not one.act
    )


def cannot_wait(thread: KnownThread) -> bool:
    """A chapter is never lost unplayed: it comes to the party before its clock fills."""
    return bool(thread.act) and thread.clock + _CHAPTER_PACE >= thread.clock_size


def pass_time(play: Table, tonight_too: bool = False) -> None:
    """The clocks of the threads that the party has left tick, and a full one does its harm."""
    tonight = play.state.tonight
    for thread in [play.state.threads[one.id] for one in playable(play.state)]:
        if tonight and thread.id == tonight.id:
            tick(play, thread, int(tonight_too))
        elif not cannot_wait(thread):
            tick(play, thread, _CHAPTER_PACE if thread.act else 1)
            if thread.clock >= thread.clock_size:
                play.log(
                    Msg("campaign.story.too_late", thread=thread.name),
                    Tone.STORY,
                    about=[about_thread(thread.id)],
                )
                close_thread(play, thread, won=False)


def close_thread(play: Table, thread: KnownThread, won: bool) -> None:
    state, verbs, cast, about = play.state, verbs_of(play.game), cast_of(thread), [about_thread(thread.id)]
    thread.standing = Standing.WON if won else Standing.LOST
    verdict = Msg("campaign.thread.won" if won else "campaign.thread.lost", thread=thread.name)
    written = thread.victory if won else thread.harm.reminder if thread.harm else None
    remember(
        play,
        fact_of(thread.id, won),
        passage(state, verbs, written, cast, thread) if written else verdict,
        cast,
    )
    play.log(verdict, Tone.GOOD if won else Tone.BAD, about=about)
    # What losing the last chapter does is the ending's to tell.
    if thread.harm and not won and not thread.last:
        play.log(passage(state, verbs, thread.harm.text, cast, thread), Tone.STORY, about=about)
        apply(play, thread.harm, cast, thread)
