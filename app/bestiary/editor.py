"""Creates and edits a user's creature."""

from PySide6.QtWidgets import QDoubleSpinBox

from app.bestiary.creature_list import icon_of
from app.bestiary.grammar_form import GrammarForm
from app.frame.context import Context
from app.frame.page import views_of
from app.widgets.controls import Button, Field
from app.widgets.dialogs import Dialog
from app.widgets.drawing_picker import ask_drawing
from app.widgets.layout import STRETCH, column, form, row, scrolling
from app.widgets.live import named
from app.widgets.pictures import Portrait, ask_picture
from app.wording import language, say, tr
from core.base.message import Msg, Text
from core.base.model import Model
from core.content.creature import CREATURE, Creature
from core.content.picture import PICTURE, Picture
from core.engine.prompts import clean_text
from core.engine.state import clean_name
from core.games import load_game

_UNRATED = -1


class _Rating(QDoubleSpinBox):
    def textFromValue(self, value: float) -> str:
        return say(value)


class CreatureEditor(Dialog):
    """Accepting it stores the creature, as one step of the library's history."""

    def __init__(self, context: Context, creature: Creature, original: Creature | None = None) -> None:
        self._context, self._creature = context, creature
        self._picture = context.picture(creature.picture)
        self.name = Field(Msg("bestiary.name"), creature.name.get(language()), "")
        self.grammar = GrammarForm(
            self.name, creature.grammar, {self.name.text(), *(original or creature).name.forms()}
        )
        self.grammar.hide()
        forms = Button(Msg("bestiary.grammar"), icon="translate", role="chip")
        forms.setCheckable(True)
        forms.toggled.connect(self.grammar.setVisible)
        self.description = Field(Msg("bestiary.description"), creature.description.get(language()), "")
        self.habitat = Field(Msg("bestiary.habitat"), creature.habitat.get(language()), "")
        self.challenge = named(_Rating(), Msg("bestiary.challenge"))
        self.challenge.setDecimals(3)
        self.challenge.setRange(_UNRATED, max(99, creature.challenge or 0))
        self.challenge.setSpecialValueText(tr("bestiary.unrated"))
        self.challenge.setValue(_UNRATED if creature.challenge is None else creature.challenge)
        self._first_challenge = self.challenge.value()
        self.portrait = Portrait(96)
        choose = Button(
            Msg("shell.choose_picture"),
            lambda: context.spawn(self._choose_picture()),
            "image-outline",
            "flat",
            True,
        )
        drawn = Button(
            Msg("shell.drawing.choose"), lambda: context.spawn(self._choose_drawing()), "draw", "flat", True
        )
        remove = Button(
            Msg("shell.remove_picture"), lambda: self._show(None), "image-off-outline", "flat", True
        )
        fields = form(
            (self.name.accessibleName(), row((self.name, 1), forms)),
            *((field.accessibleName(), field) for field in (self.description, self.habitat, self.challenge)),
        )
        make = views_of(creature.game).creature_form
        self.form = make(context) if make else None
        if self.form:
            self.form.load(creature)
        top = row(
            column(self.portrait, row(drawn, choose, remove, spacing=0), STRETCH, spacing=2),
            (fields, 1),
            spacing=14,
        )
        content = scrolling(column(top, self.grammar, (self.form, 1) if self.form else STRETCH, spacing=12))
        super().__init__(
            context.window,
            Msg("bestiary.creature"),
            content,
            accept=Msg("bestiary.save"),
            check=self._save,
            size=(900, 680),
        )
        self._show(self._picture)
        self.name.setFocus()

    def _show(self, picture: Picture | None) -> None:
        self._picture = picture
        self.portrait.set(picture, icon_of(self._creature))

    async def _choose_picture(self) -> None:
        self._show(await ask_picture(self) or self._picture)

    async def _choose_drawing(self) -> None:
        if drawing := await ask_drawing(self):
            self._creature = self._creature.model_copy(update={"drawing": drawing})
            self._show(None)

    def _save(self) -> None:
        before, picture = self._creature, self._picture
        stats = self.form.stats() if self.form else before.stats
        load_game(before.game).creature_stats.checked(stats)
        self.challenge.interpretText()
        typed = self.challenge.value()
        edited = before.model_copy(
            update={
                "name": _edited(before.name, clean_name(self.name.text())),
                "grammar": self.grammar.grammar(),
                "description": _edited(before.description, clean_text(self.description.text())),
                "habitat": _edited(before.habitat, clean_text(self.habitat.text())),
                "challenge": before.challenge
                if typed == self._first_challenge
                else typed
                if typed >= 0
                else None,
                "picture": picture.id if picture else None,
                "stats": stats,
            }
        )
        edits: dict[tuple[str, str], Model] = {(CREATURE, edited.id): edited}
        if picture and picture.id != before.picture:
            edits[PICTURE, picture.id] = picture
        self._context.catch_up()
        self._context.store.library.write(Msg("bestiary.saved", name=edited.name), edits)


def _edited(text: Text, typed: str) -> Text:
    """A text that was left alone keeps its other languages."""
    return text if typed.split() == text.get(language()).split() else Text(typed)
