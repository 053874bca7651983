"""What equipment adds, takes and forbids."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.base.message import Msg
from core.games.hexgrid.character.formula import Need, Reading
from core.games.hexgrid.character.model import Gear
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import HANDS, Item, ItemKind, item_of
from core.games.hexgrid.switches import Switches


@dataclass(frozen=True)
class Loadout:
    totals: Mapping[Stat, int]
    in_use: Mapping[str, Item]
    inactive: Mapping[str, Msg]

    @property
    def free_hands(self) -> int:
        return max(0, HANDS - sum(item.hands for item in self.in_use.values()))

    def cannot_cast(self, armour_allowed: bool) -> Msg | None:
        for item in self.in_use.values():
            if item.kind in (ItemKind.ARMOUR, ItemKind.SHIELD) and not armour_allowed:
                return Msg("hexgrid.casting.armour", item=item.noun)
        if self.free_hands < HANDS and all(item.kind is not ItemKind.STAFF for item in self.in_use.values()):
            return Msg("hexgrid.casting.hands")
        return None


def lacking(needs: Sequence[Need], read: Reading) -> Msg | None:
    short = [Msg("hexgrid.need.has", need=n.label, has=read(n.measure)) for n in needs if not n.met(read)]
    return Msg("hexgrid.need.lacks", needs=short) if short else None


def additions(item: Item, switches: Switches) -> Mapping[Stat, int]:
    return {Stat.QUICKNESS: switches.rapier_quickness} if item.id == "rapier" else item.adds


def loadout(own: Mapping[Stat, int], gear: Mapping[str, Gear], switches: Switches) -> Loadout:
    """One item may meet the requirement of another, but never its own."""
    totals = dict(own)
    equipped = {key: item_of(one.item) for key, one in gear.items() if one.equipped}
    waiting = {key: item for key, item in equipped.items() if item.kind is not ItemKind.CONSUMABLE}
    in_use: dict[str, Item] = {}
    while True:
        lacks = {key: lacking(item.needs, lambda m: totals[m.stat]) for key, item in waiting.items()}
        if all(lacks.values()):
            return Loadout(totals, in_use, {key: lack for key, lack in lacks.items() if lack})
        for key in [key for key, lack in lacks.items() if not lack]:
            in_use[key] = waiting.pop(key)
            for stat, points in additions(in_use[key], switches).items():
                totals[stat] += points
