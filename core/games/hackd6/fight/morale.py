"""Enemies who have had enough."""

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.games.hackd6.character.checks import follow_up
from core.games.hackd6.content import Being
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.state import State, Table

ACTIONS = Actions()
RUN_UP_TO = 3


def are_losing(state: State) -> bool:
    """Their leader is down, or two thirds of their HP."""
    fight = state.fight
    left = sum(enemy.hp for enemy in state.enemies.values())
    return fight is not None and (fight.leader_fell or left * 3 <= fight.enemy_hp)


def _faint_hearted(state: State) -> list[Enemy]:
    return [enemy for enemy in state.enemies.values() if enemy.being is not Being.MACHINE]


def morale_is_due(state: State) -> bool:
    untested = state.switches.lively_enemies and not state.current_fight().morale_tested
    return untested and not state.leader and are_losing(state) and bool(_faint_hearted(state))


@ACTIONS.move
def check_morale(play: Table) -> None:
    state, fight = play.state, play.state.current_fight()
    play.needs(lambda: state.fight is fight and bool(_faint_hearted(state)))
    limit = RUN_UP_TO + fight.leader_fell + any("reputation" in one.knacks for one in state.able())
    rolled = follow_up(play, "morale", Msg("hackd6.morale.roll", value=limit))
    fight.morale_tested = True
    shaken = _faint_hearted(state)
    names = [enemy.noun for enemy in shaken]
    if rolled.total > limit:
        play.log(Msg("hackd6.morale.holds", enemies=names), dice=rolled.dice)
        return
    play.log(Msg("hackd6.morale.breaks", enemies=names), Tone.GOOD, dice=rolled.dice)
    for enemy in shaken:
        del state.enemies[enemy.id]
        if enemy.loot:
            play.log(Msg("hackd6.trait.gets_away", enemy=enemy.noun, n=enemy.loot), Tone.BAD)
