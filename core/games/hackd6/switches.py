"""What a party may change about the rules."""

from typing import Annotated, Any, Literal

from pydantic import model_validator

from core.content.base import Origin
from core.engine.state import BaseSwitches, Switch

Difficulty = Literal["easy", "standard", "hard"]
_FIRST_HOUSE_RULES = (
    "missions",
    "ones_and_sixes",
    "ability_limits",
    "agile_blades",
    "random_targets",
    "rest_after_fight",
)


class Switches(BaseSwitches):
    difficulty: Annotated[Difficulty, Switch(Origin.HOUSE)] = "standard"
    missions: Annotated[bool, Switch(Origin.HOUSE)] = True
    roll_follow_ups: Annotated[bool, Switch(Origin.HOUSE)] = False
    ones_and_sixes: Annotated[bool, Switch(Origin.HOUSE)] = True
    stat_cap: Annotated[bool, Switch(Origin.READING)] = True
    all_abilities: Annotated[bool, Switch(Origin.READING)] = True
    ability_limits: Annotated[bool, Switch(Origin.HOUSE)] = True
    agile_blades: Annotated[bool, Switch(Origin.HOUSE)] = True
    armour_needs_success: Annotated[bool, Switch(Origin.READING)] = True
    random_targets: Annotated[bool, Switch(Origin.HOUSE)] = True
    attack_fallen: Annotated[bool, Switch(Origin.HOUSE)] = False
    rest_after_fight: Annotated[bool, Switch(Origin.HOUSE)] = True
    lively_enemies: Annotated[bool, Switch(Origin.HOUSE)] = True
    knacks: Annotated[bool, Switch(Origin.HOUSE)] = True
    enemy_numbers: Annotated[Literal["challenge", "columns"], Switch(Origin.TEXT)] = "challenge"
    enemy_hp: Annotated[Literal["times", "plus"], Switch(Origin.READING)] = "times"

    @model_validator(mode="before")
    @classmethod
    def _stays_closest(cls, given: Any) -> Any:
        """A party that format 1 stored with every house rule off gets none of the later ones either."""
        if isinstance(given, dict) and all(given.get(name) is False for name in _FIRST_HOUSE_RULES):
            return {"lively_enemies": False, "knacks": False, **given}
        return given

    @property
    def merciless(self) -> bool:
        return self.attack_fallen or self.difficulty == "hard"

    @property
    def highest_stat(self) -> int:
        return 6 if self.stat_cap else 12


PRESETS = {
    "recommended": Switches(),
    "closest": Switches(
        missions=False,
        ones_and_sixes=False,
        ability_limits=False,
        agile_blades=False,
        random_targets=False,
        rest_after_fight=False,
        lively_enemies=False,
        knacks=False,
    ),
}
