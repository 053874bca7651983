"""A character's money and experience, under the sheet's heading."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.widgets.controls import Button, Label, Number
from app.widgets.dialogs import Dialog, accepted
from app.widgets.layout import STRETCH, column, panel, row, scrolling
from app.widgets.menus import Menu
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hero.character.growth import GROUPS, advances, too_dear
from core.games.hero.content import MAX_MONEY
from core.games.hero.state import Character


class Assets(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.money = Number(Msg("hero.money"), 0, MAX_MONEY, on_change=self._set_money)
        self.experience = Label()
        self.spend = Button(Msg("hero.spend_experience"), self._offer, "school")
        ledger = Button(Msg("hero.ledger"), lambda: context.spawn(self._show_ledger()), role="flat")
        money = panel(row(Label(Msg("hero.money"), "section", wrap=False), self.money), margin=8)
        heading = Label(Msg("hero.experience"), "section", wrap=False)
        experience = panel(row(heading, (self.experience, 1), ledger, self.spend), margin=8)
        self.setLayout(row(money, (experience, 1), spacing=6))

    @property
    def _character(self) -> Character:
        character: Character = self._context.party.state.character(self._context.selected_character)
        return character

    def refresh(self) -> None:
        character = self._character
        self.money.set(character.money)
        self.experience.set(
            Msg("hero.experience.summary", unspent=character.unspent, earned=character.earned)
        )

    def _set_money(self, value: int) -> None:
        label = Msg("hero.sheet_changed", name=self._character.noun)
        self._context.do(Call("set_money", character=self._character.id, value=value), label)

    def _offer(self) -> None:
        character, menu = self._character, Menu(self)
        on_offer = advances(character.sheet, self._context.party.state.switches)
        for group in GROUPS:
            inner = menu.submenu(Msg(f"hero.advances.{group}"))
            for one in (one for one in on_offer if one.group == group):
                buy = partial(self._context.do, Call("buy_advance", character=character.id, advance=one.id))
                inner.add(one.what, buy, note=one.hint, enabled=too_dear(character, one) is None)
            inner.setEnabled(not inner.isEmpty())
        menu.addSeparator()
        menu.add(Msg("hero.award_experience"), self._award, "plus")
        menu.below(self.spend)

    def _award(self) -> None:
        if self._context.do(
            Call("award_experience", character=self._character.id), Msg("hero.award_experience")
        ):
            self._context.show_page("table")

    async def _show_ledger(self) -> None:
        character = self._character
        lines = [
            Label(
                Msg(
                    "hero.ledger_line.dated" if line.session else "hero.ledger_line",
                    points=line.points,
                    what=line.what,
                    session=line.session,
                )
            )
            for line in reversed(character.ledger)
        ]
        summary = Msg("hero.experience.summary", unspent=character.unspent, earned=character.earned)
        listed = scrolling(column(*lines, STRETCH, spacing=4))
        await accepted(
            Dialog(self, Msg("hero.ledger"), Label(summary, "heading"), (listed, 1), size=(520, 420))
        )
