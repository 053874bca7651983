"""Puts a scene or a page of story on the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from core.base.message import Msg, Value
from core.campaign.deck import Drawn
from core.campaign.naming import passage
from core.campaign.needs import facts_in, holds, person_in
from core.campaign.state import BEFORE_PLAY, Cast, Phase, Result, Stage, Table
from core.campaign.verbs import verbs_of
from core.content.world import Aside, about_person, about_thread
from core.engine.events import Tone
from core.engine.play import Play


def open_page(play: Table, title: Value, story: Sequence[Msg], drawing: str, heading: str = "scene") -> Stage:
    stage = play.state.stage = Stage(
        title=Msg(f"campaign.story.{heading}", title=title, drawing=drawing),
        story=list(story),
        drawing=drawing,
    )
    for message, tone in ((stage.title, Tone.SCENE), *((paragraph, Tone.STORY) for paragraph in story)):
        play.log(message, tone)
    return stage


def open_scene(play: Table, drawn: Drawn) -> Stage:
    state, verbs, scene, cast = play.state, verbs_of(play.game), drawn.scene, drawn.cast
    campaign = state.current_campaign()
    verbs.clear_scene(play)
    asides = list(asides_of(play, scene.aside, cast))
    recalled = [
        fact
        for _, facts in asides
        for fact in facts
        if BEFORE_PLAY < state.facts[fact].evening < campaign.number
    ]
    story = [passage(state, verbs, scene.text, cast), *(paragraph for paragraph, _ in asides)]
    present = (
        person_in(state, cast, name) for name in (*scene.roles, *scene.people, *sorted(scene.opens_with))
    )
    people = {person.id: person for person in present if person and not person.gone}
    stage = state.stage = Stage(
        title=Msg(
            "campaign.story.scene", title=passage(state, verbs, scene.title, cast), drawing=scene.drawing
        ),
        story=story,
        drawing=scene.drawing,
        scene=scene,
        cast=cast,
        shown=list(people),
        because=drawn.after or next((fact for fact in recalled if state.facts[fact].reminder), None),
        phase=Phase.OPEN,
    )
    campaign.seen.append(scene.id)
    for person in people.values():
        person.scenes, person.last_met = person.scenes + 1, campaign.number
    tell(play, stage.title, Tone.SCENE)
    if drawn.after and (reminder := state.facts[drawn.after].reminder):
        tell(play, Msg("campaign.story.because", reminder=reminder))
    for paragraph in story:
        tell(play, paragraph)
    return stage


def asides_of(play: Table, asides: Sequence[Aside], cast: Cast) -> Iterator[tuple[Msg, list[str]]]:
    """Those that are read, each with the facts that brought it."""
    state, verbs = play.state, verbs_of(play.game)
    for aside in asides:
        if not holds(state, verbs, aside.needs, cast):
            continue
        if aside.quotes is None:
            yield passage(state, verbs, aside.text, cast), facts_in(state, aside.needs)
        elif (answer := state.facts.get(aside.quotes)) and answer.words:
            speaker = state.characters.get(answer.cast.hero or "")
            name = speaker.noun if speaker else Msg("campaign.someone")
            yield passage(state, verbs, aside.text, cast, words=answer.words, speaker=name), [aside.quotes]


def tell(play: Table, message: Msg, tone: Tone = Tone.STORY) -> None:
    """Log it as about everyone in the scene, and about tonight's thread."""
    stage, thread = play.state.stage, play.state.tonight
    about = [about_person(person) for person in stage.shown] if stage else []
    play.log(message, tone, about=[*about, *([about_thread(thread.id)] if thread else ())])


@contextmanager
def shown_as_results(play: Play[Any], stage: Stage) -> Iterator[None]:
    """What is logged meanwhile stays on the table: story as paragraphs, and the rest as results."""
    start = len(play.events)
    yield
    for event in play.events[start:]:
        if event.message.id.startswith("campaign.story."):
            stage.told.append(event.message)
        else:
            stage.results.append(Result(message=event.message, tone=event.tone))
