"""A new character: from nothing, from a ready-made one, at random, or from Hero Designer."""

from random import Random

from app.frame.context import Context
from app.frame.page import CharacterCreator, lazily
from app.games.hero.character.editor.sheet_editor import SheetEditor
from app.widgets.controls import Button, Field, Label, Picker
from app.widgets.flow import Flow
from app.widgets.layout import column, row, scrolling
from app.widgets.name_grammar import NameGrammar
from app.wording import say
from core.base.message import Msg, Text
from core.engine.actions import Call
from core.games.hero.character.creation import random_character
from core.games.hero.state import Character, ready_made_characters

_BLANK = Character(id="", name="")


class Creator(CharacterCreator):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._templates = {one.id: one for one in (_BLANK, *ready_made_characters())}
        self._template = _BLANK
        self.name = Field(Msg("hero.field.name"))
        self.name.returnPressed.connect(self._add)
        self.grammar = NameGrammar(self.name)
        self.concept = Field(Msg("hero.concept"))
        options = [
            (key, Msg("hero.start_from", concept=one.concept) if key else Msg("hero.start_blank"))
            for key, one in self._templates.items()
        ]
        self.template = Picker(Msg("hero.template"), options, self._start_from)
        self.editor = SheetEditor(context)
        buttons = Flow(
            Button(Msg("hero.add_to_party"), self._add, "account-plus", "primary"),
            Button(Msg("hero.at_random"), self._add_at_random, "dice-multiple"),
            Button(
                Msg("hero.from_hero_designer"), lambda: context.spawn(self._import()), "file-import-outline"
            ),
            Button(Msg("shell.cancel"), self.finished.emit, role="flat"),
        )
        top = column(row((self.name, 2), self.grammar), row((self.concept, 2), self.template))
        self.setLayout(
            column(Label(Msg("shell.new_character"), "title"), top, (scrolling(self.editor), 1), buttons)
        )
        self.setFocusProxy(self.name)
        self._start_from("")

    def refresh(self) -> None:
        self.editor.show_sheet(self.editor.sheet)

    def _start_from(self, key: str) -> None:
        if self.concept.text() in self._template.concept.forms():
            self.concept.setText(say(self._templates[key].concept))
        self._template = self._templates[key]
        self.editor.show_sheet(self._template.sheet)

    def _add(self) -> None:
        typed, known = self.concept.text().strip(), self._template.concept
        concept = known if typed in known.forms() else Text(typed)
        sheet, money = self.editor.finish_typing(), self._template.money
        made = Character(id="", name=self.name.text(), concept=concept, sheet=sheet, money=money)
        self._join(made.model_copy(update=self.grammar.arguments()))

    def _add_at_random(self) -> None:
        character = random_character(
            Random(), [one.name for one in self.context.party.state.characters.values()]
        )
        if typed := self.name.text().strip():
            character = character.model_copy(update={"name": typed, **self.grammar.arguments()})
        self._join(character)

    def _join(self, character: Character) -> None:
        if self.context.do(Call("add_character", character=character.as_json())):
            self.finished.emit()
        else:
            self.name.setFocus()

    async def _import(self) -> None:
        party = self.context.party
        before = len(party.state.characters)
        await lazily("app.importing.flow:choose_and_import")(self.context)
        if self.context.open_party is party and len(party.state.characters) > before:
            self.finished.emit()
