"""The rows of the road table that are no fight: each asks for a roll, and something comes of it."""

from collections.abc import Iterator

from pydantic import Field

from core.base.message import Msg, Text
from core.base.model import Model
from core.campaign.verbs import Trial
from core.content.base import load
from core.content.world import Difficulty, Size
from core.engine.actions import Actions, Call, Step
from core.engine.endings import SceneResult
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hero.character.describing import facts
from core.games.hero.scenes import goods
from core.games.hero.scenes.trials import approach_name, attempt, by_the_best, chance_in
from core.games.hero.state import State

ACTIONS = Actions()


class Upshot(Model):
    text: Text
    give: dict[str, Size] = Field(default_factory=dict)
    take: dict[str, Size] = Field(default_factory=dict)


class Wayside(Model):
    row: int
    label: Text
    test: str
    complement: str | None = None
    difficulty: Difficulty = "fair"
    success: Upshot
    failure: Upshot
    otherwise: Upshot  # for a party that will not try


def wayside_at(row: int | None) -> Wayside | None:
    return next((one for one in load("hero", "wayside", Wayside) if one.row == row), None)


def _trial(state: State, found: Wayside) -> Trial:
    trial = Trial(
        hero="",
        approach=found.test,
        difficulty=found.difficulty,
        what=found.label,
        complement=found.complement,
    )
    return by_the_best(state, trial)


def wayside_steps(state: State) -> Iterator[Step]:
    found = wayside_at(state.wayside)
    if found and (trial := _trial(state, found)).hero:
        hint = facts(state.character(trial.hero).noun, approach_name(found.test), chance_in(state, trial))
        yield Step(Msg("hero.named", name=found.label), Call("try_wayside"), hint, "dice-multiple")
    prices = [goods.cost(*one) for one in found.otherwise.take.items()] if found else []
    yield Step(Msg("hero.pass_by"), Call("pass_wayside"), facts(*prices) if prices else None, "walk")


@ACTIONS.move
def try_wayside(play: Play[State]) -> None:
    found = wayside_at(play.state.wayside)
    if found and (trial := _trial(play.state, found)).hero:
        play.needs(lambda: play.state.wayside == found.row)
        success = attempt(play, trial)
        _come_to(play, found.success if success else found.failure, trial.hero, success)


@ACTIONS.move
def pass_wayside(play: Play[State]) -> None:
    found, heroes = wayside_at(play.state.wayside), play.state.playing()
    play.state.wayside = None
    if found and heroes:
        _come_to(play, found.otherwise, heroes[0].id, None)


def _come_to(play: Play[State], upshot: Upshot, hero: str, went_well: bool | None) -> None:
    play.state.wayside, play.state.story = None, [upshot.text]
    play.log(Msg("hero.named", name=upshot.text), Tone.STORY)
    for verb, amounts in ((goods.take, upshot.take), (goods.give, upshot.give)):
        for kind, size in amounts.items():
            verb(play, kind, size, play.state.character(hero))
    play.announce(SceneResult(went_well))
