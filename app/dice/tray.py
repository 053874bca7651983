"""The dice tray, beside the table."""

from contextlib import suppress
from functools import partial

from app.dice.inputs import AddDieButton, FormulaField
from app.dice.odds_panel import OddsPanel
from app.dice.saved import Named, on_offer, save_tray, trays_menu
from app.frame.context import Context
from app.frame.page import Command, View
from app.widgets.controls import Button, Field, Label
from app.widgets.dice import DiceRow
from app.widgets.flow import Flow
from app.widgets.layout import Pool, boxed, column, row
from app.widgets.live import named, tipped
from core.base.message import Msg, Value, encode
from core.common.composing import prefers_lower, with_die
from core.dice.die import Edge
from core.dice.notation import parse
from core.dice.reading import reading
from core.dice.rolling import keeps_lower
from core.dice.sources import read_faces
from core.dice.tree import NotationError
from core.engine.actions import Call

_SIDES = (4, 6, 8, 10, 12, 20, 100)
_MOST_CHIPS = 4
_LONGEST_CHIP = 14
_SHOW_ODDS = "tray_odds"  # a preference
_EDGES: dict[Edge, tuple[Value, Msg]] = {
    Edge.ADVANTAGE: (Msg("dice.short_advantage"), Msg("dice.advantage")),
    Edge.NORMAL: ("–", Msg("shell.edge.normal")),
    Edge.DISADVANTAGE: (Msg("dice.short_disadvantage"), Msg("dice.disadvantage")),
}


class Tray(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._edge = Edge.NORMAL
        self._lower_is_better = False
        self._name: Value = ""  # of the preset or saved tray, until the formula is changed
        self._just_rolled = False  # the next die tapped starts a new formula
        self._last: Call | None = None
        self._offered: list[Named] = []

        self.formula = FormulaField(Msg("dice.formula"), placeholder="2d6+1")
        self.formula.setClearButtonEnabled(True)
        self.formula.textChanged.connect(self._formula_changed)
        self.formula.returnPressed.connect(self._roll)
        self.faces = tipped(Field(Msg("dice.real_dice")), Msg("dice.real_dice_help"))
        self.faces.returnPressed.connect(self._take_faces)
        self.reading, self.fault = Label(role="small"), Label(role="bad")
        self.edges = {edge: self._edge_button(edge) for edge in _EDGES}
        self.flip = tipped(Button("", self._flip, role="chip"), Msg("dice.flip"))
        self.dice, self.result = DiceRow(28), Label(role="heading")
        self._outcome = boxed(row((self.dice, 3), (self.result, 2), spacing=6))
        self.odds = OddsPanel(context)
        self._odds_button = Button(Msg("dice.odds"), self._toggle_odds, "chart-bar", "chip", icon_only=True)
        self._odds_button.setCheckable(True)
        self._menu_button = Button(
            Msg("dice.trays"), self._open_menu, "bookmark-outline", "chip", icon_only=True
        )
        self._chip_row = Flow(spacing=4)
        self._chips = Pool(self._chip_row.add, self._new_chip)
        roll = Button(Msg("dice.roll"), self._roll, "dice-multiple", "primary", icon_only=True)

        self.setLayout(
            column(
                row((Label(Msg("dice.tray"), "section"), 1), self._menu_button, self._odds_button, spacing=4),
                # The tray grows upwards. What comes and goes is on top, so no die moves between two taps.
                self.odds,
                self._outcome,
                self.reading,
                self.fault,
                row((self.formula, 4), (self.faces, 3), roll, spacing=4),
                row(*map(self._die_button, _SIDES), spacing=2),
                Flow(*self.edges.values(), self.flip, spacing=3),
                self._chip_row,
                spacing=5,
            )
        )
        self._outcome.hide()
        self._show_odds(bool(context.store.preferences.get(_SHOW_ODDS)))

    def refresh(self) -> None:
        if self.context.party.moment.restored:
            self._outcome.hide()  # it may be the roll that was undone
        offered = on_offer(self.context)[:_MOST_CHIPS]
        if offered != self._offered:
            self._offered = offered
            for chip, one in zip(self._chips.take(len(offered)), offered, strict=True):
                short = one.short
                chip.set(short if len(short) <= _LONGEST_CHIP else short[: _LONGEST_CHIP - 1] + "…")
                tipped(named(chip, one.name), Msg("dice.facts", facts=[one.name, one.formula]))

    def commands(self) -> list[Command]:
        return [
            Command(Msg("dice.type_formula"), self._take_keys, ["T"], "dice-multiple"),
            Command(Msg("dice.type_faces"), self.faces.setFocus, ["F"], "hand-back-right-outline"),
            Command(Msg("dice.repeat"), self._repeat, ["R"], "repeat"),
            Command(Msg("dice.trays"), self._open_menu, ["S"], "bookmark-outline"),
            Command(Msg("dice.odds"), self._toggle_odds, [], "chart-bar"),
        ]

    def _die_button(self, sides: int) -> AddDieButton:
        button = AddDieButton(sides)
        button.clicked.connect(lambda: self._add_die(sides))
        return button

    def _edge_button(self, edge: Edge) -> Button:
        short, name = _EDGES[edge]
        button = tipped(named(Button(short, partial(self._set_edge, edge), role="chip"), name), name)
        button.setCheckable(True)
        return button

    def _new_chip(self) -> Button:
        chip = Button("", lambda: self._load(self._offered[self._chips.shown.index(chip)]), role="chip")
        return chip

    def _take_keys(self) -> None:
        self.formula.setFocus()
        self.formula.selectAll()

    def _add_die(self, sides: int) -> None:
        text = with_die("" if self._just_rolled else self.formula.text(), sides)
        self.formula.setText(text)
        self._formula_changed()

    def _load(self, tray: Named) -> None:
        self.formula.setText(tray.formula)
        self._name, self._lower_is_better, self._just_rolled = tray.name, tray.lower_is_better, False
        self._show_formula()

    def _formula_changed(self) -> None:
        self._name, self._just_rolled = "", False
        with suppress(NotationError):
            self._lower_is_better = prefers_lower(self.formula.text(), self.context.party.game.trays)
        self._show_formula()

    def _set_edge(self, edge: Edge) -> None:
        self._edge = edge
        self._show_formula()

    def _flip(self) -> None:
        self._lower_is_better = not self._lower_is_better
        self._show_formula()

    def _toggle_odds(self) -> None:
        self._show_odds(self.odds.isHidden())
        shown = "" if self.odds.isHidden() else "shown"
        self.context.attempt(lambda: self.context.store.preferences.set(_SHOW_ODDS, shown))

    def _show_odds(self, shown: bool) -> None:
        self.odds.setVisible(shown)
        self._odds_button.setChecked(shown)
        self._show_formula()

    def _show_formula(self) -> None:
        text, words, fault = self.formula.text(), None, None
        try:
            words = reading(parse(text)) if text.strip() else None
        except NotationError as error:
            fault = error
        self.formula.mark(fault.span if fault else None)
        self.fault.set_or_hide(fault.reason if fault else None)
        self.reading.set_or_hide(None if words is None else Msg("dice.facts", facts=[self._name, words]))
        for edge, button in self.edges.items():
            button.setChecked(edge is self._edge)
        self.flip.set(self._which_is_kept())
        ready = words is not None and not self.odds.isHidden()
        self.odds.want((text, self._edge, self._lower_is_better) if ready else None)

    def _which_is_kept(self) -> Msg:
        if self._edge is Edge.NORMAL:
            return Msg("dice.lower_is_better" if self._lower_is_better else "dice.higher_is_better")
        return Msg(
            "dice.keeps_lower" if keeps_lower(self._edge, self._lower_is_better) else "dice.keeps_higher"
        )

    def _call(self) -> Call:
        return Call(
            "roll_tray",
            formula=self.formula.text(),
            edge=int(self._edge),
            lower_is_better=self._lower_is_better,
            name=encode(self._name),
        )

    def _roll(self) -> None:
        self._take_faces() if self.faces.text().strip() else self._throw(self._call())

    def _repeat(self) -> None:
        self._throw(self._last or self._call())

    def _take_faces(self) -> None:
        faces: list[int] = []
        readable = self.context.attempt(lambda: faces.extend(read_faces(self.faces.text())))
        # After a refusal the faces stay, so that an exploded die can be added to them.
        if readable and self._throw(self._call(), faces or None):
            self.faces.clear()

    def _throw(self, call: Call, faces: list[int] | None = None) -> bool:
        if not self.context.do(call.having(typed=faces)):
            return False
        event = self.context.party.news[-1]
        self._last, self._just_rolled = call, True
        self.dice.set(event.dice)
        self.result.set(event.message.values["outcome"])
        self._outcome.show()
        return True

    def _open_menu(self) -> None:
        trays_menu(self.context, self, self._load, self._save).below(self._menu_button)

    def _save(self) -> None:
        self.context.spawn(save_tray(self.context, self.formula.text(), self._lower_is_better))
