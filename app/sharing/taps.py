"""All that a phone can send: a place or an answer, with the moment that it answers."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from core.engine import answers


class _Tap(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
    party: str
    revision: int


class Sit(_Tap):
    kind: Literal["sit"]
    character: str | None  # None gives the seat up


class Pick(_Tap):
    kind: Literal["step", "vote", "cell"]
    place: int


class _Default(_Tap):
    kind: Literal["default"]

    def answer(self) -> answers.Answer:
        return answers.Default()


class _Numbers(_Tap):
    kind: Literal["numbers"]
    values: tuple[Annotated[int, Field(ge=-(10**9), le=10**9)], ...] = Field(max_length=500)

    def answer(self) -> answers.Answer:
        return answers.Numbers(self.values)


class _Chosen(_Tap):
    kind: Literal["chosen"]
    ids: tuple[str, ...] = Field(max_length=200)

    def answer(self) -> answers.Answer:
        return answers.Chosen(self.ids)


class _Typed(_Tap):
    kind: Literal["typed"]
    text: str

    def answer(self) -> answers.Answer:
        return answers.Typed(self.text)


class _Select(_Tap):
    kind: Literal["select"]
    selector: str
    option: str

    def answer(self) -> answers.Answer:
        return answers.Select(self.selector, self.option)


Tap = Sit | Pick | _Default | _Numbers | _Chosen | _Typed | _Select
TAP: TypeAdapter[Tap] = TypeAdapter(Annotated[Tap, Field(discriminator="kind")])
