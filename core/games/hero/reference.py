"""The rules reference."""

from core.content.reference import Chapter, shipped_rules


def reference() -> tuple[Chapter, ...]:
    return shipped_rules("hero")
