"""Rolls on a table inside a rule, following its links."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from core.base.message import Msg, Refusal, Text
from core.content.creature import Creature
from core.content.table import Appearance, Row, Table
from core.dice.notation import parse
from core.dice.rolling import Result
from core.dice.tree import FormulaError
from core.engine.asking import ask_for
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.shelf import Shelf
from core.tables import inline
from core.tables.catalogue import find_creature, find_table
from core.tables.checks import ways_with_a_row

PROMPT_KEYS = frozenset({"table_roll", "row_dice", "creature_count"})
MAX_TABLE_ROLLS = 30  # that one roll may lead to
MAX_THROWS = 3  # for one result; after that the app picks among the rows that are left
MAX_ROWS_AT_ONCE = 20  # where rows overlap
MAX_CREATURES = 30  # of one kind, from one row


@dataclass(frozen=True)
class Hit:
    table: str  # its id
    total: int
    row: Row
    text: Text  # with its dice rolled


@dataclass
class TableResult:
    table: str | None = None  # the id of the table first rolled on; None if there was none
    hits: list[Hit] = field(default_factory=list)  # empty if the total fell in a gap
    creatures: list[tuple[Creature, int]] = field(default_factory=list)  # each with a count of at least 1


def roll_on(play: Play[Any], table: Table | str, by_app: bool = False) -> TableResult:
    """Roll on a table, or on the one with this id, and log what comes of it."""
    roller = _Roller(play, by_app, table if isinstance(table, Table) else None)
    roller.result.table = roller.roll(table.id if isinstance(table, Table) else table, ())
    return roller.result


def _range_of(row: Row) -> str:
    return f"{row.min}:{row.max}"


class _Roller:
    """Stores only the heading and the rows hit, so that a long table costs no more than a short one."""

    def __init__(self, play: Play[Any], by_app: bool, given: Table | None) -> None:
        self.result = TableResult()
        self._play = play
        self._by_app = by_app
        self._given = given
        self._rolls = 0

    def roll(self, table_id: str, came_from: tuple[str, ...]) -> str | None:
        """Gives the id back if the table exists."""
        self._rolls += 1
        if self._rolls > MAX_TABLE_ROLLS:
            if self._rolls == MAX_TABLE_ROLLS + 1:
                self._warn(Msg("tables.too_many_rolls", limit=MAX_TABLE_ROLLS))
            return None
        heading = self._play.draw("table", lambda _, shelf: self._heading(shelf, table_id))
        if heading is None:
            self._warn(Msg("tables.lost_table"))
            return None
        name, dice = Text(heading["name"]), heading["dice"]
        if table_id in came_from:
            self._warn(Msg("tables.loop_stopped", table=name))
        elif landed := self._land(table_id, name, dice, heading):
            rolled, rows = landed
            if not rows:
                self._play.log(
                    Msg("tables.no_row", table=name, total=rolled.total), Tone.ROLL, dice=rolled.dice
                )
            for row in rows:
                self._follow(table_id, name, row, rolled, came_from)
        return table_id

    def _land(
        self, table_id: str, name: Text, dice: str, heading: dict[str, Any]
    ) -> tuple[Result, list[Row]] | None:
        """The roll that counts, and its rows. A heading that release 1 stored has only a name and dice."""
        drawn = self._play.state.drawn_rows
        if heading.get("used_up") and drawn.pop(table_id, None):
            self._warn(Msg("tables.all_drawn", table=name))
        insists = heading.get("insists")
        for throw in range(1, MAX_THROWS + 1):
            rolled = self._dice(dice, "table_roll", Msg("tables.roll_on", table=name, dice=dice))
            if not rolled:
                return None
            rows = self._hit(table_id, rolled.total)
            if rows or not insists:
                break
            if not self._by_app and throw < MAX_THROWS:
                again = Msg("tables.roll_again", table=name, total=rolled.total)
                self._play.log(again, Tone.ROLL, dice=rolled.dice)
        else:
            total = self._play.draw("total", lambda chance, shelf: self._open_total(chance, shelf, table_id))
            if total is not None:
                rolled, rows = Result(parse(dice), total, []), self._hit(table_id, total)
        assert rolled
        if heading.get("draws_once") and rows:
            drawn[table_id] = [*drawn.get(table_id, []), *map(_range_of, rows)]
        return rolled, rows

    def _hit(self, table_id: str, total: int) -> list[Row]:
        rows = self._play.draw("rows", lambda _, shelf: self._rows(shelf, table_id, total))
        return [Row.model_validate(row) for row in rows]

    def _follow(
        self, table_id: str, name: Text, row: Row, rolled: Result, came_from: tuple[str, ...]
    ) -> None:
        totals = {}
        for slot in inline.slots(row.text):
            if inner := self._dice(slot[0], "row_dice", Msg("tables.roll_inside", dice=slot[0]), row.text):
                totals[slot] = inner.total
        text = inline.filled(row.text, totals)
        self.result.hits.append(Hit(table_id, rolled.total, row, text))
        message = Msg(
            "tables.result" if text else "tables.bare_result", table=name, total=rolled.total, text=text
        )
        detail = Msg("tables.description", text=row.description) if row.description else None
        self._play.log(message, Tone.ROLL, detail, rolled.dice)
        for appearance in row.creatures:
            self._appear(appearance, totals)
        for link in row.links:
            self.roll(link, (*came_from, table_id))
        for _ in range(min(row.rolls_again, MAX_TABLE_ROLLS)):
            self.roll(table_id, came_from)

    def _appear(self, appearance: Appearance, unclaimed: dict[inline.Slot, int]) -> None:
        found = self._play.draw("creature", lambda _, shelf: self._creature(shelf, appearance.creature))
        if found is None:
            self._warn(Msg("tables.lost_creature"))
            return
        creature = Creature.model_validate(found)
        # "2d4 pirates" and a count of 2d4 are one roll.
        slot = next((slot for slot in unclaimed if slot[0] == inline.compared(appearance.count)), None)
        if slot:
            count = unclaimed.pop(slot)
        else:
            title = Msg("tables.roll_count", name=creature.name, dice=appearance.count)
            rolled = self._dice(appearance.count, "creature_count", title)
            count = rolled.total if rolled else 0
        if count > MAX_CREATURES:
            self._warn(Msg("tables.too_many_creatures", name=creature.name, limit=MAX_CREATURES))
        if count > 0:
            self.result.creatures.append((creature, min(count, MAX_CREATURES)))

    def _dice(self, formula: str, key: str, title: Msg, *lines: Text) -> Result | None:
        try:
            return ask_for(self._play, formula, key, title, self._by_app, lines)
        except FormulaError as refusal:
            # A faulty table must not leave the party stuck on a step that can never finish.
            self._warn(Msg("tables.problem.dice", dice=formula, reason=refusal.reason))
            return None

    def _warn(self, message: Msg) -> None:
        self._play.log(message, Tone.ROLL)

    def _table(self, shelf: Shelf, table_id: str) -> Table | None:
        given = self._given
        return given if given and given.id == table_id else find_table(shelf, self._play.game.id, table_id)

    def _heading(self, shelf: Shelf, table_id: str) -> dict[str, Any] | None:
        table = self._table(shelf, table_id)
        if not table:
            return None
        insists = table.rerolls_gaps or table.draws_once
        return {
            "name": table.name.raw,
            "dice": table.dice,
            "insists": insists,
            "draws_once": table.draws_once,
            "used_up": table.draws_once and not self._open_ways(table),
        }

    def _left(self, table: Table) -> list[Row]:
        drawn = set(self._play.state.drawn_rows.get(table.id, ()) if table.draws_once else ())
        return [row for row in table.rows if _range_of(row) not in drawn] if drawn else table.rows

    def _open_ways(self, table: Table) -> dict[int, int]:
        """The totals that still give a row, and how likely each is."""
        try:
            return ways_with_a_row(table.dice, self._left(table))
        except Refusal:
            return {}

    def _open_total(self, chance: Random, shelf: Shelf, table_id: str) -> int | None:
        table = self._table(shelf, table_id)
        ways = self._open_ways(table) if table else {}
        most = max(ways.values(), default=0)
        return chance.choices(list(ways), [count / most for count in ways.values()])[0] if ways else None

    def _rows(self, shelf: Shelf, table_id: str, total: int) -> list[dict[str, Any]]:
        table = self._table(shelf, table_id)
        rows = [row for row in self._left(table) if row.min <= total <= row.max] if table else []
        return [row.as_json() for row in rows[:MAX_ROWS_AT_ONCE]]

    def _creature(self, shelf: Shelf, creature_id: str) -> dict[str, Any] | None:
        creature = find_creature(shelf, self._play.game.id, creature_id)
        return creature.as_json() if creature else None
