"""An enemy's turn, which is a character's roll to defend."""

from functools import cache
from typing import NamedTuple

from core.base.message import Msg, Value
from core.dice.die import Edge
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Choice, Option
from core.engine.roll import Selections, Selector
from core.games.hackd6.character.checks import Attempt, Check, attempt, needed, odds
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ABILITIES, Condition, Ruse, Stat
from core.games.hackd6.fight.attack import against
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.health import hurt, inflict, linger, wear_off
from core.games.hackd6.fight.traits import after_its_blow, after_its_turn, prey
from core.games.hackd6.state import State, Table

ACTIONS = Actions()
ARMOUR, DODGE, DEFLECT = "armour", "dodge", "deflect"
DODGES = (Stat.DEXTERITY, Stat.MIND, Stat.INSTINCT)


class Guard(NamedTuple):
    """A way to defend."""

    kind: str
    stat: Stat
    rating: int = 0
    sure: bool = False  # armour that works without a success

    @property
    def id(self) -> str:
        return self.stat.value if self.kind == DODGE else self.kind

    @property
    def name(self) -> Value:
        return ABILITIES[DEFLECT].name if self.kind == DEFLECT else Msg(f"hackd6.fight.guard.{self.id}")

    def stops(self, damage: int, target: int, face: int, success: bool) -> int:
        if self.kind == ARMOUR:
            return min(damage, self.rating) if success or self.sure else 0
        if not success:
            return 0
        return damage if self.kind == DEFLECT else max(0, min(damage, target - face))


def everyday_guards(state: State, character: Character) -> list[Guard]:
    worn, sure = character.armour, not state.switches.armour_needs_success
    armour = [Guard(ARMOUR, worn.stat, worn.rating, sure)] if worn else []
    return armour + _DODGE_GUARDS


_DODGE_GUARDS = [Guard(DODGE, stat) for stat in DODGES]


def _guards(state: State, character: Character) -> list[Guard]:
    guards = everyday_guards(state, character)
    if Condition.PARALYSED in character.conditions:
        return [guard for guard in guards if guard.kind == ARMOUR]
    used = state.switches.ability_limits and DEFLECT in state.stance(character).used
    if state.knows(character, DEFLECT) and not used:
        guards.append(Guard(DEFLECT, max(DODGES, key=character.stats.__getitem__)))
    return guards


@cache
def expected_damage(guard: Guard, damage: int, target: int, edge: Edge, ones_and_sixes: bool) -> float:
    highest = needed(target, ones_and_sixes)
    return float(
        sum(
            (odds(face, edge) - odds(face - 1, edge))
            * (damage - guard.stops(damage, target, face, face <= highest))
            for face in range(1, 7)
        )
    )


def _defence_check(state: State, character: Character, guard: Guard, enemy: Enemy) -> Check:
    check = against(Check(state, character, guard.stat), enemy, enemy.attack, Msg("hackd6.fight.attack"))
    if Condition.PRONE in character.conditions:
        check.hinders.append(Condition.PRONE.label_for(character.noun))
    if guard.kind == DEFLECT:
        check.helps.append(guard.name)
    return check


def _victims(state: State) -> list[Character]:
    present = state.present()
    awake = [one for one in present if one.hp]
    seen = [one for one in awake if not state.stance(one).hidden] or awake
    return seen + [one for one in present if not one.hp] if state.switches.merciless else seen


@ACTIONS.move
def enemy_turn(play: Table, enemy: str) -> None:
    state, fight = play.state, play.state.current_fight()
    foe = state.enemies[enemy]
    play.needs(lambda: state.fight is fight and enemy in state.enemies)
    if Condition.PARALYSED in foe.conditions:
        play.log(Msg("hackd6.fight.cannot_move", name=foe.noun))
    elif foe.conditions.pop(Condition.PRONE, None) is not None:
        play.log(Msg("hackd6.fight.stands", name=foe.noun))
    elif foe.stood_down or Condition.FRIGHTENED in foe.conditions:
        play.log(Msg("hackd6.fight.holds_back", enemy=foe.noun))
    else:
        for _ in range(1 + foe.played(Ruse.FLURRY, fight.round)):
            if _victims(state):
                _strike(play, foe, _pick_victim(play, foe))
    fight.acted.append(enemy)
    fight.defender = None
    after_its_turn(play, foe)
    if foe.stood_down:
        foe.stood_down -= 1
    if foe.conditions or foe.mending:
        linger(play, foe)
        wear_off(foe)


def _pick_victim(play: Table, enemy: Enemy) -> Character:
    state = play.state
    if state.switches.random_targets or len(_victims(state)) == 1:
        victim = state.characters[
            play.pick("victim", [one.id for one in prey(state, enemy, _victims(state))])
        ]
        if enemy.trick and victim.hp and enemy.quarry != victim.id:
            enemy.quarry = victim.id
            play.log(Msg("hackd6.fight.singles_out", enemy=enemy.noun, name=victim.noun))
        return victim
    play.needs(lambda: bool(_victims(state)))

    def whom() -> Choice:
        victims = _victims(state)
        return Choice(
            key="victim",
            title=Msg("hackd6.fight.whom", enemy=enemy.noun),
            options=[Option(one.id, one.name) for one in victims],
            preselected=[max(victims, key=lambda one: one.hp).id],
            actor=enemy.id,
        )

    return state.characters[play.choose(whom)]


def _strike(play: Table, enemy: Enemy, victim: Character) -> None:
    state, fight = play.state, play.state.current_fight()
    names: dict[str, Value] = {"name": victim.noun, "enemy": enemy.noun}
    if not victim.hp:
        play.log(Msg("hackd6.fight.no_mercy", **names), Tone.BAD)
        hurt(play, victim, enemy.damage)
        return
    terms = [Msg("hackd6.test.stat", stat=enemy.weapon or Msg("hackd6.number.damage"), value=enemy.damage)]
    tried, stopped = None, 0
    if _guards(state, victim):
        tried, guard = _defend(play, enemy, victim)
        stopped = guard.stops(enemy.damage, tried.check.target, tried.rolled.total, tried.success)
        if stopped:
            terms.append(Msg("hackd6.test.minus", what=guard.name, value=stopped))
    damage, to_pet = _soften(state, victim, enemy.damage - stopped, terms)
    test = tried.rolled.roll.lines[0] if tried else Condition.PARALYSED.label_for(victim.noun)
    outcome = ("unharmed", "grazed", "wounded")[min(damage, 2)]
    play.log(
        Msg(f"hackd6.fight.suffers.{outcome}", hp=damage, **names),
        Tone.BAD if damage else Tone.GOOD,
        Msg("hackd6.fight.sums", test=test, terms=terms),
        tried.rolled.dice if tried else (),
    )
    hurt(play, victim, damage)
    if to_pet and (pet := victim.pet):
        pet.hp -= to_pet
        if pet.hp <= 0:
            victim.pet = None
            play.log(Msg("hackd6.fight.pet_leaves", name=victim.noun, pet=pet.noun), Tone.BAD)
    defended = tried is not None and tried.success
    if enemy.effect and victim.hp and not defended and "seen_it_all" not in victim.knacks:
        inflict(play, victim, enemy.effect, cause=enemy)
    after_its_blow(play, enemy, victim, damage, defended)
    fight.exchange = (victim.id, enemy.id)


def _defend(play: Table, enemy: Enemy, victim: Character) -> tuple[Attempt, Guard]:
    state = play.state
    play.needs(lambda: state.can_act(victim) and bool(_guards(state, victim)))
    state.current_fight().defender = victim.id
    picked: list[Guard] = []

    def build(selections: Selections) -> tuple[Check, Msg]:
        guards = {guard.id: guard for guard in _guards(state, victim)}
        checks = {key: _defence_check(state, victim, guard, enemy) for key, guard in guards.items()}
        naturals = state.switches.ones_and_sixes
        losses = {
            key: expected_damage(guards[key], enemy.damage, check.target, check.edge, naturals)
            for key, check in checks.items()
        }
        safest = min(guards, key=lambda key: (losses[key], -checks[key].target))
        guard = guards[selections.among("guard", guards, safest)]
        picked.append(guard)
        options = [
            Option(
                key, one.name, Msg("hackd6.fight.expected", stat=one.stat.label, damage=round(losses[key], 1))
            )
            for key, one in guards.items()
        ]
        check = checks[guard.id]
        check.selectors.append(Selector("guard", Msg("hackd6.number.defence"), options, guard.id))
        check.offer_boosts(selections)
        _show_stakes(check, guard, enemy)
        return check, Msg("hackd6.fight.fends_off", name=victim.noun, enemy=enemy.noun)

    tried = attempt(play, "defence", build, "defence")
    if picked[-1].kind == DEFLECT and state.switches.ability_limits:
        state.current_fight().stance(victim).used.append(DEFLECT)
    return tried, picked[-1]


def _show_stakes(check: Check, guard: Guard, enemy: Enemy) -> None:
    """A dodge that only meets its target stops nothing, so it is a success only against an effect."""
    if guard.kind == DODGE and not enemy.effect:
        check.useful = max(0, check.target - 1)
    check.notes.append(
        Msg(
            f"hackd6.fight.at_stake.{guard.kind}",
            damage=enemy.damage,
            target=max(1, check.target),
            rating=guard.rating,
        )
    )
    if enemy.effect:
        check.notes.append(
            Msg(
                "hackd6.fight.effect_at_stake",
                name=check.character.noun,
                condition=enemy.effect.label_for(check.character.noun),
            )
        )


def _soften(state: State, victim: Character, damage: int, terms: list[Msg]) -> tuple[int, int]:
    """After the defence: what the character takes, and what their animal takes."""
    stance = state.stance(victim)
    if damage and stance.tank and not stance.tanked:
        stance.tanked = True
        damage //= 2
        terms.append(Msg("hackd6.fight.halved", what=ABILITIES["tank"].name))
    if not (damage and victim.pet and state.knows(victim, "beastmaster")):
        return damage, 0
    terms.append(Msg("hackd6.test.minus", what=victim.pet.name, value=damage - damage // 2))
    return damage // 2, damage - damage // 2
