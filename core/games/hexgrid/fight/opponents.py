"""Opponents play their own turns."""

from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.fight.aid import give_aid
from core.games.hexgrid.fight.aiming import Aim
from core.games.hexgrid.fight.attack import attack_as_planned
from core.games.hexgrid.fight.blast import blast_at
from core.games.hexgrid.fight.field import Combatant, Fight, while_fighting
from core.games.hexgrid.fight.handling import handle
from core.games.hexgrid.fight.harm import walk_to
from core.games.hexgrid.fight.objectives import verdict
from core.games.hexgrid.fight.readiness import usable
from core.games.hexgrid.fight.tactics import Plan, next_plan
from core.games.hexgrid.fight.turns import pass_turn, reload, spent, unsettled
from core.games.hexgrid.state import State

ACTIONS = Actions()


def needs_the_table(fight: Fight, actor: Combatant, plan: Plan) -> bool:
    """With no map, only the table knows what is in reach."""
    ability = actor.ability(plan.ability)
    if fight.ground or ability is None or plan.deed == "reload":
        return False
    if plan.deed == "attack":
        # Whoever it fought last turn cannot have got away, unless by being faster.
        keeps_up = fight.movement(actor) >= fight[plan.target].profile.move
        return not (ability.melee and actor.fighter.engaged == plan.target and keeps_up)
    return plan.deed == "blast" or not (plan.target == actor.id or ability.effect is Effect.REVIVE)


@ACTIONS.move
def opponent_turn(play: Play[State], fighter: str) -> None:
    """As much of its turn as needs nobody's word."""
    fight = Fight(play.state)
    actor, turn = fight.acting(fighter), fight.turn
    play.needs(
        while_fighting(play.state, lambda now: now.encounter.turn is turn and fighter in now.combatants)
    )
    while fight.actor and verdict(fight) is None and not spent(fight, actor):
        plan = _drawn_plan(play, fight, actor)
        if plan.deed == "end":
            break
        if needs_the_table(fight, actor, plan):
            return
        _carry_out(play, fight, actor, plan)
        fight = Fight(play.state)
        actor = fight[fighter]
        if not actor.by_app or unsettled(fight):
            return
    if verdict(fight) is None:
        pass_turn(play)


def _drawn_plan(play: Play[State], fight: Fight, actor: Combatant) -> Plan:
    # Stored, so that it is not worked out again each time that a player answers in this turn.
    stored = play.draw(f"plan:{actor.id}", lambda _dice, _shelf: next_plan(fight, actor).as_json())
    return Plan.model_validate(stored)


def _carry_out(play: Play[State], fight: Fight, actor: Combatant, plan: Plan) -> None:
    if plan.to:
        walk_to(play, fight, actor, plan.to, for_cover=plan.deed == "shelter")
    if plan.handling and plan.mark:
        handle(play, actor.id, plan.handling, plan.mark)
    elif plan.deed == "reload":
        reload(play, actor.id, plan.ability, plan.with_move)
    elif plan.ability:
        aim, ability = Aim(fight, actor), usable(fight, actor, plan.ability)
        if plan.deed == "attack":
            attack_as_planned(play, aim, ability, fight[plan.target])
        elif plan.mark:
            blast_at(play, aim, ability, plan.mark)
        else:
            patients = aim.around(ability) if ability.area is Area.AROUND else [fight[plan.target]]
            give_aid(play, aim, ability, [patient.id for patient in patients])
