"""How large a formula may be. docs/dice.md states the same figures."""

MAX_LENGTH = 500
MAX_NESTING = 30
MAX_DICE = 1000  # in the whole formula, before rerolls and explosions
MAX_SIDES = 100_000
MAX_THROWS = 20_000  # on average, with rerolls and explosions
MAX_VALUE = 10**15
EXPLOSION_DEPTH = 10  # for odds only: a rolled die explodes as often as it likes
