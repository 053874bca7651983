"""The story as the table shows it."""

from dataclasses import replace

from core.base.message import Msg
from core.campaign.state import MOST_REGARD, KnownPerson, Phase, Stage, Standing, State
from core.campaign.verbs import AnyVerbs
from core.content.world import about_person
from core.engine.actions import Call
from core.engine.events import Tone
from core.engine.overview import Badge, Figure, Gauge, Overview, Tale


def overview(verbs: AnyVerbs, state: State, beneath: Overview) -> Overview:
    campaign, stage, thread = state.running, state.stage, state.tonight
    if campaign is None:
        return beneath
    shown = replace(beneath, progress=None)
    if campaign.evening and thread:
        label = Msg("campaign.story.evening", number=campaign.number, thread=thread.name)
        shown.progress = Gauge(label, campaign.evening.played, len(campaign.beats) + 1)
        if thread.standing is Standing.OPEN:
            shown.clock = Gauge(
                Msg("campaign.clock"), thread.clock, thread.clock_size, Call("set_clock", thread=thread.id)
            )
    if stage is None or verbs.busy(state):
        return shown
    people = (state.people[key] for key in stage.shown if key in state.people)
    return replace(
        shown,
        title=stage.title,
        story=stage.told
        if stage.told and stage.scene and not stage.scene.question
        else [*stage.story, *stage.told],
        party=[replace(one, active=one.id == stage.cast.hero) for one in shown.party],
        scene=[_portrait(person) for person in people],
        tale=_tale(state, stage),
    )


def _tale(state: State, stage: Stage) -> Tale:
    fact = state.facts.get(stage.because or "") if stage.phase is Phase.OPEN else None
    return Tale(
        drawing=stage.drawing,
        picture=stage.scene.picture if stage.scene else None,
        because=Msg("campaign.story.because", reminder=fact.reminder) if fact and fact.reminder else "",
        chosen=stage.deed or "",
        results=[Badge(result.message, tone=result.tone) for result in stage.results],
    )


def regard_badge(person: KnownPerson) -> Badge:
    tone = Tone.GOOD if person.regard > 0 else Tone.BAD if person.regard < 0 else Tone.PLAIN
    return Badge(Msg(f"campaign.regard.{person.regard}", name=person.noun), tone=tone)


def _portrait(person: KnownPerson) -> Figure:
    correct = Call("set_regard", person=person.id)
    return Figure(
        id=about_person(person.id),
        name=person.noun,
        description=person.description or person.want,
        drawing=person.drawing,
        picture=person.picture,
        gauges=[Gauge(Msg("campaign.regard"), person.regard, None, correct, (-MOST_REGARD, MOST_REGARD))],
        badges=[regard_badge(person)] if person.regard else [],
    )
