"""A party's switches and options."""

from typing import Any

from core.engine.actions import Actions
from core.engine.play import Play
from core.engine.state import AnyState

ACTIONS = Actions()


@ACTIONS.aside
def set_switches(play: Play[AnyState], switches: dict[str, Any]) -> None:
    current = play.state.switches
    play.state.switches = type(current).checked(current.as_json() | switches)


@ACTIONS.correction
def use_own_creatures(play: Play[AnyState], wanted: bool) -> None:
    play.state.own_creatures = wanted


@ACTIONS.correction
def use_encounter_table(play: Play[AnyState], table: str | None) -> None:
    play.state.encounter_table = table
