"""Creature cards, to cut out."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from app.printing.layout import Block, Drawing, Fit, Keep, Padded, Row, Stack
from app.printing.pages import Section
from app.printing.parts import Look, Ruled, pair
from app.printing.shapes import frame, icon, trace
from app.printing.sheets import Pictures, credit, design_of
from app.printing.text import ASIDE, SMALL, Paragraph, Style, words
from app.widgets.drawings import paint_drawing
from app.wording import Wording
from core.base.message import Value
from core.content.creature import Creature
from core.engine.game import AnyGame
from core.engine.state import AnyState

_SHORT, _TALL = 171.0, 232.0  # four rows or three, on a page of either paper
_NARROWEST = 259.0
_ACROSS = 6  # numbers in a row


def creature_cards(
    game: AnyGame, state: AnyState, creatures: Sequence[Creature], pictures: Pictures, wording: Wording
) -> list[Section]:
    look = design_of(game).look
    cards = [_card(game, state, creature, pictures, look, wording) for creature in creatures]
    parts = (card.fit(_NARROWEST, _SHORT) for card in cards)
    short = sum(1 for part in parts if part and not part.rest)
    height = _SHORT if short >= 0.9 * len(cards) else _TALL
    rows = [_CardRow(Row([*cards[start : start + 2], None][:2]), height) for start in range(0, len(cards), 2)]
    return [Section(wording.tr("print.creature_cards"), Stack(rows, 8), credit(game, wording))]


@dataclass
class _CardRow(Block):
    row: Row
    height: float  # the same for a whole deck, but for a card that needs more

    def fit(self, width: float, room: float, least: float = 0) -> Fit | None:
        return Keep(self.row, 700).fit(width, room, self.height) if room >= self.height else None


def _card(
    game: AnyGame, state: AnyState, creature: Creature, pictures: Pictures, look: Look, wording: Wording
) -> Block:
    card, say = game.creature_card(creature, state), wording.say
    picture = QImage.fromData(pictures.get(creature.picture or "", b""))
    emblem = _emblem(look, creature) if picture.isNull() else look.portrait(picture, 52)
    facts: list[Value] = [creature.habitat]
    if creature.challenge is not None:
        challenge = wording.tr("print.challenge", value=creature.challenge)
        if all(challenge != say(number, "sum") for number in card.numbers):
            facts.insert(0, challenge)
    title = Stack(
        [
            Paragraph((say(creature.name), Style(12, 700, look.accent)), leading=1.2),
            words(say(facts, "dots"), SMALL),
        ],
        1,
    )
    numbers = [look.figure(say(label), say(value), 11) for label, value in card.numbers]
    rows = -(-len(numbers) // _ACROSS)
    across = -(-len(numbers) // rows) if rows else 1
    blocks = [
        Row([emblem, title], [30 if picture.isNull() else 52, 1], centred=True),
        *(
            Row([*numbers[at : at + across], *[None] * across][:across], gap=4)
            for at in range(0, len(numbers), across)
        ),
        Stack([pair(say(label), say(value), 8) for label, value in card.traits], 1.5),
        words(say(creature.description), ASIDE),
        words(say([creature.source, creature.licence], "dots"), Style(6, colour=SMALL.colour)),
    ]
    return Padded(Stack([Stack(blocks, 4.5), Ruled()]), 9, 9, look.outline)


def _emblem(look: Look, creature: Creature) -> Block:
    def draw(painter: QPainter, width: float, height: float) -> None:
        box = QRectF(0, 0, width, height)
        trace(painter, frame(box, look.corner, 4), None, fill=look.tint)
        if creature.drawing:
            paint_drawing(painter, box.adjusted(2, 2, -2, -2), creature.drawing, QColor(look.accent))
        else:
            icon(painter, creature.icon or "paw", box.adjusted(3, 3, -3, -3), look.accent)

    return Drawing(30, draw)
