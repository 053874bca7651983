"""Statements that run at every key press. SQLAlchemy writes their SQL once, and the driver runs it."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, cast

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.dialects.sqlite import dialect, insert
from sqlalchemy.sql.compiler import SQLCompiler
from sqlmodel import SQLModel

_DIALECT = dialect(paramstyle="named")

Values = Mapping[str, Any]


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def upsert(table: type[SQLModel], column: str) -> ClauseElement:
    """Unlike a replacement, this leaves the indexes alone, so that fewer pages go to disk."""
    adding = insert(table)
    return adding.on_conflict_do_update(adding.table.primary_key, set_={column: adding.excluded[column]})


class Prepared:
    """Rows come back as SQLite holds them, so select only text and numbers."""

    def __init__(self, statement: ClauseElement, columns: list[str] | None = None) -> None:
        self._statement, self._columns = statement, columns

    def run(self, connection: Connection, values: Values) -> list[Any]:
        return driver_of(connection).execute(self._compiled.string, self._stored(values)).fetchall()

    def run_for_each(self, connection: Connection, rows: Iterable[Values]) -> None:
        driver_of(connection).executemany(self._compiled.string, map(self._stored, rows))

    @cached_property
    def _compiled(self) -> SQLCompiler:
        return cast(SQLCompiler, self._statement.compile(dialect=_DIALECT, column_keys=self._columns))

    @cached_property
    def _converters(self) -> dict[str, Callable[[Any], Any]]:
        return {
            name: convert
            for name, bind in self._compiled.binds.items()
            if (convert := bind.type.dialect_impl(_DIALECT).bind_processor(_DIALECT))
        }

    @cached_property
    def _constants(self) -> Values:
        return {name: bind.value for bind, name in self._compiled.bind_names.items() if not bind.required}

    def _stored(self, values: Values) -> Values:
        values = {**self._constants, **values}
        return values | {name: convert(values[name]) for name, convert in self._converters.items()}
