"""A character's sheet, where anything can be corrected in place."""

from app.frame.context import Context
from app.frame.page import CharacterPane
from app.games.hackd6.character.abilities import Abilities
from app.games.hackd6.character.kit import Kit
from app.games.hackd6.character.vitals import Stats, Vitals
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, column

_NARROWEST_PART = 420


class SheetPane(CharacterPane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.vitals, self.stats = Vitals(context), Stats(context)
        self.abilities, self.kit = Abilities(context), Kit(context)
        self._rows = [
            Flow(*parts, spacing=10, cell=_NARROWEST_PART)
            for parts in ((self.vitals, self.stats), (self.kit, self.abilities))
        ]
        self.setLayout(column(*self._rows, STRETCH, spacing=10))

    def refresh(self) -> None:
        for part in (self.vitals, self.stats, self.abilities, self.kit):
            part.refresh()
        for parts in self._rows:
            parts.rearrange()
