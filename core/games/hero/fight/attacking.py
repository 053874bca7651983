"""An attack or an attack spell, from the first roll to its effect."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.engine.roll import Roll, Rolled, Selections, Selector
from core.games.hero.character.checks import Check, check, outcome
from core.games.hero.character.describing import facts
from core.games.hero.fight.choosing import can_attack, remember, selected_plan
from core.games.hero.fight.defending import blocks, dives_clear
from core.games.hero.fight.effects import take_effect
from core.games.hero.fight.effort import pay_for
from core.games.hero.fight.fighter import Fighter, everyone
from core.games.hero.fight.grappling import disarm, grab
from core.games.hero.fight.impact import land_blow
from core.games.hero.fight.moving import place_towards
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.plans import Plan
from core.games.hero.fight.spells import casting_check, concentrate, tell_casting
from core.games.hero.fight.worth import caught_by
from core.games.hero.fight.wounds import fortune, let_go, misfortune
from core.games.hero.state import Stance, State

ACTIONS = Actions()


@ACTIONS.move
def attack(play: Play[State], fighter: str, using: str | None = None) -> None:
    attacker = take_phase(play, fighter)
    if not can_attack(attacker):
        raise Refusal(Msg("hero.too_far"))
    rolled: Rolled | None = None
    play.needs(lambda: rolled is not None or (can_attack(attacker) and not attacker.by_app))
    shown: list[tuple[Plan, Selections]] = []

    def first_roll(selections: Selections) -> Roll:
        wanted = Selections({"attack": using, **selections} if using else selections)
        plan, selectors = selected_plan(attacker, wanted)
        shown[:] = [(plan, wanted)]
        return opening_check(plan, selectors)

    rolled = play.roll(first_roll)
    remember(*shown[0])
    carry_out(play, shown[0][0], rolled)


def opening_check(plan: Plan, selectors: Sequence[Selector] = ()) -> Check:
    """The roll to cast if there is one, else the roll to hit."""
    casting = plan.to_cast()
    if plan.power and casting:
        return casting_check(plan.attacker, plan.power, casting, selectors)
    return _hit_check(plan, 0, selectors)


def _hit_check(plan: Plan, casting_margin: int, selectors: Sequence[Selector] = ()) -> Check:
    what = Msg("hero.goes_for", name=plan.attacker.name, target=plan.target.name)
    offence, defence = plan.values
    lines = [*plan.ocv(casting_margin).explained(offence), *plan.dcv().explained(defence)]
    hint = Msg("hero.area.hint") if plan.radius else None
    return check("hit", plan.attacker, what, plan.to_hit(casting_margin), lines, hint, selectors)


def carry_out(play: Play[State], plan: Plan, opening: Rolled) -> None:
    if not plan.radius:
        play.needs(lambda: plan.target.present)
    attacker, run = plan.attacker, plan.run
    arrival = place_towards(attacker, plan.target, run)
    _take_stance(plan)
    _resolve(play, plan, opening)
    # The run comes last because the plan's speed is worked out from the distance.
    attacker.footing.place, attacker.footing.aimed = arrival, False
    pay_for(play, attacker, plan.attack, run)
    end_phase(play)


def _resolve(play: Play[State], plan: Plan, opening: Rolled) -> None:
    result, margin = outcome(opening), 0
    if plan.power and opening.roll.key == "cast":
        tell_casting(play, plan.attacker, plan.power, result)
        if not result.success:
            return
        margin = result.margin
        result = outcome(play.roll(lambda _: _hit_check(plan, margin)))
    detail = facts(None if plan.manoeuvre.id == "strike" else plan.manoeuvre.name, result.detail)
    if not result.success:
        play.log(plan.told("miss"), Tone.PLAIN, detail, result.dice)
        return
    play.log(plan.told("hit"), fortune(plan.attacker), detail, result.dice)
    if plan.radius:
        centre = plan.target.footing.place
        _strike(
            play, plan, [one for one in _in_the_area(play, plan) if not dives_clear(play, one, plan, centre)]
        )
    elif not blocks(play, plan, margin):
        _strike(play, plan, [plan.target])


def _take_stance(plan: Plan) -> None:
    manoeuvre, attacker = plan.manoeuvre, plan.attacker
    holder = plan.target.holder
    if holder is None or holder.who is not attacker.who:
        let_go(attacker)
    attacker.condition.habits["wielding"] = plan.attack.id
    attacker.footing.stance = Stance(
        name=manoeuvre.name,
        dcv=manoeuvre.dcv,
        halves_dcv=manoeuvre.halves_dcv,
        dcv_levels=plan.split.dcv,
        moved=attacker.value("RUN") if plan.at_full_speed else plan.run,
        attacked=True,
    )
    if plan.power:
        concentrate(attacker, plan.power)


def _in_the_area(play: Play[State], plan: Plan) -> list[Fighter]:
    if plan.attacker.by_app:
        return caught_by(plan)

    def others() -> list[Fighter]:
        return [one for one in everyone(play.state) if one.id != plan.attacker.id and not one.dead]

    def question() -> Choice:
        return Choice(
            key="area",
            title=Msg("hero.who_is_caught", metres=plan.radius),
            hint=Msg("hero.who_is_caught.hint"),
            actor=plan.attacker.id,
            options=[
                Option(one.id, one.name, Msg("hero.metres", metres=one.distance_to(plan.target)))
                for one in sorted(others(), key=lambda one: one.is_hero == plan.attacker.is_hero)
            ],
            preselected=[one.id for one in caught_by(plan)],
            several=True,
        )

    chosen = play.choose_several(question)
    return [one for one in others() if one.id in chosen]


def _strike(play: Play[State], plan: Plan, targets: Sequence[Fighter]) -> None:
    if not targets:
        return
    if plan.does_damage:
        land_blow(play, plan, targets)
    elif plan.power:
        take_effect(play, plan.attacker, plan.power, targets)
    elif plan.manoeuvre.kind == "disarm":
        disarm(play, plan)
    else:
        grab(play, plan)
    if plan.manoeuvre.fells and plan.target.conscious and not plan.target.footing.prone:
        plan.target.footing.prone = True
        play.log(Msg("hero.falls", name=plan.target.name), misfortune(plan.target))
