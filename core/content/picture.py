"""A portrait or a creature's picture, kept in the library."""

import base64
import hashlib
from typing import Self

from core.base.model import Model

PICTURE = "picture"  # its kind in the library


class Picture(Model):
    id: str  # a digest, so the same picture is kept once
    base64: str

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(id=hashlib.sha256(data).hexdigest()[:24], base64=base64.b64encode(data).decode())

    def data(self) -> bytes:
        return base64.b64decode(self.base64)
