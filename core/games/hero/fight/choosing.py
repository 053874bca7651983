"""The selectors beside a player's first roll: target, attack, manoeuvre and levels."""

from dataclasses import replace

from core.base.message import Msg
from core.engine.prompts import Option
from core.engine.roll import Selections, Selector
from core.games.hero.character.checks import modifier_selector
from core.games.hero.character.describing import (
    end_cost,
    facts,
    manoeuvre_words,
    power_words,
    signed,
    weapon_words,
)
from core.games.hero.content import Power
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.locations import LOCATIONS, Location
from core.games.hero.fight.plans import REACH, RUN_UP, Attack, Plan, attack_name, attacks_of, manoeuvres_with
from core.games.hero.fight.tactics import best, is_plain, plans_against, threats, within_reach

_TOO_FAR = Msg("hero.too_far")


def can_attack(attacker: Fighter) -> bool:
    return not attacker.restrained and any(within_reach(attacker, one) for one in threats(attacker))


def reaches_with(attacker: Fighter, attack: Attack) -> bool:
    return any(plans_against(attacker, one, [attack]) for one in threats(attacker))


def selected_plan(attacker: Fighter, selections: Selections) -> tuple[Plan, list[Selector]]:
    target, targets = _target(attacker, selections)
    usual, attacks = _attack(attacker, target, selections)
    attack = usual.attack
    plans = {one.id: Plan(attacker, target, attack, one) for one in manoeuvres_with(attacker, attack)}
    reaching = [key for key, plan in plans.items() if plan.reaches]
    plan = plans[selections.among("manoeuvre", reaching, usual.manoeuvre.id)]
    options = [
        Option(key, one.manoeuvre.name, manoeuvre_words(one.manoeuvre), _why_not(one))
        for key, one in plans.items()
    ]
    manoeuvres = Selector("manoeuvre", Msg("hero.manoeuvre"), options, plan.manoeuvre.id)

    splits = {split.id: split for split in plan.splits()}
    habit = attacker.condition.habits.get("levels", "")
    split = splits[selections.among("levels", splits, habit if habit in splits else next(iter(splits)))]
    levels = Selector(
        "levels", Msg("hero.levels"), [Option(k, one.words()) for k, one in splits.items()], split.id
    )
    rest = [selector for selector in (attacks, manoeuvres, levels) if len(selector.options) > 1]
    modifier = modifier_selector(selections)
    plan = replace(plan, split=split, modifier=int(modifier.selected))
    if plan.has_location:
        plan.placed = LOCATIONS.get(selections.get("location", ""))
        rest.append(_locations(plan.placed))
    return plan, [targets, *rest, modifier]


def words_in_use(user: Fighter, item: Attack) -> Msg:
    words = (
        power_words(item, user.sheet) if isinstance(item, Power) else weapon_words(item, user.value("STR"))
    )
    left, cost = user.charges_left(item), end_cost(item, user.value("STR")) * user.state.switches.endurance
    return facts(
        words, Msg("hero.end_cost", end=cost) if cost else None, Msg("hero.left", n=left) if left else None
    )


def _why_not(plan: Plan) -> Msg | None:
    if plan.reaches:
        return None
    if plan.at_full_speed and plan.attacker.footing.half_spent:
        return Msg("hero.needs_whole_phase")
    return Msg("hero.needs_run_up", metres=RUN_UP + REACH) if plan.run < RUN_UP else _TOO_FAR


def _locations(placed: Location | None) -> Selector:
    options = [Option(key, one.name, signed("OCV", one.to_hit)) for key, one in LOCATIONS.items()]
    anywhere = Option("any", Msg("hero.anywhere"))
    return Selector(
        "location", Msg("hero.aim_at"), [anywhere, *options], placed.id if placed else anywhere.id
    )


def remember(plan: Plan, selections: Selections) -> None:
    """What a player picked on purpose is preselected the next time."""
    habits = plan.attacker.condition.habits
    habits["target"] = plan.target.id
    if "attack" in selections and is_plain(plan) and not plan.attack.charges:
        habits["attack"] = plan.attack.id
    if selections.get("levels") == plan.split.id:
        habits["levels"] = plan.split.id


def _target(attacker: Fighter, selections: Selections) -> tuple[Fighter, Selector]:
    enemies = {one.id: one for one in attacker.enemies()}
    near = [key for key, one in enemies.items() if within_reach(attacker, one)]
    likely = [one.id for one in threats(attacker) if one.id in near]
    wanted = [one for one in attacks_of(attacker) if one.id == selections.get("attack")]
    if wanted:
        likely = [key for key in likely if plans_against(attacker, enemies[key], wanted)] or likely
    habit = attacker.condition.habits.get("target", "")
    chosen = selections.among("target", near, habit if habit in likely else likely[0])
    options = [
        Option(
            key,
            one.name,
            facts(
                Msg("hero.term", label="DCV", amount=one.dcv().total),
                Msg("hero.metres", metres=attacker.distance_to(one)),
            ),
            None if key in near else _TOO_FAR,
        )
        for key, one in enemies.items()
    ]
    return enemies[chosen], Selector("target", Msg("hero.target"), options, chosen)


def _attack(attacker: Fighter, target: Fighter, selections: Selections) -> tuple[Plan, Selector]:
    """The selected attack, with the manoeuvre that suits it best."""
    attacks = {one.id: one for one in attacks_of(attacker)}
    reaching = {
        key: plans for key, one in attacks.items() if (plans := plans_against(attacker, target, [one]))
    }
    every = [plan for plans in reaching.values() for plan in plans]
    calm = [plan for plan in every if not plan.at_full_speed]
    habitual = [plan for plan in calm if plan.attack.id == attacker.condition.habits.get("attack")]
    usual = best(reaching.get(selections.get("attack", "")) or habitual or calm or every)
    options = [
        Option(
            key,
            attack_name(one),
            words_in_use(attacker, one),
            None if key in reaching else _TOO_FAR,
        )
        for key, one in attacks.items()
    ]
    return usual, Selector("attack", Msg("hero.attack"), options, usual.attack.id)
