"""Typed totals and picked feats, for a grid on paper and for an opponent."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from app.frame.context import Context
from app.games.hexgrid.character.entry import Entry
from app.games.hexgrid.character.menus import offer_feats
from app.widgets.controls import Button, Label, Number
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, Pool, column, row
from app.widgets.live import named
from core.base.message import Msg
from core.games.hexgrid.character.formula import Count, Measure
from core.games.hexgrid.character.model import Paper
from core.games.hexgrid.character.profile import Profile
from core.games.hexgrid.character.resolve import paper_reading
from core.games.hexgrid.character.stats import MAX_TOTAL, Stat
from core.games.hexgrid.content import Source, feat_of, reference
from core.games.hexgrid.switches import Switches


class MeasureField(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.on_change: Callable[[int], object] = lambda _: None
        self.label = Label(role="small", wrap=False)
        self.number = Number("", 0, 99, on_change=lambda value: self.on_change(value))
        self.setLayout(row(self.label, self.number, spacing=4))


class PickedEntry(Entry):
    def __init__(self) -> None:
        super().__init__()
        flow = Flow(spacing=8)
        self.fields = Pool(flow.add, MeasureField)
        self.body.addWidget(flow)


class PaperForm(QWidget):
    """It changes nothing itself: `on_change` gets the JSON of the whole as it would be."""

    def __init__(self, context: Context, on_change: Callable[[dict[str, Any]], object]) -> None:
        super().__init__()
        self._on_change = on_change
        self._paper = Paper()
        self.totals = {
            stat: Number(stat.label, 0, MAX_TOTAL, on_change=partial(self._set_total, stat)) for stat in Stat
        }
        grid = QGridLayout()
        for index, (stat, number) in enumerate(self.totals.items()):
            grid.addLayout(
                column(Label(Msg(f"hexgrid.creature.{stat}"), "small"), number, spacing=1), *divmod(index, 5)
            )
        entries = column(spacing=4)
        self.entries = Pool(entries.addWidget, PickedEntry)
        self.add: Button = Button(
            Msg("hexgrid.sheet.add_feat"), lambda: offer_feats(context, self.add, self._add), "plus", "chip"
        )
        totals = Label(Msg("hexgrid.paper.totals"), "section")
        feats = row(Label(Msg("hexgrid.creature.feats"), "section", wrap=False), STRETCH, self.add)
        self.setLayout(column(totals, grid, feats, entries, spacing=6))

    def set(self, paper: Paper, profile: Profile, switches: Switches) -> None:
        self._paper = paper
        for stat, total in paper.by_stat().items():
            self.totals[stat].set(total)
        for index, (entry, picked) in enumerate(
            zip(self.entries.take(len(paper.feats)), paper.feats, strict=True)
        ):
            feat, read = feat_of(picked.feat), paper_reading(picked, profile.totals)
            entry.describe(feat, switches, profile.inactive.get(f"p{index}"))
            entry.on_remove = partial(self._remove, index)
            measures = [measure for measure in feat.measures if measure.count is not Count.TOTAL]
            for field, measure in zip(entry.fields.take(len(measures)), measures, strict=True):
                field.label.set(measure.label)
                named(field.number, measure.label).set(read(measure))
                field.on_change = partial(self._set_measure, index, measure)

    def _set_total(self, stat: Stat, value: int) -> None:
        self._on_change(self._paper.as_json() | {stat.value: value})

    def _set_measure(self, index: int, measure: Measure, value: int) -> None:
        paper = self._paper.as_json()
        paper["feats"][index]["measures"][str(measure)] = value
        self._on_change(paper)

    def _add(self, feat: Source) -> None:
        paper = self._paper.as_json()
        paper["feats"].append({"feat": reference(feat)})
        self._on_change(paper)

    def _remove(self, index: int) -> None:
        paper = self._paper.as_json()
        del paper["feats"][index]
        self._on_change(paper)
