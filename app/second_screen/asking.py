"""The question and its choices, to be read and not answered."""

from typing import Any

from PySide6.QtWidgets import QFrame

from app.frame.context import Context
from app.table.choice_input import ChoiceInput
from app.table.question_words import QuestionWords
from app.table.roll_options import selections
from app.table.stakes import StakeCards
from app.widgets.controls import Prose
from app.widgets.layout import column
from app.wording import say
from core.base.message import Value
from core.engine.position import Position
from core.engine.prompts import Choice
from core.engine.roll import Roll


class Asking(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "question")
        self.words, self.step = QuestionWords(hinted=False), Prose("title", centred=True)
        self.others = Prose("muted", centred=True)
        self.choice, self.stakes = ChoiceInput(context, controls=False), StakeCards(context, controls=False)
        self.setLayout(
            column(self.words, self.step, self.choice, self.stakes, self.others, spacing=5, margin=9)
        )

    def set(self, position: Position[Any]) -> None:
        prompt = position.prompt
        self.words.set(prompt)
        self.stakes.set(() if prompt else position.steps)
        self.step.set_or_hide(None if prompt or position.steps[0].stakes else position.steps[0].label)
        if isinstance(prompt, Choice):
            self.choice.forget()
            self.choice.set(prompt)
        self.choice.setVisible(isinstance(prompt, Choice))
        self.others.set_or_hide(say(_alternatives(position), "dots"))


def _alternatives(position: Position[Any]) -> list[Value]:
    """What is selected for a roll, or else the abilities in hand."""
    if isinstance(position.prompt, Roll):
        return [*selections(position.prompt)]
    return [*dict.fromkeys(say(step.card.title) for step in position.steps if step.card and not step.blocked)]
