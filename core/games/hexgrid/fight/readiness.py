"""Whether an ability can be used now, and what using it costs."""

from dataclasses import dataclass, replace

from core.base.message import Msg, Refusal
from core.engine.play import Play
from core.engine.prompts import Amount
from core.games.hexgrid.character.effects import Area
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.state import State


def why_not(fight: Fight, actor: Combatant, ability: Ability) -> Msg | None:
    fighter = actor.fighter
    load = fighter.loads.get(ability.source)
    if ability.blocked:
        return ability.blocked
    if actor.carries_chest:
        return Msg("hexgrid.battle.why.carrying")
    if uses_left(actor, ability) == 0:
        return Msg("hexgrid.fight.why.used_up")
    if ability.reload and load == "empty":
        return Msg("hexgrid.fight.why.empty")
    if ability.reload and ability.shrapnel != (load == "shrapnel"):
        return Msg("hexgrid.fight.why.no_shrapnel" if ability.shrapnel else "hexgrid.fight.why.shrapnel")
    if ability.id in fighter.cooldowns:
        return Msg("hexgrid.fight.why.cooldown", n=fighter.cooldowns[ability.id])
    if ability.mana > actor.mana:
        return Msg("hexgrid.fight.why.mana", cost=ability.mana, mana=actor.mana)
    if ability.quick:
        return Msg("hexgrid.fight.why.once") if ability.id in fight.turn.quick else None
    return None if fight.has_action else Msg("hexgrid.fight.why.no_action")


def ready(fight: Fight, actor: Combatant) -> list[Ability]:
    return [ability for ability in actor.profile.abilities if not why_not(fight, actor, ability)]


def usable(fight: Fight, actor: Combatant, key: str) -> Ability:
    ability = actor.ability(key)
    if ability is None:
        raise Refusal(Msg("hexgrid.fight.why.gone"))
    if reason := why_not(fight, actor, ability):
        raise Refusal(reason)
    return ability


def can_use(fight: Fight, fighter: str, key: str) -> bool:
    actor = fight.actor
    return bool(actor and actor.id == fighter and any(one.id == key for one in ready(fight, actor)))


def uses_left(actor: Combatant, ability: Ability) -> int | None:
    return None if ability.uses is None else max(0, ability.uses - actor.fighter.used.get(ability.source, 0))


def distinct(actor: Combatant) -> list[Ability]:
    """Its abilities, with an opponent's copies of a consumable as one pile."""
    listed: dict[object, Ability] = {}
    for ability in actor.profile.abilities:
        left = uses_left(actor, ability)
        if left is None:
            listed[ability.id] = ability
            continue
        key = ability.source_name, ability.id.partition(":")[2]
        pile = listed.get(key)
        listed[key] = (
            replace(pile, uses=pile.uses + left) if pile and pile.uses else replace(ability, uses=left)
        )
    return list(listed.values())


def spare_mana(actor: Combatant, ability: Ability) -> int:
    """What may be paid on top, for range or a shorter cooldown."""
    return max(0, min(ability.boost, actor.mana - ability.mana))


def reach(actor: Combatant, ability: Ability) -> int:
    return ability.range + (spare_mana(actor, ability) if ability.area in (Area.ONE, Area.CROSS) else 0)


def spend_action(fight: Fight, actor: Combatant) -> None:
    turn = fight.turn
    turn.actions += 1
    # A move that was begun cannot go on after the action.
    turn.steps += -turn.steps % actor.move


def pay(play: Play[State], fight: Fight, actor: Combatant, ability: Ability, distance: int | None) -> None:
    """`distance` is to the target; with no map it is not known."""
    fighter = actor.fighter
    if ability.quick:
        fight.turn.quick.append(ability.id)
    else:
        spend_action(fight, actor)
    if ability.reload:
        fighter.loads[ability.source] = "empty"
    if ability.uses is not None and isinstance(actor.who, Character):
        actor.who.use_up(ability.source)
    elif ability.uses is not None:
        fighter.used[ability.source] = fighter.used.get(ability.source, 0) + 1
    farther, sooner = _boosts(play, actor, ability, distance)
    fighter.mana_spent += ability.mana + farther + sooner
    if ability.cooldown > sooner:
        fighter.cooldowns[ability.id] = ability.cooldown - sooner + 1
    if farther or sooner:
        boosted = Msg(
            "hexgrid.fight.boosted",
            name=actor.name,
            mana=farther + sooner,
            range=ability.range + farther,
            cooldown=ability.cooldown - sooner,
        )
        play.log(boosted)


def _boosts(play: Play[State], actor: Combatant, ability: Ability, distance: int | None) -> tuple[int, int]:
    def ask(key: str, title: Msg, most: int) -> int:
        if most <= 0 or actor.by_app:
            return 0
        lines = [Msg("hexgrid.fight.boost_lines", range=ability.range, cooldown=ability.cooldown)]
        return play.amount(Amount(key=key, title=title, lines=lines, actor=actor.id, default=0, maximum=most))

    spare = spare_mana(actor, ability)
    if distance is None:
        title = Msg("hexgrid.fight.boost_range", ability=ability.name)
        farther = ask("boost_range", title, reach(actor, ability) - ability.range)
    else:
        farther = max(0, distance - ability.range)
    title = Msg("hexgrid.fight.boost_cooldown", ability=ability.name)
    return farther, ask("boost_cooldown", title, min(spare - farther, ability.cooldown))


@dataclass(frozen=True, slots=True)
class Reload:
    ability: Ability  # one that the new load serves
    with_move: bool  # it takes the move, and leaves the action


def reloads(fight: Fight, actor: Combatant) -> list[Reload]:
    """Every way to load a gun now, the empty ones first."""
    loads = actor.fighter.loads
    wanting = {
        (ability.source, ability.shrapnel): ability
        for ability in actor.profile.abilities
        if ability.reload and loads.get(ability.source) != ("shrapnel" if ability.shrapnel else None)
    }
    by_move = actor.profile.quick_reload and fight.movement(actor) >= actor.profile.move
    ways = [way for way, possible in ((True, by_move), (False, fight.has_action)) if possible]
    guns = sorted(wanting.values(), key=lambda ability: loads.get(ability.source) != "empty")
    return [Reload(ability, way) for ability in guns for way in ways]
