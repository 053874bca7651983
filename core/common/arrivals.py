"""Characters who come from files."""

from typing import Any

from core.engine.actions import Actions, Call
from core.engine.play import Play
from core.engine.state import AnyState

ACTIONS = Actions()


@ACTIONS.correction
def add_characters(play: Play[AnyState], characters: list[dict[str, Any]]) -> None:
    """All in one action, so that one undo takes back the whole import."""
    for character in characters:
        play.run(Call("add_character", character=character))
