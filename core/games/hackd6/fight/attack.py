"""A character's attack, and the abilities that give more of them."""

from collections.abc import Sequence
from typing import NamedTuple

from core.base.message import Msg, Refusal, Value
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Option
from core.engine.roll import Selections, Selector
from core.games.hackd6.character.checks import DOSE, NO_BOOST, Attempt, Check, attempt, d6, needed, once_key
from core.games.hackd6.character.gear import COMMON_DAMAGE, Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ABILITIES, KNACKS, TRICKS, WEAPONS, Condition, Ruse, Stat
from core.games.hackd6.fight.enemy import HIGHEST_RATING, Enemy
from core.games.hackd6.fight.health import hurt, inflict
from core.games.hackd6.fight.traits import after_being_hit
from core.games.hackd6.fight.turns import acting, finish_turn
from core.games.hackd6.state import State, Strike, Table

ACTIONS = Actions()
UNARMED_DAMAGE = 1
SUPPORT = "support"
# In the order in which they are suggested: what costs nothing comes first.
FURTHER_ATTACKS = ("opportunity", "fencer", "double_attack", "triple_attack", "leap")


class Means(NamedTuple):
    """A way to attack."""

    id: str
    name: Value
    stat: Stat
    damage: int  # with the doublings that always hold
    melee: bool
    blade: bool = False


def means_of(state: State, character: Character) -> list[Means]:
    known, stats, held = character.abilities(state.switches), character.stats, character.weapons
    blades = sum(WEAPONS[item.kind].blades for item in held)
    agile = state.switches.agile_blades and character.profession == "pirate"
    armed = []
    for item in held:
        kind = WEAPONS[item.kind]
        stat, damage = kind.stat, item.damage
        if kind.blades and agile and stats[Stat.DEXTERITY] > stats[stat]:
            stat = Stat.DEXTERITY
        if "cannonball" in known or (kind.blades and blades > 1 and "twin_blades" in known):
            damage *= 2
        damage += "heavy_hand" in character.knacks
        melee = kind.stat in (Stat.TOUGHNESS, Stat.INSTINCT)
        armed.append(Means(item.id, item.name, stat, damage, melee, kind.blades > 0))
    means = list(armed)
    if pet := character.pet:
        means.append(Means("pet", pet.name, Stat.INSTINCT, COMMON_DAMAGE, True))
        for one in armed if "beastmaster" in known else ():
            name = Msg("hackd6.fight.together", weapon=one.name, pet=pet.noun)
            stat = max(one.stat, Stat.INSTINCT, key=stats.__getitem__)
            means.append(
                one._replace(id=f"{one.id}+pet", name=name, stat=stat, damage=one.damage + COMMON_DAMAGE)
            )
    means.append(Means("unarmed", Msg("hackd6.fight.unarmed"), Stat.TOUGHNESS, UNARMED_DAMAGE, True))
    return means


def strikes_of(state: State, character: Character) -> list[Strike]:
    """The attacks that the character has made in a turn that is still open."""
    return state.fight.strikes if state.fight and state.fight.next_up == character.id else []


def _usable(state: State, character: Character, ability: str | None) -> list[Means]:
    means = means_of(state, character)
    if ability == "fencer":
        return [one for one in means if one.blade]
    if ability == "leap":
        return [one for one in means if one.melee != strikes_of(state, character)[0].melee]
    return means


def _targets(state: State, character: Character, ability: str | None, means: list[Means]) -> list[Enemy]:
    enemies = list(state.enemies.values())
    if ability == "opportunity":
        enemies = [enemy for enemy in enemies if enemy.hp * 2 <= enemy.max_hp]
    elif ability == SUPPORT:
        exchange = state.current_fight().exchange
        enemies = [
            enemy for enemy in enemies if exchange and exchange[0] != character.id and exchange[1] == enemy.id
        ]
    if all(one.melee for one in means):
        return [enemy for enemy in enemies if not _fears(state, character, enemy)]
    return enemies


def _fears(state: State, character: Character, enemy: Enemy) -> bool:
    return Condition.FRIGHTENED in character.conditions and state.stance(character).feared in (None, enemy.id)


def why_not(state: State, character: Character, ability: str | None = None) -> Msg | None:
    """What keeps the character from attacking, plainly or through the ability."""
    if not state.fight:
        return Msg("hackd6.why.no_fight")
    if ability is None and not character.conditions:
        return None if state.enemies else Msg("hackd6.why.no_target")
    if Condition.PARALYSED in character.conditions:
        return Msg("hackd6.why.cannot_act", name=character.noun)
    if ability and (reason := _why_not_again(state, character, ability)):
        return reason
    means = _usable(state, character, ability)
    if not means:
        return Msg("hackd6.why.no_blade" if ability == "fencer" else "hackd6.why.leap")
    if _targets(state, character, ability, means):
        return None
    if ability in ("opportunity", SUPPORT):
        return Msg(f"hackd6.why.no_opening.{ability}")
    return Msg("hackd6.why.frightened" if state.enemies else "hackd6.why.no_target")


def _why_not_again(state: State, character: Character, ability: str) -> Msg | None:
    if not state.knows(character, ability):
        return Msg("hackd6.why.not_known")
    each_turn = ability == "opportunity" or (ability == "leap" and not state.switches.ability_limits)
    if not each_turn and ability in state.stance(character).used:
        return Msg("hackd6.why.used")
    if ability == SUPPORT:
        return None
    strikes = strikes_of(state, character)
    if not strikes:
        return Msg("hackd6.why.attack_first")
    if any(strike.ability == ability for strike in strikes):
        return Msg("hackd6.why.used_this_turn")
    return Msg("hackd6.why.no_blade") if ability == "fencer" and not strikes[0].blade else None


def further_attack(state: State, character: Character) -> str | None:
    """An ability that gives one more attack in this turn."""
    known = character.abilities(state.switches)
    return next((one for one in FURTHER_ATTACKS if one in known and not why_not(state, character, one)), None)


def less_highest(check: Check, ratings: Sequence[tuple[Enemy, int]], label: Msg) -> Check:
    """Takes the highest of these attacks or defences off a test, as it counts now."""
    if any(rating > HIGHEST_RATING for _, rating in ratings):
        check.hinders.append(Msg("hackd6.fight.overwhelming"))
    counted = [min(rating, HIGHEST_RATING) - (Condition.STUNNED in one.conditions) for one, rating in ratings]
    return check.add(label, -max([0, *counted]))


def against(check: Check, enemy: Enemy, rating: int, label: Msg) -> Check:
    """Takes an enemy's attack or defence off a test, with all that bears on both."""
    less_highest(check, [(enemy, rating)], label)
    if Condition.SURPRISED in enemy.conditions:
        check.helps.append(Msg("hackd6.fight.enemy_surprised"))
    if Condition.SURPRISED in check.character.conditions:
        check.hinders.append(Condition.SURPRISED.label_for(check.character.noun))
    if "berserk" in check.state.stance(check.character).used:
        check.add(ABILITIES["berserk"].name, 1)
    return check


def attack_check(state: State, character: Character, stat: Stat, enemy: Enemy) -> Check:
    check = against(Check(state, character, stat), enemy, enemy.defence, Msg("hackd6.fight.defence"))
    stance = state.stance(character)
    if "fury" in stance.used:
        check.add(ABILITIES["fury"].name, 1)
    if Condition.PRONE in enemy.conditions:
        check.helps.append(Msg("hackd6.fight.enemy_prone"))
    if enemy.trick and "giant_killer" in character.knacks:
        check.add(KNACKS["giant_killer"].name, 1)
    if state.fight and enemy.trick and enemy.played(Ruse.VEIL, state.fight.round - 1):
        check.hinders.append(TRICKS[enemy.trick].name)
    if stance.hidden:
        check.helps.append(Msg("hackd6.fight.hidden"))
    return check


def best_means(state: State, character: Character, means: list[Means], enemy: Enemy) -> Means:
    defence, naturals = min(enemy.defence, HIGHEST_RATING), state.switches.ones_and_sixes

    def worth(one: Means) -> tuple[int, int]:
        stat = character.stats[one.stat]
        return needed(stat - defence, naturals) * min(enemy.hp, max(1, one.damage - enemy.armour)), stat

    return max(means, key=worth)


def plan(
    state: State, character: Character, ability: str | None, selections: Selections
) -> tuple[list[Enemy], Enemy, list[Means], Means]:
    """The targets and the one picked (the weakest, unless selected), then likewise the means."""
    means = _usable(state, character, ability)
    targets = _targets(state, character, ability, means)
    reach = 9 if state.switches.ones_and_sixes else max(character.stats[one.stat] for one in means)
    weakest = min(targets, key=lambda enemy: (enemy.defence >= reach, enemy.stood_down > 0, enemy.hp))
    enemy = state.enemies[selections.among("target", [one.id for one in targets], weakest.id)]
    if _fears(state, character, enemy):
        means = [one for one in means if not one.melee]
    picked = next((one for one in means if one.id == selections.get("means")), None)
    return targets, enemy, means, picked or best_means(state, character, means, enemy)


def can_hit(state: State, character: Character, ability: str | None = None) -> bool:
    if why_not(state, character, ability):
        return False
    if state.switches.ones_and_sixes:
        return True
    _, enemy, _, means = plan(state, character, ability, Selections())
    return attack_check(state, character, means.stat, enemy).needed > 0


def target_selector(targets: list[Enemy], enemy: Enemy) -> list[Selector]:
    options = [Option(one.id, one.noun) for one in targets]
    return [Selector("target", Msg("hackd6.fight.target"), options, enemy.id)] if len(options) > 1 else []


@ACTIONS.move
def attack(play: Table, character: str, ability: str | None = None) -> None:
    state = play.state
    attacker = acting(play, character)
    if reason := why_not(state, attacker, ability):
        raise Refusal(reason)
    fight = state.current_fight()
    aimed: list[tuple[Enemy, Means]] = []
    rolled = False
    play.needs(lambda: state.is_here(aimed[-1][0]) if rolled else not why_not(state, attacker, ability))

    def build(selections: Selections) -> tuple[Check, Msg]:
        targets, enemy, all_means, means = plan(state, attacker, ability, selections)
        aimed.append((enemy, means))
        check = attack_check(state, attacker, means.stat, enemy)
        options = [
            Option(one.id, one.name, Msg("hackd6.gear.weapon", stat=one.stat.label, damage=one.damage))
            for one in all_means
        ]
        check.selectors += target_selector(targets, enemy)
        check.selectors.append(Selector("means", Msg("hackd6.fight.weapon"), options, means.id))
        _offer_boosts(check, selections, enemy, means)
        if ability:
            name = ABILITIES[ability].name
            return check, Msg(
                "hackd6.fight.goes_for_with", ability=name, name=attacker.noun, enemy=enemy.noun
            )
        return check, Msg("hackd6.fight.goes_for", name=attacker.noun, enemy=enemy.noun)

    tried = attempt(play, "attack", build, "attack")
    rolled, (enemy, means) = True, aimed[-1]
    stance = fight.stance(attacker)
    if ability and ability not in stance.used:
        stance.used.append(ability)
    _resolve(play, tried, enemy, means, ability)
    stance.hidden = False
    fight.exchange = (attacker.id, enemy.id)
    if ability != SUPPORT:
        earlier = strikes_of(state, attacker) if ability else []
        fight.strikes = [*earlier, Strike(ability=ability, melee=means.melee, blade=means.blade)]
        fight.next_up = attacker.id
        if not further_attack(state, attacker):
            finish_turn(play, attacker)


def _offer_boosts(check: Check, selections: Selections, enemy: Enemy, means: Means) -> None:
    state, attacker = check.state, check.character
    dose = state.knows(attacker, "toxicity") and once_key(attacker, DOSE) not in state.spent
    suggested: str = NO_BOOST
    if dose and enemy.hp > means.damage:
        suggested = DOSE
    elif enemy.trick and check.target < 5:
        suggested = Ware.ARTEFACT
    check.offer_boosts(selections, suggested, dose)


def _resolve(play: Table, tried: Attempt, enemy: Enemy, means: Means, ability: str | None) -> None:
    state, attacker = play.state, tried.check.character
    names: dict[str, Value] = {"name": attacker.noun, "enemy": enemy.noun}
    if ability:
        play.log(Msg("hackd6.power.uses", name=attacker.noun, ability=ABILITIES[ability].name))
    if not tried.success:
        tried.tell(play, Msg("hackd6.fight.misses", **names), Tone.PLAIN)
        return
    if enemy.warded:
        enemy.warded = False
        tried.tell(play, Msg("hackd6.trick.ward_breaks", **names), Tone.PLAIN)
        return
    sneaking = state.stance(attacker).hidden and state.knows(attacker, "sneak_attack")
    deceiving = Condition.SURPRISED in enemy.conditions and state.knows(attacker, "deceit")
    damage, terms = means.damage, [Msg("hackd6.test.stat", stat=means.name, value=means.damage)]
    for doubling in ["sneak_attack"] * sneaking + ["deceit"] * deceiving:
        damage *= 2
        terms.append(Msg("hackd6.fight.doubled", what=ABILITIES[doubling].name))
    dice = tried.rolled.dice
    if tried.boost == DOSE:
        poison = d6(play, "poison", Msg("hackd6.fight.poison_roll", name=attacker.noun), attacker)
        damage, dice = damage + poison.total, dice + poison.dice
        terms.append(Msg("hackd6.test.plus", what=ABILITIES["toxicity"].name, value=poison.total))
        if state.switches.ability_limits:
            state.spent.append(once_key(attacker, DOSE))
    if enemy.armour:
        damage = max(1, damage - enemy.armour)
        terms.append(Msg("hackd6.test.minus", what=Msg("hackd6.fight.armour"), value=enemy.armour))
    detail = Msg("hackd6.fight.sums", test=tried.rolled.roll.lines[0], terms=terms)
    manner = "pet" if means.id.endswith("pet") else "melee" if means.melee else "ranged"
    play.log(Msg(f"hackd6.fight.lands.{manner}", n=damage, **names), Tone.GOOD, detail, dice)
    enemy.stood_down, enemy.last_wound = 0, damage
    hurt(play, enemy, damage)
    after_being_hit(play, enemy, attacker, means.melee)
    if sneaking and enemy.hp:
        inflict(play, enemy, Condition.SURPRISED)
