"""Using the ground: cannon, kegs, chests, doors, and the edge of the deck."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal, Value
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.engine.roll import Roll, Rolled
from core.games.hexgrid.character.gear import carry
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.content import ITEMS
from core.games.hexgrid.fight.aiming import Aim, cell_name
from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.field import Combatant, Fight, while_fighting
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.harm import ill, note_strike, push, put_down_chest, reshape, walk_to, wound
from core.games.hexgrid.fight.hazards import explode
from core.games.hexgrid.fight.labels import health
from core.games.hexgrid.fight.objectives import achieve
from core.games.hexgrid.fight.openings import (
    CANNON_HITS_ON,
    Deed,
    Opening,
    cannon_damage,
    openings,
    shove_needs,
)
from core.games.hexgrid.fight.readiness import pay, spend_action
from core.games.hexgrid.state import State

ACTIONS = Actions()
FREE_DEEDS = (Deed.DROP, Deed.OPEN, Deed.SHUT)
ROLLED_DEEDS = (Deed.CANNON, Deed.BROADSIDE, Deed.SHOVE)
ICONS = {
    Deed.LIFT: "treasure-chest",
    Deed.DROP: "tray-arrow-down",
    Deed.BROADSIDE: "sail-boat-sink",
    Deed.CANNON: "bullseye",
    Deed.LOAD: "reload",
    Deed.KEG: "barrel",
    Deed.SHOVE: "human-handsup",
    Deed.LOOT: "treasure-chest-outline",
    Deed.OPEN: "door-open",
    Deed.SHUT: "door-closed",
}
_LOOT = {"potion": 3, "grenade": 2, "life_stone": 1}  # with their weights


def label(actor: Combatant, opening: Opening) -> Msg:
    target: Value = opening.targets[0].name if opening.targets else ""
    return Msg(f"hexgrid.deed.{opening.deed}", name=actor.name, cell=cell_name(opening.cell), target=target)


def effect(fight: Fight, opening: Opening) -> Msg:
    shoved = opening.deed is Deed.SHOVE
    return Msg(
        f"hexgrid.deed.{opening.deed}.effect",
        face=shove_needs(opening.targets[0]) if shoved else CANNON_HITS_ON,
        n=fight.encounter.powder if opening.deed is Deed.KEG else cannon_damage(fight),
        caught=[one.name for one in opening.targets],
    )


@ACTIONS.move
def handle(play: Play[State], fighter: str, deed: str, cell: Sequence[int]) -> None:
    fight = Fight(play.state)
    actor = fight.acting(fighter)
    found = (one for one in openings(Aim(fight, actor)) if one.deed == deed and list(one.cell) == list(cell))
    opening = next(found, None)
    if opening is None:
        raise Refusal(Msg("hexgrid.battle.why.not_now"))
    carry_out(play, fight, actor, opening)


def carry_out(play: Play[State], fight: Fight, actor: Combatant, opening: Opening) -> None:
    """Questions come first, so that nothing is done until they are answered."""
    deed, target, asking = opening.deed, opening.targets[0] if opening.targets else None, True
    figures = [actor.id, *(one.id for one in opening.targets)]

    def unchanged(now: Fight) -> bool:
        return all(map(now.stands, figures)) and opening.stand in now.reachable(now[actor.id])

    play.needs(while_fighting(play.state, lambda now: not asking or (bool(now.ground) and unchanged(now))))
    if deed is Deed.CANNON and len(opening.targets) > 1 and not actor.by_app:
        options = [Option(one.id, one.name, health(one)) for one in opening.targets]
        title = Msg("hexgrid.battle.cannon_at_whom", name=actor.name)
        target = fight[play.choose(Choice(key="cannon", title=title, options=options, actor=actor.id))]
    rolled = None
    if deed in ROLLED_DEEDS:
        face = shove_needs(target) if target and deed is Deed.SHOVE else CANNON_HITS_ON
        rolled = _test(play, actor, label(actor, opening), effect(fight, opening), face)
    asking = False
    fight = Fight(play.state)
    actor = fight[actor.id]
    walk_to(play, fight, actor, opening.stand)
    if opening.ability:
        pay(play, fight, actor, opening.ability, 0)
    elif deed not in FREE_DEEDS:
        spend_action(fight, actor)
    if rolled:
        _after_test(play, fight, actor, opening, rolled, target and fight[target.id])
    else:
        play.log(label(actor, opening))
        _do(play, fight, actor, opening)


def _test(play: Play[State], actor: Combatant, title: Msg, line: Msg, face: int) -> Rolled:
    return play.roll(
        Roll(
            key="handling",
            title=title,
            lines=[line],
            actor=actor.id,
            succeeds=range(face, 7),
            unwelcome=not actor.crew,
            by_app=actor.by_app,
        )
    )


def _after_test(
    play: Play[State],
    fight: Fight,
    actor: Combatant,
    opening: Opening,
    rolled: Rolled,
    target: Combatant | None,
) -> None:
    if opening.deed is not Deed.SHOVE:
        fight.encounter.fired.append(opening.cell)
    if target is None:
        _broadside(play, fight, actor, rolled)
    elif opening.deed is Deed.SHOVE:
        told = "hexgrid.battle.shoves" if rolled.success else "hexgrid.battle.shove_fails"
        play.log(Msg(told, name=actor.name, target=target.name), dice=rolled.dice)
        if rolled.success:
            push(play, fight, target, actor.cell, 1)
    elif rolled.success:
        damage = cannon_damage(fight)
        told = "hexgrid.battle.cannon_hits"
        play.log(Msg(told, name=actor.name, target=target.name, n=damage), ill(target), dice=rolled.dice)
        note_strike(fight, actor, target, damage)
        wound(play, fight, target, damage)
    else:
        play.log(Msg("hexgrid.battle.cannon_misses", name=actor.name), dice=rolled.dice)


def _broadside(play: Play[State], fight: Fight, actor: Combatant, rolled: Rolled) -> None:
    fight.encounter.objective.progress += rolled.success
    told = Msg(
        "hexgrid.battle.holes_hull" if rolled.success else "hexgrid.battle.cannon_misses", name=actor.name
    )
    play.log(told, Tone.GOOD if rolled.success else Tone.PLAIN, dice=rolled.dice)


def _do(play: Play[State], fight: Fight, actor: Combatant, opening: Opening) -> None:
    match opening.deed:
        case Deed.LIFT:
            fight.encounter.objective.figure = actor.id
        case Deed.DROP:
            put_down_chest(fight.encounter, actor)
        case Deed.LOAD:
            fight.encounter.fired.remove(opening.cell)
        case Deed.KEG:
            explode(play, opening.cell)
        case Deed.OPEN | Deed.SHUT:
            reshape(fight, opening.cell, Terrain.OPEN_DOOR if opening.deed is Deed.OPEN else Terrain.DOOR)
        case Deed.LOOT if isinstance(actor.who, Character):
            reshape(fight, opening.cell, Terrain.EMPTY_CHEST)
            found, before = play.pick("loot", list(_LOOT), list(_LOOT.values())), set(actor.who.gear)
            carry(actor.who, found, fight.switches)
            fight.encounter.rekey(actor.id, dict.fromkeys(actor.who.gear.keys() - before))
            play.log(Msg("hexgrid.gear.receives", name=actor.name, item=ITEMS[found].noun), Tone.GOOD)


@ACTIONS.move
def claim(play: Play[State], fighter: str) -> None:
    """With miniatures, the table says when a figure has got to the gun, the wheel, the way out or home."""
    fight = Fight(play.state)
    actor = fight.acting(fighter)
    if fight.encounter.objective.goal is not Goal.SINK:
        achieve(play, fight, actor)
        fight.turn.over = True
        return
    play.needs(while_fighting(play.state, lambda now: now.stands(fighter)))
    title = Msg("hexgrid.goal.sink.claim", name=actor.name)
    rolled = _test(
        play, actor, title, Msg("hexgrid.deed.broadside.effect", face=CANNON_HITS_ON), CANNON_HITS_ON
    )
    spend_action(fight, actor)
    _broadside(play, fight, actor, rolled)
