"""What a rule holds: the state, a way to ask, and a way to tell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from core.base.message import Msg, named_in
from core.dice.die import Die, Edge
from core.engine.actions import Call
from core.engine.answers import Default
from core.engine.endings import Ending, FightResult
from core.engine.events import Event, Tone
from core.engine.game import Game
from core.engine.prompts import Amount, Choice, Prompt, Question
from core.engine.roll import Roll, Rolled, Selections
from core.engine.shelf import Shelf
from core.engine.state import S

P = TypeVar("P", bound=Prompt)
T = TypeVar("T")


class Play(ABC, Generic[S]):
    """A rule is run again from its start for each answer, so it must depend on nothing but this object.

    Where a prompt's numbers come from the state, give it as a function: a correction then builds it anew.
    """

    def __init__(self, game: Game[S], state: S) -> None:
        self.game = game
        self.state = state
        self.events: list[Event] = []
        self.fights: list[FightResult] = []
        self._needs: list[Callable[[], bool]] = []

    def roll(self, roll: Roll | Callable[[Selections], Roll]) -> Rolled:
        selections = Selections()
        edge: Edge | None = None

        def build() -> Roll:
            built = roll if isinstance(roll, Roll) else roll(selections)
            if edge is not None:
                built.edge = edge
            return built

        while True:
            prompt, stored = self._ask(build)
            if "select" in stored:
                key, option = stored["select"]
                selections[key] = option
            elif "edge" in stored:
                edge = Edge(stored["edge"])
            else:
                if "overrule" in stored:
                    verdict = Msg(
                        "engine.overruled_success" if stored["overrule"] else "engine.overruled_failure"
                    )
                    self.log(verdict, Tone.CORRECTION)
                return prompt.result(stored)

    def choose(self, choice: Choice | Callable[[], Choice]) -> str:
        return self.choose_several(choice)[0]

    def choose_several(self, choice: Choice | Callable[[], Choice]) -> list[str]:
        return list(self._ask(choice if callable(choice) else lambda: choice)[1])

    def amount(self, amount: Amount) -> int:
        return int(self._ask(lambda: amount)[1])

    def text(self, question: Question) -> str:
        return str(self._ask(lambda: question)[1])

    def pick(self, key: str, ids: Sequence[str], weights: Sequence[float] | None = None) -> str:
        """One of the ids, at random."""
        return self._draw(key, lambda dice, _: dice.choices(ids, weights)[0], ids.__contains__)

    def draw(self, key: str, make: Callable[[Random, Shelf], T]) -> T:
        """Whatever needs chance or the library. `make` runs once and changes nothing; its JSON is stored."""
        return self._draw(key, make, lambda _: True)

    def log(
        self,
        message: Msg,
        tone: Tone = Tone.PLAIN,
        detail: Msg | None = None,
        dice: Sequence[Die] = (),
        about: Sequence[str] = (),
    ) -> None:
        """The event is about everyone whose noun the message holds, and those in `about`."""
        concerned = tuple(dict.fromkeys([*named_in(message), *about]))
        self.events.append(Event(message, tone, detail, tuple(dice), self.state.session, concerned))

    def needs(self, still_there: Callable[[], bool]) -> None:
        """End the action where it stands if a correction makes this false."""
        self._needs.append(still_there)

    def fight_over(self, result: FightResult) -> None:
        self.fights.append(result)
        self.announce(result)

    def announce(self, ending: Ending) -> None:
        """Tell the layers, once the state shows it as over."""
        for layer in self.game.layers:
            layer.hears(self, ending)

    def run(self, call: Call) -> None:
        """Run an action by name. What it needs is forgotten when it ends."""
        outer, self._needs = self._needs, list(self._needs)
        try:
            self.game.actions[call.action].rule(self, **call.args)
        finally:
            self._needs = outer

    @abstractmethod
    def _ask(self, build: Callable[[], P]) -> tuple[P, Any]: ...

    @abstractmethod
    def _draw(self, key: str, make: Callable[[Random, Shelf], T], fits: Callable[[Any], bool]) -> T: ...


class AutoPlay(Play[S]):
    """Takes the highlighted answer to everything, in place and with no storage: the simulator's player."""

    def __init__(self, game: Game[S], state: S, dice: Random, shelf: Shelf) -> None:
        super().__init__(game, state)
        self._dice = dice
        self._shelf = shelf

    def take_highlighted(self) -> Call:
        call = next(self.game.steps(self.state)).call
        self.run(call)
        return call

    def _ask(self, build: Callable[[], P]) -> tuple[P, Any]:
        prompt = build()
        return prompt, prompt.record(_DEFAULT, self._dice)

    def _draw(self, key: str, make: Callable[[Random, Shelf], T], fits: Callable[[Any], bool]) -> T:
        return make(self._dice, self._shelf)


_DEFAULT = Default()
