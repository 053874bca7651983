"""Whose turn it is, in a fight and out of one."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Condition
from core.games.hackd6.fight.health import linger, wear_off
from core.games.hackd6.state import Fighter, State, Table

ACTIONS = Actions()


def spotlight(state: State) -> Character | None:
    """Outside a fight: the one whose turn it is, or else the next who is conscious."""
    holder = state.characters.get(state.turn or "")
    if holder and state.can_act(holder):
        return holder
    return _after(state, state.turn)


def _after(state: State, character_id: str | None) -> Character | None:
    seated = state.seated()
    start = next((place + 1 for place, one in enumerate(seated) if one.id == character_id), 0)
    return next((one for one in seated[start:] + seated[:start] if one.hp), None)


def yet_to_act(state: State) -> list[Character]:
    acted = state.current_fight().acted
    return [one for one in state.present() if one.id not in acted]


def up_next(state: State) -> Fighter | None:
    """In a fight, the characters and then the enemies; None when the round is over."""
    if state.fight is None:
        return spotlight(state)
    fight = state.fight
    if waiting := yet_to_act(state):
        return next((one for one in waiting if one.id == fight.next_up), waiting[0])
    return next((enemy for enemy in state.enemies.values() if enemy.id not in fight.acted), None)


def acting(play: Table, character_id: str) -> Character:
    """The character of a move, which ends if they drop out or a fight begins or ends around them."""
    state, fight = play.state, play.state.fight
    character = state.character(character_id)
    if not state.can_act(character):
        raise Refusal(Msg("hackd6.why.cannot_act", name=character.noun))
    play.needs(lambda: state.can_act(character) and state.fight is fight)
    return character


def finish_turn(play: Table, character: Character) -> None:
    state = play.state
    if fight := state.fight:
        fight.acted.append(character.id)
        fight.next_up, fight.strikes = None, []
    if character.conditions or character.mending:
        linger(play, character)
        if not fight:
            # In a fight they last through the enemies' turns, so the round's end sees to them.
            wear_off(character)
    if not fight:
        following = _after(state, character.id)
        state.turn = following.id if following else None


@ACTIONS.move
def end_turn(play: Table, character: str) -> None:
    idle = play.state.character(character)
    if idle.hp and Condition.PARALYSED in idle.conditions:
        play.log(Msg("hackd6.fight.cannot_move", name=idle.noun))
    finish_turn(play, idle)


@ACTIONS.move
def stand_up(play: Table, character: str) -> None:
    fallen = acting(play, character)
    if Condition.PRONE in fallen.conditions:
        del fallen.conditions[Condition.PRONE]
        play.log(Msg("hackd6.fight.stands", name=fallen.noun))
    finish_turn(play, fallen)


@ACTIONS.move
def hand_on(play: Table, character: str) -> None:
    """Someone else goes now. In a fight, whoever gave way still has their turn."""
    taker = acting(play, character)
    if fight := play.state.fight:
        fight.next_up, fight.strikes = taker.id, []
    else:
        play.state.turn = taker.id
