"""Who is at the table tonight."""

from core.base.message import Msg
from core.engine.actions import Call
from core.engine.prompts import Choice, Option
from core.engine.state import Status
from core.games.hackd6.character.creation import party_level
from core.games.hackd6.character.growth import levels_behind
from core.games.hackd6.character.model import Character
from core.games.hackd6.state import State, Table


def _crew(state: State) -> list[Character]:
    return [one for one in state.characters.values() if one.status in (Status.PLAYING, Status.RESTING)]


def worth_asking(state: State) -> bool:
    """On the first evening, everyone has only just sat down."""
    return len(_crew(state)) > 1 and (state.session > 1 or len(_crew(state)) > len(state.playing()))


def call_the_roll(play: Table) -> None:
    state = play.state

    def who() -> Choice:
        return Choice(
            key="present",
            title=Msg("hackd6.evening.who_is_here"),
            lines=[Msg("hackd6.evening.sitting_out")],
            options=[Option(one.id, one.name, one.player or None) for one in _crew(state)],
            preselected=[one.id for one in state.playing()],
            several=True,
        )

    present = play.choose_several(who) or [one.id for one in state.playing()]
    for one in _crew(state):
        status = Status.PLAYING if one.id in present else Status.RESTING
        if one.status is not status:
            play.run(Call("set_status", character=one.id, status=status.value))

    def behind() -> Choice:
        late = [one for one in state.playing() if levels_behind(state, one)]
        return Choice(
            key="catching_up",
            title=Msg("hackd6.evening.who_catches_up", level=party_level(state.characters.values())),
            options=[Option(one.id, one.name, Msg("hackd6.pane.level", level=one.level)) for one in late],
            preselected=[one.id for one in late],
            several=True,
        )

    for key in play.choose_several(behind) if behind().options else ():
        play.run(Call("catch_up", character=key))
