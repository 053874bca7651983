"""Feats and items. A character names a shipped one by its id, and holds a whole copy of a user's own."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from core.content.base import Content, load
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


@cache
def shipped_feats() -> Mapping[str, Feat]:
    return {feat.id: feat for feat in load("hexgrid", "feats", Feat)}


@cache
def shipped_items() -> Mapping[str, Item]:
    return {item.id: item for item in load("hexgrid", "items", Item)}


def _known_feat(feat: str | Feat) -> str | Feat:
    if isinstance(feat, str) and feat not in shipped_feats():
        raise ValueError("no such feat")
    return feat


def _known_item(item: str | Item) -> str | Item:
    if isinstance(item, str) and item not in shipped_items():
        raise ValueError("no such item")
    return item


FeatRef = Annotated[str | Feat, AfterValidator(_known_feat)]
ItemRef = Annotated[str | Item, AfterValidator(_known_item)]


def feat_of(feat: FeatRef) -> Feat:
    return shipped_feats()[feat] if isinstance(feat, str) else feat


def item_of(item: ItemRef) -> Item:
    return shipped_items()[item] if isinstance(item, str) else item


def reference(source: Source) -> object:
    """The JSON by which an action or a character names a feat or an item."""
    shipped = source.id in (shipped_feats() if isinstance(source, Feat) else shipped_items())
    return source.id if shipped else source.as_json()
