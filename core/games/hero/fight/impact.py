"""A hit's damage roll, and what follows from it: knockback, and the jolt of a charge."""

from collections.abc import Sequence

from core.base.message import Msg, Value
from core.dice.damage import Damage, Harm
from core.engine.play import Play
from core.engine.roll import Roll
from core.games.hero.character.checks import THREE_DICE, app_rolls, effect_roll, roll_effect
from core.games.hero.character.describing import damage_words, protection_words
from core.games.hero.content import standard_manoeuvres
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.locations import location_of
from core.games.hero.fight.moving import place_towards
from core.games.hero.fight.plans import Plan
from core.games.hero.fight.worth import mean_taken
from core.games.hero.fight.wounds import Blow, deal, hurt, let_go, misfortune
from core.games.hero.state import State

_JOLT = {"move_through": 2, "move_by": 3}  # the attacker takes one part in this many


def land_blow(play: Play[State], plan: Plan, targets: Sequence[Fighter]) -> None:
    blow, location = plan.blow, plan.placed
    rolled = roll_effect(play, _damage_roll(plan, targets))
    if plan.has_location and location is None:
        location = location_of(sum(rolled.faces[-len(THREE_DICE) :]))
    targets = [one for one in targets if one.present]
    harm = deal(play, targets, blow, rolled, location)
    if parts := _JOLT.get(plan.manoeuvre.kind):
        play.log(Msg("hero.jolted", name=plan.attacker.name), detail=Msg(f"hero.jolt.{plan.manoeuvre.kind}"))
        hurt(play, plan.attacker, Blow(Damage()), Harm(harm.stun // parts, harm.body // parts))
    if play.state.switches.knockback and blow.against in ("PD", "ED"):
        for target in targets:
            _knock_back(play, plan, target, harm.body)


def on_average(plan: Plan, target: Fighter) -> list[Msg]:
    """Killing dice show BODY alone, and say little of the STUN."""
    if not (plan.does_damage and plan.damage().killing):
        return []
    stun, body = mean_taken(plan, target)
    return [Msg("hero.on_average", stun=round(stun, 1), body=round(body, 1))]


def _damage_roll(plan: Plan, targets: Sequence[Fighter]) -> Roll:
    blow, (base, added) = plan.blow, plan.damage_parts()
    lines: list[Value] = []
    if terms := [
        Msg("hero.plus_classes" if classes > 0 else "hero.minus_classes", label=label, classes=abs(classes))
        for label, classes in added
        if classes
    ]:
        capped = base.killing and sum(classes for _, classes in added) > base.classes
        key = "hero.damage_sum_capped" if capped else "hero.damage_sum"
        lines.append(Msg(key, base=base.formula, terms=terms, total=blow.damage.formula))
    if len(targets) == 1:
        defence = protection_words(blow.protection_of(targets[0], plan.placed))
        lines.append(Msg("hero.defence_of", name=targets[0].name, defence=blow.against, value=defence))
        lines += on_average(plan, targets[0])
    title = Msg("hero.roll_damage", name=plan.attacker.name, dice=damage_words(blow.damage))
    if not plan.has_location:
        return effect_roll("damage", plan.attacker, title, blow.damage, lines)
    # The location's dice come with the damage, so that an attack is still two entries.
    roll = effect_roll("damage", plan.attacker, title, Damage(blow.damage.dice, blow.damage.half), lines)
    if plan.placed is None:
        roll.dice += THREE_DICE
        roll.hint = Msg("hero.last_dice.half_location" if blow.damage.half else "hero.last_dice.location")
    return roll


def _knock_back(play: Play[State], plan: Plan, target: Fighter, body: int) -> None:
    count = 2 + plan.blow.damage.killing + (plan.manoeuvre.id not in standard_manoeuvres())
    if body < count or target.dead or target.footing.bonds:
        return
    rolled = app_rolls(play, "knockback", count)
    hexes = body - rolled.total
    if hexes < 0:
        return
    sum_ = Msg("hero.less_defence", rolled=body, stat="BODY", defence=rolled.total, left=hexes)
    told = Msg("hero.knocked_back" if hexes else "hero.falls", name=target.name, metres=2 * hexes)
    play.log(told, misfortune(target), sum_, rolled.dice)
    let_go(target)
    target.footing.prone, target.footing.hold = True, None
    target.footing.place = place_towards(target, plan.attacker, -2 * hexes)
    if landing := hexes // 2:
        deal(play, [target], Blow(Damage(landing)), app_rolls(play, "landing", landing))
