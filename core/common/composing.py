"""What the tray does to a formula before it is rolled."""

import re
from collections.abc import Sequence

from core.dice.notation import parse
from core.dice.tree import Formula, Labelled, NotationError, Root, SkillRoll
from core.engine.game import TrayPreset


def with_die(text: str, sides: int) -> str:
    """One more die: it joins plain dice of its kind, or is added after the rest."""
    try:
        formula = parse(text)
    except NotationError:
        return f"{text}1d{sides}" if text.rstrip().endswith(tuple("+-−*×/(")) else f"1d{sides}"
    after = text.strip()[len(formula.text) :]
    same = re.compile(rf"(?:^|(?<=\+))(\s*)([0-9]*)d{sides}(?=\s*(?:[+−-]|[nk]?$))(?![^(\[]*[)\]])", re.I)
    grown, found = same.subn(lambda die: f"{die[1]}{int(die[2] or 1) + 1}d{sides}", formula.text, count=1)
    if found:
        return grown + after
    try:
        parse(longer := f"{formula.text}+1d{sides}{after}")
    except NotationError:
        return f"1d{sides}"
    return f"1d{sides}" if isinstance(formula.root, SkillRoll) else longer


def prefers_lower(text: str, presets: Sequence[TrayPreset]) -> bool:
    """A typed formula prefers the higher, unless it is a skill roll or what such a preset rolls."""
    formula = parse(text)
    lower = (_thrown(parse(preset.formula)) for preset in presets if preset.lower_is_better)
    return isinstance(formula.root, SkillRoll) or _thrown(formula) in lower


def _thrown(formula: Formula) -> Root:
    root = formula.root
    if isinstance(root, SkillRoll):
        return formula.dice[0]
    return root.inner if isinstance(root, Labelled) else root
