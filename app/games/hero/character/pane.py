"""A character's sheet. Every edit is stored at once, and can be undone."""

from app.frame.context import Context
from app.frame.page import CharacterPane, Command, lazily
from app.games.hero.character.assets import Assets
from app.games.hero.character.editor.sheet_editor import SheetEditor
from app.widgets.autosave import Autosave
from app.widgets.controls import Button, Field, Label
from app.widgets.flow import Flow
from app.widgets.layout import column, panel, row
from app.wording import say
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hero.character.describing import facts
from core.games.hero.character.editing import TAKE_FIFTH, lower_than_in_file
from core.games.hero.fight.fighter import Fighter
from core.games.hero.overview import badges
from core.games.hero.state import Character


class SheetPane(CharacterPane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.editing = False
        self._character: Character | None = None
        self.summary = Label(role="large")
        self.concept = Field(Msg("hero.concept"))
        self.concept.editingFinished.connect(self._store_concept)
        Autosave(self, self._store_concept, self.concept)
        self.toggle = Button(Msg("hero.edit_sheet"), self._toggle, "pencil-outline")
        self.editor = SheetEditor(context)
        self.editor.edited.connect(self._store_sheet)
        self.editor.lists["skills"].on_use = self._roll
        self.assets = Assets(context)
        update = Button(Msg("hero.update_from_file"), self._update, "file-refresh-outline", "flat")
        self._other_rules = Label(role="warning")
        use_fifth, keep = Msg("hero.use_fifth"), Msg("hero.keep_house")
        answers = Flow(
            Button(use_fifth, lambda: context.do(TAKE_FIFTH, use_fifth)),
            Button(keep, lambda: context.do(Call("keep_house_rules"), keep), role="flat"),
        )
        self._notice = panel(self._other_rules, answers, margin=8)
        top = row((self.summary, 1), (self.concept, 1), update, self.toggle)
        self.setLayout(column(top, self._notice, self.assets, (self.editor, 1), spacing=6))

    def refresh(self) -> None:
        state = self.context.party.state
        if self._character and self._character.id != self.context.selected_character:
            self.editing = False
            self.concept.setModified(False)
        self._character = character = state.character(self.context.selected_character)
        fighter = Fighter(character, state)
        self.summary.set(
            facts(
                character.concept,
                Msg("hero.out_of", label="STUN", left=fighter.stun, full=fighter.value("STUN")),
                Msg("hero.out_of", label="BODY", left=fighter.body, full=character.sheet.body),
                *(badge.label for badge in badges(fighter)),
                Msg("hero.edition.6") if character.sheet.edition == 6 else None,
            )
        )
        notice = lower_than_in_file(character, state)
        self._other_rules.set(notice or "")
        self._notice.setVisible(notice is not None)
        self.assets.refresh()
        self.summary.setVisible(not self.editing)
        self.concept.setVisible(self.editing)
        if not self.concept.isModified() and self.concept.text().split() != say(character.concept).split():
            self.concept.setText(say(character.concept))
        self.toggle.set(Msg("hero.done_editing" if self.editing else "hero.edit_sheet"))
        self.toggle.set_icon("check" if self.editing else "pencil-outline")
        self.editor.show_sheet(character.sheet, self.editing)

    def commands(self) -> list[Command]:
        return [Command(Msg("hero.edit_sheet"), self._toggle, ["F2"], "pencil-outline")]

    def _toggle(self) -> None:
        if self.isVisible():
            self._store_concept()
            self.editor.finish_typing()
            self.editing = not self.editing
            self.refresh()

    def _update(self) -> None:
        self.context.spawn(
            lazily("app.games.hero.character.updating:update_from_file")(self.context, self._character)
        )

    def _store_sheet(self) -> None:
        self._store("set_sheet", sheet=self.editor.sheet.as_json())

    def _store_concept(self) -> None:
        if self.concept.isModified():
            # What is refused stays in the field.
            self.concept.setModified(not self._store("set_concept", concept=self.concept.text()))

    def _store(self, action: str, **changes: object) -> bool:
        if character := self._character:
            label = Msg("hero.sheet_changed", name=character.noun)
            if self.context.do(Call(action, character=character.id, **changes), label):
                return True
            self.refresh()
        return False

    def _roll(self, skill: str) -> None:
        call = Call("skill_roll", fighter=self.context.selected_character, skill=skill)
        if self.context.do(call, Msg("hero.skill_roll")):
            self.context.show_page("table")
