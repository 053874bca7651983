"""Who is in the party."""

from typing import Any

from core.base.grammar import Gender
from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import clean_text
from core.engine.state import AnyState, Status, clean_name

ACTIONS = Actions()


@ACTIONS.correction
def add_character(play: Play[AnyState], character: dict[str, Any]) -> None:
    """Add a whole character, given as JSON, under a new id."""
    joining = play.game.character.checked({**character, "id": play.state.new_id("c")})
    joining.name = clean_name(joining.name)
    play.state.characters[joining.id] = joining
    play.log(Msg("engine.joined", name=joining.noun), Tone.STORY)


@ACTIONS.correction
def remove_character(play: Play[AnyState], character: str) -> None:
    leaving = play.state.character(character)
    # A rule in mid-action may still hold the object.
    leaving.status = Status.RETIRED
    del play.state.characters[character]
    play.log(Msg("engine.removed", name=leaving.noun), Tone.CORRECTION)


@ACTIONS.correction
def set_status(play: Play[AnyState], character: str, status: str) -> None:
    changed = play.state.character(character)
    changed.status = Status(status)
    play.log(Msg(f"engine.now_{status}", name=changed.noun), Tone.STORY)


@ACTIONS.correction
def describe_character(play: Play[AnyState], character: str, name: str, player: str, notes: str) -> None:
    described = play.state.character(character)
    if (name := clean_name(name)) != described.name:
        described.name, described.genitive = name, ""
    described.player = clean_name(player) if player.strip() else ""
    described.notes = clean_text(notes)


@ACTIONS.correction
def set_grammar(play: Play[AnyState], character: str, gender: Gender | None, genitive: str) -> None:
    named = play.state.character(character)
    named.gender, named.genitive = gender, clean_name(genitive) if genitive.strip() else ""


@ACTIONS.correction
def set_portrait(play: Play[AnyState], character: str, picture: str | None) -> None:
    play.state.character(character).portrait = picture
