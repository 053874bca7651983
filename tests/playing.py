"""Ways to play any game without a window."""

from dataclasses import fields, is_dataclass
from random import Random

from app.wording import Wording
from core.base.message import LANGUAGES, Msg, Passage, Text
from core.dice.die import Edge
from core.engine.actions import Call
from core.engine.answers import Chosen, Default, Numbers, Overrule, Select, SetEdge, Typed
from core.engine.documents import split
from core.engine.position import locate
from core.engine.prompts import Amount, Choice
from core.engine.roll import Roll
from core.engine.shelf import EmptyShelf
from core.engine.transition import Transition
from core.games import load_game


class Table:
    """A party in memory, played through the real engine. It has the input methods of `Party`."""

    def __init__(self, game_id, state=None, seed=1, shelf=None):
        self.game = load_game(game_id)
        self.dice = Random(seed)
        self.shelf = shelf or EmptyShelf()
        self.events = []
        self.news = []
        self.position = locate(self.game, split(state or self.game.new_state()))
        if state is None:
            self.do(Call("ready_made"))

    @property
    def state(self):
        return self.position.state

    @property
    def prompt(self):
        return self.position.prompt

    def do(self, call):
        self._apply(lambda transition: transition.start(call))

    def take(self, step):
        assert step.blocked is None
        self.do(step.call)

    def answer(self, answer):
        self._apply(lambda transition: transition.answer(answer))

    def roll(self, *numbers):
        self.answer(Numbers(numbers))

    def choose(self, *ids):
        self.answer(Chosen(ids))

    def proceed(self):
        self.answer(Default()) if self.prompt else self.take(self.position.steps[0])

    def _apply(self, enter):
        transition = Transition(self.position, self.dice, self.shelf)
        enter(transition)
        self.position = locate(self.game, transition.documents)
        assert not self.position.dropped, "the action does not replay on its own answers"
        self.news = transition.news
        self.events += transition.news


def any_answer(prompt, rng):
    if isinstance(prompt, Roll):
        answers = [Numbers(tuple(rng.randint(1, sides) for sides in prompt.all_dice))] * 4
        for selector in prompt.selectors:
            answers.append(
                Select(selector.key, rng.choice([o.id for o in selector.options if not o.blocked]))
            )
        if prompt.succeeds is not None:
            answers.append(Overrule(rng.random() < 0.5))
        if prompt.lower_is_better is not None:
            answers.append(SetEdge(rng.choice(list(Edge))))
        if prompt.by_total:
            answers.append(Numbers(tuple(rng.choice(prompt.totals) for _ in range(prompt.sets))))
        return rng.choice(answers)
    if isinstance(prompt, Choice):
        ids = [option.id for option in prompt.options if not option.blocked]
        return Chosen(tuple(rng.sample(ids, rng.randint(0, len(ids)) if prompt.several else 1)))
    if isinstance(prompt, Amount):
        return Numbers((rng.randint(prompt.minimum, min(prompt.maximum, prompt.default + 10)),))
    return Typed('<b>Väinö & "Niccolò"</b>')


def wander(party, rng, curiosity=0.35):
    """One input: mostly the highlighted one, at times anything else on offer."""
    position = party.position
    if rng.random() > curiosity:
        party.proceed()
    elif position.prompt and (position.busy or rng.random() < 0.5):
        party.answer(any_answer(position.prompt, rng))
    else:
        party.take(rng.choice([step for step in position.steps if not step.blocked]))


def menus(position):
    """The steps of the party's menu, and of every card's."""
    figures = [*position.overview.party, *position.overview.scene]
    return [step for key in (None, *(figure.id for figure in figures)) for step in position.corrections(key)]


def corrections_on_offer(position, rng):
    overview = position.overview
    figures = [*overview.party, *overview.scene]
    calls = [step.call for step in menus(position) if not step.blocked]
    for gauge in (*overview.purse, *(gauge for figure in figures for gauge in figure.gauges)):
        if gauge.correct:
            low, high = gauge.limits or (0, gauge.maximum or gauge.value + 5)
            calls.append(gauge.correct.having(value=rng.choice([low, rng.randint(low, max(low, high))])))
    for character in position.state.characters.values():
        calls.append(
            Call("set_status", character=character.id, status=rng.choice(["resting", "playing", "dead"]))
        )
    if position.state.characters:
        calls.append(Call("remove_character", character=rng.choice(list(position.state.characters))))
    return calls


def sayings(thing):
    """Every message and text inside a prompt, a step, an overview or an event."""
    if isinstance(thing, Msg | Text | Passage):
        yield thing
    elif is_dataclass(thing):
        for field in fields(thing):
            yield from sayings(getattr(thing, field.name))
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from sayings(item)


def read_in_every_language(thing):
    """A missing wording fails the test through the `everything_has_its_wording` fixture."""
    return [Wording(language).say(saying) for saying in sayings(thing) for language in LANGUAGES]
