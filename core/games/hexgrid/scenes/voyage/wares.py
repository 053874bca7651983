"""Gear as it is bought, sold and plundered: its price, and whom it would serve."""

from collections.abc import Iterable
from functools import cache

from pydantic import Field

from core.base.message import Msg
from core.base.model import Model
from core.content.base import load
from core.content.world import Size
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.gear import cannot_wield, carry, wield
from core.games.hexgrid.character.model import MAX_CARRIED, Character, Gear
from core.games.hexgrid.character.resolve import loadout_of
from core.games.hexgrid.content import ITEMS, ItemKind, item_of
from core.games.hexgrid.state import State

RESALE = 3  # a port pays one part in so many


class Ware(Model):
    id: str  # an item's
    price: int
    grade: Size | None = None  # as loot
    betters: list[str] = Field(default_factory=list)  # the items that it is a step up from


@cache
def wares() -> dict[str, Ware]:
    return {ware.id: ware for ware in load("hexgrid", "wares", Ware)}


def worth(gear: Gear) -> int:
    """What a port pays for it."""
    ware = wares().get(gear.item) if isinstance(gear.item, str) else None
    return ware.price // RESALE if ware else 0


def outdone(pirate: Character, ware: Ware) -> str | None:
    """The key of something in use that the ware would replace."""
    return next(
        (key for key, gear in pirate.gear.items() if gear.equipped and gear.item in ware.betters), None
    )


def _carries(pirate: Character, item: str) -> int:
    return sum(gear.count for gear in pirate.gear.values() if gear.item == item)


def takers(state: State, ware: Ware) -> list[Character]:
    """Those who would be better off with it, the one whom it suits best first."""
    item, crew = ITEMS[ware.id], [one for one in state.playing() if len(one.gear) < MAX_CARRIED]
    if item.kind is ItemKind.CONSUMABLE:
        return sorted(crew, key=lambda one: _carries(one, ware.id))
    if item.kind is ItemKind.TRINKET:
        crew.sort(key=lambda one: -sum(loadout_of(one, state.switches).totals[stat] for stat in item.adds))
        return [one for one in crew if not _carries(one, ware.id)]
    return [
        one
        for one in crew
        if (outdone(one, ware) or _needs_armour(one, item.kind)) and _could_use(state, one, ware)
    ]


def _needs_armour(pirate: Character, kind: ItemKind) -> bool:
    kinds = {item_of(gear.item).kind for gear in pirate.gear.values()}
    return kind is ItemKind.ARMOUR and kinds.isdisjoint({ItemKind.ARMOUR, ItemKind.STAFF})


def _could_use(state: State, pirate: Character, ware: Ware) -> bool:
    trial = pirate.model_copy(update={"gear": {**pirate.gear, "new": Gear(item=ware.id)}})
    return not ITEMS[ware.id].needs or not cannot_wield(trial, "new", state.switches)


def hand_out(play: Play[State], ware: Ware, pirate: Character) -> None:
    """It takes the place of what it betters, which stays in the pack."""
    switches, old, before = play.state.switches, outdone(pirate, ware), set(pirate.gear)
    carry(pirate, ware.id, switches)
    for key in pirate.gear.keys() - before:
        if old and not cannot_wield(pirate, key, switches):
            pirate.gear[old].equipped = False
            wield(pirate, key, switches)
    play.log(Msg("hexgrid.voyage.receives", name=pirate.noun, item=ITEMS[ware.id].noun), Tone.GOOD)


def plunder(play: Play[State], choice: Iterable[Ware]) -> bool:
    """One of these that somebody can use, if there is any. The dearer it is, the rarer."""
    wanted = {ware.id: crew[0] for ware in choice if (crew := takers(play.state, ware))}
    if wanted:
        picked = play.pick("loot", list(wanted), [1 / wares()[key].price for key in wanted])
        hand_out(play, wares()[picked], wanted[picked])
    return bool(wanted)
