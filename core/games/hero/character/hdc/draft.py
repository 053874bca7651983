"""A sheet as it is being read, and what could not go on it."""

from dataclasses import dataclass, field
from typing import Any

from core.base.limits import MAX_NAME_LENGTH, clipped
from core.base.message import Msg
from core.games.hero.character.hdc.document import Entry

Raw = dict[str, Any]


@dataclass
class Draft:
    edition: int
    primaries: dict[str, int] = field(default_factory=dict)
    unfigured: dict[str, int] = field(default_factory=dict)  # the part of a primary that feeds nothing
    bought: dict[str, int] = field(default_factory=dict)
    resistant: dict[str, int] = field(default_factory=dict)
    converted: dict[str, int] = field(default_factory=dict)  # from normal to resistant
    skills: list[Raw] = field(default_factory=list)
    levels: list[Raw] = field(default_factory=list)
    arts: list[Raw] = field(default_factory=list)
    weapons: list[Raw] = field(default_factory=list)
    armour: list[Raw] = field(default_factory=list)
    powers: list[Raw] = field(default_factory=list)
    complications: list[Raw] = field(default_factory=list)
    perks: list[Raw] = field(default_factory=list)
    languages: list[Raw] = field(default_factory=list)
    gear: list[Raw] = field(default_factory=list)
    groups: dict[str, list[str]] = field(default_factory=dict)  # ids of attacks by their list's name
    notes: list[str] = field(default_factory=list)
    warnings: list[Msg] = field(default_factory=list)
    _serial: int = 0

    def attack_id(self, entry: Entry) -> str:
        self._serial += 1
        key = f"a{self._serial}"
        for name in {entry.name, entry.get("ALIAS"), entry.parent.name if entry.parent else ""} - {""}:
            self.groups.setdefault(name, []).append(key)
        return key

    def clip_names(self) -> None:
        manoeuvres = [one for art in self.arts for one in art["manoeuvres"]]
        for items in self.skills, self.levels, self.arts, manoeuvres, self.weapons, self.armour, self.powers:
            for item in items:
                if isinstance(item.get("name"), str):
                    item["name"] = self.clipped_name(item["name"])

    def clipped_name(self, name: str) -> str:
        short = clipped(name, MAX_NAME_LENGTH)
        if short != name:
            self.warnings.append(Msg("importing.clipped", text=short, limit=MAX_NAME_LENGTH))
        return short

    def keep_as_note(self, entry: Entry) -> None:
        levels = entry.get("LEVELS")
        details = [
            entry.get("ALIAS"),
            entry.get("INPUT"),
            entry.get("OPTION_ALIAS"),
            levels.strip("0") and levels,
        ]
        said = ", ".join(detail for detail in details if detail and detail != entry.name)
        self.notes.append(f"{entry.name} ({said})" if said else entry.name)
        self.warnings.append(Msg("hero.hdc.only_a_note", item=self.notes[-1]))

    def note_modifiers(self, entry: Entry, understood: tuple[str, ...], *used: Entry | None) -> None:
        unused = (one for one in entry.modifiers() if one.kind not in understood and one not in used)
        left = [one.get("ALIAS") or one.kind for one in unused]
        if left:
            self.notes.append(f"{entry.name}: {', '.join(left)}")
            self.warnings.append(Msg("hero.hdc.modifiers_noted", item=entry.name, modifiers=left))


def add(totals: dict[str, int], key: str, amount: int) -> None:
    if amount:
        totals[key] = totals.get(key, 0) + amount
