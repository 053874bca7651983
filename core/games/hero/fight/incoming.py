"""An opponent's attack, shown with its odds before it is rolled."""

from fractions import Fraction

from core.base.message import Msg, Value
from core.dice.chance import chance
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.games.hero.character.checks import THREE_DICE, chance_of, passing
from core.games.hero.character.describing import damage_words, effect_words, facts, manoeuvre_effect
from core.games.hero.content import Manoeuvre
from core.games.hero.fight.defending import (
    STAND,
    abort_to,
    best_defences,
    stance_for,
    to_block,
    why_not_abort,
)
from core.games.hero.fight.impact import on_average
from core.games.hero.fight.phases import holders, use_held_action
from core.games.hero.fight.plans import Plan
from core.games.hero.state import State

OVERRULE, HELD = "overrule", "held/"


def table_lets_it_stand(play: Play[State], plan: Plan) -> bool:
    """The target may abort to a defence, a held action may come first, or the table may overrule."""
    if not (play.state.switches.ask_to_abort or holders(play.state)):
        return True
    answer = play.choose(lambda: _question(plan))
    if defence := _defences(plan).get(answer):
        abort_to(play, plan.target, defence)
    elif answer.startswith(HELD):
        use_held_action(play, answer.removeprefix(HELD))
    elif answer == OVERRULE and play.state.fight:
        play.state.fight.overruled = True
    return answer == STAND or defence is not None


def _defences(plan: Plan) -> dict[str, Manoeuvre]:
    """Those that help against this attack, unless one of them is up already."""
    target = plan.target
    kinds = ("dodge",) if plan.attack.ranged else ("dodge", "block")
    if why_not_abort(target) or target.footing.stance.guard in kinds or plan.radius or plan.mental:
        return {}
    return {f"abort/{one.id}": one for one in best_defences(target) if one.kind in kinds}


def _question(plan: Plan) -> Choice:
    defences, casting = _defences(plan), plan.to_cast()
    options = [Option(STAND, Msg("hero.stand"), _odds(plan))]
    for key, one in defences.items():
        options.append(Option(key, Msg("hero.abort_to", manoeuvre=one.name), _odds_with(plan, one)))
    for ready in holders(plan.attacker.state):
        label = Msg("hero.acts_first", name=ready.name)
        options.append(Option(HELD + ready.id, label, Msg("hero.is.holding")))
    options.append(Option(OVERRULE, Msg("hero.overrule_opponent"), Msg("hero.overrule_opponent.hint")))
    lines: list[Value] = [Msg("hero.casts_on", target=casting.total)] if casting else []
    return Choice(
        key="abort",
        title=plan.told("threat"),
        lines=[*lines, plan.to_hit().as_roll(), *on_average(plan, plan.target), _at_stake(plan)],
        hint=Msg("hero.abort.hint") if defences and not plan.target.footing.holding else None,
        actor=plan.target.id,
        options=options,
    )


def _at_stake(plan: Plan) -> Msg:
    if plan.power:
        return effect_words(plan.power)
    if plan.does_damage:
        return Msg("hero.effect_of.damage", dice=damage_words(plan.damage()), defence=plan.attack.against)
    return manoeuvre_effect(plan.manoeuvre)


def chance_to_hit(plan: Plan) -> Fraction:
    """A spell has to be cast first, and its margin may help it to hit."""
    casting = plan.to_cast()
    if casting is None:
        return chance_of(plan.to_hit().total)
    return sum(
        (
            chance(THREE_DICE, [rolled]) * chance_of(plan.to_hit(max(casting.total - rolled, 0)).total)
            for rolled in passing(casting.total)
        ),
        Fraction(),
    )


def _odds(plan: Plan) -> Msg:
    return Msg("hero.hit_chance", chance=chance_to_hit(plan))


def _odds_with(plan: Plan, manoeuvre: Manoeuvre) -> Msg:
    footing = plan.target.footing
    before, footing.stance = footing.stance, stance_for(plan.target, manoeuvre)
    odds = _odds(plan)
    if manoeuvre.kind == "block":
        odds = facts(odds, Msg("hero.block_chance", chance=chance_of(to_block(plan, 0).total)))
    footing.stance = before
    return odds
