"""Feats and items. A character names a shipped one by its id, and holds a whole copy of a user's own."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from core.content.base import Content
from core.content.catalogue import Catalogue
from core.games.hexgrid.character.effects import MAX_PARTS, Needs, Passive, Power
from core.games.hexgrid.character.formula import Count, Measure
from core.games.hexgrid.character.hexes import Hex, Shape, outline, shapes_of
from core.games.hexgrid.character.stats import Points, Stat

# Their kinds in the library.
FEAT = "hexgrid_feat"
ITEM = "hexgrid_item"

MAX_SIZE = 4
HANDS = 2


class Source(Content):
    """What feats and items share: requirements, and what they give."""

    icon: str = ""  # a Material Design Icons name
    needs: Needs = Field(default_factory=list)
    powers: list[Power] = Field(default_factory=list, max_length=MAX_PARTS)
    passives: list[Passive] = Field(default_factory=list, max_length=MAX_PARTS)

    @property
    def measures(self) -> list[Measure]:
        """All that feeds it, each once."""
        fed = [need.measure for need in self.needs]
        fed += [measure for power in self.powers for measure in power.measures]
        fed += [measure for passive in self.passives for measure in passive.measures]
        return list(dict.fromkeys(fed))


class Feat(Source):
    size: int = Field(default=1, ge=1, le=MAX_SIZE)
    shape: list[Hex] | None = Field(default=None, max_length=MAX_SIZE)  # else any connected one
    spell: bool = False
    once: bool = False  # a character may have only one

    @model_validator(mode="after")
    def _shape_fits_size(self) -> Self:
        if self.shape is not None and (not self.shape or outline(self.shape) not in shapes_of(self.size)):
            raise ValueError("the shape is not connected, or not of this size")
        return self

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return (outline(self.shape),) if self.shape else shapes_of(self.size)


class ItemKind(StrEnum):
    WEAPON = "weapon"
    STAFF = "staff"  # spells can be cast with it in hand
    SHIELD = "shield"
    ARMOUR = "armour"  # one suit at a time
    TRINKET = "trinket"
    CONSUMABLE = "consumable"  # used from the pack; its hands must be free


class Item(Source):
    kind: ItemKind = ItemKind.WEAPON
    hands: int = Field(default=0, ge=0, le=HANDS)
    adds: dict[Stat, Points] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_not_on_the_board(self) -> Self:
        if any(measure.count is not Count.TOTAL for measure in self.measures):
            raise ValueError("an item has no neighbours and no rows")
        return self


FEATS = Catalogue.of_file("hexgrid", "feats", Feat)
ITEMS = Catalogue.of_file("hexgrid", "items", Item, kind=ItemKind.TRINKET)

FeatRef = str | Feat
ItemRef = str | Item


def feat_of(feat: FeatRef) -> Feat:
    return FEATS[feat] if isinstance(feat, str) else feat


def item_of(item: ItemRef) -> Item:
    return ITEMS[item] if isinstance(item, str) else item


def reference(source: Source) -> object:
    """The JSON by which an action or a character names a feat or an item."""
    shipped = source.id in (FEATS if isinstance(source, Feat) else ITEMS)
    return source.id if shipped else source.as_json()
