"""A roll that a rule asks for, and its result."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from core.base.message import Msg, Refusal
from core.dice.chance import chance
from core.dice.die import Die, Edge
from core.engine.answers import Answer, Default, Numbers, Overrule, Select, SetEdge
from core.engine.prompts import Option, Prompt


@dataclass(slots=True)
class Selector:
    """A preselected choice beside a roll, so that the usual case takes the dice alone."""

    key: str
    label: Msg
    options: Sequence[Option]
    selected: str


class Selections(dict[str, str]):
    """What the player has changed on a roll's selectors so far."""

    def among(self, key: str, valid: Collection[str], default: str) -> str:
        # A correction may have removed what was selected.
        selected = self.get(key)
        return selected if selected is not None and selected in valid else default


@dataclass(slots=True, kw_only=True)
class Roll(Prompt):
    dice: tuple[int, ...] = (6,)  # the sides of each die
    succeeds: Collection[int] | None = None  # for a test: the totals that pass, all at the better end
    lower_is_better: bool | None = None  # None where neither is, which rules out advantage
    edge: Edge = Edge.NORMAL  # all the dice are rolled twice, and one set is kept
    hit_on: int | None = None  # the total counts the faces from this one up
    by_total: bool = False  # the rule needs no faces, so a typed total will do
    by_app: bool = False  # nobody is asked: an opponent's roll, or a scene's follow-up
    selectors: Sequence[Selector] = ()
    unwelcome: bool = False  # the table rolls for an opponent, so a pass is bad news

    @property
    def sets(self) -> int:
        return 1 if self.edge is Edge.NORMAL else 2

    @property
    def all_dice(self) -> tuple[int, ...]:
        return self.dice * self.sets

    @property
    def totals(self) -> range:
        count = len(self.dice)
        return range(count, sum(self.dice) + 1) if self.hit_on is None else range(count + 1)

    @property
    def chance(self) -> Fraction | None:
        return None if self.succeeds is None else chance(self.dice, self.succeeds, self.edge, self.hit_on)

    def record(self, answer: Answer, dice: Random) -> dict[str, Any]:
        stored: dict[str, Any] = {}
        match answer:
            case Default():
                return {"faces": [dice.randint(1, sides) for sides in self.all_dice]}
            case Numbers(values):
                return self._typed(list(values))
            case Select(selector, option):
                blocked = self._option(selector, option).blocked
                if blocked:
                    raise Refusal(blocked)
                return {"select": [selector, option]}
            case SetEdge(edge):
                stored = {"edge": int(edge)}
            case Overrule(success):
                stored = {"overrule": success}
        if not self.fits(stored):
            raise Refusal(Msg("engine.needs_dice"))
        return stored

    def fits(self, stored: Any) -> bool:
        match stored:
            case {"faces": list(faces)}:
                sides = self.all_dice
                return len(faces) == len(sides) and all(
                    isinstance(face, int) and 1 <= face <= most
                    for face, most in zip(faces, sides, strict=True)
                )
            case {"totals": list(totals)}:
                return self.by_total and len(totals) == self.sets and all(t in self.totals for t in totals)
            case {"select": [str(), str()]}:
                return True
            case {"edge": -1 | 0 | 1}:
                return self.lower_is_better is not None
            case {"overrule": bool()}:
                return self.succeeds is not None
        return False

    def result(self, stored: dict[str, Any]) -> "Rolled":
        if "overrule" in stored:
            return Rolled(self, self._narrowest(stored["overrule"]), stored["overrule"], overruled=True)
        count, faces = len(self.dice), stored.get("faces", ())
        sets = [tuple(faces[start : start + count]) for start in range(0, len(faces), count or 1)]
        totals = stored.get("totals") or [self._total(one) for one in sets] or [0]
        keeps_lower = bool(self.lower_is_better) == (self.edge is Edge.ADVANTAGE)
        total = min(totals) if keeps_lower else max(totals)
        kept = totals.index(total)
        shown = tuple(
            Die(sides, face, index == kept)
            for index, one in enumerate(sets)
            for sides, face in zip(self.dice, one, strict=True)
        )
        success = self.succeeds is not None and total in self.succeeds
        return Rolled(self, total, success, sets[kept] if sets else (), shown)

    def _total(self, faces: tuple[int, ...]) -> int:
        return sum(faces) if self.hit_on is None else sum(face >= self.hit_on for face in faces)

    def _narrowest(self, success: bool) -> int:
        """The total that only just gives this outcome, so that an overruled test still has a margin."""
        best_first = list(self.totals) if self.lower_is_better else list(reversed(self.totals))
        passing = sum(total in (self.succeeds or ()) for total in best_first)
        return best_first[max(passing - 1, 0) if success else min(passing, len(best_first) - 1)]

    def _typed(self, values: list[int]) -> dict[str, Any]:
        sides = self.all_dice
        if len(values) == len(sides):
            for face, most in zip(values, sides, strict=True):
                if not 1 <= face <= most:
                    raise Refusal(Msg("engine.bad_face", face=face, sides=most))
            return {"faces": values}
        if not self.by_total or len(values) != self.sets:
            raise Refusal(Msg("engine.face_count", n=len(sides), given=len(values)))
        for total in values:
            if total not in self.totals:
                raise Refusal(Msg("engine.bad_total", total=total, low=self.totals[0], high=self.totals[-1]))
        return {"totals": values}

    def _option(self, key: str, option_id: str) -> Option:
        for selector in self.selectors:
            for option in selector.options:
                if (selector.key, option.id) == (key, option_id):
                    return option
        raise Refusal(Msg("engine.pick_an_option"))


@dataclass(slots=True)
class Rolled:
    roll: Roll  # as it stood when it was answered
    total: int
    success: bool
    faces: tuple[int, ...] = ()  # the kept ones; none after a typed total or an overruling
    dice: tuple[Die, ...] = ()  # all of them, for the journal
    overruled: bool = False

    def selected(self, key: str) -> str:
        return next(selector.selected for selector in self.roll.selectors if selector.key == key)
