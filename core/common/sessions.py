"""The end of a game session."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.endings import SessionResult
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.state import AnyState

ACTIONS = Actions()


@ACTIONS.move
def end_session(play: Play[AnyState], numbered: bool = True) -> None:
    """A campaign counts evenings, and one may take several game sessions, so it tells no number."""
    state = play.state
    if play.game.in_fight(state):
        raise Refusal(Msg("engine.still_fighting"))
    play.game.wind_down(play)
    play.announce(SessionResult(state.session))
    play.log(
        Msg("engine.session_over", number=state.session) if numbered else Msg("engine.stopped"), Tone.STORY
    )
    state.session += 1
