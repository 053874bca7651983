"""Carrying, taking in hand and putting away."""

from itertools import count

from core.base.message import Msg, Refusal
from core.games.hexgrid.character.model import MAX_CARRIED, Character, Gear
from core.games.hexgrid.character.resolve import loadout_of, profile_of
from core.games.hexgrid.content import HANDS, ItemKind, ItemRef, item_of
from core.games.hexgrid.switches import Switches


def carried(character: Character, key: str) -> Gear:
    if key not in character.gear:
        raise Refusal(Msg("hexgrid.gear.not_carried"))
    return character.gear[key]


def carry(character: Character, item: ItemRef, switches: Switches) -> None:
    """A new item is put to use if nothing has to make way for it."""
    if item_of(item).kind is ItemKind.CONSUMABLE:
        for gear in character.gear.values():
            if gear.item == item and gear.count < MAX_CARRIED:
                gear.count += 1
                return
    if len(character.gear) >= MAX_CARRIED:
        raise Refusal(Msg("hexgrid.gear.full", limit=MAX_CARRIED))
    key = next(key for number in count(1) if (key := f"g{number}") not in character.gear)
    character.gear[key] = Gear(item=item)
    if not in_the_way(character, key) and not cannot_wield(character, key, switches):
        wield(character, key, switches)


def in_the_way(character: Character, key: str) -> list[str]:
    """What must be put away to use an item: another suit of armour, and the last things in hand."""
    item = item_of(character.gear[key].item)
    hands, stowed = item.hands, []
    for other_key, gear in character.gear.items():
        other = item_of(gear.item)
        if not gear.equipped or other_key == key:
            continue
        if (other.hands and hands + other.hands > HANDS) or other.kind is item.kind is ItemKind.ARMOUR:
            stowed.append(other_key)
        else:
            hands += other.hands
    return stowed


def cannot_wield(character: Character, key: str, switches: Switches) -> Msg | None:
    trial = character.model_copy(update={"gear": _wielding(character, key)})
    return loadout_of(trial, switches).inactive.get(key)


def wield(character: Character, key: str, switches: Switches) -> None:
    """Hold or wear an item, or free the hands for a consumable."""
    item = item_of(carried(character, key).item)
    if reason := cannot_wield(character, key, switches):
        raise Refusal(Msg("hexgrid.fact.named", name=item.name, facts=reason))
    character.gear = _wielding(character, key)


def price_of_change(character: Character, key: str, switches: Switches) -> Msg | None:
    """What is lost by putting an item away, or by taking it into use."""
    gear = character.gear[key]
    stowed = {**character.gear, key: gear.model_copy(update={"equipped": False})}
    changed = character.model_copy(update={"gear": stowed if gear.equipped else _wielding(character, key)})
    before, after = profile_of(character, switches), profile_of(changed, switches)
    losses = []
    if after.max_hp < before.max_hp:
        losses.append(Msg("hexgrid.gear.loss.hp", n=before.max_hp - after.max_hp))
    if after.absorb < before.absorb:
        losses.append(Msg("hexgrid.gear.loss.absorb", n=before.absorb - after.absorb))
    return Msg("hexgrid.gear.loss", name=character.noun, losses=losses) if losses else None


def _wielding(character: Character, key: str) -> dict[str, Gear]:
    changes = dict.fromkeys(in_the_way(character, key), False)
    changes[key] = item_of(character.gear[key].item).kind is not ItemKind.CONSUMABLE
    return {
        k: g.model_copy(update={"equipped": changes.get(k, g.equipped)}) for k, g in character.gear.items()
    }
