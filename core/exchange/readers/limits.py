"""How much one file may hold. docs/importing.md states the same figures."""

MEGABYTE = 1024 * 1024

MAX_BYTES = 32 * MEGABYTE
MAX_UNPACKED_BYTES = 128 * MEGABYTE  # of a workbook
MAX_LINES = 1_000_000  # empty ones too
MAX_CELLS = 5_000_000
MAX_COLUMNS = 1000
MAX_ROWS = 200_000  # of all tables together, or creatures
MAX_TABLES = 10_000
MAX_DEPTH = 100  # of JSON
MAX_FOLLOW_UPS = 20  # rolls that one row asks for on one table
