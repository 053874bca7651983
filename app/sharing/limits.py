"""What a phone may ask of the laptop. docs/phones.md states the figures."""

MAX_BODY_BYTES = 64 * 1024  # the longest text that the rules take, in any script
MAX_CONNECTIONS = 96
MAX_PHONES = 12
MAX_STREAMS_A_PHONE = 3  # its tabs, and the dead streams that a sleep leaves behind
REQUESTS_A_SECOND = 20
REQUESTS_AT_ONCE = 120  # a first load, with its drawings
BEAT_SECONDS = 5.0
MAX_MISSED_BEATS = 3
