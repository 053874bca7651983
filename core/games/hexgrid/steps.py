"""What the table can do next."""

from collections.abc import Iterator
from dataclasses import replace

from core.base.message import Msg
from core.engine.actions import Call, Step
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.gear import cannot_wield, in_the_way
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.content import ItemKind, item_of
from core.games.hexgrid.fight import handling, objectives
from core.games.hexgrid.fight.aiming import Aim, cell_name
from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.hand import MORE, ability_step, choices, handle_step, reload_step
from core.games.hexgrid.fight.openings import openings
from core.games.hexgrid.fight.opponents import needs_the_table
from core.games.hexgrid.fight.readiness import Reload, ready
from core.games.hexgrid.fight.tactics import Plan, next_plan, readied_plan
from core.games.hexgrid.fight.turns import spent, unsettled
from core.games.hexgrid.state import State

ENCOUNTERS_IN_AN_EVENING = 4
LONG_FIGHT = 30  # rounds, after which breaking off is suggested once

_LAST_PLAN: dict[str, Plan] = {}


def steps(state: State) -> Iterator[Step]:
    if not state.playing():
        yield Step(Msg("hexgrid.fight.step.ready_made"), Call("ready_made"), icon="account-group")
        if state.encounter:
            yield _break_off()
    elif state.encounter is None:
        yield from _at_peace(state)
    else:
        offered: list[Call] = []
        for step in _in_a_fight(Fight(state)):
            # A card keeps its place in the row, even when it is the highlighted step too.
            if step.card or step.call not in offered:
                offered.append(step.call)
                yield step


def _at_peace(state: State) -> Iterator[Step]:
    hint = Msg("hexgrid.fight.step.seek_hint")
    seek = Step(Msg("hexgrid.fight.step.seek"), Call("seek_trouble"), hint, "skull-crossbones")
    end = Step(Msg("hexgrid.fight.step.end_session"), Call("end_session"), icon="weather-night")
    yield from (seek, end) if state.encounters < ENCOUNTERS_IN_AN_EVENING else (end, seek)


def _in_a_fight(fight: Fight) -> Iterator[Step]:
    actor = fight.actor
    win = Step(Msg("hexgrid.fight.step.win"), Call("win"), Msg("hexgrid.fight.step.win_hint"), "flag-variant")
    lose = Step(Msg("hexgrid.fight.step.lose"), Call("lose"), icon="skull")
    more = Step(Msg("hexgrid.fight.step.reinforcements"), Call("seek_trouble"), icon="account-multiple-plus")
    fight_on = Step(
        Msg("hexgrid.battle.step.fight_on"), Call("drop_objective"), icon="sword-cross", group=MORE
    )
    if unsettled(fight) or not fight.encounter.round:
        yield Step(
            Msg("hexgrid.fight.step.line_up"), Call("line_up"), icon="format-list-numbered", automatic=True
        )
    elif (won := objectives.verdict(fight)) is not None:
        yield win if won else lose
        if not fight.standing(crew=False):
            yield more
            yield from _choices(fight, actor) if actor and actor.pirate else [_end_turn(fight, None)]
        elif fight.encounter.objective.goal is not Goal.ROUT and any(_unbeaten(fight)):
            yield replace(fight_on, group=None)
    elif not fight.standing(crew=False):
        yield Step(Msg("hexgrid.fight.step.reinforcements"), Call("next_wave"), automatic=True)
    elif actor is None or spent(fight, actor):
        yield replace(_end_turn(fight, actor), automatic=True)
    else:
        if _drags_on(fight, actor):
            yield _break_off()
        yield _advice(fight, actor)
        yield from _choices(fight, actor)
    for step in (win, _break_off(), lose, more):
        yield replace(step, group=MORE)
    if fight.encounter.objective.goal is not Goal.ROUT:
        yield fight_on


def _unbeaten(fight: Fight) -> Iterator[bool]:
    return (not one.fighter.down for one in fight.combatants.values() if one.pirate)


def _drags_on(fight: Fight, actor: Combatant) -> bool:
    first = next(one for one in fight.order() if one.pirate and fight.stands(one.id))
    untouched = not (fight.turn.actions or fight.turn.steps)
    return fight.encounter.round % LONG_FIGHT == 0 and actor is first and untouched


def _break_off() -> Step:
    hint = Msg("hexgrid.fight.step.break_off_hint")
    return Step(Msg("hexgrid.fight.step.break_off"), Call("break_off"), hint, "run")


def _advice(fight: Fight, actor: Combatant) -> Step:
    automatic = Step(Msg("hexgrid.fight.turn_of", name=actor.name), Call("opponent_turn", fighter=actor.id))
    if actor.by_app and fight.ground:
        return replace(automatic, automatic=True)
    plan = _plan(fight, actor)
    if actor.by_app and not needs_the_table(fight, actor, plan):
        return replace(automatic, automatic=True)
    if readied := _readied(fight, actor):
        return _planned(fight, actor, readied_plan(Aim(fight, actor), readied))
    return _rearming(fight, actor, plan) or _planned(fight, actor, plan)


def _readied(fight: Fight, actor: Combatant) -> Ability | None:
    """The grenade that the hands were freed for in this turn."""
    blasts = (a for a in ready(fight, actor) if a.source == fight.turn.readied and a.effect is Effect.DAMAGE)
    return next((one for one in blasts if one.area is not Area.ONE), None) if fight.turn.readied else None


def _rearming(fight: Fight, actor: Combatant, plan: Plan) -> Step | None:
    """What was put away for a grenade comes back to hand, which costs nothing."""
    pirate, planned = actor.who, actor.ability(plan.ability)
    if not isinstance(pirate, Character) or actor.carries_chest or (planned and planned.uses is not None):
        return None
    casts = any(ability.spell and not ability.blocked for ability in actor.profile.abilities)
    for key, gear in pirate.gear.items():
        item = item_of(gear.item)
        wanted = item.kind is ItemKind.STAFF if casts else item.kind is not ItemKind.CONSUMABLE
        stowed = wanted and item.hands and not gear.equipped
        if stowed and not in_the_way(pirate, key) and not cannot_wield(pirate, key, fight.switches):
            label = Msg("hexgrid.fight.step.take_up", item=item.noun)
            return Step(label, Call("equip", character=pirate.id, key=key), icon=item.icon)
    return None


def _plan(fight: Fight, actor: Combatant) -> Plan:
    """An input asks twice about the same state: whether to play on, and what to show."""
    state = fight.state.model_dump_json(
        include={"encounter", "opponents", "characters", "battle_map", "switches"}
    )
    if (plan := _LAST_PLAN.get(state)) is None:
        _LAST_PLAN.clear()
        plan = _LAST_PLAN[state] = next_plan(fight, actor)
    return plan


def _planned(fight: Fight, actor: Combatant, plan: Plan) -> Step:
    ability = actor.ability(plan.ability)
    if plan.handling:
        found = (
            one for one in openings(Aim(fight, actor)) if (one.deed, one.cell) == (plan.handling, plan.mark)
        )
        return replace(handle_step(fight, actor, next(found)), opens=plan.handling in handling.ROLLED_DEEDS)
    if plan.to and plan.deed not in ("attack", "aid"):
        label = Msg(
            "hexgrid.fight.step.shelter" if plan.deed == "shelter" else "hexgrid.fight.step.advance",
            name=actor.name,
            cell=cell_name(plan.to),
        )
        hint = Msg("hexgrid.fight.step.then", ability=ability.name) if ability else None
        return Step(label, Call("move", fighter=actor.id, cell=list(plan.to)), hint, "shoe-print")
    if ability is None:
        return _end_turn(fight, actor)
    if plan.deed == "reload":
        return reload_step(actor, Reload(ability, plan.with_move))
    if plan.deed == "attack":
        call = Call("attack", fighter=actor.id, ability=ability.id, target=plan.target)
        return Step(Msg("hexgrid.fight.step.attack"), call, icon="sword", opens=True)
    step = ability_step(Aim(fight, actor), ability)
    preselects = plan.deed == "aid" and ability.area is Area.ONE
    return replace(step, call=step.call.having(target=plan.target) if preselects else step.call, opens=True)


def _choices(fight: Fight, actor: Combatant) -> Iterator[Step]:
    yield from choices(fight, actor)
    yield _end_turn(fight, actor)


def _end_turn(fight: Fight, actor: Combatant | None) -> Step:
    if actor is None:
        return Step(Msg("hexgrid.fight.step.next_turn"), Call("end_turn"), icon="skip-next")
    if actor.by_app and fight.ground is None and fight.has_action:
        return Step(Msg("hexgrid.fight.step.out_of_reach"), Call("end_turn"), icon="shoe-print")
    label = Msg("hexgrid.fight.step.end_turn", name=actor.name)
    return Step(label, Call("end_turn"), icon="skip-next", actor=actor.id)
