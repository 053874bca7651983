"""The abilities that a character calls on in a fight, other than attacks and cures."""

from collections.abc import Callable

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Choice, Option
from core.engine.roll import Selections
from core.games.hackd6.character.checks import Attempt, Check, attempt, d6
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ABILITIES, Condition, Stat, Tag
from core.games.hackd6.fight.attack import attack_check, strikes_of, target_selector
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.health import afflict, hurt, inflict, lift
from core.games.hackd6.fight.turns import acting, finish_turn
from core.games.hackd6.state import Fighter, State, Table

ACTIONS = Actions()
HP_COSTS = {"fury": 1, "berserk": 2}
FREE = (*HP_COSTS, "tank")  # they leave the character's action unspent
POWERS = (*FREE, "flash", "cyborg", "authority")


def why_not(state: State, character: Character, ability: str) -> Msg | None:
    limited, stance = state.switches.ability_limits, state.stance(character)
    if not state.knows(character, ability):
        return Msg("hackd6.why.not_known")
    if ability == "cyborg" and character.implant is None:
        return Msg("hackd6.why.no_implant")
    if not (state.fight and state.enemies):
        return Msg("hackd6.why.no_fight")
    if (ability in HP_COSTS and ability in stance.used) or (ability == "tank" and stance.tank):
        return Msg("hackd6.why.at_work")
    if limited and ability in stance.used:
        return Msg("hackd6.why.used")
    if character.hp - HP_COSTS.get(ability, 0) < (1 if limited else 0):
        return Msg("hackd6.why.last_hp")
    return Msg("hackd6.why.action_spent") if ability not in FREE and strikes_of(state, character) else None


@ACTIONS.move
def use_ability(play: Table, character: str, ability: str) -> None:
    state = play.state
    user = acting(play, character)
    if reason := why_not(state, user, ability):
        raise Refusal(reason)
    play.needs(lambda: bool(state.enemies))
    _EFFECTS[ability](play, user)
    _mark_used(state, user, ability)
    if ability not in FREE:
        finish_turn(play, user)


def _mark_used(state: State, user: Character, ability: str) -> None:
    if state.fight and ability not in state.stance(user).used:
        state.fight.stance(user).used.append(ability)


def _fury(play: Table, user: Character) -> None:
    play.log(Msg("hackd6.power.fury", name=user.noun), Tone.GOOD)
    hurt(play, user, HP_COSTS["fury"])


def _berserk(play: Table, user: Character) -> None:
    play.log(Msg("hackd6.power.berserk", name=user.noun), Tone.GOOD)
    hurt(play, user, HP_COSTS["berserk"])


def _duration(user: Character, ability: str) -> Msg:
    return Msg("hackd6.power.duration", name=user.noun, ability=ABILITIES[ability].name)


def _tank(play: Table, user: Character) -> None:
    turns = d6(play, "tank", _duration(user, "tank"), user)
    play.state.current_fight().stance(user).tank = turns.total
    play.log(Msg("hackd6.power.tank", name=user.noun, n=turns.total), Tone.GOOD, dice=turns.dice)


def _flash(play: Table, user: Character) -> None:
    turns = d6(play, "flash", _duration(user, "flash"), user)
    for enemy in play.state.enemies.values():
        afflict(play.state, enemy, Condition.STUNNED, turns.total)
    play.log(Msg("hackd6.power.flash", name=user.noun, n=turns.total), Tone.GOOD, dice=turns.dice)


def _aim(play: Table, user: Character, ability: str, make: Callable[[Enemy], Check]) -> tuple[Attempt, Enemy]:
    """A test against one enemy. The party's weapons go for the weakest, so this goes for the strongest."""
    state = play.state
    aimed: list[Enemy] = []

    def build(selections: Selections) -> tuple[Check, Msg]:
        enemies = list(state.enemies.values())
        strongest = max(reversed(enemies), key=lambda one: (not one.stood_down, one.hp))
        aimed.append(state.enemies[selections.among("target", state.enemies, strongest.id)])
        check = make(aimed[-1])
        check.selectors += target_selector(enemies, aimed[-1])
        check.offer_boosts(selections)
        name = ABILITIES[ability].name
        return check, Msg("hackd6.power.turns_to", ability=name, name=user.noun, enemy=aimed[-1].noun)

    tried = attempt(play, ability, build)
    play.needs(lambda: state.is_here(aimed[-1]))
    return tried, aimed[-1]


def _cyborg(play: Table, user: Character) -> None:
    tried, enemy = _aim(play, user, "cyborg", lambda one: attack_check(play.state, user, Stat.MIND, one))
    told = "hackd6.power.implant_hits" if tried.success else "hackd6.power.implant_misses"
    tried.tell(play, Msg(told, name=user.noun, enemy=enemy.noun))
    if tried.success and user.implant:
        inflict(play, enemy, user.implant)


def authority_check(state: State, user: Character, enemy: Enemy) -> Check:
    return Check(state, user, Stat.INSTINCT, [Tag.PERSUADE]).add(
        Msg("hackd6.fight.challenge"), -enemy.challenge
    )


def _authority(play: Table, user: Character) -> None:
    tried, enemy = _aim(play, user, "authority", lambda one: authority_check(play.state, user, one))
    told = "hackd6.power.obeys" if tried.success else "hackd6.power.defies"
    tried.tell(play, Msg(told, name=user.noun, enemy=enemy.noun))
    if tried.success:
        turns = d6(play, "stood_down", _duration(user, "authority"), user)
        enemy.stood_down = turns.total
        play.log(Msg("hackd6.power.stood_down", enemy=enemy.noun, n=turns.total), dice=turns.dice)


_EFFECTS = {
    "fury": _fury,
    "berserk": _berserk,
    "tank": _tank,
    "flash": _flash,
    "cyborg": _cyborg,
    "authority": _authority,
}


def why_not_tune(state: State, cyborg: Character) -> Msg | None:
    if state.fight or not state.knows(cyborg, "cyborg") or cyborg.implant is None:
        return why_not(state, cyborg, "cyborg")
    return None


@ACTIONS.move
def tune_implant(play: Table, character: str) -> None:
    """The cyborg's implant with no roll: its condition off anyone who has it, or on a companion."""
    state = play.state
    cyborg = acting(play, character)
    condition = cyborg.implant
    if (reason := why_not_tune(state, cyborg)) or condition is None:
        raise Refusal(reason or Msg("hackd6.why.no_implant"))

    def whom() -> Choice:
        afflicted = [enemy for enemy in state.enemies.values() if condition in enemy.conditions]
        fighters: list[Fighter] = [
            *sorted(state.seated(), key=lambda one: condition not in one.conditions),
            *afflicted,
        ]
        options = [
            Option(
                one.id,
                Msg(
                    "hackd6.power.take_off" if condition in one.conditions else "hackd6.power.put_on",
                    name=one.noun,
                ),
            )
            for one in fighters
        ]
        title = Msg("hackd6.power.tune", name=cyborg.noun, condition=condition.label)
        return Choice(key="tuned", title=title, options=options, actor=character)

    fighter = state.fighter(play.choose(whom))
    play.log(Msg("hackd6.power.uses", name=cyborg.noun, ability=ABILITIES["cyborg"].name))
    (lift if condition in fighter.conditions else inflict)(play, fighter, condition)
    _mark_used(state, cyborg, "cyborg")
    if state.fight:
        finish_turn(play, cyborg)


def sensible_power(state: State, user: Character) -> str | None:
    """One that pays for itself. None does against enemies about to fall."""
    known, enemies = user.abilities(state.switches), state.enemies.values()
    if known.isdisjoint(POWERS) or sum(enemy.hp for enemy in enemies) <= 4 * len(state.able()):
        return None
    return next(
        (one for one in POWERS if one in known and not why_not(state, user, one) and _pays(state, user, one)),
        None,
    )


def _pays(state: State, user: Character, ability: str) -> bool:
    enemies, used = list(state.enemies.values()), state.stance(user).used
    defence = max(enemy.defence for enemy in enemies)
    if ability in used:
        return False
    if ability in HP_COSTS:
        target = max(user.stats.values()) - defence + sum(one in used for one in HP_COSTS)
        return target < 5 and user.hp * 2 > user.max_hp
    if ability == "tank":
        return sum(enemy.damage for enemy in enemies) >= 2 * len(state.able())
    if ability == "flash":
        return defence > 0 and not any(Condition.STUNNED in enemy.conditions for enemy in enemies)
    strongest = max(enemies, key=lambda enemy: enemy.hp)
    if ability == "cyborg":
        return len(enemies) <= 2 and strongest.hp >= 10 and user.implant not in strongest.conditions
    return len(enemies) > 1 and authority_check(state, user, strongest).needed >= 3
