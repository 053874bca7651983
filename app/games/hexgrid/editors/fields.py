"""Requirements and formulas, put together from drop-downs and numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.widgets.controls import Button, Field, Label, Number, Picker
from app.widgets.layout import STRETCH, column, row
from app.wording import say
from core.base.message import Msg, Text, Value
from core.games.hexgrid.character.effects import MAX_PARTS
from core.games.hexgrid.character.formula import MAX_NUMBER, MAX_TERMS, Count, Formula, Measure, Need, Term
from core.games.hexgrid.character.stats import Stat

T = TypeVar("T")


@dataclass(frozen=True)
class Editing:
    """What every field of one editor shares."""

    counts: Sequence[Count]  # an item has only totals
    changed: Callable[[], object]

    def number(self, name: Value, low: int, high: int, value: int) -> Number:
        return Number(name, low, high, value, lambda _: self.changed())

    def picker(self, name: Value, options: Sequence[tuple[object, Value]], selected: object) -> Picker:
        picker = Picker(name, options, lambda _: self.changed())
        picker.select(selected)
        return picker

    def measure(self, selected: Measure | None, optional: bool = False) -> Picker:
        measures = [Measure(count, stat) for count in self.counts for stat in Stat]
        options: list[tuple[object, Value]] = [(measure, measure.label) for measure in measures]
        return self.picker(
            Msg("hexgrid.editor.measure"), [(None, "1"), *options] if optional else options, selected
        )


class Part(QWidget, Generic[T]):
    def value(self) -> T:
        raise NotImplementedError


class TextField(Field):
    """Text in three languages stays so until it is changed."""

    def __init__(self, editing: Editing, name: Msg, text: Text, longest: int) -> None:
        super().__init__(name, say(text))
        self._original, self._shown = text, self.text()
        self.setMaxLength(max(longest, len(self._shown)))
        self.textEdited.connect(lambda: editing.changed())

    def value(self) -> Text:
        return self._original if self.text() == self._shown else Text(" ".join(self.text().split()))


class Parts(Part[list[T]]):
    """A list that grows and shrinks. Its owner places the `add` button."""

    def __init__(
        self,
        editing: Editing,
        adding: Msg,
        make: Callable[[T], Part[T]],
        values: Sequence[T],
        blank: T,
        most: int = MAX_PARTS,
    ) -> None:
        super().__init__()
        self._editing, self._make, self._most = editing, make, most
        self.parts: list[Part[T]] = []
        self.add = Button(adding, lambda: self._add_blank(blank), "plus", "chip")
        self._column = column(spacing=6)
        self.setLayout(self._column)
        for value in values:
            self._append(value)

    def value(self) -> list[T]:
        return [part.value() for part in self.parts]

    def with_button(self) -> QWidget:
        self._column.addLayout(row(self.add, STRETCH))
        return self

    def _add_blank(self, blank: T) -> None:
        self._append(blank)
        self._editing.changed()

    def _append(self, value: T) -> None:
        part, line = self._make(value), QWidget()
        remove = Button(
            Msg("hexgrid.editor.remove"), lambda: self._remove(part, line), "close", "flat", icon_only=True
        )
        layout = row((part, 1), remove, spacing=2)
        layout.setAlignment(remove, Qt.AlignmentFlag.AlignTop)
        line.setLayout(layout)
        self._column.insertWidget(len(self.parts), line)
        self.parts.append(part)
        self.add.setEnabled(len(self.parts) < self._most)

    def _remove(self, part: Part[T], line: QWidget) -> None:
        self.parts.remove(part)
        line.hide()
        line.deleteLater()
        self.add.setEnabled(True)
        self._editing.changed()


class NeedField(Part[Need]):
    def __init__(self, editing: Editing, need: Need) -> None:
        super().__init__()
        at_least = Msg("hexgrid.editor.at_least")
        self.measure, self.least = (
            editing.measure(need.measure),
            editing.number(at_least, 1, MAX_NUMBER, need.least),
        )
        self.setLayout(row((self.measure, 1), Label(at_least, "muted", wrap=False), self.least))

    def value(self) -> Need:
        return Need(self.measure.key, self.least.value())


def needs_field(editing: Editing, needs: Sequence[Need], adding: Msg) -> Parts[Need]:
    blank = Need(Measure(Count.ADJACENT if Count.ADJACENT in editing.counts else Count.TOTAL, Stat.MIGHT))
    return Parts(editing, adding, lambda need: NeedField(editing, need), needs, blank)


class TermField(Part[Term]):
    def __init__(self, editing: Editing, term: Term) -> None:
        super().__init__()
        self.sign = editing.picker(
            Msg("hexgrid.editor.sign"), [(1, "+"), (-1, "−")], 1 if term.times > 0 else -1
        )
        self.sign.setMinimumWidth(50)
        self.times = editing.number(Msg("hexgrid.editor.times"), 1, MAX_NUMBER, abs(term.times))
        self.first = editing.measure(term.factors[0])
        self.second = editing.measure(next(iter(term.factors[1:]), None), optional=True)
        self.divisor = editing.number(Msg("hexgrid.editor.divisor"), 1, 99, term.divisor)
        times, by, over = (Label(sign, "muted", wrap=False) for sign in "××/")
        self.setLayout(
            row(
                self.sign,
                self.times,
                times,
                (self.first, 1),
                by,
                (self.second, 1),
                over,
                self.divisor,
                spacing=4,
            )
        )

    def value(self) -> Term:
        factors = tuple(filter(None, (self.first.key, self.second.key)))
        return Term(factors, self.sign.key * self.times.value(), self.divisor.value())


class FormulaField(Part[Formula]):
    def __init__(self, editing: Editing, name: Msg, formula: Formula) -> None:
        super().__init__()
        self.base = editing.number(name, -MAX_NUMBER, MAX_NUMBER, formula.base)
        blank = Term((Measure(Count.TOTAL, Stat.MIGHT),))
        self.terms = Parts(
            editing,
            Msg("hexgrid.editor.add_term"),
            lambda term: TermField(editing, term),
            formula.terms,
            blank,
            MAX_TERMS,
        )
        self.setLayout(column(row(self.base, self.terms.add, STRETCH), self.terms, spacing=3))

    def value(self) -> Formula:
        return Formula(self.base.value(), tuple(self.terms.value()))
