"""The slots of a multipower share one reserve of points, so they are not all on at once."""

from collections.abc import Sequence

from core.base.message import Msg
from core.games.hero.character.hdc.armour import DEFENCE_LEVELS
from core.games.hero.character.hdc.document import Entry
from core.games.hero.character.hdc.draft import Draft
from core.games.hero.character.hdc.modifiers import is_switched_on
from core.games.hero.character.hdc.powers import is_characteristic
from core.games.hero.character.stats import DEFENCES

_BY_PARTS = ("ARMOR", "FORCEFIELD", "DAMAGERESISTANCE")
_BY_LEVELS = ("MENTALDEFENSE", "POWERDEFENSE", *DEFENCES)


def without_idle_slots(draft: Draft, listed: Sequence[Entry]) -> list[Entry]:
    """Of the slots that would change the sheet for good, each multipower keeps its strongest defence."""
    multipowers: dict[Entry | None, dict[Entry, list[Entry]]] = {}
    for entry in listed:
        if (slot := entry.slot) and entry.carried and _is_lasting(entry):
            multipowers.setdefault(slot.parent, {}).setdefault(slot, []).append(entry)
    idle: list[Entry] = []
    for slots in multipowers.values():
        on, *off = sorted(slots, key=lambda slot: -sum(map(_protection, slots[slot])))
        if off:
            draft.warnings.append(Msg("hero.hdc.one_slot", item=on.name, others=[one.name for one in off]))
        idle += [entry for slot in off for entry in slots[slot]]
    for entry in idle:
        draft.keep_as_note(entry)
    left_out = set(idle)
    return [entry for entry in listed if entry not in left_out]


def _is_lasting(entry: Entry) -> bool:
    if is_switched_on(entry):
        return False
    if is_characteristic(entry):
        return not entry.says("AFFECTS_TOTAL", "no")
    return entry.kind in (*_BY_PARTS, *_BY_LEVELS)


def _protection(entry: Entry) -> int:
    if entry.kind in _BY_PARTS:
        return sum(map(entry.number, DEFENCE_LEVELS.values()))
    return entry.number() if entry.kind in _BY_LEVELS else 0
