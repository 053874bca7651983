"""Character sheets. A game designs its own in `app/games/<game>/sheet.py`, which exports `DESIGN`."""

import importlib
import importlib.util
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from PySide6.QtGui import QImage

from app.printing.columns import Columns
from app.printing.layout import Block, Row, Stack
from app.printing.pages import Section
from app.printing.parts import Field, Look, Ruled, Ticks
from app.printing.text import Paragraph, Style, words
from app.wording import Wording
from core.base.message import Msg
from core.engine.game import AnyGame
from core.engine.overview import Figure
from core.engine.state import AnyState, BaseCharacter, C, S

Pictures = Mapping[str, bytes]  # by id
NAME = Style(16, 700)
_LIST = 5  # notes of more lines than this are set in two columns
_SMALLEST = 0.88


@dataclass(frozen=True)
class Sheet(Generic[S, C]):
    """What one sheet is filled in from. A blank one has no character."""

    wording: Wording
    game: AnyGame
    state: S
    look: Look
    character: C | None = None
    portrait: QImage = field(default_factory=QImage)

    def head(self, *fields: tuple[Block, float], height: float = 72) -> Block:
        """The masthead, the name, the player, a row of the game's own fields, and the portrait."""
        tr, who = self.wording.tr, self.character
        names = [
            Field(tr("print.name"), who.name if who else "", NAME),
            Field(tr("print.player"), who.player if who else ""),
        ]
        own = Row([block for block, _ in fields], [share for _, share in fields], 12) if fields else None
        lines: Block = Stack([Row(names, [2, 1], 12), own], 9)
        if who is None or not self.portrait.isNull():
            lines = Row([lines, self.look.portrait(self.portrait, height)], [1, height], 12)
        masthead = self.look.masthead(self.wording.say(self.game.name), tr("print.character_sheet"))
        return Stack([masthead, lines], 9)

    def notes(self, lines: int = 2) -> Block:
        text = self.character.notes if self.character else ""
        typed = Columns(words(text)) if text.count("\n") > _LIST else words(text)
        return self.look.panel(self.wording.tr("print.notes"), "pencil-outline", typed, Ruled(lines), gap=0)


@dataclass(frozen=True)
class Design:
    look: Look
    body: Callable[[Sheet[Any, Any]], Block]
    hex_paper: bool = False  # the game is played on it
    battle_map: Callable[[Any, Wording], list[Section]] | None = None  # that of a party's state


def design_of(game: AnyGame) -> Design:
    package = f"app.games.{game.id}"
    if importlib.util.find_spec(package) and importlib.util.find_spec(f"{package}.sheet"):
        design: Design = importlib.import_module(f"{package}.sheet").DESIGN
        return design
    return Design(Look(), _plain)


def credit(game: AnyGame, wording: Wording) -> str:
    return wording.say(["Ciurma", Msg(f"{game.id}.credit")], "dots")


def character_sheets(
    game: AnyGame, state: AnyState, characters: Sequence[BaseCharacter], pictures: Pictures, wording: Wording
) -> list[Section]:
    design = design_of(game)
    sections = []
    for character in characters:
        portrait = QImage.fromData(pictures.get(character.portrait or "", b""))
        body = design.body(Sheet(wording, game, state, design.look, character, portrait))
        sections.append(Section(character.name, body, credit(game, wording), _SMALLEST))
    return sections


def blank_sheet(game: AnyGame, state: AnyState, wording: Wording) -> list[Section]:
    design = design_of(game)
    body = design.body(Sheet(wording, game, state, design.look))
    return [Section("", body, credit(game, wording), _SMALLEST)]


def _plain(sheet: Sheet[AnyState, BaseCharacter]) -> Block:
    """For a game with no design of its own: what the character's card at the table shows."""
    figures = sheet.game.overview(sheet.state).party
    figure = next((f for f in figures if sheet.character and f.id == sheet.character.id), None)
    return Stack([sheet.head(), *(_card(sheet, figure) if figure else ()), sheet.notes()], 9)


def _card(sheet: Sheet[AnyState, BaseCharacter], figure: Figure) -> list[Block]:
    say = sheet.wording.say
    facts = [figure.caption, figure.description, *(badge.label for badge in figure.badges)]
    blocks: list[Block] = [Paragraph((say(facts, "dots"), Style(10)))]
    for gauge in figure.gauges:
        value = say(gauge.value) if gauge.maximum is None else f"{say(gauge.value)} / {say(gauge.maximum)}"
        ticks = Ticks(gauge.maximum or 0)
        blocks.append(Row([sheet.look.figure(say(gauge.label), value), ticks], [90, 1], centred=True))
    return blocks
