"""What a game supplies to a campaign, in its own rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, TypeVar

from core.base.message import Msg, Refusal, Value
from core.campaign.state import CampaignState, HeroHook
from core.campaign.vocabulary import Vocabulary
from core.content.world import Difficulty, Fight, Size
from core.engine.actions import Call, Step
from core.engine.game import AnyGame
from core.engine.layer import Layer
from core.engine.play import Play
from core.engine.state import BaseCharacter

S = TypeVar("S", bound=CampaignState[Any, Any])


@dataclass(frozen=True, kw_only=True)
class Trial:
    hero: str
    approach: str
    difficulty: Difficulty
    what: Value  # the deed, to show during the roll
    modifiers: Sequence[tuple[Value, int]] = ()  # each reason, and by how many steps it eases the test
    complement: str | None = None


class Verbs(ABC, Generic[S]):
    """What a verb logs is shown under the scene's outcome."""

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary()

    @abstractmethod
    def chance(self, state: S, trial: Trial) -> Fraction: ...

    @abstractmethod
    def test(self, play: Play[S], trial: Trial) -> bool:
        """Ask for the roll, and log it."""

    @abstractmethod
    def fight(self, play: Play[S], fight: Fight, edge: int) -> None:
        """Start it, `edge` steps easier (−2 to 2). It ends with `play.fight_over`."""

    @abstractmethod
    def give(self, play: Play[S], goods: str, size: Size, hero: str) -> None: ...

    @abstractmethod
    def take(self, play: Play[S], goods: str, size: Size, hero: str) -> None:
        """As much of it as there is. It never fells anyone."""

    @abstractmethod
    def cost(self, state: S, goods: str, size: Size) -> Value:
        """What `take` would take, for a choice's card."""

    @abstractmethod
    def can_pay(self, state: S, goods: str, size: Size) -> bool: ...

    @abstractmethod
    def money(self, state: S) -> int: ...

    @abstractmethod
    def spend(self, play: Play[S], amount: int) -> None: ...

    @abstractmethod
    def price(self, amount: int) -> Value: ...

    @abstractmethod
    def encounter(self, play: Play[S]) -> None:
        """Begin one of the game's own random encounters."""

    @abstractmethod
    def busy(self, state: S) -> bool:
        """The game's own steps have the table: a fight, its aftermath, an encounter or a mission."""

    def heroes(self, state: S) -> Sequence[BaseCharacter]:
        """Those who can take part in a scene."""
        return state.playing()

    def approach_name(self, approach: str) -> Value:
        return Msg(f"campaign.approach.{approach}")

    def begin_campaign(self, play: Play[S]) -> None:
        """A new campaign has its people, and is about to be described."""

    def begin_evening(self, play: Play[S]) -> None:
        """A game session of the campaign begins. It may ask."""

    def clear_scene(self, play: Play[S]) -> None:
        """A written scene is about to take the table."""

    def camp(self, play: Play[S]) -> None:
        """The party rests after the climax."""

    def between(self, state: S, onward: Step, at_camp: bool) -> Iterator[Step]:
        """The steps between scenes: `onward`, after any chore that is due, and then the game's others."""
        yield onward

    def hook_of(self, state: S, character: str) -> HeroHook | None:
        """One that the character's sheet already gives."""
        return None

    def epitaph(self, state: S, character: str) -> Msg | None:
        """A dead hero's line in the epilogue, where the game has one of its own."""
        return None

    def names(self, state: S) -> Mapping[str, Value]:
        return {}

    def holds(self, state: S, condition: str) -> bool:
        return False

    def muster(self, play: Play[S], size: int) -> None:
        """Make a party of this size, for a rehearsal."""
        characters = play.state.characters
        while len(characters) < size:
            play.run(Call("ready_made"))
        for key in list(characters)[size:]:
            del characters[key]


AnyVerbs = Verbs[Any]


@dataclass(frozen=True, kw_only=True)
class CampaignLayer(Layer):
    verbs: AnyVerbs


def plays_campaigns(game: AnyGame) -> bool:
    return any(isinstance(layer, CampaignLayer) for layer in game.layers)


def verbs_of(game: AnyGame) -> AnyVerbs:
    for layer in game.layers:
        if isinstance(layer, CampaignLayer):
            return layer.verbs
    raise Refusal(Msg("campaign.why.not_in_game", game=game.name))
