"""Draws the next scene: one that fits, can be cast and has not been seen."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from core.base.model import Model
from core.campaign.casting import Casting, plays
from core.campaign.needs import holds
from core.campaign.state import Cast, Evening, State, Table
from core.campaign.verbs import AnyVerbs, verbs_of
from core.campaign.worlds import deck_of
from core.content.world import OWN, Entries, Scene, Slot
from core.engine.shelf import Shelf

MOST_SEQUELS = 2  # in an evening
_OVERDUE = 2  # evenings since its fact, from which a sequel may be an evening's second
_FAVOURED = 4.0  # a scene that is about a hero's hook, or that has a sequel


class Drawn(Model):
    scene: Scene
    cast: Cast
    after: str | None = None  # the fact that it follows


@dataclass(frozen=True)
class _Card:
    scene: Scene
    cast: Cast
    after: str | None


def draw_scene(
    play: Table, slot: Slot, scene_id: str | None = None, person: str | None = None
) -> Drawn | None:
    def draw(dice: Random, shelf: Shelf) -> dict[str, Any] | None:
        entries = deck_of(shelf, play.game.id, play.state.current_campaign().worlds)
        card = _Deck(play.state, verbs_of(play.game), entries, dice).draw(slot, scene_id, person)
        return Drawn(scene=card.scene, cast=card.cast, after=card.after).as_json() if card else None

    drawn = play.draw("scene", draw)
    return Drawn.model_validate(drawn) if drawn else None


class _Deck:
    def __init__(self, state: State, verbs: AnyVerbs, entries: Entries, dice: Random) -> None:
        self._state, self._verbs, self._scenes, self._dice = state, verbs, entries.scene, dice
        self._campaign = state.current_campaign()
        self._casting = Casting(state, verbs)
        self._seen = set(self._campaign.seen)

    def draw(self, slot: Slot, scene_id: str | None, person: str | None) -> _Card | None:
        evening, thread = self._campaign.evening, self._state.tonight
        if slot == "road" and evening:
            return self._sequel(evening) or self._road()
        scenes = [scene for scene in self._scenes if scene.slot == slot and scene_id in (None, scene.id)]
        if slot in ("opening", "turn", "climax") and thread:
            # A thread whose world is gone is played as one of the table's own.
            written = thread.id if any(scene.thread == thread.id for scene in self._scenes) else OWN
            scenes = [scene for scene in scenes if scene.thread == written]
        cards = self._fitting(self._unseen(scenes), person)
        if not cards and slot != "camp":
            cards = self._fitting(scenes, person)
        return self._any(cards)

    def _sequel(self, evening: Evening) -> _Card | None:
        """One each evening while any is due, and a second if they are piling up."""
        facts, now = self._state.facts, self._campaign.number
        due = self._fitting(self._unseen(scene for scene in self._scenes if scene.slot == "sequel"))
        aged = sorted(((facts[card.after or ""].evening, card) for card in due), key=lambda pair: pair[0])
        wanted = min(len(aged), 1) if not evening.sequels else 0
        overdue = sum(now - written >= _OVERDUE for written, _ in aged)
        if len(aged) > wanted + 1 or overdue > wanted:
            wanted = MOST_SEQUELS - evening.sequels
        roads_left = self._campaign.beats[evening.played :].count("road")
        return aged[0][1] if wanted > 0 and self._dice.random() * roads_left < wanted else None

    def _road(self) -> _Card | None:
        cards = self._fitting(self._unseen(scene for scene in self._scenes if scene.slot == "road"))
        introducing = [
            card
            for card in cards
            if any(plays(one, tag) for one in self._casting.newcomers for tag in card.scene.roles.values())
        ]
        return self._any(introducing or cards)

    def _unseen(self, scenes: Iterable[Scene]) -> list[Scene]:
        return [scene for scene in scenes if scene.id not in self._seen]

    def _fitting(self, scenes: Iterable[Scene], person: str | None = None) -> list[_Card]:
        state, vetoed, cards = self._state, set(self._campaign.vetoed), []
        for scene in scenes:
            after = next((fact for fact in scene.after if self._is_past(fact, scene)), None)
            if (scene.after and not after) or (vetoed.intersection(scene.topics) and not scene.thread):
                continue
            cast = self._casting.cast(scene, self._dice, state.facts[after] if after else None)
            if cast and person:
                cast.people["person"] = person
            if cast and holds(state, self._verbs, scene.needs, cast):
                cards.append(_Card(scene, cast, after))
        return cards

    def _is_past(self, fact: str, scene: Scene) -> bool:
        written = self._state.facts.get(fact)
        return written is not None and (written.evening < self._campaign.number or bool(scene.thread))

    def _any(self, cards: list[_Card]) -> _Card | None:
        cards = [card for card in cards if card.scene.early] or cards
        followed = {
            fact for scene in self._scenes if scene.slot in ("sequel", "camp") for fact in scene.after
        }

        def weight(card: _Card) -> float:
            if card.scene.hook:  # ever more pressing, since it and its sequel must come before the end
                return _FAVOURED * self._campaign.number
            return _FAVOURED if card.after or card.scene.writes & followed else 1.0

        return self._dice.choices(cards, list(map(weight, cards)))[0] if cards else None
