"""A new world's folder, with a commented adventure that plays as it is."""

import re
from pathlib import Path

from core.base.files import write_atomically
from core.base.folding import fold
from core.base.message import Msg, Refusal
from core.campaign.verbs import verbs_of
from core.content.base import resource_path
from core.content.worlds import HEAD
from core.exchange.worlds.schema import json_schema
from core.games import load_game


def write_starter(folder: Path, game: str, language: str) -> Path:
    verbs_of(load_game(game))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(not path.name.startswith(".") for path in folder.iterdir()):
            raise Refusal(Msg("campaign.world.not_empty", path=str(folder)))
    except OSError as error:
        raise Refusal(Msg("print.write.failed", path=str(folder), cause=error.strerror or "")) from error
    name = "_".join(re.findall(r"[a-z0-9]+", fold(folder.resolve().name))) or "my_world"
    text = resource_path("common", "starter", f"{language}.toml").read_text("utf-8")
    write_atomically(folder / "world.schema.json", json_schema().encode())
    write_atomically(folder / HEAD, text.replace('"ID"', f'"{name}"').replace('"GAME"', f'"{game}"').encode())
    return folder / HEAD
