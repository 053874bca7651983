"""A game, as one value."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from core.base.message import Msg
from core.base.model import Model
from core.content.creature import Creature
from core.content.reference import Chapter
from core.dice.rolling import Result
from core.engine.actions import Actions, Step
from core.engine.layer import Layer
from core.engine.overview import CreatureCard, Overview
from core.engine.state import BaseCharacter, BaseSwitches, S


@dataclass(frozen=True)
class TrayPreset:
    name: Msg
    formula: str
    lower_is_better: bool = False  # a typed formula equal to this one prefers the same


@dataclass(frozen=True)
class ImportedCharacter:
    """A character from another program's file, ready to join a party or the bestiary."""

    character: BaseCharacter
    creature: Creature
    characteristics: Mapping[str, int]
    warnings: Sequence[Msg]  # what was kept only as a note
    cautions: Callable[[Any], Sequence[Msg]] = lambda state: ()  # about the party that it would join


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """Every game has these actions, which the shell calls by name:

    - `ready_made()` adds the ready-made characters, and asks nothing.
    - `add_creature(creature, count)` is a correction. It copies a creature, given as JSON, into the fight,
      and starts one if there is none.

    `steps` and `overview` must cope with any character leaving or vanishing at any time.
    """

    id: str
    state: type[S]
    character: type[BaseCharacter]
    presets: Mapping[str, BaseSwitches]  # the first is the default
    actions: Actions
    steps: Callable[[S], Iterator[Step]]  # at least one; the first is highlighted and never blocked
    overview: Callable[[S], Overview]
    # The menu of a figure's card, or with None the party's. Its steps work in mid-action too.
    corrections: Callable[[S, str | None], Iterable[Step]] = lambda state, figure: ()
    in_fight: Callable[[S], bool]
    wind_down: Callable[[Any], None] = lambda play: None  # its own part of ending a game session
    creature_stats: type[Model]  # the shape of `Creature.stats`; every field has a default
    creature_card: Callable[[Creature, S], CreatureCard]
    reference: Callable[[], Sequence[Chapter]]
    trays: Sequence[TrayPreset] = ()
    read_tray: Callable[[S, Result], Result] = lambda state, rolled: rolled  # by the party's own rules
    layers: Sequence[Layer] = ()  # shared rules that it takes on, besides those that every game has
    # None for a file of some other kind; a refusal for a broken one of its own.
    read_character: Callable[[bytes], ImportedCharacter | None] | None = None

    @property
    def name(self) -> Msg:
        return Msg(f"{self.id}.name")

    def under(self, *common: Layer) -> "Game[S]":
        """The game as it is played, with these layers and its own over it."""
        game = replace(self, layers=(*common, *self.layers))
        for layer in game.layers:
            game = game._under_one(layer)
        return game

    def _under_one(self, layer: Layer) -> "Game[S]":
        return replace(
            self,
            actions=Actions.joined(self.actions, layer.actions),
            steps=lambda state: layer.steps(state, self.steps(state)),
            overview=lambda state: layer.overview(state, self.overview(state)),
            corrections=lambda state, figure: layer.corrections(
                state, figure, self.corrections(state, figure)
            ),
        )

    def new_state(self) -> S:
        return self.state(switches=next(iter(self.presets.values())).model_copy())


AnyGame = Game[Any]
