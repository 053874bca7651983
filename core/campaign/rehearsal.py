"""Plays a whole campaign through the real rules, with no storage, and keeps its script."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from core.base.message import Msg, Refusal, Value
from core.campaign.choosing import offered
from core.campaign.naming import hero_name, passage
from core.campaign.state import Phase, Stage, State
from core.campaign.verbs import verbs_of
from core.engine.actions import Call, Step
from core.engine.endings import FightResult
from core.engine.game import AnyGame
from core.engine.play import AutoPlay, P
from core.engine.roll import Roll
from core.engine.shelf import EmptyShelf, Shelf

Policy = Literal["first", "last", "random"]
_MOST_STEPS = 60_000
_BUYS = 0.5  # how often a random party takes an upgrade that it can afford


@dataclass(kw_only=True)
class Rehearsed:
    evening: int
    id: str
    slot: str
    thread: str | None
    title: Value
    text: Sequence[Value]
    people: Sequence[Value] = ()
    heroes: Sequence[Value] = ()
    cards: Sequence[Value] = ()  # the creatures or goods of an encounter
    choices: Sequence[Value] = ()
    chosen: int | None = None
    outcome: Sequence[Value] = ()
    results: Sequence[Value] = ()
    reminder: Value = ""
    because: int | None = None
    fight: FightResult | None = None
    inputs: int = 0


@dataclass
class Page:
    """What is read between scenes."""

    title: Value
    text: Sequence[Value]


@dataclass
class Script:
    parts: list[Rehearsed | Page] = field(default_factory=list)
    scenes: list[Rehearsed] = field(default_factory=list)  # without the opening questions
    ending: str | None = None
    epilogue: list[Value] = field(default_factory=list)


class Rehearsal(AutoPlay[State]):
    """Chance is seeded afresh for each beat, so that a changed choice leaves the other dice alone."""

    def __init__(
        self, game: AnyGame, seed: int, choices: Policy = "random", shelf: Shelf | None = None
    ) -> None:
        super().__init__(game, game.new_state(), Random(seed), shelf or EmptyShelf())
        self.script = Script()
        self._verbs, self._seed, self._policy, self._whim = verbs_of(game), seed, choices, Random(seed)
        self._scene: Rehearsed | None = None
        self._stage: Stage | None = None
        self._written_in: dict[str, int | None] = {}  # each fact's scene

    def play(self, party: int, world: str | None = None, evenings: int | None = None) -> Script:
        self._verbs.muster(self, party)
        self.take(Step(Msg("campaign.step.start"), Call("start_campaign", world=world)))
        campaign = self.state.current_campaign()
        for _ in range(_MOST_STEPS):
            if (campaign.ending and not campaign.epilogue) or (evenings and campaign.number > evenings):
                break
            step = self._next_step()
            if step.call.action == "start_campaign":
                break
            self.take(step)
        else:
            raise Refusal(Msg("campaign.rehearse.stalled"))
        self.script.ending = campaign.ending
        return self.script

    def pick_card(self, cards: Sequence[Step]) -> Step:
        """Among the open cards, in their written order."""
        return (
            self._whim.choice(cards)
            if self._policy == "random"
            else cards[0 if self._policy == "first" else -1]
        )

    def take(self, step: Step) -> None:
        call, campaign, fights = step.call, self.state.campaign, len(self.fights)
        if call.action in ("open_evening", "pick_thread", "next_beat") and campaign:
            place = (
                f"{self._seed} {campaign.number} {call.action} {campaign.evening and campaign.evening.played}"
            )
            self._dice.seed(place)
            self._whim.seed(f"whim {place}")
            self._scene = None
        if self._scene:
            self._scene.inputs += not (step.automatic or step.opens)
            if call.action == "story_choice" and self._stage:
                self._scene.chosen = list(offered(self.state, self._verbs, self._stage)).index(
                    call.args["choice"]
                )
        self.run(call)
        self.events.clear()
        if self._scene and len(self.fights) > fights:
            self._scene.fight = self.fights[-1]
        self._observe(call)

    def _next_step(self) -> Step:
        steps = self.game.steps(self.state)
        first = next(steps)
        if first.stakes and first.call.action in ("story_choice", "pick_thread"):
            cards = [step for step in (first, *steps) if step.stakes and not step.blocked]
            return self.pick_card(sorted(cards, key=lambda step: step.call.args.get("choice", 0)))
        if first.call.action == "close_evening" and self._policy == "random":
            upgrades = [step for step in steps if step.call.action == "buy_upgrade" and not step.blocked]
            if upgrades and self._whim.random() < _BUYS:
                return self._whim.choice(upgrades)
        return first

    def _observe(self, call: Call) -> None:
        state, script, stage = self.state, self.script, self.state.stage
        if stage is None and call.action == "next_beat":
            shown = self.game.overview(state)
            met = self._begin("encounter", "encounter", shown.title, shown.story)
            met.cards = [figure.name for figure in shown.scene]
        elif stage and stage is not self._stage:
            self._open(stage, call)
        elif stage and call.action == "choose_hook" and isinstance(script.parts[-1], Page):
            script.parts[-1] = Page(stage.title, [*stage.story, *stage.told])
        self._stage, scene = stage, self._scene
        if scene and stage and stage.phase is not Phase.OPEN:
            scene.heroes = [hero_name(state, stage.cast.hero)] if stage.cast.hero else []
            scene.outcome = list(dict.fromkeys([*scene.outcome, *stage.told]))
            scene.results = list(
                dict.fromkeys([*scene.results, *(result.message for result in stage.results)])
            )
        elif scene and not stage and not self._verbs.busy(state):
            scene.outcome = [told for told in self.game.overview(state).story if told not in scene.text]
        if len(state.facts) != len(self._written_in):
            in_a_scene = script.scenes and scene is script.scenes[-1] and call.action != "buy_upgrade"
            place = len(script.scenes) - 1 if in_a_scene else None
            self._written_in = {fact: self._written_in.get(fact, place) for fact in state.facts}

    def _open(self, stage: Stage, call: Call) -> None:
        state, script = self.state, self.script
        if stage.scene is None:
            self._scene, told = None, [*stage.story, *stage.told]
            script.parts.append(Page(stage.title, [*told, *(result.message for result in stage.results)]))
            if call.action == "tell_epilogue" or state.current_campaign().epilogue:
                script.epilogue += told
            return
        scene = self._begin(stage.scene.id, stage.scene.slot, stage.title, stage.story)
        if stage.scene.question:
            scene.text = [*stage.story, passage(state, self._verbs, stage.scene.question, stage.cast)]
        scene.people = [state.people[key].noun for key in stage.shown]
        labels = (choice.label for choice in offered(state, self._verbs, stage).values())
        scene.choices = [passage(state, self._verbs, label, stage.cast) for label in labels]
        if stage.because:
            scene.because = self._written_in.get(stage.because)
            scene.reminder = state.facts[stage.because].reminder or ""

    def _begin(self, scene_id: str, slot: str, title: Value, text: Sequence[Value]) -> Rehearsed:
        thread, number = self.state.tonight, self.state.current_campaign().number
        scene = self._scene = Rehearsed(
            evening=number,
            id=scene_id,
            slot=slot,
            thread=thread.id if thread else None,
            title=title,
            text=list(text),
            inputs=1,
        )
        if thread and not any(one.evening == number for one in self.script.scenes[-1:]):
            self.script.parts.append(
                Page(Msg("campaign.story.evening", number=number, thread=thread.name), [])
            )
        self.script.parts.append(scene)
        if slot != "question":
            self.script.scenes.append(scene)
        return scene

    def _ask(self, build: Callable[[], P]) -> tuple[P, Any]:
        prompt, stored = super()._ask(build)
        if self._scene and not (isinstance(prompt, Roll) and prompt.by_app):
            self._scene.inputs += 1
        return prompt, stored
