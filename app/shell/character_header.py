"""What a character has in every game: a name, a player, a portrait, notes and a place in the party."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit

from app.frame.context import Context
from app.frame.page import View, views_of
from app.shell.transfers import add_character_transfers
from app.widgets.controls import Button, Field, Picker
from app.widgets.layout import STRETCH, column, panel, row
from app.widgets.live import follow, named, worded
from app.widgets.menus import Menu
from app.widgets.painting import text_size
from app.widgets.pictures import Portrait, ask_picture
from app.widgets.theme import BODY_SIZE, px
from core.base.limits import MAX_NAME_LENGTH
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
        self.portrait = Portrait(80)
        self.name, self.player = Field(Msg("shell.character_name")), Field(Msg("shell.player_name"))
        self.notes = NotesField()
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
        fields = column(row((self.name, 3), (self.player, 2), self.status, self.more), self.notes, spacing=6)
        self.setLayout(column(panel(row(column(self.portrait, STRETCH), (fields, 1), spacing=12), margin=10)))

    def refresh(self) -> None:
        character, before = self.context.party.state.characters[self.context.selected_character], self._shown
        self._shown = character
        # What is being typed stays, unless the stored words themselves have changed.
        if before is None or (before.id, *_words(before)) != (character.id, *_words(character)):
            self.name.setText(character.name)
            self.player.setText(character.player)
            self.notes.setPlainText(character.notes)
        self.status.select(character.status)
        self.portrait.set(self.context.picture(character.portrait), views_of(self.context.party.game.id).icon)

    def commit(self) -> None:
        shown, party = self._shown, self.context.open_party
        typed = (self.name.text(), self.player.text(), self.notes.toPlainText())
        if shown and party and party.state.characters.get(shown.id) is shown and typed != _words(shown):
            call = Call(
                "describe_character", character=shown.id, name=typed[0], player=typed[1], notes=typed[2]
            )
            if not self.context.do(call, Msg("shell.edit_character", name=shown.name)):
                self.name.setText(shown.name)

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


def _words(character: BaseCharacter) -> tuple[str, str, str]:
    return character.name, character.player, character.notes
