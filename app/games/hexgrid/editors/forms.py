"""The feat editor and the item editor, each beside a card that shows the result."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from app.games.hexgrid.board.scenery import emblem, icon_of
from app.games.hexgrid.character.lines import Lines, source_lines
from app.games.hexgrid.character.miniature import Miniature
from app.games.hexgrid.editors.effect_fields import PassiveField, PowerField
from app.games.hexgrid.editors.fields import Editing, Part, Parts, TextField, needs_field
from app.widgets.controls import Check, Label, Number, Picker
from app.widgets.icons import icon
from app.widgets.layout import STRETCH, column, panel, row, scrolling
from app.widgets.theme import px
from core.base.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from core.base.message import Msg, Refusal, Value
from core.games.hexgrid.character.effects import Bonus, Passive, Power
from core.games.hexgrid.character.formula import Count, Formula
from core.games.hexgrid.character.hexes import centred, outline, shapes_of
from core.games.hexgrid.character.stats import MAX_TOTAL, Stat
from core.games.hexgrid.content import (
    FEATS,
    HANDS,
    ITEMS,
    MAX_SIZE,
    Feat,
    Item,
    ItemKind,
    Source,
)

S = TypeVar("S", bound=Source)


class SourceForm(QWidget, Generic[S]):
    def __init__(self, source: S, counts: Sequence[Count]) -> None:
        super().__init__()
        self._source = source
        self._editing = editing = Editing(counts, self._preview)
        self.name = TextField(editing, Msg("hexgrid.editor.name"), source.name, MAX_NAME_LENGTH)
        self.description = TextField(
            editing, Msg("hexgrid.editor.description"), source.description, MAX_TEXT_LENGTH
        )
        others: list[Source] = [source, *FEATS.values(), *ITEMS.values()]
        icons = list(dict.fromkeys(map(icon_of, others)))
        self.icon = editing.picker(Msg("hexgrid.editor.icon"), [(name, "") for name in icons], icons[0])
        for index, name in enumerate(icons):
            self.icon.setItemIcon(index, icon(name))
        self.needs = needs_field(editing, source.needs, Msg("hexgrid.editor.add_need"))
        self.powers = Parts(
            editing,
            Msg("hexgrid.editor.add_power"),
            lambda power: PowerField(editing, power),
            source.powers,
            Power(amount=Formula(4)),
        )
        self.passives = Parts(
            editing,
            Msg("hexgrid.editor.add_passive"),
            lambda passive: PassiveField(editing, passive),
            source.passives,
            Passive(bonus=Bonus.MAX_HP),
        )
        self.card = Lines()
        self._beside = column(self.card, STRETCH)

    def _lay_out(self, *own: QWidget | QLayout) -> None:
        fields = column(
            row(self.icon, (self.name, 1)),
            self.description,
            *own,
            Label(Msg("hexgrid.editor.needs"), "section"),
            self.needs.with_button(),
            Label(Msg("hexgrid.editor.effects"), "section"),
            self.powers,
            self.passives,
            row(self.powers.add, self.passives.add, STRETCH),
            STRETCH,
        )
        beside = panel(scrolling(self._beside))
        beside.setFixedWidth(min(px(280), 340))
        self.setLayout(row((scrolling(fields), 1), beside, spacing=12))
        self._preview()

    def _own_fields(self) -> dict[str, Any]:
        raise NotImplementedError

    def draft(self) -> S:
        common = {
            "id": self._source.id,
            "origin": self._source.origin,
            "name": self.name.value(),
            "description": self.description.value(),
            "icon": self.icon.key,
            "needs": self.needs.value(),
            "powers": self.powers.value(),
            "passives": self.passives.value(),
        }
        return type(self._source).checked(common | self._own_fields())

    def finished(self) -> S:
        for number in self.findChildren(Number):
            number.interpretText()
        draft = self.draft()
        if not draft.name:
            raise Refusal(Msg("engine.empty_name"))
        return draft

    def _preview(self) -> None:
        self.card.set(source_lines(self.draft()))


class FeatForm(SourceForm[Feat]):
    def __init__(self, feat: Feat) -> None:
        super().__init__(feat, list(Count))
        size = Msg("hexgrid.editor.size")
        sizes = [(n, Msg("hexgrid.fact.size", n=n)) for n in range(1, MAX_SIZE + 1)]
        self.hexes = self._editing.picker(size, sizes, feat.size)
        self.shape = Picker(Msg("hexgrid.grid.reshape"), self._shapes(), lambda _: self._preview())
        self.shape.select(outline(feat.shape) if feat.shape else None)
        self.spell = Check(Msg("hexgrid.feat_kind.spell"), lambda _: self._preview())
        self.once = Check(Msg("hexgrid.editor.once"), lambda _: self._preview())
        self.spell.setChecked(feat.spell)
        self.once.setChecked(feat.once)
        self.picture = Miniature(size, 190)
        self.picture.setEnabled(False)
        self._beside.insertWidget(0, self.picture)
        self._lay_out(row(self.hexes, self.shape, self.spell, self.once, STRETCH))

    def _shapes(self) -> list[tuple[object, Value]]:
        shapes = shapes_of(self.hexes.key)
        named = [
            (shape, Msg("hexgrid.editor.shape", n=n)) for n, shape in enumerate(shapes, 1) if len(shapes) > 1
        ]
        return [(None, Msg("hexgrid.editor.any_shape")), *named]

    def _own_fields(self) -> dict[str, Any]:
        return {
            "size": self.hexes.key,
            "shape": self.shape.key,
            "spell": self.spell.isChecked(),
            "once": self.once.isChecked(),
        }

    def _preview(self) -> None:
        self.shape.offer(self._shapes())
        self.shape.setEnabled(self.shape.count() > 1)
        feat = self.draft()
        self.picture.set(
            1 if feat.size < MAX_SIZE else 2, [emblem(feat, centred(feat.shapes[0]), planned=False)]
        )
        super()._preview()


class AdditionField(Part[tuple[Stat, int]]):
    def __init__(self, editing: Editing, addition: tuple[Stat, int]) -> None:
        super().__init__()
        self.stat = editing.picker(
            Msg("hexgrid.editor.measure"), [(stat, stat.label) for stat in Stat], addition[0]
        )
        self.points = editing.number(Msg("hexgrid.power.amount"), 1, MAX_TOTAL, addition[1])
        self.setLayout(row((self.stat, 1), Label("+", "muted", wrap=False), self.points))

    def value(self) -> tuple[Stat, int]:
        return self.stat.key, self.points.value()


class ItemForm(SourceForm[Item]):
    def __init__(self, item: Item) -> None:
        super().__init__(item, [Count.TOTAL])
        editing = self._editing
        kinds = [(kind, Msg(f"hexgrid.item_kind.{kind}")) for kind in ItemKind]
        self.kind = editing.picker(Msg("hexgrid.editor.kind"), kinds, item.kind)
        hands = [(n, Msg("hexgrid.fact.hands", n=n)) for n in range(HANDS + 1)]
        self.hands = editing.picker(Msg("hexgrid.editor.hands"), hands, item.hands)
        self.adds = Parts(
            editing,
            Msg("hexgrid.editor.add_stat"),
            lambda one: AdditionField(editing, one),
            list(item.adds.items()),
            (Stat.MIGHT, 1),
        )
        self._lay_out(row(self.kind, self.hands, STRETCH), self.adds.with_button())

    @property
    def _lasts(self) -> bool:
        """What is used up is never worn, so it gives no lasting bonus."""
        return self.kind.key is not ItemKind.CONSUMABLE

    def _own_fields(self) -> dict[str, Any]:
        adds = self.adds.value()
        totals = {stat: min(MAX_TOTAL, sum(n for same, n in adds if same is stat)) for stat, _ in adds}
        fields = {"kind": self.kind.key, "hands": self.hands.key}
        return fields | {"adds": totals} if self._lasts else fields | {"passives": []}

    def _preview(self) -> None:
        for lasting in (self.adds, self.passives, self.passives.add):
            lasting.setVisible(self._lasts)
        super()._preview()
