"""A new pirate: rolled for and built by hand, grown at random, or copied from paper."""

from functools import partial

from PySide6.QtGui import QFocusEvent, QKeyEvent

from app.frame.context import Context
from app.frame.page import CharacterCreator
from app.games.hexgrid.board.scenery import pieces
from app.games.hexgrid.character.miniature import Miniature
from app.games.hexgrid.map.menus import set_switch
from app.table.question import QuestionPanel
from app.widgets.controls import Field, Label, Picker
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, boxed, column, form, panel, row, scrolling
from app.widgets.name_grammar import NameGrammar
from app.widgets.tile import Tile
from app.wording import say
from core.base.limits import MAX_NAME_LENGTH
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.actions import EXPERIENCE_ROLL
from core.games.hexgrid.character.callings import DRAWN_RINGS, Calling, callings
from core.games.hexgrid.content import item_of


class PirateCreator(CharacterCreator):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._before = set(context.party.state.characters)
        self._to_board = self._done = False
        self.name = Field(Msg("shell.character_name"))
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.name.returnPressed.connect(self._roll)
        self.grammar = NameGrammar(self.name)
        damage = Msg("hexgrid.switch.damage")
        styles = [(style, Msg(f"hexgrid.recruit.damage.{style}")) for style in ("dice", "flat")]
        self.damage = Picker(damage, styles, lambda style: set_switch(context, "damage", style))
        ways = Flow(
            Tile().set(
                Msg("hexgrid.recruit.build"),
                self._roll,
                hint=Msg("hexgrid.recruit.build_hint"),
                icon="dice-multiple",
                primary=True,
                size=16,
            ),
            Tile().set(
                Msg("hexgrid.recruit.random"),
                partial(self._start, "random_pirate"),
                hint=Msg("hexgrid.recruit.random_hint"),
                icon="shuffle-variant",
                size=16,
            ),
            Tile().set(
                Msg("hexgrid.recruit.paper"),
                partial(self._start, "paper_pirate"),
                hint=Msg("hexgrid.recruit.paper_hint"),
                icon="file-document-edit-outline",
                size=16,
            ),
            cell=220,
        )
        self._miniatures: list[tuple[Miniature, Calling]] = []
        kinds = Flow(*(boxed(column(*self._offer(calling))) for calling in callings()), cell=170, spacing=10)
        self._choices = panel(
            Label(Msg("hexgrid.recruit.title"), "title"),
            row((self.name, 1), self.grammar),
            ways,
            Label(Msg("hexgrid.recruit.callings"), "section"),
            kinds,
            form((Msg("hexgrid.recruit.damage"), self.damage)),
            spacing=12,
        )
        self.question = QuestionPanel(context)
        self.setLayout(column(scrolling(column(self._choices, self.question, STRETCH))))

    def _offer(self, calling: Calling) -> tuple[Miniature, Tile]:
        start = partial(self._start, "random_pirate", calling=calling.id)
        miniature = Miniature(calling.title, 190)
        miniature.clicked.connect(lambda: start())
        self._miniatures.append((miniature, calling))
        return miniature, Tile().set(
            calling.title, start, hint=[item_of(item).name for item in calling.items]
        )

    @property
    def _rolling(self) -> bool:
        prompt = self.context.party.position.prompt
        return prompt is not None and prompt.key == EXPERIENCE_ROLL

    def refresh(self) -> None:
        if self._done:
            return
        if self.context.party.state.characters.keys() - self._before:
            self._done = True
            self.finished.emit()
            if self._to_board:
                self.context.show_page("hex_grid")
            return
        for miniature, calling in self._miniatures:
            miniature.set(DRAWN_RINGS, list(pieces(calling.board(), {})))
        self.damage.select(self.context.party.state.switches.damage)
        self._to_board = self._rolling
        self._choices.setVisible(not self._rolling)
        self.question.setVisible(self._rolling)
        if self._rolling:
            self.question.refresh()
            self.question.take_keys()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.question.take_keys() if self._rolling else self.name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._rolling and self.question.key(event))

    def _roll(self) -> None:
        self._start("new_pirate")

    def _start(self, action: str, **args: str) -> None:
        name = self.name.text().strip() or (
            "" if action == "random_pirate" else say(Msg("hexgrid.recruit.title"))
        )
        self.context.do(
            Call(action, name=name, **self.grammar.arguments(), **args), Msg("hexgrid.recruit.title")
        )
