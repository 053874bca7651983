"""Ids for what users make."""

from uuid import uuid4


def new_id() -> str:
    return uuid4().hex
