"""The rules reference: the written chapters, then one on each profession's abilities."""

from collections.abc import Sequence
from functools import cache

from core.content.reference import Chapter, shipped_rules
from core.games.hackd6.content import FOLDER


@cache
def reference() -> Sequence[Chapter]:
    return shipped_rules(FOLDER)
