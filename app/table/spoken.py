"""The table as plain sentences, for a screen reader."""

from collections.abc import Iterable
from typing import Any

from app.table.choice_input import offered
from app.table.question_words import facts_of
from app.table.roll_options import selections
from app.table.stakes import chance_of, price_of, risk_of
from app.wording import say
from core.base.message import Msg, Value
from core.engine.actions import Step
from core.engine.events import Tone
from core.engine.moment import Moment
from core.engine.position import Position
from core.engine.prompts import Choice
from core.engine.roll import Roll

_TELLING = (Tone.SCENE, Tone.STORY)


def results_aloud(moment: Moment[Any]) -> list[str]:
    """A story is read whole, whether or not the journal has all of it."""
    overview = moment.position.overview
    told: list[Value] = [event.message for event in moment.news]
    if overview.tale and (moment.restored or any(event.tone in _TELLING for event in moment.news)):
        told += [overview.title, overview.tale.because, *overview.story]
    said = list(filter(None, map(say, told)))
    count = len(moment.news)
    return [*said[:count], *(one for one in said[count:] if not any(one in news for news in said[:count]))]


def question_aloud(position: Position[Any]) -> list[str]:
    prompt = position.prompt
    if prompt is None:
        staked = [step for step in position.steps if step.stakes]
        return [_numbered(n, _at_stake(step)) for n, step in enumerate(staked, 1)] or [
            say(Msg("shell.selector", name=Msg("shell.space"), value=position.steps[0].label))
        ]
    said = [say(prompt.title), *facts_of(prompt)]
    if isinstance(prompt, Roll):
        said += map(say, selections(prompt))
    elif isinstance(prompt, Choice):
        said += (_numbered(n, [one.label, one.blocked]) for n, one in enumerate(offered(prompt), 1))
    return said


def sentences(lines: Iterable[str]) -> str:
    """A full stop makes the voice pause."""
    return " ".join(
        line if line.rstrip('"”»').endswith((".", "!", "?", "…")) else f"{line}." for line in lines
    )


def _at_stake(step: Step) -> list["Value | None"]:
    stakes = step.stakes
    assert stakes
    return [step.label, step.blocked, stakes.who, chance_of(stakes), price_of(stakes), risk_of(stakes)]


def _numbered(number: int, parts: Iterable["Value | None"]) -> str:
    return f"{number}: " + ", ".join(say(part).rstrip(".") for part in parts if part)
