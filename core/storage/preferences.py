"""Settings that belong to this computer, such as the language. They are not part of any history."""

from sqlalchemy import Connection, insert
from sqlmodel import select

from core.storage.database import Database
from core.storage.schema import Preference

LAST_PARTY = "last_party"


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> str | None:
        with self._database.reading() as connection:
            return connection.execute(select(Preference.value).where(Preference.key == key)).scalar()

    def set(self, key: str, value: str) -> None:
        with self._database.writing() as connection:
            put_preference(connection, key, value)


def put_preference(connection: Connection, key: str, value: str) -> None:
    connection.execute(insert(Preference).prefix_with("OR REPLACE"), {"key": key, "value": value})
