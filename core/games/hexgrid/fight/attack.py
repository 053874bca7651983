"""An attack on one figure: a single roll, with the target, the weapon and the move beside it."""

from dataclasses import dataclass

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.play import Play
from core.engine.prompts import Option
from core.engine.roll import Selections, Selector
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.wording import ability_facts
from core.games.hexgrid.fight.aiming import Aim, Spot, cell_name, single_attacks
from core.games.hexgrid.fight.damage import Offer, deal
from core.games.hexgrid.fight.field import Combatant, Fight, while_fighting
from core.games.hexgrid.fight.harm import walk_to
from core.games.hexgrid.fight.labels import ability_label, health
from core.games.hexgrid.fight.purpose import post
from core.games.hexgrid.fight.readiness import pay, why_not
from core.games.hexgrid.fight.stance import remember, told_blow
from core.games.hexgrid.fight.tactics import best_attack
from core.games.hexgrid.state import State

ACTIONS = Actions()
TARGET, ABILITY, MOVE = "target", "ability", "move"


@dataclass(frozen=True)
class Setup:
    """An attack as it is selected."""

    ability: Ability
    target: Combatant
    spot: Spot
    offer: Offer
    keeps_move: bool = False


@ACTIONS.move
def attack(play: Play[State], fighter: str, ability: str = "", target: str = "") -> None:
    """The ability and the target are only preselected."""
    fight = Fight(play.state)
    if reason := why_no_attack(Aim(fight, fight.acting(fighter))):
        raise Refusal(reason)

    def possible(now: Fight) -> bool:
        return bool(now.actor and now.actor.id == fighter and not why_no_attack(Aim(now, now.actor)))

    setups: list[Setup] = []
    committed = False
    play.needs(while_fighting(play.state, lambda now: committed or possible(now)))

    def offer(selections: Selections) -> Offer:
        now = Fight(play.state)
        setups.append(set_up(Aim(now, now[fighter]), selections, ability, target))
        return setups[-1].offer

    def commit() -> None:
        nonlocal committed
        committed = True
        _commit(play, fighter, setups[-1])

    deal(play, offer, commit)
    after = Fight(play.state)
    if after.actor and after.actor.id == fighter and not setups[-1].keeps_move and not after.has_action:
        after.turn.over = True


def attack_as_planned(play: Play[State], aim: Aim, ability: Ability, target: Combatant) -> None:
    """An opponent's attack, with nothing to select."""
    spot = aim.spot(ability, target, may_move=False)
    assert spot is not None
    setup = Setup(ability, target, spot, Offer(aim.blow(ability, target, spot)))
    both, rolling = (aim.actor.id, target.id), True
    play.needs(while_fighting(play.state, lambda now: not rolling or all(map(now.stands, both))))
    deal(play, lambda _: setup.offer, lambda: _commit(play, aim.actor.id, setup))
    rolling = False


def why_no_attack(aim: Aim) -> Msg | None:
    """What holds back the first weapon that would reach somebody."""
    abilities, enemies = single_attacks(aim.actor), aim.fight.enemies(aim.actor)
    reasons = []
    for ability in abilities:
        if any(aim.spot(ability, enemy) for enemy in enemies):
            reason = why_not(aim.fight, aim.actor, ability)
            if reason is None:
                return None
            reasons.append(reason)
    if reasons:
        return reasons[0]
    return Msg("hexgrid.fight.why.nobody" if abilities else "hexgrid.fight.why.unarmed")


def set_up(aim: Aim, selections: Selections, usual_ability: str = "", usual_target: str = "") -> Setup:
    fight, actor = aim.fight, aim.actor
    abilities, enemies = single_attacks(actor), fight.enemies(actor)
    usable = [ability for ability in abilities if not why_not(fight, actor, ability)]
    spots = {(a.id, e.id): spot for a in usable for e in enemies if (spot := aim.spot(a, e))}
    pairs = list(spots)
    # What the player has selected counts for more than what was preselected.
    wishes = [(1, selections.get(TARGET)), (0, selections.get(ABILITY)), (1, usual_target)]
    for place, wish in [*wishes, (0, "" if TARGET in selections else usual_ability)]:
        pairs = [pair for pair in pairs if pair[place] == wish] or pairs
    best = best_attack(
        aim,
        [ability for ability in usable if any(ability.id == pair[0] for pair in pairs)],
        [enemy for enemy in enemies if any(enemy.id == pair[1] for pair in pairs)],
    )
    assert best is not None
    ability, target = next(a for a in usable if a.id == best[1].ability), fight[best[1].target]

    def target_option(enemy: Combatant) -> Option:
        reached = any((one.id, enemy.id) in spots for one in usable)
        longest = max(usable, key=lambda one: one.range)
        return Option(
            enemy.id, enemy.name, health(enemy), None if reached else aim.why_unreached(longest, enemy)
        )

    def ability_option(one: Ability) -> Option:
        within = [target] if TARGET in selections else enemies
        reached = any((one.id, enemy.id) in spots for enemy in within)
        reason = why_not(fight, actor, one) or (None if reached else aim.why_unreached(one, target))
        return Option(one.id, ability_label(one), ability_facts(one), reason)

    selectors = [Selector(TARGET, Msg("hexgrid.fight.target"), list(map(target_option, enemies)), target.id)]
    # Every selector is there in every turn, so that its key stays the same.
    selectors.append(
        Selector(ABILITY, Msg("hexgrid.fight.with"), list(map(ability_option, abilities)), ability.id)
    )
    if fight.ground:
        return _on_map(aim, selections, ability, target, selectors)
    blow, stance = told_blow(fight, actor, ability, target, selections)
    lines = [Msg("hexgrid.fight.reach_line", n=fight.movement(actor), range=ability.range)]
    return Setup(ability, target, Spot(), Offer(blow, [*selectors, *stance], lines))


def _on_map(
    aim: Aim, selections: Selections, ability: Ability, target: Combatant, selectors: list[Selector]
) -> Setup:
    best, here = aim.spot(ability, target), aim.spot(ability, target, may_move=False)
    assert best is not None and best.cell is not None
    ways = {}
    if best.cost:
        ways["first"] = Msg("hexgrid.fight.move.first", cell=cell_name(best.cell))
    if here:
        ways["none"] = Msg("hexgrid.fight.move.none")
        if aim.fight.movement(aim.actor) >= aim.actor.profile.move:
            ways["after"] = Msg("hexgrid.fight.move.after")
    # A shooter will want to duck afterwards; whoever is in a melee stays in it.
    usual = "after" if "after" in ways and not best.cost and ability.range > 1 else next(iter(ways))
    posted = post(aim.fight, aim.actor)
    if here and posted and best.cost and best.cell not in posted:
        usual = "after" if "after" in ways else "none"
    way = selections.among(MOVE, ways, usual)
    spot = best if way == "first" or here is None else here
    options = [Option(key, label) for key, label in ways.items()]
    selectors.append(Selector(MOVE, Msg("hexgrid.fight.move"), options, way))
    lines = [Msg("hexgrid.fight.moves_first", cell=cell_name(best.cell))] if list(ways) == ["first"] else []
    offer = Offer(aim.blow(ability, target, spot), selectors, lines)
    return Setup(ability, target, spot, offer, keeps_move=way != "none")


def _commit(play: Play[State], fighter: str, setup: Setup) -> None:
    fight = Fight(play.state)
    actor = fight[fighter]
    if setup.spot.cell and setup.spot.cost:
        walk_to(play, fight, actor, setup.spot.cell)
    if fight.ground is None:
        remember(setup.offer.blow)
    spend_spurs(actor, setup.ability)
    pay(play, fight, actor, setup.ability, setup.spot.distance)


def spend_spurs(actor: Combatant, ability: Ability) -> None:
    actor.fighter.inspired = 0
    if ability.melee:
        actor.fighter.fury = 0
