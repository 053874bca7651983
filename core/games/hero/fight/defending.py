"""Dodge, Block and Dive for Cover, in one's own phase or by giving up the next."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.games.hero.character.checks import check, outcome
from core.games.hero.character.describing import named_manoeuvre
from core.games.hero.character.stats import characteristic_roll
from core.games.hero.character.sums import Sum
from core.games.hero.content import Manoeuvre, standard_manoeuvres
from core.games.hero.fight.fighter import Fighter, named
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.plans import Plan, count_levels, levels_for
from core.games.hero.fight.worth import weapon_in_hand
from core.games.hero.fight.wounds import fortune, let_go
from core.games.hero.state import Stance, State

ACTIONS = Actions()
STAND = "stand"


def defences_of(fighter: Fighter) -> list[Manoeuvre]:
    known = [*fighter.sheet.manoeuvres, *standard_manoeuvres().values()]
    return [one for one in known if one.kind in ("dodge", "block", "dive")]


def best_defences(fighter: Fighter) -> list[Manoeuvre]:
    """Its best dodge, its best block, and the dive."""
    return [best_defence(fighter, kind) for kind in ("dodge", "block", "dive")]


def best_defence(fighter: Fighter, kind: str) -> Manoeuvre:
    return max((one for one in defences_of(fighter) if one.kind == kind), key=lambda one: one.ocv + one.dcv)


def stance_for(fighter: Fighter, manoeuvre: Manoeuvre) -> Stance:
    """Levels go to OCV in a block, and to DCV in a dodge."""
    levels = levels_for(fighter, None, manoeuvre)
    stance = Stance(name=manoeuvre.name, dcv=manoeuvre.dcv, halves_dcv=manoeuvre.halves_dcv)
    if manoeuvre.kind == "block":
        stance.guard, stance.ocv = "block", manoeuvre.ocv + count_levels(levels, "both", "ocv")
    elif manoeuvre.kind == "dodge":
        stance.guard, stance.dcv_levels = "dodge", count_levels(levels, "both")
    else:
        stance.guard = "dive"
    return stance


def why_not_abort(fighter: Fighter) -> Msg | None:
    fight = fighter.state.fight
    if fight is None or not fighter.able or fighter.footing.stunned or fighter.restrained:
        return Msg("hero.cannot_move")
    if fighter.footing.surprised:
        return Msg("hero.not_while_surprised")
    if fighter.footing.stance.attacked and fighter.id in fight.acted:
        return Msg("hero.just_attacked")
    if fight.acting == fighter.id:
        return Msg("hero.own_phase")
    return Msg("hero.already_aborted") if fighter.footing.aborted else None


@ACTIONS.move
def defend(play: Play[State], fighter: str, manoeuvre: str) -> None:
    actor = take_phase(play, fighter)
    chosen = _known(actor, manoeuvre)
    actor.footing.stance = stance_for(actor, chosen)
    actor.footing.aimed = False
    play.log(Msg(f"hero.guards.{chosen.kind}", name=actor.name), detail=named_manoeuvre(chosen))
    end_phase(play)


@ACTIONS.correction
def abort(play: Play[State], fighter: str, manoeuvre: str) -> None:
    actor = named(play, fighter)
    if reason := why_not_abort(actor):
        raise Refusal(reason)
    abort_to(play, actor, _known(actor, manoeuvre))


def _known(fighter: Fighter, manoeuvre: str) -> Manoeuvre:
    for one in defences_of(fighter):
        if one.id == manoeuvre:
            return one
    raise Refusal(Msg("engine.pick_an_option"))


def abort_to(play: Play[State], fighter: Fighter, manoeuvre: Manoeuvre) -> None:
    """A held action pays for it, or else the next phase."""
    footing, held = fighter.footing, fighter.footing.holding
    footing.stance = stance_for(fighter, manoeuvre)
    footing.aborted, footing.holding, footing.aimed = not held, False, False
    play.log(
        Msg(f"hero.{'guards' if held else 'aborts_to'}.{manoeuvre.kind}", name=fighter.name),
        detail=named_manoeuvre(manoeuvre),
    )


def to_block(plan: Plan, casting_margin: int) -> Sum:
    own = plan.target.combat_value("OCV").total + plan.target.footing.stance.ocv
    return (
        Sum(None, 11)
        .add("OCV", own)
        .add(Msg("hero.attackers_ocv"), plan.ocv(casting_margin).total, minus=True)
    )


def blocks(play: Play[State], plan: Plan, casting_margin: int) -> bool:
    """Rolled only against a blow that would land. A failed block is over."""
    target = plan.target
    if plan.attack.ranged or plan.mental or not target.able:
        return False
    if _thinks_of_blocking(target) and play.pick("blocks", ["yes", "no"], [1, 2]) == "yes":
        abort_to(play, target, best_defence(target, "block"))
    stance = target.footing.stance
    if stance.guard != "block":
        return False
    what = Msg("hero.tries_to_block", name=target.name)
    result = outcome(play.roll(lambda _: check("block", target, what, to_block(plan, casting_margin))))
    if result.success:
        play.log(Msg("hero.blocks", name=target.name), fortune(target), result.detail, result.dice)
    else:
        stance.guard = None
        play.log(Msg("hero.fails_to_block", name=target.name), Tone.PLAIN, result.detail, result.dice)
    return result.success


def _thinks_of_blocking(opponent: Fighter) -> bool:
    if not (
        opponent.state.switches.opponent_tactics and opponent.by_app and opponent.sheet.tactics == "wary"
    ):
        return False
    in_danger = 2 * opponent.stun <= opponent.value("STUN") and not opponent.footing.stance.guard
    return in_danger and weapon_in_hand(opponent) is not None and not why_not_abort(opponent)


def dives_clear(play: Play[State], target: Fighter, plan: Plan, centre: int) -> bool:
    """It ends just outside the area, on the side away from the attacker."""
    if not _dives(play, target, plan):
        return False
    let_go(target)
    beyond = centre - plan.attacker.footing.place or (-1 if target.is_hero else 1)
    target.footing.place = centre + (plan.radius + 1) * (1 if beyond > 0 else -1)
    return True


def _dives(play: Play[State], target: Fighter, plan: Plan) -> bool:
    radius, running = plan.radius, target.value("RUN")
    room = Msg("hero.running_against_radius", running=running, radius=radius)
    if target.footing.stance.guard != "dive":
        if why_not_abort(target) or not _wants_to_dive(play, target, plan, room):
            return False
        abort_to(play, target, standard_manoeuvres()["dive"])
    if running <= radius:
        play.log(Msg("hero.dive_falls_short", name=target.name), detail=room)
        return False
    if not play.state.switches.dive_needs_roll:
        play.log(Msg("hero.dives_clear", name=target.name), fortune(target), room)
        return True
    roll = Sum("DEX", characteristic_roll(target.value("DEX")))
    roll = roll.plus(Msg("hero.range_term", metres=radius), -((radius + 1) // 2))
    what = Msg("hero.guards.dive", name=target.name)
    result = outcome(play.roll(check("dive", target, what, roll, [room])))
    message = Msg("hero.dives_clear" if result.success else "hero.dive_falls_short", name=target.name)
    play.log(message, fortune(target) if result.success else Tone.PLAIN, result.detail, result.dice)
    return result.success


def _wants_to_dive(play: Play[State], target: Fighter, plan: Plan, room: Msg) -> bool:
    if target.value("RUN") <= plan.radius:
        return False
    if target.by_app:
        return target.sheet.tactics == "wary"
    options = [
        Option("dive", standard_manoeuvres()["dive"].name, Msg("hero.abort.hint")),
        Option(STAND, Msg("hero.stay_put")),
    ]
    title = Msg("hero.in_the_way", name=target.name, attack=plan.name)
    choice = Choice(key=f"dive/{target.id}", title=title, lines=[room], actor=target.id, options=options)
    return play.choose(choice) == "dive" and target.present
