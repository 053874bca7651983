"""STR against STR: disarming, holding and breaking free."""

from core.base.message import Msg
from core.dice.damage import Damage
from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hero.character.checks import effect_roll, roll_effect
from core.games.hero.character.describing import damage_words
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.plans import Plan
from core.games.hero.fight.worth import weapon_in_hand
from core.games.hero.fight.wounds import fortune, let_go
from core.games.hero.state import Bonds, Hold, Stance, State

ACTIONS = Actions()


def disarm(play: Play[State], plan: Plan) -> None:
    attacker, target = plan.attacker, plan.target
    weapon = weapon_in_hand(target)
    if weapon is None:
        play.log(Msg("hero.nothing_to_drop", name=target.name))
        return
    won, score = _contest(play, attacker, plan.manoeuvre.strength, target, 0)
    if won:
        target.footing.dropped.append(weapon.id)
        play.log(Msg("hero.loses_weapon", name=target.name, weapon=weapon.noun), fortune(attacker), score)
    else:
        play.log(Msg("hero.keeps_weapon", name=target.name, weapon=weapon.noun), detail=score)


def grab(play: Play[State], plan: Plan) -> None:
    let_go(plan.attacker)
    if plan.target.footing.stance.guard:
        plan.target.footing.stance = Stance()
    plan.target.footing.hold = Hold(by=plan.attacker.id, strength=plan.manoeuvre.strength)
    play.log(Msg("hero.holds_fast", name=plan.attacker.name, target=plan.target.name), fortune(plan.attacker))


@ACTIONS.move
def break_free(play: Play[State], fighter: str) -> None:
    held = take_phase(play, fighter)
    if held.footing.bonds:
        _tear_at(play, held, held.footing.bonds)
        return
    holder, hold = held.holder, held.footing.hold
    if holder is None or hold is None:
        return
    play.needs(lambda: held.holder is not None)
    won, score = _contest(play, held, 0, holder, hold.strength)
    if won:
        held.footing.hold = None
        play.log(Msg("hero.breaks_free", name=held.name), fortune(held), score)
    else:
        play.log(Msg("hero.stays_held", name=held.name), detail=score)
    end_phase(play)


def _tear_at(play: Play[State], bound: Fighter, bonds: Bonds) -> None:
    """Every try wears at least 1 BODY off, so that nobody sits out a whole fight."""
    play.needs(lambda: bound.footing.bonds is bonds)
    body = _strength(play, "strength", bound, 0)
    torn = max(body - bonds.defence, 1)
    bonds.body -= torn
    detail = Msg("hero.torn", torn=torn, defence=bonds.defence, left=max(bonds.body, 0))
    if bonds.body <= 0:
        bound.footing.bonds = None
        play.log(Msg("hero.breaks_free", name=bound.name), fortune(bound), detail)
    else:
        play.log(Msg("hero.stays_held", name=bound.name), detail=detail)
    end_phase(play)


def _contest(
    play: Play[State], attacker: Fighter, attackers_bonus: int, defender: Fighter, defenders_bonus: int
) -> tuple[bool, Msg]:
    """A tie goes to the defender."""
    first = _strength(play, "strength", attacker, attackers_bonus)
    second = _strength(play, "opposing_strength", defender, defenders_bonus)
    return first > second, Msg("hero.strength_contest", first=first, second=second)


def _strength(play: Play[State], key: str, fighter: Fighter, bonus: int) -> int:
    strength = fighter.value("STR") + bonus
    dice = Damage.of_strength(strength)
    title = Msg("hero.strength_roll", name=fighter.name, dice=damage_words(dice))
    rolled = roll_effect(
        play, effect_roll(key, fighter, title, dice, [Msg("hero.count_body", strength=strength)])
    )
    body = dice.harm(rolled.faces).body
    play.log(Msg("hero.strains", name=fighter.name, strength=strength, body=body), dice=rolled.dice)
    return body
