"""Everything that can be printed, as one order that the dialog and the command line both fill in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from app.printing.cards import creature_cards
from app.printing.chronicle import booklet
from app.printing.hex_paper import USUAL_SIDE, hex_paper
from app.printing.pages import Section
from app.printing.sheets import Pictures, blank_sheet, character_sheets, design_of
from app.printing.summary import rules_summary
from app.printing.tables import table_sheets
from app.wording import Wording
from core.base.message import Msg, Refusal, Text
from core.campaign.chronicle import Line, chronicle
from core.content.creature import CREATURE, Creature, shipped_creatures
from core.content.picture import PICTURE, Picture
from core.content.table import Table
from core.engine.game import AnyGame
from core.engine.state import AnyState, BaseCharacter, Status
from core.saves.library import Library
from core.saves.party import Party
from core.tables.catalogue import all_tables


class Kind(StrEnum):
    SHEETS = auto()
    CHRONICLE = auto()
    BLANK = auto()
    SUMMARY = auto()
    CREATURES = auto()
    TABLES = auto()
    HEX_PAPER = auto()
    MAP = auto()

    @property
    def label(self) -> Msg:
        return Msg(f"print.kind.{self}")


@dataclass(frozen=True)
class Printout:
    """It holds all that it needs, so any thread can make its sections."""

    kind: Kind
    game: AnyGame
    state: AnyState
    characters: Sequence[BaseCharacter] = ()
    creatures: Sequence[Creature] = ()
    tables: Sequence[Table] = ()
    pictures: Pictures = field(default_factory=dict)
    names: dict[str, Text] = field(default_factory=dict)  # of what a table's rows lead to
    party: str = ""
    story: Callable[[], Sequence[Line]] = tuple  # read from the journal when the sections are made
    hex_side: float | None = None  # in inches; it adds hex paper to a blank sheet

    def sections(self, language: str) -> list[Section]:
        game, state, wording = self.game, self.state, Wording(language)
        match self.kind:
            case Kind.SHEETS if self.characters:
                return character_sheets(game, state, self.characters, self.pictures, wording)
            case Kind.CHRONICLE if lines := self.story():
                return booklet(self.party, lines, wording)
            case Kind.BLANK:
                paper = [] if self.hex_side is None else hex_paper(self.hex_side, wording)
                return blank_sheet(game, state, wording) + paper
            case Kind.SUMMARY:
                return rules_summary(game, state, wording)
            case Kind.CREATURES if self.creatures:
                return creature_cards(game, state, self.creatures, self.pictures, wording)
            case Kind.TABLES if self.tables:
                return table_sheets(self.tables, self.names, design_of(game).look, wording)
            case Kind.MAP if battle_map := design_of(game).battle_map:
                return battle_map(state, wording)
            case Kind.HEX_PAPER:
                return hex_paper(self.hex_side or USUAL_SIDE, wording)
        raise Refusal(Msg("print.no_characters" if self.kind is Kind.SHEETS else "print.nothing"))


def story_of(party: Party[Any]) -> list[Line]:
    return chronicle(entry.event for entry in party.journal.each())


def chronicle_printout(party: Party[Any], name: str) -> Printout:
    return Printout(Kind.CHRONICLE, party.game, party.state, party=name, story=lambda: story_of(party))


def whole_party(state: AnyState) -> list[BaseCharacter]:
    """Without the retired and the dead, unless nobody else is left."""
    everyone = list(state.characters.values())
    return [one for one in everyone if one.status in (Status.PLAYING, Status.RESTING)] or everyone


def pictures_of(library: Library, ids: Iterable[str | None]) -> Pictures:
    found = (library.item(PICTURE, picture_id, Picture) for picture_id in set(ids) if picture_id)
    return {picture.id: picture.data() for picture in found if picture}


def creatures_of(library: Library, game_id: str) -> list[Creature]:
    own = (creature for creature in library.items(CREATURE, Creature).values() if creature.game == game_id)
    return [*shipped_creatures(game_id), *own]


def linked_names(library: Library, game_id: str) -> dict[str, Text]:
    return {
        one.id: one.name for one in (*all_tables(library, game_id).values(), *creatures_of(library, game_id))
    }
