"""Initiative, the passing of turns, moving and reloading."""

from collections.abc import Sequence
from itertools import pairwise

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.engine.roll import Roll
from core.games.hexgrid.fight import hazards, objectives, worth
from core.games.hexgrid.fight.aiming import Aim, cell_id, cell_name, cell_of
from core.games.hexgrid.fight.encounter import Fighter, Turn
from core.games.hexgrid.fight.field import Combatant, Fight, while_fighting
from core.games.hexgrid.fight.footwork import advance, shelter
from core.games.hexgrid.fight.harm import heal, walk_to
from core.games.hexgrid.fight.placing import deploy, misplaced, pick_map
from core.games.hexgrid.fight.readiness import reloads, spend_action
from core.games.hexgrid.fight.reserves import bring_up
from core.games.hexgrid.state import State

ACTIONS = Actions()


def unsettled(fight: Fight) -> bool:
    """Somebody has no place yet, in the order or on the map."""
    return bool(
        any(character.id not in fight.combatants for character in fight.state.playing())
        or (fight.switches.battle_map and fight.ground is None)
        or misplaced(fight)
        or _tied(fight)
    )


def enlist(play: Play[State]) -> None:
    """Give everybody an initiative score and a cell. It asks nothing."""
    state = play.state
    encounter = Fight(state).encounter
    for character in state.playing():
        encounter.fighters.setdefault(character.id, Fighter())
    for one in Fight(state).combatants.values():
        one.fighter.initiative = one.fighter.initiative or [one.profile.initiative]
    if state.switches.battle_map and state.battle_map is None:
        pick_map(play)
    deploy(play)


@ACTIONS.move
def line_up(play: Play[State]) -> None:
    play.needs(while_fighting(play.state, lambda _: True))
    enlist(play)
    rolled = False
    while tie := _tied(Fight(play.state)):
        _roll_for_tie(play, *tie)
        rolled = True
    fight = Fight(play.state)
    if rolled or not fight.encounter.round:
        play.log(Msg("hexgrid.fight.order", names=[one.name for one in fight.order()]))
    if not fight.encounter.round:
        pass_turn(play)


def _tied(fight: Fight) -> tuple[Combatant, list[Combatant]] | None:
    """The next to roll, and its rivals: those whose score and rolls begin with all of its own."""
    order = fight.order()
    scores = [one.fighter.initiative for one in order]
    if not any(higher[: len(lower)] == lower for higher, lower in pairwise(scores)):
        return None
    for one in sorted(order, key=lambda one: (not one.by_app, len(one.fighter.initiative))):
        own = one.fighter.initiative
        if rivals := [o for o in order if o is not one and o.fighter.initiative[: len(own)] == own]:
            return one, rivals
    return None


def _roll_for_tie(play: Play[State], one: Combatant, rivals: Sequence[Combatant]) -> None:
    if not one.fighter.initiative:
        one.fighter.initiative = [one.profile.initiative]
        return
    depth = len(one.fighter.initiative)
    lines = [
        Msg("hexgrid.fight.tie_rolled", name=rival.name, face=rival.fighter.initiative[depth])
        if len(rival.fighter.initiative) > depth
        else rival.name
        for rival in rivals
    ]
    rolled = play.roll(
        Roll(
            key="tie",
            title=Msg("hexgrid.fight.roll.tie", name=one.name),
            lines=[Msg("hexgrid.fight.tie_with", score=one.fighter.initiative[0], rivals=lines)],
            actor=one.id,
            by_app=not one.pirate and (one.by_app or not any(rival.pirate for rival in rivals)),
        )
    )
    one.fighter.initiative.append(rolled.total)
    if one.pirate or any(rival.pirate for rival in rivals):
        play.log(Msg("hexgrid.fight.tie_broken", name=one.name, face=rolled.total), dice=rolled.dice)


def spent(fight: Fight, actor: Combatant) -> bool:
    """Nothing is left of its turn that the app keeps track of."""
    return not fight.has_action and not (fight.ground and fight.movement(actor))


@ACTIONS.move
def end_turn(play: Play[State]) -> None:
    pass_turn(play)


@ACTIONS.move
def next_wave(play: Play[State]) -> None:
    """Nobody waits for reinforcements on an empty field."""
    bring_up(play, at_once=True)


def pass_turn(play: Play[State], to: str | None = None) -> None:
    fight = Fight(play.state)
    encounter, turn = fight.encounter, fight.encounter.turn
    open_before = objectives.verdict(fight) is None
    if turn and (last := fight.combatants.get(turn.fighter)):
        turn.over, last.fighter.pinned = True, False
        last.fighter.cooldowns = {key: n - 1 for key, n in last.fighter.cooldowns.items() if n > 1}
        objectives.end_turn(play, fight, last)
        if last.pirate:
            encounter.strikes = []
    later = [one for one in _in_order(fight) if turn and one.fighter.initiative < turn.initiative]
    new_round = not (later or to) or not encounter.round
    if new_round and encounter.round and open_before:
        objectives.end_round(play, fight)
    if open_before and objectives.verdict(fight) is not None:
        return
    if new_round and fight.standing():
        encounter.round += 1
        play.log(Msg("hexgrid.fight.round", round=encounter.round))
        hazards.spread(play)
        bring_up(play)
        fight, later = Fight(play.state), []
    if waiting := [fight[to]] if to else later or _in_order(fight):
        _begin_turn(play, fight, waiting[0])
    else:
        encounter.turn = None


def _in_order(fight: Fight) -> list[Combatant]:
    return [one for one in fight.order() if fight.stands(one.id)]


def _begin_turn(play: Play[State], fight: Fight, one: Combatant) -> None:
    fight.encounter.turn = Turn(fighter=one.id, initiative=list(one.fighter.initiative))
    one.fighter.absorbed = 0
    one.fighter.mana_spent = max(0, one.profile.max_mana - one.mana - one.profile.mana_flow)
    if one.profile.regeneration and one.fighter.wounds:
        heal(play, one, one.profile.regeneration)
    if fight.stands(one.id):
        hazards.scorch(play, fight, one)


@ACTIONS.move
def move(play: Play[State], fighter: str, cell: Sequence[int] | None = None) -> None:
    """With no cell, it is asked for."""
    fight = Fight(play.state)
    fight.acting(fighter)
    if fight.ground is None:
        raise Refusal(Msg("hexgrid.map.off"))
    play.needs(while_fighting(play.state, lambda now: bool(now.actor and now.actor.id == fighter)))
    x, y = cell or cell_of(play.choose(lambda: _destinations(Fight(play.state), fighter)))
    fight = Fight(play.state)
    walk_to(play, fight, fight[fighter], (x, y))


def _destinations(fight: Fight, fighter: str) -> Choice:
    aim = Aim(fight, fight[fighter])
    usual = aim.actor.cell
    if fight.enemies(aim.actor):
        usual = shelter(aim) if worth.is_shooter(aim.actor) else advance(aim)
    return Choice(
        key="destination",
        title=Msg("hexgrid.fight.where_to", name=aim.actor.name, n=fight.movement(aim.actor)),
        hint=Msg("hexgrid.fight.where_hint"),
        actor=fighter,
        options=[
            Option(
                cell_id(cell),
                Msg("hexgrid.fight.move_to", cell=cell_name(cell)) if cost else Msg("hexgrid.fight.stay"),
            )
            for cell, cost in aim.reachable.items()
        ],
        preselected=[cell_id(usual)],
        on_board=True,
    )


@ACTIONS.move
def reload(play: Play[State], fighter: str, ability: str, with_move: bool = False) -> None:
    """Load a gun for this ability of its own."""
    fight = Fight(play.state)
    actor = fight.acting(fighter)
    gun = next(
        (r.ability for r in reloads(fight, actor) if (r.ability.id, r.with_move) == (ability, with_move)),
        None,
    )
    if gun is None:
        raise Refusal(Msg("hexgrid.fight.why.no_reload"))
    if with_move:
        fight.turn.steps += actor.profile.move
    else:
        spend_action(fight, actor)
    actor.fighter.loads.pop(gun.source, None)
    if gun.shrapnel:
        actor.fighter.loads[gun.source] = "shrapnel"
    loaded = Msg(
        "hexgrid.fight.loads_with_shrapnel" if gun.shrapnel else "hexgrid.fight.loads",
        name=actor.name,
        gun=gun.source_name,
    )
    play.log(loaded)
