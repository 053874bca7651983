"""The party's characters: who is in it, and each one's sheet."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from app.frame.context import Context
from app.frame.page import CharacterCreator, Command, Page, views_of
from app.shell.character_header import CharacterHeader, status_name
from app.widgets.autosave import draft_of
from app.widgets.controls import Button, Label
from app.widgets.layout import STRETCH, Pool, boxed, column, row, scrolling
from app.widgets.live import follow
from app.widgets.theme import px
from app.widgets.tile import Tile
from app.wording import say
from core.base.message import Msg
from core.engine.state import Status

_STATUS_ICONS = {
    Status.PLAYING: "account",
    Status.RESTING: "sleep",
    Status.RETIRED: "home-outline",
    Status.DEAD: "grave-stone",
}


class CharactersPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._views = views = views_of(context.party.game.id)
        roster = column(spacing=6)
        self.roster = Pool(roster.addWidget, Tile)
        self.new = Button(Msg("shell.new_character"), self.create_character, "account-plus", "primary")
        self._to_table = Button(Msg("shell.back_to_table"), partial(context.show_page, "table"), "dice-5")
        side = boxed(column(self.new, (scrolling(column(roster, STRETCH)), 1), self._to_table))
        follow(side, "width", lambda widget: widget.setFixedWidth(min(px(210), 270)))
        self.header = CharacterHeader(context)
        self.pane = views.character_pane(context) if views.character_pane else None
        self.creator: CharacterCreator | None = None
        self._sheet = scrolling(column(self.header, (self.pane, 1) if self.pane else STRETCH, spacing=10))
        self._nobody = boxed(column(Label(Msg("shell.no_characters"), "muted"), STRETCH))
        self._stack = QStackedWidget()
        self._stack.addWidget(self._sheet)
        self._stack.addWidget(self._nobody)
        self.setLayout(row(side, (self._stack, 1), spacing=12, margin=10))
        self.new.setVisible(views.character_creator is not None)
        self._showing: str | None = None
        if not context.party.state.characters:
            self.create_character()

    def refresh(self) -> None:
        characters = self.context.party.state.characters
        if self.context.selected_character not in characters:
            self.context.selected_character = next(iter(characters), None)
        self._showing = selected = self.context.selected_character
        for tile, character in zip(self.roster.take(len(characters)), characters.values(), strict=True):
            absent = character.status is not Status.PLAYING
            hint = say([character.player, status_name(character.status) if absent else ""], "dots")
            tile.set(
                character.name,
                partial(self._select, character.id),
                hint=hint,
                icon=_STATUS_ICONS[character.status],
                dimmed=absent,
            )
            tile.setCheckable(True)
            tile.setChecked(character.id == selected and self.creator is None)
        if self.creator:
            self.creator.refresh()
        elif selected:
            self.header.refresh()
            if self.pane:
                self.pane.refresh()
        self._stack.setCurrentWidget(self.creator or (self._sheet if selected else self._nobody))

    def take_keys(self) -> None:
        # Another page may have picked a character.
        if self.context.selected_character != self._showing:
            self._close_creator()
        (self.creator or self).setFocus()

    def commands(self) -> list[Command]:
        own = self.pane.commands() if self.pane else ()
        return [
            Command(Msg("shell.new_character"), self.create_character, ["Ctrl+Shift+N"], "account-plus"),
            *own,
        ]

    def create_character(self) -> None:
        if self._views.character_creator and not self.creator:
            self._before = set(self.context.party.state.characters)
            self.creator = self._views.character_creator(self.context)
            self.creator.finished.connect(self._created)
            self._draft = draft_of(self.creator, f"{self.context.party.id} new character")
            self._stack.addWidget(self.creator)
            self.refresh()
            self.creator.setFocus()

    def _created(self) -> None:
        joined = [key for key in self.context.party.state.characters if key not in self._before]
        self._select(joined[-1] if joined else self.context.selected_character)

    def _select(self, character_id: str | None) -> None:
        self.header.commit()
        self.context.selected_character = character_id
        self._close_creator()

    def _close_creator(self) -> None:
        if self.creator:
            self._draft.discard()
            self._stack.removeWidget(self.creator)
            self.creator.deleteLater()
            self.creator = None
            self.setFocus()
        self.refresh()
