"""Who plays each part in a scene."""

from collections.abc import Mapping, Sequence
from random import Random

from core.campaign.naming import cast_of
from core.campaign.state import Cast, Fact, KnownPerson, State
from core.campaign.verbs import AnyVerbs
from core.content.world import Scene
from core.engine.entities import peek

# By the scenes that a person has had: the table should meet someone again, but not at every turn.
_WEIGHTS = {0: 1.0, 1: 4.0, 2: 3.0, 3: 2.0}
_OFTEN_MET = 0.5


def by_need_of_a_scene(state: State, verbs: AnyVerbs) -> list[str]:
    """The heroes, from the one who has had least to do."""
    featured = state.current_campaign().featured
    return sorted((hero.id for hero in verbs.heroes(state)), key=lambda hero: featured.get(hero, 0))


class Casting:
    def __init__(self, state: State, verbs: AnyVerbs) -> None:
        self._campaign = state.current_campaign()
        self._thread = cast_of(state.tonight).people
        self._heroes = by_need_of_a_scene(state, verbs)
        self._people = peek(state.people)
        self._gone = {key for key, person in self._people.items() if person.gone}
        self._free = [
            person
            for person in self._people.values()
            if not (person.gone or person.reserved or person.id in self._thread.values())
        ]

    @property
    def newcomers(self) -> list[KnownPerson]:
        """The table's own people, who have yet to be in a scene."""
        return [person for person in self._free if person.own and not person.scenes]

    def cast(self, scene: Scene, dice: Random, earlier: Fact | None = None) -> Cast | None:
        """None if it cannot be cast. A thread's own scenes always can."""
        people = self._thread | (earlier.cast.people if earlier else {})
        for role, tag in scene.roles.items():
            if role not in people:
                fitting = [one for one in self._free if plays(one, tag) and one.id not in people.values()]
                if not fitting and not scene.thread:
                    return None
                people |= {role: self._pick(fitting, dice)} if fitting else {}
        named = {part: people.get(part, part) for part in (*scene.names, *scene.roles, *scene.people)}
        gone = self._gone.intersection(named.values())
        hero = self._hero(scene, earlier)
        others = [one for one in self._heroes if one != hero]
        wanting = hero is None and self._is_personal(scene, earlier)
        alone = "other" in scene.names and len(self._heroes) < 2
        if not scene.thread and (gone or wanting or alone or self._clashes(scene, named)):
            return None
        if earlier and earlier.cast.other in others:
            others = [earlier.cast.other]
        return Cast(people=people, hero=hero, other=others[-1] if "other" in scene.names and others else None)

    def _clashes(self, scene: Scene, named: Mapping[str, str]) -> bool:
        """Tonight's opponent does not drop in about another matter. That scene can wait."""
        besides = {person for part, person in named.items() if part not in self._thread}
        in_passing = scene.slot in ("road", "sequel") and not scene.early
        return in_passing and self._thread.get("opponent") in besides

    def _is_personal(self, scene: Scene, earlier: Fact | None) -> bool:
        return bool(scene.hook or (earlier and earlier.cast.hero and scene.opens_with_a_hero))

    def _hero(self, scene: Scene, earlier: Fact | None) -> str | None:
        """None leaves it to whoever acts."""
        if earlier and earlier.cast.hero and self._is_personal(scene, earlier):
            return earlier.cast.hero if earlier.cast.hero in self._heroes else None
        if scene.hook:
            hooks = self._campaign.hooks
            return next((one for one in self._heroes if one in hooks and hooks[one].id == scene.hook), None)
        stars = scene.opens_with_a_hero or "other" in scene.names or scene.slot == "camp"
        return self._heroes[0] if stars and self._heroes else None

    def _pick(self, people: Sequence[KnownPerson], dice: Random) -> str:
        new = self.newcomers
        rested = [one for one in people if one.last_met != self._campaign.number]
        among = [one for one in people if one in new] or rested or people
        return dice.choices(among, [_WEIGHTS.get(one.scenes, _OFTEN_MET) for one in among])[0].id


def plays(person: KnownPerson, tag: str) -> bool:
    """Someone whom the table made up and gave no tag can play any part."""
    return tag in person.tags or (person.own and not person.tags)
