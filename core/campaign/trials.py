"""The test behind a choice: who tries it, and what makes it easier or harder."""

from dataclasses import replace

from core.base.message import Msg, Value
from core.campaign.casting import by_need_of_a_scene
from core.campaign.naming import passage
from core.campaign.needs import edge
from core.campaign.state import Stage, State
from core.campaign.verbs import AnyVerbs, Trial
from core.campaign.vocabulary import SOCIAL
from core.content.world import Choice

MOST_STEPS = 2
_AHEAD_OF_THE_REST = 3  # scenes; past it the best at a test leaves it to someone else


def modifiers(state: State, stage: Stage, choice: Choice) -> list[tuple[Value, int]]:
    found: list[tuple[Value, int]] = []
    if stage.scene and stage.scene.slot == "climax" and (lead := edge(state)):
        found.append((Msg("campaign.trial.ahead" if lead > 0 else "campaign.trial.behind"), lead))
    if helps := sum(fact in state.facts for fact in choice.eased_by):
        found.append((Msg("campaign.trial.eased"), min(helps, MOST_STEPS)))
    if hinders := sum(fact in state.facts for fact in choice.hindered_by):
        found.append((Msg("campaign.trial.hindered"), -min(hinders, MOST_STEPS)))
    person = state.people.get(stage.shown[0]) if stage.shown and choice.test in SOCIAL else None
    if person and person.regard:
        label = Msg("campaign.trial.friend" if person.regard > 0 else "campaign.trial.foe", name=person.noun)
        found.append((label, 1 if person.regard > 0 else -1))
    return found


def fight_edge(state: State, stage: Stage, choice: Choice) -> int:
    return max(-MOST_STEPS, min(MOST_STEPS, sum(steps for _, steps in modifiers(state, stage, choice))))


def is_sure(state: State, choice: Choice) -> bool:
    return choice.failure is None or any(fact in state.facts for fact in choice.sure_with)


def trial_of(state: State, verbs: AnyVerbs, stage: Stage, choice: Choice) -> Trial | None:
    """By the scene's hero, or else by the best of those who have not had far more than their share."""
    if choice.test is None or is_sure(state, choice):
        return None
    heroes, featured = by_need_of_a_scene(state, verbs), state.current_campaign().featured
    trial = Trial(
        hero=heroes[0],
        approach=choice.test,
        difficulty=choice.difficulty,
        what=passage(state, verbs, choice.label, stage.cast),
        modifiers=modifiers(state, stage, choice),
        complement=choice.complement,
    )
    if stage.cast.hero in heroes:
        return replace(trial, hero=stage.cast.hero)
    most = featured.get(heroes[0], 0) + _AHEAD_OF_THE_REST
    trials = (replace(trial, hero=hero) for hero in heroes if featured.get(hero, 0) <= most)
    return max(trials, key=lambda one: verbs.chance(state, one))
