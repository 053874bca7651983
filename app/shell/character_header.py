"""What a character has in every game: a name, a player, a portrait, notes and a place in the party."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit

from app.frame.context import Context
from app.frame.page import View, views_of
from app.shell.transfers import add_character_transfers
from app.widgets.autosave import Autosave, TextField, keep_draft, recall_draft, set_text, text_of
from app.widgets.controls import Button, Field, Label, Picker
from app.widgets.layout import STRETCH, column, panel, row
from app.widgets.live import follow, named, worded
from app.widgets.menus import Menu
from app.widgets.name_grammar import NameGrammar
from app.widgets.painting import text_size
from app.widgets.pictures import Portrait, ask_picture
from app.widgets.theme import BODY_SIZE, px
from core.base.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from core.base.message import Msg
from core.content.picture import PICTURE
from core.engine.actions import Call
from core.engine.state import BaseCharacter, Status

_TALLEST_NOTES = 108


def status_name(status: Status) -> Msg:
    return Msg(f"shell.status.{status}")


class NotesField(QPlainTextEdit):
    """As tall as its text, up to a few lines."""

    left = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.textChanged.connect(self.fit)

    def fit(self) -> None:
        needed = text_size(self.toPlainText()[:2000] + " ", BODY_SIZE, width=self.width() - px(40)).height()
        self.setFixedHeight(min(needed, px(_TALLEST_NOTES)) + px(12) + 12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class CharacterHeader(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown: BaseCharacter | None = None
        self._party_id = context.party.id
        self._loaded: list[object] = []  # what the fields held when they last matched the character
        self.portrait = Portrait(80)
        self.name, self.player = Field(Msg("shell.character_name")), Field(Msg("shell.player_name"))
        self.grammar = NameGrammar(self.name)
        self.notes = NotesField()
        self.problem = Label(role="bad")
        worded(named(self.notes, Msg("shell.notes")), "setPlaceholderText", Msg("shell.notes"))
        follow(self.notes, "height", NotesField.fit)
        self.status = Picker(
            Msg("shell.status"), [(status, status_name(status)) for status in Status], self._set_status
        )
        self.more = Button(Msg("shell.more_steps"), self._open_menu, "dots-vertical", icon_only=True)
        for field in (self.name, self.player):
            field.setMaxLength(MAX_NAME_LENGTH)
            field.editingFinished.connect(self.commit)
        self.notes.left.connect(self.commit)
        self.grammar.changed.connect(self.commit)
        self._fields: dict[str, TextField] = {
            "notes": self.notes,
            "name": self.name,
            "player": self.player,
            "genitive": self.grammar.genitive,
        }
        Autosave(self, self._store, *self._fields.values())
        first = row((self.name, 3), self.grammar, (self.player, 2), self.status, self.more)
        fields = column(first, self.notes, self.problem, spacing=6)
        self.setLayout(column(panel(row(column(self.portrait, STRETCH), (fields, 1), spacing=12), margin=10)))
        self.problem.hide()

    def refresh(self) -> None:
        character, before = self.context.party.state.characters[self.context.selected_character], self._shown
        self._shown = character
        another = before is None or before.id != character.id
        self.grammar.gender.select(character.gender)
        # What is being typed stays, unless other words have been stored in its place.
        for part, field in self._fields.items():
            stored = getattr(character, part)
            if another or (stored != getattr(before, part) and stored.split() != text_of(field).split()):
                set_text(field, stored)
                self._loaded = self._typed()
        if another and (draft := recall_draft(self._draft_key(character))):
            self.notes.setPlainText(draft[0])
        self._show_excess()
        self.status.select(character.status)
        self.portrait.set(self.context.picture(character.portrait), views_of(self.context.party.game.id).icon)

    def commit(self) -> None:
        self._store()
        if self._shown and not self.name.text().strip():
            self.name.setText(self._shown.name)
            self.context.complain(Msg("engine.empty_name"))

    def _store(self) -> None:
        """A name that is blank for the moment, or notes that are too long, do not hold the rest back."""
        shown, party = self._shown, self.context.open_party
        if not (shown and party and party.id == self._party_id and shown.id in party.state.characters):
            return
        if self._typed() == self._loaded:
            return
        self._loaded = []
        label, grammar = Msg("shell.edit_character", name=shown.name), self.grammar.arguments()
        notes = self.notes.toPlainText().strip()
        words = {
            "name": " ".join(self.name.text().split()) or shown.name,
            "player": " ".join(self.player.text().split()),
            "notes": shown.notes if self._show_excess() else notes,
        }
        for action, typed in (("describe_character", words), ("set_grammar", grammar)):
            if any(value != getattr(shown, part) for part, value in typed.items()):
                self.context.do(Call(action, character=shown.id, **typed), label)
        refused = notes != party.state.characters[shown.id].notes.strip()
        keep_draft(self._draft_key(shown), [notes] if refused else [])

    def _typed(self) -> list[object]:
        return [self.grammar.gender.key, *map(text_of, self._fields.values())]

    def _show_excess(self) -> bool:
        excess = len(self.notes.toPlainText().strip()) - MAX_TEXT_LENGTH
        self.problem.set_or_hide(
            Msg("shell.notes_too_long", n=excess, limit=MAX_TEXT_LENGTH) if excess > 0 else None
        )
        return excess > 0

    def _draft_key(self, character: BaseCharacter) -> str:
        return f"{self._party_id} notes of {character.id}"

    def _do(self, action: str, label: Msg | None = None, **args: object) -> None:
        self.context.do(Call(action, character=self.context.selected_character, **args), label)

    def _set_status(self, status: Status) -> None:
        if self._shown and status is not self._shown.status:
            self._do("set_status", status=status.value)
            self.refresh()

    def _open_menu(self) -> None:
        self.commit()
        context, character, menu = self.context, self._shown, Menu(self)
        assert character is not None
        menu.add(Msg("shell.choose_picture"), lambda: context.spawn(self._choose_portrait()), "image-outline")
        if character.portrait:
            remove = Msg("shell.remove_picture")
            menu.add(remove, partial(self._do, "set_portrait", remove, picture=None), "image-off-outline")
        menu.addSeparator()
        add_character_transfers(menu, context, character)
        menu.addSeparator()
        menu.add(Msg("shell.remove_character"), partial(self._do, "remove_character"), "account-remove")
        menu.below(self.more)

    async def _choose_portrait(self) -> None:
        picture, label = await ask_picture(self), Msg("shell.new_picture")
        if picture and self.context.edit_library(label, {(PICTURE, picture.id): picture}):
            self._do("set_portrait", label, picture=picture.id)
