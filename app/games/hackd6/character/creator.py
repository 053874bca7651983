"""Making a character: a few picks on the left, the sheet that they make on the right."""

from dataclasses import replace
from random import Random
from typing import Any

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLayout, QWidget

from app.frame.context import Context
from app.frame.page import CharacterCreator
from app.games.hackd6.character.choices import Choices
from app.games.hackd6.character.preview import Preview
from app.widgets.controls import Button, Field, Label, Number, Picker
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, boxed, column, row, scrolling
from app.widgets.live import follow, worded
from app.widgets.name_grammar import NameGrammar
from app.widgets.theme import px
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hackd6.character.creation import (
    Draft,
    ancestry_stat,
    build,
    party_level,
    random_draft,
    random_gender,
    random_name,
)
from core.games.hackd6.character.model import MAX_LEVEL
from core.games.hackd6.content import ANCESTRIES, PROFESSIONS, Stat


class Creator(CharacterCreator):
    """It always holds a whole character, name included, so it can be finished at any point."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._dice = Random()
        self._gender_chosen = False
        gender, level = random_gender(self._dice), party_level(context.party.state.characters.values())
        self.draft = Draft(
            random_name(self._dice, Draft.ancestry, gender, self._taken()), gender=gender, level=level
        )
        self.level = Number(Msg("hackd6.number.level"), 1, MAX_LEVEL, level, lambda n: self._change(level=n))
        self.ancestry = Choices(list(ANCESTRIES.values()), self._choose_ancestry, cell=175)
        self.profession = Choices(list(PROFESSIONS.values()), lambda key: self._change(profession=key), 175)
        self.bonus = Picker(Msg("hackd6.pane.bonus"), on_change=lambda key: self._change(ancestry_stat=key))
        moves = [(None, Msg("hackd6.pane.no_move"))] + [
            ((old, new), Msg("hackd6.pane.move_to", old=old.label, new=new.label))
            for new in Stat
            for old in Stat
            if old is not new
        ]
        self.moved = Picker(Msg("hackd6.pane.move"), moves, lambda key: self._change(moved=key))
        self.moved.setMaxVisibleItems(len(moves))
        self.name, self.player = Field(Msg("shell.character_name")), Field(Msg("shell.player_name"))
        self.grammar, self.preview = NameGrammar(self.name), Preview()
        self.grammar.changed.connect(self._choose_gender)
        for field in (self.name, self.player):
            field.setMaxLength(MAX_NAME_LENGTH)
            field.textEdited.connect(self.refresh)
            field.returnPressed.connect(self._add)
        self.ancestry.settled.connect(self._to_profession)
        self.profession.settled.connect(self._to_name)
        self._lay_out()
        self.refresh()

    def refresh(self) -> None:
        draft = self.draft
        self.ancestry.select(draft.ancestry)
        self.profession.select(draft.profession)
        offered = ANCESTRIES[draft.ancestry].stats
        self.bonus.offer([(stat, Msg("hackd6.pane.plus_one", stat=stat.label)) for stat in offered])
        self.bonus.select(ancestry_stat(draft))
        self.bonus.setEnabled(len(offered) > 1)
        self.moved.select(draft.moved)
        self.grammar.gender.select(self._as_typed().gender)
        worded(self.name, "setPlaceholderText", draft.name)
        self.preview.show_character(self.context.party.state, build(self._as_typed()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.ancestry.take_keys()

    def _lay_out(self) -> None:
        rename = Button(
            Msg("hackd6.pane.another_name"), self._rename, "dice-multiple-outline", icon_only=True
        )
        steps = column(
            Label(Msg("shell.new_character"), "title"),
            _step(Msg("hackd6.pane.ancestry"), self.ancestry),
            _step(Msg("hackd6.pane.profession"), self.profession),
            Flow(
                _step(Msg("hackd6.pane.bonus"), self.bonus),
                _step(Msg("hackd6.pane.move"), self.moved),
                _step(Msg("shell.character_name"), row((self.name, 1), rename, spacing=4)),
                _step(Msg("shell.player_name"), self.player),
                _step(Msg("shell.gender"), self.grammar),
                _step(Msg("hackd6.number.level"), self.level),
                spacing=10,
                cell=240,
            ),
            STRETCH,
            spacing=12,
        )
        sheet = scrolling(column(self.preview))
        follow(sheet, "width", lambda area: area.setFixedWidth(min(px(350), 400)))
        buttons = row(
            Button(Msg("hackd6.pane.random"), self._randomise, "dice-5"),
            STRETCH,
            Button(Msg("shell.cancel"), self.finished.emit),
            Button(Msg("hackd6.pane.join"), self._add, "check", "primary"),
        )
        self._steps = scrolling(steps)
        self.setLayout(column((row((self._steps, 1), sheet, spacing=14), 1), buttons))

    def _to_profession(self) -> None:
        self.profession.take_keys()
        self._steps.ensureWidgetVisible(self.profession)

    def _to_name(self) -> None:
        self.name.setFocus()
        self._steps.ensureWidgetVisible(self.name)

    def _as_typed(self) -> Draft:
        name, player = (" ".join(field.text().split()) for field in (self.name, self.player))
        # The gender that came with a suggested name says nothing about a typed one.
        gender = self.draft.gender if self._gender_chosen or not name else None
        return replace(self.draft, name=name or self.draft.name, player=player, gender=gender)

    def _taken(self) -> frozenset[str]:
        return frozenset(character.name for character in self.context.party.state.characters.values())

    def _change(self, **picks: Any) -> None:
        self.draft = replace(self.draft, **picks)
        self.refresh()

    def _choose_ancestry(self, ancestry: str) -> None:
        same = ancestry == self.draft.ancestry
        name = (
            self.draft.name if same else random_name(self._dice, ancestry, self.draft.gender, self._taken())
        )
        self._change(ancestry=ancestry, name=name)

    def _choose_gender(self) -> None:
        gender = self.grammar.gender.key
        if gender == self._as_typed().gender:
            return
        self._gender_chosen = True
        self._change(gender=gender, name=random_name(self._dice, self.draft.ancestry, gender, self._taken()))

    def _rename(self) -> None:
        self.name.clear()
        self._change(
            name=random_name(
                self._dice, self.draft.ancestry, self.draft.gender, self._taken() | {self.draft.name}
            )
        )

    def _randomise(self) -> None:
        self.draft = replace(random_draft(self._dice, self._taken()), level=self.draft.level)
        self.refresh()

    def _add(self) -> None:
        character = build(self._as_typed())
        character.genitive = self.grammar.arguments()["genitive"] or ""
        if self.context.do(Call("add_character", character=character.as_json())):
            self.finished.emit()


def _step(title: Msg, content: QWidget | QLayout) -> QWidget:
    return boxed(column(Label(title, "section"), content, spacing=5))
