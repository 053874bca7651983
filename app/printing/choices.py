"""The print dialog's questions: what, which of them, in which language and on what paper."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from app.frame.context import Context
from app.printing.hex_paper import LARGEST_SIDE, SMALLEST_SIDE, USUAL_SIDE
from app.printing.pages import PAPERS, local_paper
from app.printing.printouts import (
    Kind,
    Printout,
    chronicle_printout,
    creatures_of,
    linked_names,
    pictures_of,
    whole_party,
)
from app.printing.sheets import design_of
from app.widgets.controls import Check, Label, Picker
from app.widgets.layout import STRETCH, boxed, column
from app.widgets.live import named
from app.wording import language, say
from core.base.folding import fold
from core.base.message import LANGUAGES, Msg, Value
from core.content.base import Content, Origin
from core.content.creature import Creature
from core.content.table import Table
from core.engine.game import AnyGame
from core.engine.state import AnyState
from core.games import game_ids, load_game
from core.tables.catalogue import all_tables

T = TypeVar("T", bound=Content)
PAPER = "paper"  # the preference
_OF_THE_PARTY = (Kind.SHEETS, Kind.CHRONICLE, Kind.MAP)


class Choices(QWidget):
    changed = Signal()

    def __init__(
        self,
        context: Context,
        creatures: Sequence[Creature],
        tables: Sequence[Table],
        kind: Kind | None = None,
    ) -> None:
        """With creatures, tables or a kind, it starts on those."""
        super().__init__()
        self._context = context
        self._creatures, self._tables = creatures, tables
        party = context.open_party
        state = party.state if party else None
        offered = {Kind.SHEETS: state and state.characters, Kind.CHRONICLE: getattr(state, "campaign", None)}
        offered[Kind.MAP] = party and design_of(party.game).battle_map
        kinds = [one for one in Kind if offered.get(one, True)]
        self.kind = Picker(Msg("print.what"), [(kind, kind.label) for kind in kinds], self._offer)
        self.game = Picker(Msg("print.game"), [(key, Msg(f"{key}.name")) for key in game_ids()], self._offer)
        self.which = Picker(Msg("print.which"), on_change=self._change)
        self.pictures = Check(Msg("print.with_pictures"), self._change)
        self.with_hexes = Check(Msg("print.with_hex_paper"), self._offer)
        self.hex_side = _side_field()
        self.hex_side.valueChanged.connect(self._change)
        languages = [(code, Msg(f"shell.language.{code}")) for code in LANGUAGES]
        self.language = Picker(Msg("print.language"), languages, self._change)
        self.paper = Picker(Msg("print.paper"), [(key, key.capitalize()) for key in PAPERS], self._keep_paper)
        self.kind.select(Kind.CREATURES if creatures else Kind.TABLES if tables else kind or kinds[0])
        chosen: list[Creature | Table] = [*creatures, *tables]
        self.game.select(next((one.game for one in chosen if one.game), party and party.game.id))
        self.language.select(language())
        self.paper.select(context.store.preferences.get(PAPER) or local_paper())
        self.pictures.setChecked(True)
        fields = [self.kind, self.game, self.which, self.pictures, self.with_hexes, self.hex_side]
        self._rows = {field: _labelled(field) for field in (*fields, self.language, self.paper)}
        self.setLayout(column(*self._rows.values(), STRETCH, spacing=10))
        self._offer()

    def printout(self) -> Printout:
        kind, library, (game, state) = self.kind.key, self._context.store.library, self._game_and_state()
        which = self.which.key or ()
        if kind is Kind.CHRONICLE:
            return chronicle_printout(self._context.party, self._context.entry.name)
        if kind is Kind.TABLES:
            return Printout(kind, game, state, tables=which, names=linked_names(library, game.id))
        if kind in (Kind.SHEETS, Kind.CREATURES):
            ids = [one.portrait if kind is Kind.SHEETS else one.picture for one in which]
            pictures = pictures_of(library, ids) if self.pictures.isChecked() else {}
            if kind is Kind.SHEETS:
                return Printout(kind, game, state, characters=which, pictures=pictures)
            return Printout(kind, game, state, creatures=which, pictures=pictures)
        return Printout(kind, game, state, hex_side=self.hex_side.value() if self._wants_hexes() else None)

    def title(self) -> str:
        """For the file and the print job."""
        kind, which = self.kind.key, self.which.key or []
        if len(which) == 1:
            return say(which[0].name)
        owner = self._context.entry.name if kind in _OF_THE_PARTY else say(self._game_and_state()[0].name)
        return say(kind.label) if kind is Kind.HEX_PAPER else f"{owner} - {say(kind.label)}"

    def _game_and_state(self) -> tuple[AnyGame, AnyState]:
        party = self._context.open_party
        if party and (self.kind.key in _OF_THE_PARTY or self.game.key == party.game.id):
            return party.game, party.state
        game = load_game(self.game.key)
        return game, game.new_state()

    def _offers_hexes(self) -> bool:
        return self.kind.key is Kind.BLANK and design_of(load_game(self.game.key)).hex_paper

    def _wants_hexes(self) -> bool:
        return self.kind.key is Kind.HEX_PAPER or (self._offers_hexes() and self.with_hexes.isChecked())

    def _offer(self, _chosen: object = None) -> None:
        kind, options = self.kind.key, self._options()
        self.which.offer(())
        self.which.offer(options)
        self._rows[self.game].setVisible(kind not in (*_OF_THE_PARTY, Kind.HEX_PAPER))
        self._rows[self.which].setVisible(bool(options))
        self._rows[self.pictures].setVisible(kind in (Kind.SHEETS, Kind.CREATURES))
        self._rows[self.with_hexes].setVisible(self._offers_hexes())
        self._rows[self.hex_side].setVisible(self._wants_hexes())
        self.changed.emit()

    def _options(self) -> Sequence[tuple[Sequence[object], Value]]:
        library, (game, state) = self._context.store.library, self._game_and_state()
        if self.kind.key is Kind.SHEETS:
            singly = [([character], character.name) for character in state.characters.values()]
            return [(whole_party(state), Msg("print.whole_party")), *singly]
        if self.kind.key is Kind.CREATURES:
            return _groups(
                [one for one in self._creatures if one.game == game.id], creatures_of(library, game.id)
            )
        if self.kind.key is Kind.TABLES:
            tables = [
                table for table in all_tables(library, game.id).values() if table.game in (None, game.id)
            ]
            return _groups(self._tables, tables)
        return ()

    def _keep_paper(self, paper: str) -> None:
        self._context.attempt(lambda: self._context.store.preferences.set(PAPER, paper))
        self.changed.emit()

    def _change(self, _value: object) -> None:
        self.changed.emit()


def _groups(chosen: Sequence[T], everything: Sequence[T]) -> list[tuple[Sequence[T], Value]]:
    by_name = sorted(everything, key=lambda one: fold(say(one.name)))
    own = [one for one in by_name if one.origin is Origin.USER]
    groups: list[tuple[Sequence[T], Value]] = [
        (chosen, chosen[0].name if len(chosen) == 1 else Msg("print.chosen", count=len(chosen))),
        (by_name, Msg("print.all", count=len(by_name))),
        (own, Msg("print.own", count=len(own))),
        *(([one], one.name) for one in by_name),
    ]
    return [group for group in groups if group[0]]


def _side_field() -> QDoubleSpinBox:
    field = named(QDoubleSpinBox(), Msg("print.hex_side"))
    field.setLocale(QLocale(language()))
    field.setRange(SMALLEST_SIDE, LARGEST_SIDE)
    field.setSingleStep(0.05)
    field.setValue(USUAL_SIDE)
    return field


def _labelled(field: QWidget) -> QWidget:
    if isinstance(field, Check):
        return field
    if isinstance(field, Picker):
        field.setSizeAdjustPolicy(Picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return boxed(column(Label(field.accessibleName(), "small"), field, spacing=3))
