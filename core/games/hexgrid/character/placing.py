"""Where things may go on a board, what they cost there, and what they would do."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from core.base.message import Msg
from core.games.hexgrid.character.board import MAX_RINGS, Board, Placed, feeding
from core.games.hexgrid.character.effects import Bonus
from core.games.hexgrid.character.formula import Count, Measure, Reading
from core.games.hexgrid.character.hexes import Hex, around_centre, disc, distance, moved, outline, touching
from core.games.hexgrid.character.loadout import lacking
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.resolve import board_reading, loadout_of, resolve
from core.games.hexgrid.content import Feat, feat_of
from core.games.hexgrid.switches import Switches


@dataclass(frozen=True)
class Outcome:
    """What a feat gives where it lies."""

    abilities: Sequence[Ability]
    bonuses: Sequence[tuple[Bonus, int]]
    extra: bool  # an extra effect's own requirement is met

    @property
    def figures(self) -> dict[str, int]:
        """The numbers by which spots can be compared, the most telling first."""
        figures = {
            "amount": sum(a.amount for a in self.abilities) + sum(n for b, n in self.bonuses if b.has_amount)
        }
        for field in ("cooldown", "range", "boost", "pierce", "push", "mana"):
            figures[field] = sum(getattr(ability, field) for ability in self.abilities)
        return figures


def as_planned(character: Character) -> Character:
    return character.model_copy(update={"board": character.board.plus(character.plan), "plan": Board()})


def plan_cost(character: Character, switches: Switches) -> int:
    return len(character.plan.cells()) * switches.hex_cost


def cannot_afford(character: Character, hexes: int, switches: Switches) -> Msg | None:
    cost = hexes * switches.hex_cost
    return (
        Msg("hexgrid.board.too_dear", cost=cost, has=character.experience)
        if cost > character.experience
        else None
    )


def cannot_grow(character: Character, switches: Switches) -> Msg | None:
    largest = min(MAX_RINGS, switches.starting_rings + switches.extra_rings)
    return Msg("hexgrid.board.largest") if character.rings(switches) >= largest else None


class Survey:
    """One board as it stands, or as it is planned, ready to answer for any number of spots."""

    def __init__(self, character: Character, switches: Switches, planning: bool = False) -> None:
        self.rings = character.rings(switches)
        self.character = as_planned(character) if planning else character
        self.switches = switches
        self.board = self.character.board
        self.stats = self.board.stats()
        self.filled = set(self.board.cells())
        self.totals = loadout_of(self.character, switches).totals
        # The feat is kept so that its id() stays its own: two versions of a user's feat share their id.
        self._outcomes: dict[object, tuple[Feat, Outcome]] = {}

    def reading(self, cells: Collection[Hex]) -> Reading:
        return board_reading(self.stats, cells, self.totals)

    def no_room(self, cells: Sequence[Hex]) -> Msg | None:
        if any(distance(cell) > self.rings for cell in cells):
            return Msg("hexgrid.board.outside")
        if len(set(cells)) < len(cells) or not self.filled.isdisjoint(cells):
            return Msg("hexgrid.board.taken")
        return None

    def already_has(self, feat: Feat) -> Msg | None:
        if feat.once and any(feat_of(placed.feat).id == feat.id for placed in self.board.feats):
            return Msg("hexgrid.board.only_once", feat=feat.name)
        return None

    def objection(self, feat: Feat, cells: Sequence[Hex]) -> Msg | None:
        """Why the feat cannot go there, cost apart."""
        if len(cells) != feat.size or outline(cells) not in feat.shapes:
            return Msg("hexgrid.board.wrong_shape", n=feat.size)
        return self.no_room(cells) or self.already_has(feat) or lacking(feat.needs, self.reading(cells))

    def spots(self, feat: Feat) -> Iterator[frozenset[Hex]]:
        """Every set of hexes where the feat may go, in any of its shapes and turned any way."""
        if self.already_has(feat) or any(self.totals[n.measure.stat] < n.least for n in feat.needs):
            return
        empty = set(disc(self.rings)) - self.filled
        beside = [
            self.board.points.get(n.measure.stat, [])
            for n in feat.needs
            if n.measure.count is not Count.TOTAL
        ]
        shapes = [shape for outlined in feat.shapes for shape in around_centre(outlined)]
        seen = set()
        scarcest = min(beside, key=len, default=None)
        for start in sorted(empty if scarcest is None else empty.intersection(touching(set(scarcest)))):
            for shape in shapes:
                cells = frozenset(moved(shape, start))
                if cells <= empty and cells not in seen:
                    seen.add(cells)
                    if all(need.met(self.reading(cells)) for need in feat.needs):
                        yield cells

    def feeders(self, feat: Feat, cells: Sequence[Hex]) -> dict[Measure, list[Hex]]:
        """The rows and neighbours that count for a feat."""
        return {m: feeding(self.stats, cells, m) for m in feat.measures if m.count is not Count.TOTAL}

    def having(self, more: Board) -> Character:
        return self.character.model_copy(update={"board": self.board.plus(more)})

    def outcome(self, feat: Feat, cells: Collection[Hex]) -> Outcome:
        """For a feat that lies there, or one that might. Spots that measure the same share one answer."""
        key = id(feat), tuple(map(self.reading(cells), feat.measures))
        if key not in self._outcomes:
            self._outcomes[key] = feat, self._outcome(feat, list(cells))
        return self._outcomes[key][1]

    def _outcome(self, feat: Feat, cells: list[Hex]) -> Outcome:
        character, placed = self.character, self.board.feat_at(cells[0])
        if placed is None:
            placed = Placed.model_construct(feat=feat, cells=cells)
            character = self.having(Board.model_construct(points={}, feats=[placed]))
        abilities = resolve(character, self.switches).abilities if feat.powers else ()
        read = self.reading(cells)
        working = [passive for passive in feat.passives if all(need.met(read) for need in passive.needs)]
        extras = [power.needs for power in feat.powers] + [passive.needs for passive in feat.passives]
        return Outcome(
            [ability for ability in abilities if ability.source == placed.key],
            [(passive.bonus, passive.amount.value(read)) for passive in working],
            any(needs and all(need.met(read) for need in needs) for needs in extras),
        )
