"""The bestiary edits a creature with the characters' own editor."""

from typing import Any, get_args

from app.frame.context import Context
from app.frame.page import CreatureForm
from app.games.hero.character.editor.sheet_editor import SheetEditor
from app.widgets.controls import Check, Picker
from app.widgets.layout import column, form
from core.base.message import Msg
from core.content.creature import Creature
from core.games.hero.character.creation import changed
from core.games.hero.character.sheet import Sheet, Tactics


class StatsForm(CreatureForm):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        name = Msg("hero.creature.tactics")
        self.tactics = Picker(name, [(key, Msg(f"hero.tactics.{key}")) for key in get_args(Tactics)])
        self.lifeless = Check(Msg("hero.lifeless"))
        self.editor = SheetEditor(context)
        self.setLayout(column(form((name, self.tactics)), self.lifeless, (self.editor, 1)))

    def load(self, creature: Creature) -> None:
        self.editor.show_sheet(Sheet.checked(creature.stats))
        self.tactics.select(self.editor.sheet.tactics)
        self.lifeless.setChecked(self.editor.sheet.lifeless)

    def stats(self) -> dict[str, Any]:
        sheet = self.editor.finish_typing()
        return changed(sheet, tactics=self.tactics.key, lifeless=self.lifeless.isChecked()).as_json()
