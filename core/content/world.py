"""A world: the people, threads and scenes that a campaign is played from. See docs/world-format.md."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator
from pydantic_core import PydanticKnownError

from core.base.grammar import PLACEHOLDER, Grammar
from core.base.message import Noun, Text
from core.base.model import Model

WORLD = "world"  # its kind in the library
FORMAT = 1
OWN = "own"  # stands for a thread or a hook that the table wrote

Id: TypeAlias = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=60)]
_TERM = r"!?((friend|foe|game|thread):)?[a-z][a-z0-9_]*"
Need: TypeAlias = Annotated[str, Field(pattern=rf"^{_TERM}(\|{_TERM})*$")]
Size: TypeAlias = Literal["small", "medium", "large"]
Difficulty: TypeAlias = Literal["easy", "fair", "hard"]
Beat: TypeAlias = Literal["opening", "road", "encounter", "turn", "climax"]
Slot: TypeAlias = Literal["question", "opening", "road", "sequel", "turn", "climax", "camp", "visit"]
Topic: TypeAlias = Literal[
    "ghosts", "death", "illness", "captivity", "vermin", "children", "animals", "drowning"
]
Shift: TypeAlias = Annotated[int, Field(ge=-4, le=4)]


def _not_blank(text: Text) -> Text:
    if not any(form.strip() for form in text.forms()):
        raise PydanticKnownError("missing")
    return text


Written: TypeAlias = Annotated[Text, AfterValidator(_not_blank)]


class Thing(Model):
    name: Text
    grammar: Grammar = Field(default_factory=Grammar)

    @property
    def noun(self) -> Noun:
        return Noun(self.name, self.grammar)


class Farewell(Model):
    """A line of the epilogue."""

    good: Text
    bad: Text


class Person(Thing):
    id: str
    drawing: str = ""
    picture: str | None = None  # the id of a library picture
    description: Text = Text()
    want: Text = Text()
    tags: list[Id] = Field(default_factory=list)
    reserved: bool = False  # appears only where a scene names them
    epilogue: Farewell | None = None  # by their regard

    @property
    def noun(self) -> Noun:
        return Noun(self.name, {"proper": True, **self.grammar}, of=about_person(self.id))


class Fight(Model):
    foes: list[str] = Field(default_factory=list)  # kinds of creature; the game works out how many
    leader: str = ""
    strength: Difficulty = "fair"
    objective: str = ""
    map: str = ""
    surprised: Literal["party", "foes", "nobody"] = "nobody"
    distance: Literal["close", "near", "far"] = "near"


class Outcome(Model):
    text: Text
    progress: Shift = 0
    clock: Shift = 0
    regard: dict[str, Shift] = Field(default_factory=dict)  # by role, or by a person's id
    give: dict[Id, Size] = Field(default_factory=dict)
    take: dict[Id, Size] = Field(default_factory=dict)
    gone: list[str] = Field(default_factory=list)
    facts: list[Id] = Field(default_factory=list)
    reminder: Text = Text()
    fight: Fight | None = None  # breaks out once the text has been read
    won: bool | None = None  # in a climax, where a success does not win or a failure does not lose
    ending: Id | None = None


class Choice(Model):
    label: Written
    price: Text = Text()  # a known price that the effects do not show
    needs: list[Need] = Field(default_factory=list)
    test: Id | None = None
    complement: Id | None = None  # a second skill that helps, in a game that has such
    difficulty: Difficulty = "fair"
    fight: Fight | None = None
    sure_with: list[Id] = Field(default_factory=list)
    eased_by: list[Id] = Field(default_factory=list)
    hindered_by: list[Id] = Field(default_factory=list)
    success: Outcome
    failure: Outcome | None = None

    @model_validator(mode="after")
    def _can_fail_only_with_dice(self) -> Self:
        if (self.test and self.fight) or bool(self.test or self.fight) != bool(self.failure):
            raise ValueError("a failure goes with one test or one fight")
        return self

    @property
    def outcomes(self) -> list[Outcome]:
        return [self.success, self.failure] if self.failure else [self.success]


class Aside(Model):
    """A further paragraph, read when its needs hold."""

    text: Text
    needs: list[Need] = Field(default_factory=list)
    quotes: Id | None = None  # a camp scene, whose typed answer is {words}


class Scene(Model):
    id: Id
    slot: Slot
    title: Written
    text: Written
    drawing: str = ""
    picture: str | None = None
    thread: Id | None = None  # of an opening, a turn or a climax
    hook: Id | None = None  # a hero with this hook stars in it
    after: list[Id] = Field(default_factory=list)  # it follows from one of these facts, and keeps its cast
    needs: list[Need] = Field(default_factory=list)
    early: bool = False  # drawn ahead of the others that fit
    topics: list[Topic] = Field(default_factory=list)
    roles: dict[Id, Id] = Field(default_factory=dict)  # each is cast with a person who has that tag
    people: list[Id] = Field(default_factory=list)
    aside: list[Aside] = Field(default_factory=list)
    choice: list[Choice] = Field(default_factory=list, max_length=6)
    question: Text = Text()  # of a camp scene

    def texts(self) -> Iterator[Text]:
        yield from (self.title, self.text, self.question, *(aside.text for aside in self.aside))
        for choice in self.choice:
            yield from (choice.label, choice.price)
            yield from (text for outcome in choice.outcomes for text in (outcome.text, outcome.reminder))

    @cached_property
    def names(self) -> frozenset[str]:
        """All the placeholders that it uses."""
        return placeholders(*self.texts())

    @cached_property
    def opens_with(self) -> frozenset[str]:
        """The placeholders that the table sees before it chooses."""
        return placeholders(self.title, self.text, self.question, *(choice.label for choice in self.choice))

    @cached_property
    def opens_with_a_hero(self) -> bool:
        return "hero" in self.opens_with | placeholders(*(aside.text for aside in self.aside))

    @cached_property
    def writes(self) -> set[str]:
        facts = {fact for choice in self.choice for outcome in choice.outcomes for fact in outcome.facts}
        return facts | {self.id} if self.slot == "camp" else facts


class Thread(Model):
    id: str
    name: Text
    goal: Text
    stakes: Text = Text()
    drawing: str = ""
    patron: str
    opponent: str
    place: Thing
    prize: Thing
    site: str = ""  # where it lies, in a game with a chart
    act: int | None = Field(default=None, ge=1, le=9)  # for a chapter of the main thread
    from_evening: int = Field(default=1, ge=1)
    needs: list[Need] = Field(default_factory=list)
    topics: list[Topic] = Field(default_factory=list)
    clock_size: int = Field(default=6, ge=2, le=12)
    victory: Text = Text()  # the reminder that winning it leaves
    harm: Outcome | None = None  # when it is lost


class Hook(Model):
    id: Id
    text: Text
    epilogue: Farewell | None = None  # good once its sequel has been played


class Upgrade(Model):
    """Bought at camp. From then on its id is a fact."""

    id: Id
    name: Text
    description: Text
    drawing: str = ""
    price: int = Field(ge=0, le=100_000)


class Ending(Model):
    id: Id
    title: Written
    text: Written
    drawing: str = ""
    needs: list[Need] = Field(default_factory=list)  # for when the last choice names no ending
    aside: list[Aside] = Field(default_factory=list)


class Entries(Model):
    """What any file of a world may hold."""

    person: list[Person] = Field(default_factory=list)
    thread: list[Thread] = Field(default_factory=list)
    scene: list[Scene] = Field(default_factory=list)
    hook: list[Hook] = Field(default_factory=list)
    upgrade: list[Upgrade] = Field(default_factory=list)
    ending: list[Ending] = Field(default_factory=list)


class World(Entries):
    format: Literal[1]
    id: str
    game: str
    language: str = Field(default="en", pattern=r"^[a-z]{2,3}$")  # of the texts that name none
    name: Written
    description: Text = Text()  # read aloud as the campaign begins
    drawing: str = ""
    evening: list[Beat] = Field(
        default=["opening", "road", "turn", "road", "climax"], min_length=1, max_length=20
    )
    source: str = ""
    licence: str = ""


def about_person(person: str) -> str:
    """As events and cards name them."""
    return f"person:{person}"


def about_thread(thread: str) -> str:
    return f"thread:{thread}"


def placeholders(*texts: Text) -> frozenset[str]:
    return frozenset(name for text in texts for form in text.forms() for name, _ in PLACEHOLDER.findall(form))
