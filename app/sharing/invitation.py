"""The key, the address and the seats. They outlast a restart, so that phones come back by themselves."""

import secrets
from pathlib import Path
from typing import Self

from pydantic import Field

from core.base.files import write_atomically
from core.base.model import Model

# Not in the database: restoring a backup would let an old key in again.
_FILE_NAME = "phones.json"


def new_secret() -> str:
    return secrets.token_hex(16)


class Invitation(Model):
    key: str = Field(default_factory=new_secret, pattern="^[0-9a-f]{32}$")
    host: str = ""
    port: int = Field(default=0, ge=0, le=65535)
    seats: dict[str, dict[str, str]] = Field(default_factory=dict)  # by party and character, its phone

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            return cls.model_validate_json((folder / _FILE_NAME).read_bytes())
        except (OSError, ValueError):
            return cls()

    def write(self, folder: Path) -> None:
        write_atomically(folder / _FILE_NAME, self.model_dump_json().encode())

    def opens(self, key: str) -> bool:
        return key.isascii() and secrets.compare_digest(key, self.key)

    def renew(self) -> None:
        self.key, self.seats = new_secret(), {}
