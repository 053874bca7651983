"""The table's last word on a fight."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.fight.encounter import Objective
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.harm import knock_out, put_down_chest
from core.games.hexgrid.fight.placing import deploy
from core.games.hexgrid.fight.turns import pass_turn
from core.games.hexgrid.state import State

ACTIONS = Actions()
MAX_ABSORB = 99


def _within(value: int, most: int) -> int:
    if not 0 <= value <= most:
        raise Refusal(Msg("engine.number_between", low=0, high=most))
    return value


def _tell(play: Play[State], message: Msg) -> None:
    play.log(message, Tone.CORRECTION)


@ACTIONS.correction
def set_hp(play: Play[State], fighter: str, value: int) -> None:
    one = Fight(play.state)[fighter]
    one.fighter.wounds = one.profile.max_hp - _within(value, one.profile.max_hp)
    _tell(play, Msg("hexgrid.fight.set.hp", name=one.name, n=value))
    if value:
        one.fighter.down = False
        deploy(play)
    elif not one.fighter.down:
        knock_out(play, one)


@ACTIONS.correction
def set_mana(play: Play[State], fighter: str, value: int) -> None:
    one = Fight(play.state)[fighter]
    one.fighter.mana_spent = one.profile.max_mana - _within(value, one.profile.max_mana)
    _tell(play, Msg("hexgrid.fight.set.mana", name=one.name, n=value))


@ACTIONS.correction
def set_absorb(play: Play[State], fighter: str, value: int) -> None:
    one = Fight(play.state)[fighter]
    _within(value, max(MAX_ABSORB, one.absorb))
    one.fighter.absorbed = max(0, one.profile.absorb - value)
    one.fighter.ward = max(0, value - one.profile.absorb)
    _tell(play, Msg("hexgrid.fight.set.absorb", name=one.name, n=value))


@ACTIONS.correction
def refresh(play: Play[State], fighter: str) -> None:
    """Every gun loaded, every cooldown over, and free to move."""
    one = Fight(play.state)[fighter]
    one.fighter.cooldowns, one.fighter.pinned = {}, False
    one.fighter.loads = {gun: load for gun, load in one.fighter.loads.items() if load != "empty"}
    _tell(play, Msg("hexgrid.fight.set.ready", name=one.name))


@ACTIONS.correction
def preload_shrapnel(play: Play[State], fighter: str, ability: str) -> None:
    one = Fight(play.state)[fighter]
    gun = one.ability(ability)
    if gun is None or not gun.shrapnel:
        raise Refusal(Msg("hexgrid.fight.why.gone"))
    one.fighter.loads[gun.source] = "shrapnel"
    _tell(play, Msg("hexgrid.fight.loads_with_shrapnel", name=one.name, gun=gun.source_name))


@ACTIONS.correction
def steer(play: Play[State], fighter: str, wanted: bool) -> None:
    one = Fight(play.state)[fighter]
    one.fighter.steered = wanted
    _tell(play, Msg("hexgrid.fight.set.steered" if wanted else "hexgrid.fight.set.let_go", name=one.name))


@ACTIONS.correction
def give_turn(play: Play[State], fighter: str) -> None:
    fight = Fight(play.state)
    one = fight[fighter]
    if not fight.stands(fighter):
        raise Refusal(Msg("hexgrid.fight.not_here"))
    _tell(play, Msg("hexgrid.fight.set.turn", name=one.name))
    pass_turn(play, to=fighter)


@ACTIONS.correction
def remove_opponent(play: Play[State], fighter: str) -> None:
    fight = Fight(play.state)
    one = fight[fighter]
    if one.pirate:
        raise Refusal(Msg("hexgrid.fight.not_here"))
    _tell(play, Msg("hexgrid.fight.set.removed", name=one.name))
    put_down_chest(fight.encounter, one)
    del fight.encounter.fighters[fighter]
    kinds = {other.kind for other in fight.encounter.fighters.values()}
    kinds |= {waiting.kind for waiting in fight.encounter.reserve}
    play.state.opponents = {kind: known for kind, known in play.state.opponents.items() if kind in kinds}


@ACTIONS.correction
def set_progress(play: Play[State], value: int) -> None:
    objective = Fight(play.state).encounter.objective
    objective.progress = _within(value, objective.needed)
    _tell(play, Msg("hexgrid.battle.progress_set", value=value, needed=objective.needed))


@ACTIONS.correction
def drop_objective(play: Play[State]) -> None:
    """The fight goes on until one side is beaten."""
    encounter = Fight(play.state).encounter
    encounter.objective = Objective()
    for fighter in encounter.fighters.values():
        fighter.away = False
    _tell(play, Msg("hexgrid.battle.fights_on"))
    deploy(play)
