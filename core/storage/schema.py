"""The tables. An owner is a party's id, or the library."""

from datetime import datetime

from sqlmodel import Field, Index, SQLModel

SCHEMA_VERSION = "0002"  # the newest migration


class Owner(SQLModel, table=True):
    id: str = Field(primary_key=True)
    revision: int  # rises with every write, undo and redo


class Document(SQLModel, table=True):
    owner: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    body: str


class Change(SQLModel, table=True):
    """One thing that a player entered. Undo and redo swap its images with the documents."""

    __table_args__ = (Index("change_by_state", "owner", "undone", "number"),)

    owner: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    undone: bool
    label: str
    images: str  # JSON: each changed key's other body, or null where there was none
    kind: str


class JournalRow(SQLModel, table=True):
    __tablename__ = "journal"
    __table_args__ = (
        Index("journal_by_owner", "owner", "undone", "id"),
        Index("journal_by_change", "owner", "change"),
    )

    id: int | None = Field(default=None, primary_key=True)
    owner: str
    change: int  # 0 for entries that came with a copy or an import
    undone: bool
    session: int
    at: datetime
    event: str


class Mention(SQLModel, table=True):
    """Whom a journal entry is about. Triggers on the journal keep it up to date."""

    owner: str = Field(primary_key=True)
    subject: str = Field(primary_key=True)
    entry: int = Field(primary_key=True)


class Preference(SQLModel, table=True):
    key: str = Field(primary_key=True)
    value: str
