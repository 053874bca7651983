"""What a typed name needs for sentences to agree with it. Both parts are optional."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from app import wording
from app.widgets.controls import Field, Picker
from app.widgets.layout import row
from app.widgets.live import follow, tipped
from app.wording.nouns import inflect
from core.base.grammar import Gender
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg, Value

_GENDERS: list[tuple[Gender | None, Value]] = [
    (None, Msg("shell.gender.none")),
    ("f", Msg("shell.gender.f")),
    ("m", Msg("shell.gender.m")),
]


class NameGrammar(QWidget):
    """A gender, and in Finnish the genitive of the name in `name`. `changed` hears only the user."""

    changed = Signal()

    def __init__(self, name: QLineEdit) -> None:
        super().__init__()
        self.gender = Picker(Msg("shell.gender"), _GENDERS, lambda _: self.changed.emit())
        tipped(self.gender, Msg("shell.gender_help"))
        self.genitive = tipped(Field(Msg("shell.genitive")), Msg("shell.genitive_help"))
        self.genitive.setMaxLength(MAX_NAME_LENGTH)
        self.genitive.editingFinished.connect(self.changed)
        self.setLayout(row((self.genitive, 1), self.gender))
        follow(self.genitive, "shown", lambda field: field.setHidden(wording.language() != "fi"))
        name.textChanged.connect(self._suggest)
        self._suggest(name.text())

    def arguments(self) -> dict[str, str | None]:
        """As the action `set_grammar` and a character take them."""
        return {"gender": self.gender.key, "genitive": " ".join(self.genitive.text().split())}

    def _suggest(self, name: str) -> None:
        regular = inflect(name.strip(), "gen", "fi") if name.strip() else ""
        hint = Msg("shell.genitive_of", regular=regular) if regular else Msg("shell.genitive")
        follow(self.genitive, "setPlaceholderText", lambda field: field.setPlaceholderText(wording.say(hint)))
