"""The fields of one item on a sheet, in a dialog."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from app.widgets.controls import Check, Field, Label, Number, Picker
from app.widgets.dialogs import Dialog, accepted
from app.widgets.layout import STRETCH, boxed, column, form, scrolling
from app.wording import language, tr
from core.base.message import Msg, Refusal, Text, Value
from core.dice.damage import Damage
from core.engine.prompts import clean_text
from core.engine.state import clean_name
from core.games.hero.content import Item


class ItemForm(QWidget):
    """Each method adds a row for the item's field of that name."""

    def __init__(self, item: Item) -> None:
        super().__init__()
        self._item = item
        self._rows = form()
        self.setLayout(column(self._rows, STRETCH))
        self.controls: dict[str, QWidget] = {}
        self._readers: dict[str, Callable[[], Any]] = {}
        self._conditions: list[tuple[Sequence[str], str, Callable[[Any], bool]]] = []
        self.text("name", Msg("hero.field.name"), clean_name)

    def add(self, field: str, label: "Value | None", control: QWidget, read: Callable[[], Any]) -> None:
        self.controls[field], self._readers[field] = control, read
        if label is None:
            self._rows.addRow(control)
        else:
            self._rows.addRow(Label(label, "muted", wrap=False), control)

    def text(self, field: str, label: Value, clean: Callable[[str], str] = clean_text) -> None:
        before: Text = getattr(self._item, field)
        control = Field(label, before.get(language()), "")
        control.setCursorPosition(0)

        def read() -> Any:
            # A text that was left alone keeps its other languages.
            typed = clean(control.text())
            return before.raw if typed == before.get(language()) else typed

        self.add(field, label, control, read)

    def dice(self, field: str, label: Value, hint: Msg) -> None:
        control = Field(label, getattr(self._item, field), "")

        def read() -> str:
            try:
                Damage.parse(control.text())
            except ValueError as error:
                if control.isVisibleTo(self):
                    raise Refusal(Msg("hero.bad_dice", written=control.text()[:40])) from error
                return str(getattr(self._item, field))
            return control.text()

        self.add(field, label, control, read)
        self.controls[f"{field}_hint"] = Label(hint, "small", wrap=False)
        self._rows.addRow(self.controls[f"{field}_hint"])

    def number(self, field: str, label: Value, low: int, high: int) -> None:
        control = Number(label, low, high, getattr(self._item, field))
        self.add(field, label, control, lambda: typed_value(control))

    def number_or_usual(self, field: str, label: Value, high: int) -> None:
        """One step below 0 leaves the value to the rules."""
        value = getattr(self._item, field)
        control = Number(label, -1, high, -1 if value is None else value)
        control.setSpecialValueText(tr("hero.field.usual"))
        self.add(field, label, control, lambda: None if typed_value(control) < 0 else control.value())

    def numbers(self, field: str, names: Sequence[tuple[str, Value]], high: int) -> None:
        """A mapping, of which the zeros are left out."""
        given = getattr(self._item, field)
        controls = {key: Number(name, 0, high, given.get(key, 0)) for key, name in names}
        rows = boxed(form(*((name, controls[key]) for key, name in names)))
        self.add(
            field, None, rows, lambda: {key: n for key, one in controls.items() if (n := typed_value(one))}
        )

    def check(self, field: str, label: Value) -> None:
        control = Check(label, lambda _: self.show_what_applies())
        control.setChecked(getattr(self._item, field))
        self.add(field, None, control, control.isChecked)

    def pick(self, field: str, label: Value, options: Sequence[tuple[Any, Value]]) -> None:
        control = Picker(label, options)
        control.select(getattr(self._item, field))
        control.currentIndexChanged.connect(self.show_what_applies)
        self.add(field, label, control, lambda: control.key)

    def only_if(self, fields: str, other: str, holds: Callable[[Any], bool]) -> None:
        """Show these fields, separated by spaces, only while another's value passes."""
        self._conditions.append((fields.split(), other, holds))

    def show_what_applies(self) -> None:
        hidden = {
            field
            for fields, other, holds in self._conditions
            if not holds(self._readers[other]())
            for field in fields
        }
        for field in {field for fields, _, _ in self._conditions for field in fields}:
            self._rows.setRowVisible(self.controls[field], field not in hidden)

    def item(self) -> Item:
        typed = {field: read() for field, read in self._readers.items()}
        if typed["name"] != self._item.name.raw:
            typed["grammar"] = {}
        return type(self._item).checked(self._item.as_json() | typed)


def typed_value(number: Number) -> int:
    """With digits that were typed and not yet confirmed."""
    number.interpretText()
    return number.value()


async def ask_item(parent: QWidget, title: Msg, item_form: ItemForm) -> Item | None:
    item_form.show_what_applies()
    size = (
        560,
        130
        + 38 * len(item_form.controls)
        + 220 * bool({"manoeuvres", "attacks", "covers"} & set(item_form.controls)),
    )
    dialog = Dialog(
        parent,
        title,
        Label(title, "heading"),
        (scrolling(item_form), 1),
        accept=Msg("shell.ok"),
        check=item_form.item,
        size=size,
    )
    item_form.controls["name"].setFocus()
    return item_form.item() if await accepted(dialog) else None
