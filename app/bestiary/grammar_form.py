"""How the name of a user's creature inflects. All of it is optional."""

from collections.abc import Collection
from typing import Any, cast

from PySide6.QtWidgets import QLineEdit, QWidget

from app.widgets.controls import Check, Field, Label, Picker
from app.widgets.layout import column, form, row
from core.base.grammar import FORMS, Grammar
from core.base.message import Msg
from core.engine.state import clean_name

_GENDERS = [
    (None, Msg("bestiary.grammar.unknown")),
    ("f", Msg("bestiary.grammar.f")),
    ("m", Msg("bestiary.grammar.m")),
]
_FIELDS = {
    ("en", "plural"): (Msg("bestiary.grammar.plural_en"), "wolves"),
    ("it", "plural"): (Msg("bestiary.grammar.plural_it"), "lupi"),
    ("fi", "gen"): (Msg("bestiary.grammar.gen"), "suden"),
    ("fi", "par"): (Msg("bestiary.grammar.par"), "sutta"),
    ("fi", "ill"): (Msg("bestiary.grammar.ill"), "suteen"),
}


class GrammarForm(QWidget):
    """Its first forms spell out `names`. Under another name they would name another creature."""

    def __init__(self, name: QLineEdit, grammar: Grammar, names: Collection[str]) -> None:
        super().__init__()
        self._before = cast(dict[str, Any], grammar)
        self._names, self._renamed = names, False
        self.common = Check(Msg("bestiary.grammar.common"))
        self.common.setChecked(bool(grammar.keys() & FORMS.keys()) and not grammar.get("proper"))
        self.gender = Picker(Msg("bestiary.grammar.gender"), _GENDERS)
        self.gender.select(grammar.get("it", {}).get("gender") or grammar.get("gender"))
        self.fields = {
            place: Field(label, self._declared(place), Msg("bestiary.grammar.example", word=example))
            for place, (label, example) in _FIELDS.items()
        }
        self._untouched = self._typed()
        rows = [(_FIELDS[place][0], field) for place, field in self.fields.items()]
        self.setLayout(
            column(
                Label(Msg("bestiary.grammar.help"), "small"),
                self.common,
                row(
                    (form((Msg("bestiary.grammar.gender"), self.gender), *rows[:2]), 1),
                    (form(*rows[2:]), 1),
                    spacing=16,
                ),
            )
        )
        for place, field in self.fields.items():
            if place[1] == "plural":
                field.textEdited.connect(lambda: self.common.setChecked(True))
        name.textChanged.connect(self._follow_name)

    def grammar(self) -> Grammar:
        if self._typed() == self._untouched and not self._renamed:
            return cast(Grammar, self._before)
        common, gender = self.common.isChecked(), self.gender.key
        forms = {language: self._forms(language) for language in FORMS}
        if common and gender:
            forms["it"]["gender"] = gender
        grammar: dict[str, Any] = {language: given for language, given in forms.items() if given or common}
        if grammar and not common:
            grammar["proper"] = True
        if gender and (not common or "gender" in self._before):
            grammar["gender"] = gender
        return cast(Grammar, grammar)

    def _forms(self, language: str) -> dict[str, Any]:
        """What has no field here stays, as long as the name does."""
        forms = {} if self._renamed else dict(self._before.get(language, {}))
        forms.pop("gender", None)
        for (of, key), field in self.fields.items():
            if of == language:
                forms.pop(key, None)
                if field.text().strip():
                    forms[key] = clean_name(field.text())
        return forms

    def _follow_name(self, name: str) -> None:
        self._renamed = name.strip() not in self._names
        for place, field in self.fields.items():
            if not field.isModified():
                field.setText("" if self._renamed else self._declared(place))

    def _declared(self, place: tuple[str, str]) -> str:
        return str(self._before.get(place[0], {}).get(place[1], ""))

    def _typed(self) -> list[object]:
        return [self.common.isChecked(), self.gender.key, *(field.text() for field in self.fields.values())]
