"""The preview: what was found, what is wrong with it, and how to read it. Nothing is stored here."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QTabWidget

from app.frame.context import Context
from app.importing.batch import Batch, Source, read_batch
from app.importing.details import Details
from app.importing.found_list import FoundModel, fit_columns, plain_view
from app.importing.mapper import Mapper
from app.widgets.background import in_background
from app.widgets.controls import Button, Check, Label, Picker
from app.widgets.dialogs import Dialog
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, boxed, column, row
from app.widgets.live import named
from app.widgets.theme import px
from app.wording import say, tr
from core.base.encodings import ENCODINGS
from core.base.message import Msg, Refusal, Value
from core.exchange.importer import as_creatures
from core.exchange.readers.creature_list import NOTE, SKIP
from core.exchange.readers.report import Kind, Options, Results
from core.games import game_ids

_COLUMNS_TAB = 1


class Preview(Dialog):
    def __init__(self, context: Context, sources: list[Source], options: Options, batch: Batch) -> None:
        self._context, self._sources, self._options = context, sources, options
        self._reading: asyncio.Task[Any] | None = None
        self.batch = batch
        self.party_id: str | None = None  # where characters go; None is the bestiary
        self.found = FoundModel(self._count)
        self.list = plain_view(Msg("importing.found"), self.found)
        fit_columns(self.list, wide=0)
        self.details = Details(self.found.redraw)
        self.mapper = Mapper(self._map)
        self.tabs = named(QTabWidget(), Msg("importing.contents"))
        self.tabs.addTab(self.details, tr("importing.contents"))
        self.tabs.addTab(self.mapper, tr("importing.columns"))
        self._remarks_title = Label(role="warning")
        self.remarks = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), Msg("importing.remarks"))
        self._summary = Label(role="muted")
        self._busy = QProgressBar(maximum=0)
        ticks = row(
            Button(Msg("importing.tick_all"), lambda: self.found.tick_all(True), role="chip"),
            Button(Msg("importing.tick_none"), lambda: self.found.tick_all(False), role="chip"),
            STRETCH,
        )
        super().__init__(
            context.window,
            Msg("importing.title"),
            Label(self._heading(), "heading"),
            self._choices(),
            (row((column((self.list, 1), ticks), 2), (self.tabs, 3), spacing=12), 1),
            column(self._remarks_title, self.remarks, spacing=4),
            self._busy,
            accept=Msg("importing.take"),
            check=lambda: self.party_id or as_creatures(self.batch.ticked_characters()),
            size=(1000, 660),
        )
        self.buttons.insertWidget(0, self._summary, 100)
        self.list.selectionModel().currentRowChanged.connect(self._select)
        self.finished.connect(self._stop)
        self._show(batch)
        self.list.setFocus()

    def _heading(self) -> Value:
        first = self._sources[0].content
        if len(self._sources) > 1:
            return Msg("importing.from_files", n=len(self._sources))
        return (
            Msg("importing.from_file", name=first.name)
            if isinstance(first, Path)
            else Msg("importing.from_text")
        )

    def _choices(self) -> Flow:
        kinds = [(kind, Msg(f"importing.kind.{kind}")) for kind in Kind]
        games = [(game, Msg(f"{game}.name")) for game in game_ids()]
        self.kind = Picker(Msg("importing.read_as"), kinds, lambda kind: self._change(kind=kind))
        self.game = Picker(Msg("importing.game"), games, lambda game: self._change(game=game))
        self.game.select(self._options.game)
        self.own_hp = Check(Msg("importing.own_hp"), lambda taken: self._change(own_hp=taken))
        self.party = Picker(Msg("importing.joins"), self._destinations(), self._send_to)
        self.party.select(self._context.open_party and self._context.open_party.id)
        self.party_id = self.party.key
        self.encoding = Picker(
            Msg("importing.encoding"), list(ENCODINGS.items()), lambda name: self._change(encoding=name)
        )
        readings = [(way, Msg(f"importing.results.{way or 'guessed'}")) for way in (None, *Results)]
        self.results = Picker(Msg("importing.results"), readings, lambda way: self._change(results=way))
        self.all_lists = Check(Msg("importing.all_lists"), lambda taken: self._change(all_lists=taken))
        labelled = (
            (Msg("importing.read_as"), self.kind),
            (Msg("importing.game"), self.game),
            (Msg("importing.joins"), self.party),
            (Msg("importing.encoding"), self.encoding),
            (Msg("importing.results"), self.results),
        )
        self._boxes = [boxed(row(Label(name, "muted", wrap=False), picker)) for name, picker in labelled]
        return Flow(*self._boxes, self.own_hp, self.all_lists, spacing=16)

    def _destinations(self) -> list[tuple[str | None, Value]]:
        games = {found.game for found in self.batch.contents.characters}
        parties = [party for party in self._context.store.parties() if {party.game} == games]
        options: list[tuple[str | None, Value]] = [(party.id, party.name) for party in parties]
        # A character from a Ciurma file has no form as a creature.
        is_foreign = self.batch.contents.characters == self.batch.report.characters
        return [(None, Msg("importing.bestiary")), *options] if is_foreign else options

    def _send_to(self, party_id: str | None) -> None:
        self.party_id = party_id

    def _map(self, key: str, target: str) -> None:
        """A field takes one column, so the one that was chosen for it before lets go."""
        shared = target in (NOTE, SKIP, "description")
        others = {other: old for other, old in self._options.columns.items() if shared or old != target}
        self._change(columns={**others, key: target})

    def _change(self, **changes: Any) -> None:
        self._options = replace(self._options, **changes)
        self._stop()
        self._reading = self._context.spawn(self._read_again(self._options))
        self._busy.show()
        self._count()

    def _stop(self) -> None:
        if self._reading:
            self._reading.cancel()

    async def _read_again(self, options: Options) -> None:
        sources = self._sources
        try:
            batch = await in_background(lambda progress: read_batch(sources, options, progress))
        except Refusal as refusal:
            batch = Batch()
            batch.report.warnings, batch.report.has_columns = [refusal.reason], True
        if len(batch.finds) == len(self.batch.finds):
            for new, old in zip(batch.finds, self.batch.finds, strict=True):
                new.taken = old.taken
        self._reading = None
        self._show(batch)

    def _show(self, batch: Batch) -> None:
        self.batch, report = batch, batch.report
        current = self.list.currentIndex().row()
        self.found.show(batch.finds)
        self.list.setCurrentIndex(self.found.index(current if 0 < current < len(batch.finds) else 0, 0))
        self._select()
        is_mixed = bool(report.tables and report.columns)
        self.kind.select(self._options.kind or (Kind.CREATURES if report.columns else Kind.TABLES))
        visible = (
            report.has_columns and not is_mixed,
            bool(report.columns),
            bool(batch.contents.characters and self.party.count()),
            bool(self._options.encoding or report.encoding),
            bool(self._options.results or report.offers_results),
        )
        self.encoding.select(self._options.encoding or report.encoding)
        for box, shown in zip(self._boxes, visible, strict=True):
            box.setVisible(shown)
        self.all_lists.setVisible(report.offers_lists)
        self.own_hp.setVisible(report.offers_hp)
        self.mapper.show_columns(report.columns, self._options.game)
        self.tabs.setTabVisible(_COLUMNS_TAB, bool(report.columns))
        if report.columns and not report.creatures:
            self.tabs.setCurrentIndex(_COLUMNS_TAB)
        self._show_remarks(report.warnings, report.notes)
        self._busy.hide()
        self._count()

    def _show_remarks(self, warnings: list[Msg], notes: list[Msg]) -> None:
        lines = [*(f"⚠ {say(warning)}" for warning in warnings), *dict.fromkeys(map(say, notes))]
        self._remarks_title.set_or_hide(Msg("importing.warnings", n=len(warnings)) if warnings else None)
        self.remarks.setPlainText("\n".join(lines))
        self.remarks.setVisible(bool(lines))
        self.remarks.setFixedHeight(min(px(44 + 18 * min(len(lines), 4)), self.height() // 5))

    def _select(self) -> None:
        place = self.list.currentIndex().row()
        self.details.show_find(self.batch.finds[place] if place >= 0 else None, self.batch)

    def _count(self) -> None:
        what = self.batch.counted()
        self._summary.set(Msg("importing.ticked", what=what) if what else Msg("importing.nothing_ticked"))
        assert self.accept_button
        self.accept_button.setEnabled(bool(what) and self._reading is None)
