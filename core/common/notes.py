"""What players write in the journal."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import clean_text
from core.engine.state import AnyState

ACTIONS = Actions()

NOTE = "engine.note"  # the id of its message


@ACTIONS.aside
def note(play: Play[AnyState], text: str) -> None:
    if not text.strip():
        raise Refusal(Msg("engine.empty_note"))
    play.log(note_message(text), Tone.NOTE)


def note_message(text: str) -> Msg:
    return Msg(NOTE, text=clean_text(text))
