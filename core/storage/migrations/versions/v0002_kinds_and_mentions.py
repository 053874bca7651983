"""Changes get a kind, and the journal an index of whom its entries are about."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# An entry that is no longer JSON is about nobody.
_ABOUT = "json_each(CASE WHEN json_valid({0}.event) THEN {0}.event ELSE '{{}}' END, '$.about')"
_ADD = f"INSERT OR IGNORE INTO mention SELECT new.owner, value, new.id FROM {_ABOUT.format('new')};"
_REMOVE = (
    "DELETE FROM mention WHERE owner = old.owner AND entry = old.id"
    f" AND subject IN (SELECT value FROM {_ABOUT.format('old')});"
)


def upgrade() -> None:
    op.add_column("change", sa.Column("kind", sa.String, nullable=False, server_default=""))
    op.execute(
        "UPDATE change SET kind = CASE WHEN instr(images, '\"party/') THEN 'parties' ELSE 'content' END"
        " WHERE owner = 'library'"
    )
    op.create_table(
        "mention",
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("subject", sa.String, primary_key=True),
        sa.Column("entry", sa.Integer, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.execute(f"CREATE TRIGGER mention_added AFTER INSERT ON journal BEGIN {_ADD} END")
    op.execute(f"CREATE TRIGGER mention_removed AFTER DELETE ON journal BEGIN {_REMOVE} END")
    op.execute(f"CREATE TRIGGER mention_changed AFTER UPDATE OF event ON journal BEGIN {_REMOVE} {_ADD} END")
