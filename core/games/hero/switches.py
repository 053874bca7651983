"""Where the group's summary and 5th edition differ, and the table's own options."""

from typing import Annotated, Literal

from core.content.base import Origin
from core.engine.state import BaseSwitches, Switch


class Switches(BaseSwitches):
    combat_value: Annotated[Literal["dex_5", "dex_3"], Switch(Origin.TEXT)] = "dex_5"
    multiplier_at_least_one: Annotated[bool, Switch(Origin.READING)] = False
    normal_defence_stops_killing_stun: Annotated[bool, Switch(Origin.READING)] = False
    stun_per_body: Annotated[bool, Switch(Origin.READING)] = False
    brace_only_against_range: Annotated[bool, Switch(Origin.READING)] = False
    casting_margin_adds_ocv: Annotated[bool, Switch(Origin.TEXT)] = True
    dive_needs_roll: Annotated[bool, Switch(Origin.READING)] = False
    simple_order: Annotated[bool, Switch(Origin.HOUSE)] = False
    ask_to_abort: Annotated[bool, Switch(Origin.HOUSE)] = True
    table_rolls_encounters: Annotated[bool, Switch(Origin.HOUSE)] = False
    held_actions: Annotated[bool, Switch(Origin.READING)] = False
    half_phases: Annotated[bool, Switch(Origin.READING)] = False
    endurance: Annotated[bool, Switch(Origin.READING)] = False
    knockback: Annotated[bool, Switch(Origin.READING)] = False
    hit_locations: Annotated[bool, Switch(Origin.READING)] = False
    presence_attacks: Annotated[bool, Switch(Origin.READING)] = False
    mental_combat_value: Annotated[bool, Switch(Origin.READING)] = False
    strength_minimums: Annotated[bool, Switch(Origin.READING)] = False
    opponent_tactics: Annotated[bool, Switch(Origin.HOUSE)] = False
    lone_boss: Annotated[bool, Switch(Origin.HOUSE)] = False


PRESETS = {
    "house": Switches(),
    "fifth": Switches(
        combat_value="dex_3",
        multiplier_at_least_one=True,
        normal_defence_stops_killing_stun=True,
        stun_per_body=True,
        brace_only_against_range=True,
        casting_margin_adds_ocv=False,
        held_actions=True,
        half_phases=True,
        endurance=True,
        knockback=True,
        hit_locations=True,
        presence_attacks=True,
        mental_combat_value=True,
        strength_minimums=True,
        opponent_tactics=True,
        lone_boss=True,
    ),
}
