"""What one file of a user's world may hold, as a model and as a JSON Schema."""

import json

from pydantic import Field

from core.content.creature import Creature
from core.content.table import Table
from core.content.world import Entries, World


class OwnCreature(Creature):
    game: str = ""  # the world's


class Part(Entries):
    creature: list[OwnCreature] = Field(default_factory=list)
    table: list[Table] = Field(default_factory=list)


class Head(Part, World):
    """A file of a Ciurma world. Only world.toml has the fields that name the world."""


def json_schema() -> str:
    schema = Head.model_json_schema()
    del schema["required"]
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Ciurma world, format 1"}
    return json.dumps(schema | header, indent=1, ensure_ascii=False) + "\n"
