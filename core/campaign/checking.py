"""Finds a world's mistakes without playing it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from core.base.grammar import PLACEHOLDER, unknown_styles
from core.base.message import FALLBACK_LANGUAGE, Msg, Text
from core.campaign import vocabulary as words
from core.campaign.vocabulary import Vocabulary, fact_of
from core.content.world import OWN, Aside, Choice, Entries, Fight, Outcome, Scene, Thread, placeholders

_THREAD_SLOTS = ("opening", "turn", "climax")


@dataclass(frozen=True)
class Mistake:
    kind: str  # of the entry: scene, thread, …
    entry: str
    cause: Msg
    near: str = ""  # what stands in the file where it is


def mistakes(world: Entries, vocabulary: Vocabulary, creatures: Collection[str]) -> list[Mistake]:
    return list(_Checker(world, vocabulary, creatures).all())


_Found = Iterator[tuple[Msg, str]]


def _unknown(what: str, named: Iterable[str | None], known: Collection[str]) -> _Found:
    for name in named:
        if name and name not in known:
            yield Msg(f"campaign.check.unknown.{what}", name=name), name


def _terms(needs: Iterable[str]) -> list[str]:
    return [term.removeprefix("!") for need in needs for term in need.split("|")]


def _always_open(choices: Sequence[Choice]) -> bool:
    """One needs nothing, or two need a thing and its opposite."""
    lone = {choice.needs[0] for choice in choices if len(choice.needs) == 1 and "|" not in choice.needs[0]}
    return any(not choice.needs for choice in choices) or any(f"!{need}" in lone for need in lone)


class _Checker:
    def __init__(self, world: Entries, vocabulary: Vocabulary, creatures: Collection[str]) -> None:
        self.world, self.vocabulary, self.creatures = world, vocabulary, creatures
        self.people = {person.id for person in world.person}
        self.read: set[str] = set()
        self.given = {upgrade.id for upgrade in world.upgrade} | {hook.id for hook in world.hook}
        self.given |= {fact_of(thread.id, won) for thread in world.thread for won in (True, False)}
        self.given |= {fact for thread in world.thread if thread.harm for fact in thread.harm.facts}
        self.facts = self.given.union(*(scene.writes for scene in world.scene))

    def all(self) -> Iterator[Mistake]:
        world = self.world
        for kind in Entries.model_fields:
            for entry, count in Counter(one.id for one in getattr(world, kind)).items():
                if count > 1:
                    yield Mistake(kind, entry, Msg("campaign.check.twice", name=entry))
        for scene in world.scene:
            yield from (Mistake("scene", scene.id, *found) for found in self._scene(scene))
        for thread in world.thread:
            yield from (Mistake("thread", thread.id, *found) for found in self._thread(thread))
        for ending in world.ending:
            names = {*words.HEROES, *self.vocabulary.names}
            faults = (
                *self._needs(ending.needs, ()),
                *self._text(ending.text, names),
                *self._asides(ending.aside, names),
            )
            yield from (Mistake("ending", ending.id, *found) for found in faults)
        for kind, entries in (("hook", world.hook), ("person", world.person)):
            for one in entries:
                for text in (one.epilogue.good, one.epilogue.bad) if one.epilogue else ():
                    yield from (
                        Mistake(kind, one.id, *found)
                        for found in self._text(text, {"hero", *self.vocabulary.names})
                    )
        yield from self._out_of_reach()
        for scene in world.scene:
            for fact in sorted(scene.writes - self.read - {scene.id}):
                yield Mistake("scene", scene.id, Msg("campaign.check.unread", name=fact), fact)

    def _thread(self, thread: Thread) -> _Found:
        yield from _unknown("person", (thread.patron, thread.opponent), self.people)
        yield from self._needs(thread.needs, ())
        yield from self._text(
            thread.victory, {*words.THREAD_PEOPLE, *words.THREAD_THINGS, *self.vocabulary.names}
        )
        for name in placeholders(thread.name, thread.goal, thread.stakes):
            yield Msg("campaign.check.plain", name=name), name
        if thread.harm:
            yield from self._outcome(
                thread.harm, {*words.THREAD_PEOPLE, *words.THREAD_THINGS, *self.vocabulary.names}
            )
        slots = {scene.slot for scene in self.world.scene if scene.thread == thread.id and not scene.needs}
        for slot in {"opening", "climax"} - slots:
            yield Msg("campaign.check.thread_lacks", slot=slot), ""

    def _scene(self, scene: Scene) -> _Found:
        world = self.world
        names = {*words.HEROES, *self.vocabulary.names, *scene.roles, *self._inherited(scene)}
        if scene.slot not in ("question", "camp", "visit"):
            names |= {*words.THREAD_PEOPLE, *words.THREAD_THINGS}
        names |= {"person"} if scene.slot == "visit" else {"hook"} if scene.hook else set()
        if (scene.slot in _THREAD_SLOTS) != bool(scene.thread):
            yield Msg("campaign.check.thread_slot"), "slot"
        if scene.slot == "sequel" and not scene.after:
            yield Msg("campaign.check.sequel_after"), "slot"
        if scene.slot == "camp" and (scene.choice or not scene.question):
            yield Msg("campaign.check.camp_question"), "slot"
        if scene.slot != "camp" and not _always_open(scene.choice):
            yield Msg("campaign.check.no_open_choice"), ""
        yield from _unknown("thread", [scene.thread], {OWN, *(thread.id for thread in world.thread)})
        yield from _unknown("hook", [scene.hook], {OWN, *(hook.id for hook in world.hook)})
        yield from _unknown("person", scene.people, self.people)
        tags = {tag for person in world.person if not person.reserved for tag in person.tags}
        yield from _unknown("tag", scene.roles.values(), tags)
        yield from self._facts(scene.after)
        yield from self._needs(scene.needs, names)
        yield from self._asides(scene.aside, names)
        for text in (scene.title, scene.text, scene.question):
            yield from self._text(text, names)
        for choice in scene.choice:
            yield from self._choice(choice, names)

    def _inherited(self, scene: Scene) -> set[str]:
        """The roles that every scene that it can follow has cast."""
        casts = [set(one.roles) for one in self.world.scene if one.writes.intersection(scene.after)]
        return set.intersection(*casts) if casts else set()

    def _asides(self, asides: Sequence[Aside], names: set[str]) -> _Found:
        camps = {scene.id for scene in self.world.scene if scene.slot == "camp"}
        for aside in asides:
            yield from self._needs(aside.needs, names)
            yield from _unknown("camp", [aside.quotes], camps)
            yield from self._text(aside.text, names | {"words", "speaker"} if aside.quotes else names)

    def _choice(self, choice: Choice, names: set[str]) -> _Found:
        yield from self._needs(choice.needs, names)
        yield from self._facts([*choice.sure_with, *choice.eased_by, *choice.hindered_by])
        yield from _unknown(
            "test", (choice.test, choice.complement), {*words.APPROACHES, *self.vocabulary.approaches}
        )
        yield from self._fight(choice.fight)
        yield from (found for text in (choice.label, choice.price) for found in self._text(text, names))
        yield from (found for outcome in choice.outcomes for found in self._outcome(outcome, names))

    def _outcome(self, outcome: Outcome, names: set[str]) -> _Found:
        yield from _unknown("person", [*outcome.regard, *outcome.gone], names | self.people)
        yield from _unknown("goods", [*outcome.give, *outcome.take], {*words.GOODS, *self.vocabulary.goods})
        yield from _unknown("ending", [outcome.ending], {ending.id for ending in self.world.ending})
        yield from self._fight(outcome.fight)
        yield from (found for text in (outcome.text, outcome.reminder) for found in self._text(text, names))
        if outcome.facts and not outcome.reminder:
            yield Msg("campaign.check.no_reminder", name=outcome.facts[0]), outcome.facts[0]

    def _fight(self, fight: Fight | None) -> _Found:
        if fight:
            yield from _unknown("creature", [*fight.foes, fight.leader], self.creatures)
            yield from _unknown("objective", [fight.objective], self.vocabulary.objectives)
            yield from _unknown("map", [fight.map], self.vocabulary.maps)

    def _needs(self, needs: Iterable[str], roles: Collection[str]) -> _Found:
        for term in _terms(needs):
            kind, _, name = term.rpartition(":")
            if kind == "game":
                yield from _unknown("condition", [name], self.vocabulary.conditions)
            elif kind == "thread":
                yield from _unknown("thread", [name], {thread.id for thread in self.world.thread})
            elif kind:
                yield from _unknown("person", [name], {*roles, *self.people})
            elif name not in words.STANDINGS:
                yield from self._facts([name])

    def _facts(self, facts: Sequence[str]) -> _Found:
        self.read.update(facts)
        yield from _unknown("fact", facts, self.facts)

    def _text(self, text: Text, names: Collection[str]) -> _Found:
        for language, form in (
            text.raw.items() if isinstance(text.raw, dict) else [(FALLBACK_LANGUAGE, text.raw)]
        ):
            yield from _unknown(
                "name", (name for name, _ in PLACEHOLDER.findall(form)), {*names, *self.people}
            )
            for placeholder in unknown_styles(form, language):
                yield Msg("campaign.check.unknown.form", name=placeholder), placeholder
            if {"{", "}"} & set(PLACEHOLDER.sub("", form)):
                yield Msg("campaign.check.brace"), form[:30]

    def _out_of_reach(self) -> Iterator[Mistake]:
        """Scenes that wait for facts which only they, or others like them, can write."""
        known, waiting = set(self.given), list(self.world.scene)
        while reached := [scene for scene in waiting if self._can_hold(scene, known)]:
            known = known.union(*(scene.writes for scene in reached))
            ids = {scene.id for scene in reached}
            waiting = [scene for scene in waiting if scene.id not in ids]
        yield from (Mistake("scene", scene.id, Msg("campaign.check.never")) for scene in waiting)

    def _can_hold(self, scene: Scene, known: set[str]) -> bool:
        def possible(term: str) -> bool:
            return term in known or term in words.STANDINGS or term.startswith("!") or ":" in term

        needs = [*scene.needs, "|".join(scene.after)] if scene.after else scene.needs
        return all(any(map(possible, need.split("|"))) and f"!{need}" not in needs for need in needs)
