"""A power's active and real points, which a file does not hold but often implies."""

from core.games.hero.character.hdc.document import Entry

# For a level: a die, or a point of what is bought. The 5th edition's, then the 6th's.
_A_LEVEL: dict[str, tuple[float, float]] = {
    **{"HKA": (15, 15), "RKA": (15, 15), "ENERGYBLAST": (5, 5), "HANDTOHANDATTACK": (5, 5)},
    **{"EGOATTACK": (10, 10), "MINDCONTROL": (5, 5), "DRAIN": (10, 10), "AID": (10, 6), "HEALING": (10, 10)},
    **{"ENTANGLE": (10, 10), "FLASH": (5, 5), "FORCEFIELD": (1, 1.5), "ARMOR": (1.5, 1.5)},
    **{"STR": (1, 1), "DEX": (3, 2), "CON": (2, 1), "INT": (1, 1), "EGO": (2, 1), "PRE": (1, 1)},
    **{"PD": (1, 1), "ED": (1, 1), "SPD": (10, 10), "REC": (2, 1), "OCV": (5, 5), "DCV": (5, 5)},
    **{"RUNNING": (2, 1), "MENTALDEFENSE": (1, 1), "POWERDEFENSE": (1, 1)},
}
_AREA_DOUBLINGS = {"RADIUS": 4, "CONE": 8, "LINE": 16}  # the metres that +¼ buys in the 6th edition


def points_of(entry: Entry, edition: int, levels: int) -> tuple[int, int] | None:
    """None where the price of its levels, or of one of its modifiers, is not known."""
    a_level = _A_LEVEL.get(entry.kind, (None, None))[edition - 5]
    values = [_value(one, edition) for one in entry.modifiers()]
    if (levels and a_level is None) or None in values:
        return None
    base = entry.decimal("BASECOST") + levels * (a_level or 0)
    base += sum(adder.decimal("BASECOST") for adder in entry.children("ADDER"))
    active = base * (1 + sum(value for value in values if value and value > 0))
    real = active / (1 - sum(value for value in values if value and value < 0))
    return (_rounded(active), _rounded(real)) if base > 0 else None


def _value(modifier: Entry, edition: int) -> float | None:
    value = modifier.decimal("BASECOST") + sum(
        adder.decimal("BASECOST") for adder in modifier.children("ADDER")
    )
    levels = modifier.number()
    if modifier.kind == "AOE" and edition == 6:
        least = _AREA_DOUBLINGS.get(modifier.get("OPTIONID"), 2)
        return value + 0.25 * (1 + (max(levels - 1, 0) // least).bit_length())
    if modifier.kind in ("ARMORPIERCING", "PENETRATING", "HARDENED") and not value:
        return max(levels, 1) * (0.5 if edition == 5 and modifier.kind != "HARDENED" else 0.25)
    if modifier.kind == "NND" and not value:
        return 1
    if modifier.children("MODIFIER") and value > 0:
        return None  # an advantage that is itself modified
    return value


def _rounded(points: float) -> int:
    """Halves go the player's way."""
    return min(max(-int(-(points - 0.5) // 1), 1), 999)
