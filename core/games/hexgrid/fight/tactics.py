"""The next thing that a figure should do. It depends on the state alone, so advice never flickers."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from core.base.model import Model
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.fight import worth
from core.games.hexgrid.fight.aiming import Aim, Spot
from core.games.hexgrid.fight.blows import blow
from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.footwork import advance, approach, flee, shelter
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.openings import Deed, openings
from core.games.hexgrid.fight.purpose import post, priority, subject
from core.games.hexgrid.fight.readiness import reach, ready, reloads


class Plan(Model):
    deed: Literal["attack", "blast", "aid", "reload", "advance", "shelter", "handle", "end"]
    ability: str = ""
    target: str = ""
    mark: Cell | None = None  # of a blast
    to: Cell | None = None  # where to move first; never its own cell
    with_move: bool = False  # of a reload
    handling: Deed | None = None  # done to the mark


Rated = tuple[float, Plan]


def next_plan(fight: Fight, actor: Combatant) -> Plan:
    aim = Aim(fight, actor)
    if not fight.enemies(actor):
        return Plan(deed="end")
    if actor is subject(fight) and fight.encounter.objective.goal is Goal.PROTECT:
        return _going(actor, "shelter", flee(aim)) if fight.ground else Plan(deed="end")
    if cells := post(fight, actor):
        plan = _at_post(aim, cells)
        # Whoever is held up on the way fights as anybody would.
        if plan.deed != "end" or fight.turn.steps or actor.cell in cells:
            return plan
    return _best_deed(aim) or _footwork(aim, ready(fight, actor))


def readied_plan(aim: Aim, ability: Ability) -> Plan:
    """The best use of a blast that the player has chosen to get ready."""
    _, plan = max(_blasts(aim, [ability]), key=lambda pair: pair[0], default=(0, None))
    return plan or Plan(deed="blast", ability=ability.id)


def _at_post(aim: Aim, cells: Collection[Cell]) -> Plan:
    actor = aim.actor
    tethered = Aim(aim.fight, actor, cells)
    within_reach = any(cell in cells for cell in tethered.reachable)
    plan = _best_deed(tethered) if within_reach else None
    if plan and (plan.to or actor.cell) in cells:
        # An attack would pick its own way there.
        return _going(actor, "advance", plan.to) if plan.to and plan.deed == "attack" else plan
    going = _going(actor, "advance", approach(aim, cells))
    return going if going.to else _best_deed(tethered) or going


def _going(actor: Combatant, deed: Literal["advance", "shelter"], to: Cell) -> Plan:
    return Plan(deed="end") if to == actor.cell else Plan(deed=deed, to=to)


def _best_deed(aim: Aim) -> Plan | None:
    abilities = ready(aim.fight, aim.actor)
    rated = [*_attacks(aim, abilities), *_blasts(aim, abilities), *_aids(aim, abilities)]
    rated += _reloads(aim, idle=not any(plan.deed in ("attack", "blast") for _, plan in rated))
    for one in openings(aim):
        to = None if one.stand == aim.actor.cell else one.stand
        rated.append((one.worth, Plan(deed="handle", handling=one.deed, mark=one.cell, to=to)))
    value, plan = max(rated, key=lambda pair: pair[0], default=(0, None))
    return plan if value > 0 else None


def best_attack(aim: Aim, abilities: Sequence[Ability], targets: Sequence[Combatant]) -> Rated | None:
    """Lines of sight are dear, so they are drawn only for what could still be the best."""
    hopes = [(_rate(aim, a, target, Spot()), a, target) for a in abilities for target in targets]
    best: Rated | None = None
    for hope, ability, target in sorted(hopes, key=lambda one: -one[0]):
        if best and best[0] >= hope:
            break
        if spot := aim.spot(ability, target):
            value = _rate(aim, ability, target, spot)
            if best is None or value > best[0]:
                best = value, Plan(deed="attack", ability=ability.id, target=target.id, to=_moved(spot))
    return best


def best_mark(aim: Aim, ability: Ability, origin: Cell) -> tuple[float, Cell] | None:
    ground = aim.fight.ground
    assert ground is not None
    farthest = max(2, reach(aim.actor, ability) + 1)
    near = [cell for cell in aim.enemy_cells if ground.distance(origin, cell) <= farthest + aim.actor.size]
    if not near:
        return None
    marks = aim.marks(ability, origin)
    if ability.area is Area.CROSS:
        marks = [mark for mark in marks if any(ground.distance(mark, cell) <= 1 for cell in near)]
    rated = ((worth.of_attack(ability, aim.caught(ability, origin, mark)), mark) for mark in marks)
    return max(rated, key=lambda pair: pair[0], default=None)


def likeliest_victim(aim: Aim, ability: Ability) -> Combatant | None:
    """With no map."""
    enemies = aim.fight.enemies(aim.actor)
    return max(enemies, key=lambda enemy: _rate(aim, ability, enemy, Spot()), default=None)


def _rate(aim: Aim, ability: Ability, target: Combatant, spot: Spot) -> float:
    return (
        worth.of_attack(ability, [aim.blow(ability, target, spot)])
        * _nearness(aim, target)
        * priority(aim.fight, aim.actor, target)
    )


def _nearness(aim: Aim, target: Combatant) -> float:
    fight, actor = aim.fight, aim.actor
    if fight.ground:
        return 1 + (0.6 if worth.prey_of(actor) == "nearest" else 0.05) / max(1, aim.distance(target))
    if actor.id == target.fighter.engaged or target.id == actor.fighter.engaged:
        return 1.05 if actor.crew else 1.8
    # With no map to say who is nearest, opponents spread out.
    crowd = sum(friend.fighter.engaged == target.id for friend in fight.standing(actor.crew))
    return 1 if actor.crew else 1 / (1 + crowd / 2)


def _moved(spot: Spot) -> Cell | None:
    return spot.cell if spot.cost else None


def _attacks(aim: Aim, abilities: Sequence[Ability]) -> Iterator[Rated]:
    single = [a for a in abilities if a.effect is Effect.DAMAGE and a.area is Area.ONE]
    if best := best_attack(aim, single, aim.fight.enemies(aim.actor)):
        yield best


def _blasts(aim: Aim, abilities: Sequence[Ability]) -> Iterator[Rated]:
    fight, actor = aim.fight, aim.actor
    for ability in abilities:
        if ability.effect is not Effect.DAMAGE or ability.area is Area.ONE:
            continue
        if fight.ground:
            yield from _blasts_on_map(aim, ability)
        elif victim := likeliest_victim(aim, ability):
            second = [enemy for enemy in fight.enemies(actor) if enemy is not victim][:1]
            blows = [blow(fight, actor, ability, one, splash=ability.area is Area.CROSS) for one in second]
            value = _rate(aim, ability, victim, Spot()) + sum(map(worth.of_blow, blows)) / 2
            yield value * _zeal(actor), Plan(deed="blast", ability=ability.id, target=victim.id)


def _zeal(actor: Combatant) -> float:
    """For a blast, against a plain attack that is worth as much."""
    return 1.05 if actor.crew else 1.4


def _blasts_on_map(aim: Aim, ability: Ability) -> Iterator[Rated]:
    for origin, cost in aim.reachable.items():
        if best := best_mark(aim, ability, origin):
            plan = Plan(deed="blast", ability=ability.id, mark=best[1], to=origin if cost else None)
            yield best[0] * _zeal(aim.actor) - cost / 1000, plan


def _aids(aim: Aim, abilities: Sequence[Ability]) -> Iterator[Rated]:
    fight, actor = aim.fight, aim.actor
    for ability in abilities:
        if ability.effect in (Effect.DAMAGE, Effect.MOVE):
            continue
        if ability.area is Area.AROUND:
            yield (
                worth.of_aid(fight, actor, ability, aim.around(ability)),
                Plan(deed="aid", ability=ability.id),
            )
            continue
        for patient in aim.patients(ability):
            value = worth.of_aid(fight, actor, ability, [patient])
            # What is free is not worth the move, which the action may need.
            if value > 0 and (spot := aim.spot(ability, patient, may_move=not ability.quick)):
                yield value, Plan(deed="aid", ability=ability.id, target=patient.id, to=_moved(spot))


def _reloads(aim: Aim, idle: bool) -> Iterator[Rated]:
    fight, actor = aim.fight, aim.actor
    for reload in reloads(fight, actor):
        gun = reload.ability
        stale = actor.fighter.loads.get(gun.source) == "shrapnel" and idle and not _crowded(aim)
        if actor.fighter.loads.get(gun.source) != "empty" and not stale:
            continue
        value = worth.of_reload(fight, gun) * (1.5 if gun.shrapnel and _crowded(aim) else 1)
        if reload.with_move and (not fight.has_action or _could_fire(aim, gun)):
            value += worth.FREE
        elif reload.with_move:
            continue
        yield value, Plan(deed="reload", ability=gun.id, with_move=reload.with_move)


def _could_fire(aim: Aim, gun: Ability) -> bool:
    return any(aim.spot(gun, enemy, may_move=False) for enemy in aim.fight.enemies(aim.actor))


def _crowded(aim: Aim) -> bool:
    """Two enemies stand close together, a move away."""
    ground = aim.fight.ground
    if ground is None:
        return False
    enemies = (enemy.cell for enemy in aim.fight.enemies(aim.actor))
    near = [cell for cell in enemies if ground.distance(cell, aim.actor.cell) <= aim.actor.profile.move + 2]
    return any(0 < ground.distance(one, other) <= 2 for one in near for other in near)


def _footwork(aim: Aim, abilities: Sequence[Ability]) -> Plan:
    fight, actor = aim.fight, aim.actor
    if fight.ground is None or actor.fighter.pinned:
        return Plan(deed="end")
    armed = any(a.effect is Effect.DAMAGE and a.range > 1 for a in abilities)
    hangs_back = worth.is_shooter(actor) and not (armed and fight.has_action)
    to = shelter(aim) if hangs_back else advance(aim)
    if to != actor.cell:
        return Plan(deed="shelter" if hangs_back else "advance", to=to)
    dash = next((ability for ability in abilities if ability.effect is Effect.MOVE), None)
    if dash and fight.has_action and not hangs_back and not fight.movement(actor):
        return Plan(deed="aid", ability=dash.id, target=actor.id)
    return Plan(deed="end")
