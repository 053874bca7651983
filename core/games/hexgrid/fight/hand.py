"""All that the figure whose turn it is can do. Its abilities and the ground's openings come as cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.base.message import Msg, Value
from core.engine.actions import Call, Step, StepCard
from core.games.hexgrid.character.effects import Area, Effect, fields_for
from core.games.hexgrid.character.gear import cannot_wield, in_the_way, price_of_change
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.resolve import FIST
from core.games.hexgrid.character.wording import ability_facts
from core.games.hexgrid.content import ItemKind, item_of
from core.games.hexgrid.fight import handling, objectives
from core.games.hexgrid.fight.aid import why_no_aid
from core.games.hexgrid.fight.aiming import Aim, cell_name
from core.games.hexgrid.fight.attack import ABILITY
from core.games.hexgrid.fight.blast import why_no_blast
from core.games.hexgrid.fight.encounter import Goal
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.labels import ability_label, use_of
from core.games.hexgrid.fight.openings import Deed, Opening, openings
from core.games.hexgrid.fight.readiness import Reload, distinct, reloads, why_not

MORE = Msg("hexgrid.fight.step.more")  # the one menu, for what is seldom wanted
_CLAIMED = (Goal.ESCAPE, Goal.SINK, Goal.BOARD)


def choices(fight: Fight, actor: Combatant) -> Iterator[Step]:
    aim, loads = Aim(fight, actor), reloads(fight, actor)
    for ability in distinct(actor):
        yield from _ways_to_use(aim, ability, [load for load in loads if load.ability.id == ability.id])
    if isinstance(actor.who, Character):
        yield from _changes_of_gear(fight, actor.who)
    for opening in openings(aim):
        step = handle_step(fight, actor, opening)
        title = Msg(f"hexgrid.deed.{opening.deed}.card")
        marks = [("map-marker", cell_name(opening.cell))]
        blast = Msg("hexgrid.card.effect.damage", n=fight.encounter.powder)
        effect = blast if opening.deed is Deed.KEG else handling.effect(fight, opening)
        yield replace(step, card=StepCard(title, effect, marks, _cost(opening.deed in handling.FREE_DEEDS)))
    if fight.ground:
        stuck = Msg("hexgrid.fight.why.pinned" if actor.fighter.pinned else "hexgrid.fight.why.no_move")
        blocked = None if fight.movement(actor) else stuck
        yield Step(
            Msg("hexgrid.fight.move"), Call("move", fighter=actor.id), icon="shoe-print", blocked=blocked
        )
        return
    goal = fight.encounter.objective.goal
    if goal is Goal.SEIZE or (goal in _CLAIMED and actor.pirate and fight.has_action):
        claim = Msg(f"hexgrid.goal.{goal}.claim", name=actor.name)
        yield Step(claim, Call("claim", fighter=actor.id), icon=objectives.ICONS[goal])


def ability_step(aim: Aim, ability: Ability) -> Step:
    actor, facts = aim.actor, ability_facts(ability)
    blocked = why_not(aim.fight, actor, ability)
    if ability.effect is Effect.DAMAGE and ability.area is Area.ONE:
        if not (blocked or any(aim.spot(ability, enemy) for enemy in aim.fight.enemies(actor))):
            blocked = Msg("hexgrid.fight.why.nobody")
        label = Msg("hexgrid.fight.step.attack_with", ability=ability_label(ability))
        return Step(label, Call("attack", fighter=actor.id, ability=ability.id), facts, ability.icon, blocked)
    harms = ability.effect is Effect.DAMAGE
    blocked = blocked or (why_no_blast if harms else why_no_aid)(aim, ability)
    call = Call("blast" if harms else "aid", fighter=actor.id, ability=ability.id)
    return Step(use_of(actor, ability), call, facts, ability.icon, blocked)


def handle_step(fight: Fight, actor: Combatant, opening: Opening) -> Step:
    call = Call("handle", fighter=actor.id, deed=opening.deed.value, cell=list(opening.cell))
    return Step(
        handling.label(actor, opening), call, handling.effect(fight, opening), handling.ICONS[opening.deed]
    )


def reload_step(actor: Combatant, reload: Reload) -> Step:
    gun = reload.ability
    label = Msg(
        "hexgrid.fight.loads_with_shrapnel" if gun.shrapnel else "hexgrid.fight.loads",
        name=actor.name,
        gun=gun.source_name,
    )
    if reload.with_move:
        label = Msg("hexgrid.fight.step.with_move", step=label)
    return Step(
        label, Call("reload", fighter=actor.id, ability=gun.id, with_move=reload.with_move), icon="reload"
    )


def _ways_to_use(aim: Aim, ability: Ability, loads: Sequence[Reload]) -> Iterator[Step]:
    """One card. Where the ability must be made ready first, the card does that."""
    actor, use, card = aim.actor, ability_step(aim, ability), _card(aim, ability)
    readying = [reload_step(actor, load) for load in loads]
    note: Value = Msg("hexgrid.card.reload")
    pirate = actor.who
    if isinstance(pirate, Character) and ability.uses and in_the_way(pirate, ability.source):
        price = price_of_change(pirate, ability.source, aim.fight.switches)
        label = Msg("hexgrid.fight.step.make_ready", item=ability.source_name)
        readying = [Step(label, Call("equip", character=pirate.id, key=ability.source), price, ability.icon)]
        note = Msg("hexgrid.card.weakens" if price else "hexgrid.card.free_hands")
    if readying:
        yield replace(readying[0], card=replace(card, note=note, selects=None))
        yield from (replace(step, group=MORE) for step in (*readying[1:], use))
    else:
        yield replace(use, card=card)


def _card(aim: Aim, ability: Ability) -> StepCard:
    marks: list[tuple[str, Value]] = []
    if "range" in fields_for(ability.effect, ability.area):
        marks.append(("arrow-expand-horizontal", ability.range))
    marks += [(icon, n) for icon, n in (("water", ability.mana), ("timer-sand", ability.cooldown)) if n]
    if ability.uses is not None:
        marks.append(("sack", ability.uses))
    if ability.reload:
        marks.append(("reload", ""))
    waiting = aim.actor.fighter.cooldowns.get(ability.id)
    by_dice = ability.effect is Effect.DAMAGE and aim.fight.switches.damage == "dice"
    return StepCard(
        Msg("hexgrid.fight.fist") if ability.source == FIST else ability.name,
        Msg("hexgrid.card.dice" if by_dice else f"hexgrid.card.effect.{ability.effect}", n=ability.amount),
        marks,
        Msg("hexgrid.card.waiting", n=waiting) if waiting else _cost(ability.quick),
        (ABILITY, ability.id),
    )


def _cost(free: bool) -> Msg | None:
    """An action goes without saying."""
    return Msg("hexgrid.card.free") if free else None


def _changes_of_gear(fight: Fight, pirate: Character) -> Iterator[Step]:
    for key, gear in pirate.gear.items():
        item = item_of(gear.item)
        if item.kind is ItemKind.CONSUMABLE or not item.hands:
            continue
        price = price_of_change(pirate, key, fight.switches)
        if gear.equipped:
            label = Msg("hexgrid.fight.step.put_away", item=item.noun)
            yield Step(label, Call("stow", character=pirate.id, key=key), price, item.icon, group=MORE)
            continue
        card = StepCard(
            item.name, Msg("hexgrid.card.take_up"), note=Msg("hexgrid.card.weakens") if price else _cost(True)
        )
        label, call = (
            Msg("hexgrid.fight.step.take_up", item=item.noun),
            Call("equip", character=pirate.id, key=key),
        )
        yield Step(label, call, price, item.icon, cannot_wield(pirate, key, fight.switches), card=card)
