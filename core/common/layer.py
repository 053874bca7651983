"""The actions that work in every game."""

from core.common import arrivals, notes, oracle, roster, sessions, settings, table_rolls, tray
from core.engine.actions import Actions
from core.engine.layer import Layer

_RULES = (arrivals, notes, oracle, roster, sessions, settings, table_rolls, tray)

COMMON = Layer(actions=Actions.joined(*(module.ACTIONS for module in _RULES)))
