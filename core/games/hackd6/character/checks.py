"""A test: its target, the sum behind it, and the roll that decides it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from core.base.message import Msg, Value
from core.dice.chance import chance
from core.dice.die import Edge
from core.engine.events import Tone
from core.engine.prompts import Option
from core.engine.roll import Roll, Rolled, Selections, Selector
from core.games.hackd6 import content
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Condition, Stat, Tag, Turn
from core.games.hackd6.state import SceneKind, State, Table

PLUS_ONE = {
    "mechanical_intuition": Tag.ARTEFACT,
    "pirate_concealment": Tag.HIDE,
    "explorer_concealment": Tag.HIDE,
    "guide": Tag.SURVIVAL,
    "knowledge": Tag.IDENTIFY,
    "insight": Tag.DEDUCE,
    "dealmaker": Tag.TRADE,
}
ADVANTAGE = {
    "honed_intuition": Tag.ARTEFACT,
    "neural_interface": Tag.MACHINE,
    "pilot": Tag.PILOT,
    "subterfuge": Tag.SURPRISE,
    "animal_handling": Tag.TAME,
    "camouflage": Tag.HIDE,
    "contacts": Tag.INFORMATION,
    "detective": Tag.DEDUCE,
    "politician": Tag.OFFICIAL,
    "authority": Tag.PERSUADE,
}
NO_BOOST, LEAD, DOSE = "none", "lead", "dose"


def needed(target: int, ones_and_sixes: bool) -> int:
    """The highest face that succeeds, or 0."""
    return max(1, min(5, target)) if ones_and_sixes else max(0, min(6, target))


@cache
def odds(highest: int, edge: Edge = Edge.NORMAL) -> Fraction:
    return chance((6,), range(1, highest + 1), edge)


def once_key(character: Character, what: str) -> str:
    """For `State.spent`."""
    return f"{character.id}:{what}"


def _leads(state: State) -> dict[str, str]:
    """By the ids of their options."""
    return {f"{LEAD}{place or ''}": lead for place, lead in enumerate(state.leads)}


class Check:
    """Starts from the stat and every bonus that the tags bring. A rule adds what is its own."""

    def __init__(self, state: State, character: Character, stat: Stat, tags: Iterable[Tag] = ()) -> None:
        self.state, self.character, self.stat = state, character, stat
        self.tags = content.with_implied(tags) if tags else frozenset()
        self.target = character.stats[stat]
        self.terms: list[tuple[Value, int]] = []
        self.helps: list[Value] = []
        self.hinders: list[Value] = []
        self.selectors: list[Selector] = []
        self.notes: list[Value] = []  # what is at stake
        self.useful = 6  # the highest face that does any good
        if state.upper_hand:
            self.helps.append(Msg("hackd6.test.upper_hand"))
        if Condition.STUNNED in character.conditions:
            self.add(Condition.STUNNED.label_for(character.noun), -1)
        if raised := state.stance(character).raised.get(stat):
            self.add(Msg("hackd6.test.artefact"), raised)
        if self.tags:
            self._apply_tags()

    def _apply_tags(self) -> None:
        state, known = self.state, self.character.abilities(self.state.switches)
        ancestry = content.ANCESTRIES[self.character.ancestry]
        if ancestry.tag in self.tags:
            self.add(self.character.ancestry_name, 1)
        for ability, tag in PLUS_ONE.items():
            if tag in self.tags and ability in known:
                self.add(content.ABILITIES[ability].name, 1)
        for knack in map(content.KNACKS.__getitem__, self.character.knacks):
            if knack.tag in self.tags:
                self.add(knack.name, 1)
        for ability, tag in ADVANTAGE.items():
            if tag in self.tags and ability in known and self._applies(ability):
                self.helps.append(content.ABILITIES[ability].name)
        if (mission := state.mission) and mission.twist_known:
            twist = content.TWISTS[mission.twist]
            if twist.tag in self.tags and twist.effect in (Turn.EASIER, Turn.HARDER):
                self.add(Msg("hackd6.test.twist"), 1 if twist.effect is Turn.EASIER else -1)

    def _applies(self, ability: str) -> bool:
        state = self.state
        if ability == "animal_handling":
            merely_wild = state.scene is not None and state.scene.kind is SceneKind.WILD and not state.fight
            return merely_wild or not state.enemies
        return ability != "subterfuge" or once_key(self.character, ability) not in state.spent

    def add(self, label: Value, amount: int) -> "Check":
        if amount:
            self.target += amount
            self.terms.append((label, amount))
        return self

    @property
    def edge(self) -> Edge:
        if bool(self.helps) == bool(self.hinders):
            return Edge.NORMAL
        return Edge.ADVANTAGE if self.helps else Edge.DISADVANTAGE

    @property
    def needed(self) -> int:
        return min(self.useful, needed(self.target, self.state.switches.ones_and_sixes))

    @property
    def chance(self) -> Fraction:
        return odds(self.needed, self.edge)

    @property
    def sum(self) -> Msg:
        terms = [Msg("hackd6.test.stat", stat=self.stat.label, value=self.character.stats[self.stat])]
        for label, amount in self.terms:
            terms.append(
                Msg("hackd6.test.plus" if amount > 0 else "hackd6.test.minus", what=label, value=abs(amount))
            )
        return Msg("hackd6.test.sum", terms=terms)

    @property
    def forecast(self) -> Msg:
        """For the hint of a step or an option."""
        return Msg("hackd6.test.forecast", sum=self.sum, chance=self.chance)

    def offer_boosts(self, selections: Selections, suggested: str = NO_BOOST, dose: bool = False) -> str:
        """Lets the player spend a lead, an artefact or a dose of poison, and applies the one selected."""
        state = self.state
        artefacts = {
            item.id: item
            for item in self.character.items
            if item.understood
            and item.ware is Ware.ARTEFACT
            and content.ARTEFACTS[item.kind].stat is self.stat
        }
        options = [Option(key, item.name, item.summary) for key, item in artefacts.items()]
        leads = {key: content.lead_named(lead) for key, lead in _leads(state).items()}
        options += [
            Option(
                key,
                Msg("hackd6.test.named_lead", title=lead.name),
                lead.description or Msg("hackd6.purse.lead_use"),
            )
            for key, lead in leads.items()
        ]
        if dose:
            poison = content.ABILITIES["toxicity"]
            options.append(Option(DOSE, poison.name, poison.description))
        if not options:
            return NO_BOOST
        options.insert(0, Option(NO_BOOST, Msg("hackd6.test.no_boost")))
        ids = [option.id for option in options]
        if suggested == Ware.ARTEFACT:
            suggested = next(iter(artefacts), NO_BOOST)
        boost = selections.among("boost", ids, suggested if suggested in ids else NO_BOOST)
        self.selectors.append(Selector("boost", Msg("hackd6.test.boost"), options, boost))
        if boost in leads:
            self.helps.append(leads[boost].name)
        elif boost in artefacts:
            self.add(artefacts[boost].name, artefacts[boost].bonus)
        return boost

    def roll(self, key: str, what: Msg, lesson: str) -> Roll:
        highest = self.needed
        lines: list[Value] = [self.sum, *self.notes]
        if self.helps and self.hinders:
            lines.append(Msg("hackd6.test.cancelled", causes=self.helps + self.hinders))
        elif self.helps:
            lines.append(Msg("hackd6.test.advantage", causes=self.helps))
        elif self.hinders:
            lines.append(Msg("hackd6.test.disadvantage", causes=self.hinders))
        if highest != self.target and highest < self.useful and self.state.switches.ones_and_sixes:
            lines.append(Msg("hackd6.test.one" if highest > self.target else "hackd6.test.six"))
        goal = "impossible" if not highest else "exactly" if highest == 1 else "at_most"
        return Roll(
            key=key,
            title=Msg(f"hackd6.test.title.{goal}", what=what, value=highest),
            lines=lines,
            hint=None if lesson in self.state.taught else Msg(f"hackd6.lesson.{lesson}"),
            actor=self.character.id,
            succeeds=range(1, highest + 1),
            lower_is_better=True,
            edge=self.edge,
            selectors=self.selectors,
        )


@dataclass(slots=True)
class Attempt:
    check: Check
    rolled: Rolled
    boost: str

    @property
    def success(self) -> bool:
        return self.rolled.success

    def tell(self, play: Table, message: Msg, tone: Tone | None = None) -> None:
        """Log what came of it, with the dice and the sum."""
        tone = tone or (Tone.GOOD if self.success else Tone.BAD)
        sum_shown = self.rolled.roll.lines[0]
        play.log(message, tone, sum_shown if isinstance(sum_shown, Msg) else None, self.rolled.dice)


def attempt(
    play: Table, key: str, build: Callable[[Selections], tuple[Check, Msg]], lesson: str = "test"
) -> Attempt:
    """Roll a test, and use up what went into it. `build` gives the test, and what is being tried."""
    built: list[Check] = []

    def roll(selections: Selections) -> Roll:
        check, what = build(selections)
        built.append(check)
        return check.roll(key, what, lesson)

    rolled = play.roll(roll)
    state, check = play.state, built[-1]
    state.upper_hand = False
    if lesson not in state.taught:
        state.taught.append(lesson)
    if Tag.SURPRISE in check.tags and (ruse := once_key(check.character, "subterfuge")) not in state.spent:
        state.spent.append(ruse)
    boost = next((selector.selected for selector in check.selectors if selector.key == "boost"), NO_BOOST)
    if boost != NO_BOOST:
        _use_up(play, check, boost)
    return Attempt(check, rolled, boost)


def plain_attempt(
    play: Table, key: str, what: Msg, make: Callable[[], Check], matters: bool = False
) -> Attempt:
    """A test with nothing to select but a boost. Where it `matters`, a lead is suggested."""

    def build(selections: Selections) -> tuple[Check, Msg]:
        check = make()
        check.offer_boosts(selections, LEAD if matters and not check.helps and check.needed < 5 else NO_BOOST)
        return check, what

    return attempt(play, key, build)


def _use_up(play: Table, check: Check, boost: str) -> None:
    state, character = play.state, check.character
    if held := _leads(state).get(boost):
        state.leads.remove(held)
        lead = content.lead_named(held)
        play.log(Msg("hackd6.test.lead_used", name=character.noun, lead=lead.name))
    elif boost == DOSE:
        return  # only a hit uses it
    else:
        artefact = character.item(boost)
        character.items.remove(artefact)
        if state.fight:
            state.fight.stance(character).raised[check.stat] = artefact.bonus
        play.log(Msg("hackd6.test.uses_up", name=character.noun, item=artefact.noun))


def best_check(state: State, character: Character, stats: Iterable[Stat], tags: Iterable[Tag]) -> Check:
    """The test with whichever of the stats is highest."""
    return Check(state, character, max(stats, key=character.stats.__getitem__), tags)


def follow_up(play: Table, key: str, title: Msg, actor: Character | None = None) -> Rolled:
    """A d6 that the app rolls, unless the party rolls these itself."""
    by_app = not play.state.switches.roll_follow_ups
    return play.roll(Roll(key=key, title=title, by_app=by_app, actor=actor.id if actor else None))


def d6(play: Table, key: str, title: Msg, actor: Character) -> Rolled:
    """A d6 that a player rolls."""
    return play.roll(Roll(key=key, title=title, actor=actor.id))
