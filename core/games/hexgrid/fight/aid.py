"""Abilities that help: healing, revival, wards, inspiration and the dash."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.wording import ability_facts
from core.games.hexgrid.fight import worth
from core.games.hexgrid.fight.aiming import Aim, cell_name
from core.games.hexgrid.fight.field import Combatant, Fight, while_fighting
from core.games.hexgrid.fight.harm import disengage, heal, revive, walk_to, well
from core.games.hexgrid.fight.labels import health, use_of
from core.games.hexgrid.fight.readiness import can_use, pay, usable
from core.games.hexgrid.state import State

ACTIONS = Actions()


@ACTIONS.move
def aid(play: Play[State], fighter: str, ability: str, target: str = "") -> None:
    """The target is only preselected."""

    def look() -> Aim:
        now = Fight(play.state)
        return Aim(now, now.acting(fighter))

    aim = look()
    used = usable(aim.fight, aim.actor, ability)
    if reason := why_no_aid(aim, used):
        raise Refusal(reason)
    choosing = True

    def possible(now: Fight) -> bool:
        return can_use(now, fighter, ability) and not why_no_aid(Aim(now, now[fighter]), used)

    play.needs(while_fighting(play.state, lambda now: not choosing or possible(now)))
    patients = aim.around(used) if used.area is Area.AROUND else aim.patients(used)
    chosen = [patient.id for patient in patients]
    if len(patients) > 1 and not (used.area is Area.AROUND and aim.fight.ground):
        chosen = play.choose_several(lambda: _whom(look(), used, target))
    choosing = False
    give_aid(play, look(), used, chosen)


def why_no_aid(aim: Aim, ability: Ability) -> Msg | None:
    if ability.effect is Effect.DAMAGE:
        return Msg("hexgrid.fight.why.gone")
    if ability.effect is Effect.MOVE and aim.actor.fighter.pinned:
        return Msg("hexgrid.fight.why.pinned")
    if not aim.patients(ability):
        return Msg("hexgrid.fight.why.nobody_down")
    if ability.effect is Effect.HEAL and not any(one.fighter.wounds for one in aim.patients(ability)):
        return Msg("hexgrid.fight.why.unhurt")
    return None


def give_aid(play: Play[State], aim: Aim, ability: Ability, patients: Sequence[str]) -> None:
    fight, actor = aim.fight, aim.actor
    spot = aim.spot(ability, fight[patients[0]]) if ability.area is Area.ONE else None
    if spot and spot.cell and spot.cost:
        walk_to(play, fight, actor, spot.cell)
    play.log(use_of(actor, ability))
    play.needs(while_fighting(play.state, lambda now: now.stands(actor.id)))
    at_hand = list(patients) == [actor.id] or ability.effect is Effect.REVIVE
    pay(play, fight, actor, ability, spot.distance if spot and not at_hand else 0)
    now = Fight(play.state)
    for patient in Aim(now, now[actor.id]).patients(ability):
        if patient.id in patients:
            _take_effect(play, now, now[actor.id], ability, patient)


def _take_effect(
    play: Play[State], fight: Fight, actor: Combatant, ability: Ability, patient: Combatant
) -> None:
    match ability.effect:
        case Effect.HEAL:
            heal(play, patient, ability.amount)
        case Effect.REVIVE:
            revive(play, fight, patient, 1 + ability.amount, beside=actor)
        case Effect.WARD:
            patient.fighter.ward += ability.amount
            play.log(Msg("hexgrid.fight.warded", name=patient.name, n=ability.amount), well(patient))
        case Effect.INSPIRE:
            patient.fighter.inspired += ability.amount
            play.log(Msg("hexgrid.fight.inspired", name=patient.name, n=ability.amount), well(patient))
        case Effect.MOVE:
            fight.turn.moves += 1
            disengage(fight, actor)
            play.log(Msg("hexgrid.fight.dashes", name=actor.name, n=actor.profile.move))


def _whom(aim: Aim, ability: Ability, usual: str) -> Choice:
    def option(patient: Combatant) -> Option:
        spot = aim.spot(ability, patient)
        if spot is None:
            return Option(patient.id, patient.name, health(patient), aim.why_unreached(ability, patient))
        if spot.cell and spot.cost:
            hint = Msg("hexgrid.fight.after_moving", health=health(patient), cell=cell_name(spot.cell))
            return Option(patient.id, patient.name, hint)
        return Option(patient.id, patient.name, health(patient))

    def need(key: str) -> tuple[bool, float, int]:
        patient = aim.fight[key]
        return key == usual, worth.of_aid(aim.fight, aim.actor, ability, [patient]), patient.fighter.wounds

    options = list(map(option, aim.patients(ability)))
    reached, several = [one.id for one in options if not one.blocked], ability.area is Area.AROUND
    return Choice(
        key="patient",
        title=Msg(
            "hexgrid.fight.who_in.around" if several else "hexgrid.fight.on_whom",
            name=aim.actor.name,
            ability=ability.name,
        ),
        lines=[ability_facts(ability)],
        actor=aim.actor.id,
        options=options,
        preselected=reached if several else [max(reached, key=need)],
        several=several,
    )
