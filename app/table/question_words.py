"""A question in words: who does what, the sum behind it, and the chance."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from app.widgets.controls import Prose
from app.widgets.layout import column
from app.widgets.painting import text_size
from app.wording import say
from core.base.message import Msg, Value
from core.engine.prompts import Prompt
from core.engine.roll import Roll

_DISPLAY, _LARGE = (27, 700), 16  # the fonts of those roles in the style sheet


def facts_of(prompt: Prompt) -> list[str]:
    facts: list[Value] = list(prompt.lines)
    if isinstance(prompt, Roll) and (chance := prompt.chance) is not None:
        facts.append(Msg("shell.chance", chance=chance) if chance else Msg("shell.impossible"))
    return list(filter(None, map(say, facts)))


class QuestionWords(QWidget):
    """The title is as large as fits on one line, and short facts share a line."""

    def __init__(self, hinted: bool = True) -> None:
        super().__init__()
        self._hinted = hinted
        self._prompt: Prompt | None = None
        self.title, self.lines, self.hint = (
            Prose(role, centred=True) for role in ("display", "large", "story")
        )
        self.setLayout(column(self.title, self.lines, self.hint, spacing=7))

    def set(self, prompt: Prompt | None) -> None:
        self._prompt = prompt
        title, room = say(prompt.title) if prompt else "", self.width() - 4
        self.title.set_role("display" if text_size(title, *_DISPLAY).width() <= room else "title")
        lines: list[str] = []
        for fact in facts_of(prompt) if prompt else ():
            if lines and text_size(joined := f"{lines[-1]}  ·  {fact}", _LARGE).width() <= room:
                lines[-1] = joined
            else:
                lines.append(fact)
        self.title.set_or_hide(title)
        self.lines.set_or_hide("\n".join(lines))
        self.hint.set_or_hide(prompt.hint if prompt and self._hinted else None)
        self.setVisible(prompt is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._prompt and event.size().width() != event.oldSize().width():
            self.set(self._prompt)
