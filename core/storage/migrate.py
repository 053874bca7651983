"""Brings a database to the current schema. Alembic is slow to import, so this is loaded only when due."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from core.base.message import Msg, Refusal
from core.storage.errors import DamagedDatabase

SCRIPTS = Path(__file__).with_name("migrations")


def refuse_newer(path: Path, version: str) -> None:
    if version not in {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}:
        if not (version.isascii() and version.isdecimal() and len(version) == 4):
            raise DamagedDatabase(path)
        raise Refusal(Msg("storage.newer", path=str(path)))


def upgrade(connection: Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config
