"""Medkits and the healing abilities."""

from collections.abc import Iterator

from core.base.message import Msg, Refusal, Value
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.engine.prompts import Choice, Option
from core.games.hackd6.character.checks import d6, once_key
from core.games.hackd6.character.model import UNTIL_ENDED, Character
from core.games.hackd6.content import ABILITIES, Condition
from core.games.hackd6.fight.health import healing_for, lift, recover, stays_down
from core.games.hackd6.fight.turns import acting, finish_turn
from core.games.hackd6.state import Fighter, State, Table

ACTIONS = Actions()
MEDKIT, HERBAL_ANTIDOTE = "medkit", "herbal_antidote"
_AT_ONCE = {"flatline": 5, "quick_cure": 2, MEDKIT: 3}
_SLOW = ("lasting_cure", "herbalist")
_FOR_POISON = ("antidote", HERBAL_ANTIDOTE)
_LASTING_CURE_TURNS = 5
# The best first. A medkit is last because it is used up.
_REMEDIES = ("flatline", "lasting_cure", "herbalist", "quick_cure", *_FOR_POISON, MEDKIT)


def _ability(remedy: str) -> str:
    return "herbalist" if remedy == HERBAL_ANTIDOTE else remedy


def _name(remedy: str) -> Value:
    if remedy in (MEDKIT, HERBAL_ANTIDOTE):
        return Msg("hackd6.gear.medkit" if remedy == MEDKIT else "hackd6.heal.herbal_antidote")
    return ABILITIES[remedy].name


def _credit(remedy: str) -> Msg:
    return Msg("hackd6.scene.text", text=_name(remedy))


def remedies(state: State, healer: Character) -> list[str]:
    known = healer.abilities(state.switches)
    return [remedy for remedy in _REMEDIES if remedy == MEDKIT or _ability(remedy) in known]


def _dose_key(healer: Character, remedy: str, patient: Fighter) -> str:
    return once_key(healer, f"{_ability(remedy)}:{patient.id}")


def why_not(state: State, healer: Character, remedy: str, patient: Fighter) -> Msg | None:
    if remedy == MEDKIT and not healer.medkits:
        return Msg("hackd6.why.no_medkit")
    if remedy in _FOR_POISON:
        if patient.conditions.get(Condition.POISONED) is None:
            return Msg("hackd6.why.not_poisoned")
    elif patient.hp >= patient.max_hp:
        return Msg("hackd6.why.unhurt")
    elif stays_down(state, patient):
        return Msg("hackd6.why.woken")
    if remedy == "flatline" and (patient is healer or patient.hp >= 2):
        return Msg("hackd6.why.flatline")
    if remedy in patient.mending:
        return Msg("hackd6.why.at_work")
    if (
        not state.fight
        and state.switches.ability_limits
        and _dose_key(healer, remedy, patient) in state.spent
    ):
        return Msg("hackd6.why.treated")
    return None


def _patients(state: State) -> list[Fighter]:
    """The neediest first, and enemies last."""
    return [*sorted(state.present(), key=lambda one: one.hp / one.max_hp), *state.enemies.values()]


def _treatable(state: State, healer: Character, remedy: str) -> bool:
    return any(why_not(state, healer, remedy, patient) is None for patient in _patients(state))


@ACTIONS.move
def treat(play: Table, character: str, remedy: str, patient: str | None = None) -> None:
    state = play.state
    healer = acting(play, character)
    if remedy not in remedies(state, healer):
        raise Refusal(Msg("hackd6.why.not_known"))
    treated = state.fighter(patient or _ask_for_patient(play, healer, remedy))
    if reason := why_not(state, healer, remedy, treated):
        raise Refusal(reason)
    play.needs(lambda: state.is_here(treated))
    if remedy in _FOR_POISON:
        _end_poison(play, healer, remedy, treated)
    else:
        _heal(play, healer, remedy, treated)
    if remedy == MEDKIT:
        healer.medkits -= 1
    elif not state.fight and state.switches.ability_limits:
        state.spent.append(_dose_key(healer, remedy, treated))
    if state.fight:
        finish_turn(play, healer)


def _ask_for_patient(play: Table, healer: Character, remedy: str) -> str:
    state = play.state
    if not _treatable(state, healer, remedy):
        raise Refusal(Msg("hackd6.why.no_patient"))
    play.needs(lambda: _treatable(state, healer, remedy))

    def whom() -> Choice:
        options = [
            Option(
                one.id,
                Msg("hackd6.heal.patient", name=one.noun, hp=one.hp, most=one.max_hp),
                blocked=why_not(state, healer, remedy, one),
            )
            for one in _patients(state)
        ]
        title = Msg("hackd6.heal.whom", name=healer.noun, remedy=_name(remedy))
        return Choice(key="patient", title=title, options=options, actor=healer.id)

    return play.choose(whom)


def _heal(play: Table, healer: Character, remedy: str, patient: Fighter) -> None:
    amount, dice = _AT_ONCE.get(remedy, _LASTING_CURE_TURNS), None
    if remedy in _AT_ONCE and "field_surgeon" in healer.knacks:
        amount += 2
    if remedy == "herbalist":
        rolled = d6(play, "herbs", Msg("hackd6.heal.herbs", name=healer.noun), healer)
        amount, dice = rolled.total, rolled.dice
    names: dict[str, Value] = {"name": healer.noun, "patient": patient.noun}
    if remedy in _SLOW and play.state.fight:
        patient.mending[remedy] = amount
        play.log(Msg("hackd6.heal.starts_cure", n=amount, **names), Tone.GOOD, _credit(remedy), dice or ())
        return
    gained = healing_for(play.state, patient, amount)
    told = Msg(
        "hackd6.heal.own_wounds" if patient is healer else "hackd6.heal.patches_up", hp=gained, **names
    )
    play.log(told, Tone.GOOD, _credit(remedy), dice or ())
    recover(play, patient, gained)


def _end_poison(play: Table, healer: Character, remedy: str, patient: Fighter) -> None:
    turns, dice = 0, None
    if remedy == "antidote":
        rolled = d6(
            play, "antidote", Msg("hackd6.heal.antidote", name=healer.noun, level=healer.level), healer
        )
        turns, dice = rolled.total - healer.level, rolled.dice
    left = patient.conditions.get(Condition.POISONED)
    told = Msg("hackd6.heal.draws_poison", name=healer.noun, patient=patient.noun)
    play.log(
        told, Tone.GOOD, Msg("hackd6.heal.ends_in", n=turns) if turns > 0 else _credit(remedy), dice or ()
    )
    if turns <= 0:
        lift(play, patient, Condition.POISONED)
    elif left is not None:
        patient.conditions[Condition.POISONED] = turns if left == UNTIL_ENDED else min(left, turns)


def healing_steps(state: State, healer: Character) -> Iterator[Step]:
    for remedy in remedies(state, healer):
        blocked = None if _treatable(state, healer, remedy) else Msg("hackd6.why.no_patient")
        if remedy == MEDKIT and not healer.medkits:
            blocked = Msg("hackd6.why.no_medkit")
        hint = Msg("hackd6.heal.medkit") if remedy == MEDKIT else ABILITIES[_ability(remedy)].description
        label = Msg("hackd6.step.by", name=healer.noun, what=_name(remedy))
        call = Call("treat", character=healer.id, remedy=remedy)
        yield Step(label, call, hint, "medical-bag", blocked, Msg("hackd6.group.heal"))


def sensible_cure(state: State, healer: Character) -> Step | None:
    """A cure worth a turn in a fight, or worth a pause outside one."""
    share = 1 / 3 if state.fight else 2 / 3
    # In a fight a medkit is only for waking someone, so most characters can be done with quickly.
    if state.fight and healer.abilities(state.switches).isdisjoint(_REMEDIES):
        needy = [one for one in state.present() if not one.hp]
    else:
        needy = [one for one in state.present() if one.conditions or one.hp <= one.max_hp * share]
    for patient in sorted(needy, key=lambda one: one.hp):
        for remedy in remedies(state, healer):
            if _worth_it(state, remedy, patient, share) and not why_not(state, healer, remedy, patient):
                label = Msg(
                    "hackd6.heal.step_self" if patient is healer else "hackd6.heal.step",
                    name=healer.noun,
                    remedy=_name(remedy),
                    patient=patient.noun,
                )
                call = Call("treat", character=healer.id, remedy=remedy, patient=patient.id)
                return Step(label, call, icon="medical-bag")
    return None


def _worth_it(state: State, remedy: str, patient: Character, share: float) -> bool:
    if remedy in _FOR_POISON:
        return (
            patient.conditions.get(Condition.POISONED) == UNTIL_ENDED and 0 < patient.hp <= patient.max_hp / 2
        )
    if patient.hp > patient.max_hp * share:
        return False
    if not state.fight:
        return remedy != MEDKIT or patient.hp <= patient.max_hp / 3
    if remedy in _SLOW:
        return patient.hp > 0
    # A small cure beats an attack only by getting someone back on their feet.
    return remedy == "flatline" or not patient.hp
