"""Damage over an area: the cone, the grenade's cross, and a sweep all round."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.engine.roll import Selections
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.wording import ability_facts
from core.games.hexgrid.fight import worth
from core.games.hexgrid.fight.aiming import Aim, cell_id, cell_name, cell_of
from core.games.hexgrid.fight.attack import spend_spurs
from core.games.hexgrid.fight.blows import Blow, blow
from core.games.hexgrid.fight.damage import Offer, deal
from core.games.hexgrid.fight.field import Combatant, Fight, while_fighting
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.hazards import ignite
from core.games.hexgrid.fight.labels import health, use_of
from core.games.hexgrid.fight.readiness import can_use, pay, usable
from core.games.hexgrid.fight.stance import told_blow
from core.games.hexgrid.fight.tactics import best_mark, likeliest_victim
from core.games.hexgrid.state import State

ACTIONS = Actions()
NOBODY = "nobody"


@ACTIONS.move
def blast(play: Play[State], fighter: str, ability: str) -> None:
    fight = Fight(play.state)
    actor = fight.acting(fighter)
    used = usable(fight, actor, ability)
    if reason := why_no_blast(Aim(fight, actor), used):
        raise Refusal(reason)
    aiming = True

    def possible(now: Fight) -> bool:
        return can_use(now, fighter, ability) and not why_no_blast(Aim(now, now[fighter]), used)

    def look() -> Aim:
        now = Fight(play.state)
        return Aim(now, now[fighter])

    play.needs(while_fighting(play.state, lambda now: not aiming or possible(now)))
    if fight.ground:
        mark = cell_of(play.choose(lambda: _marks(look(), used)))
        aiming = False
        blast_at(play, look(), used, mark)
        return
    centre = play.choose(lambda: _centre(look(), used)) if used.area is Area.CROSS else NOBODY
    caught = play.choose_several(lambda: _caught(look(), used, centre))
    aiming = False
    aim = look()
    blows = [
        blow(aim.fight, aim.actor, used, aim.fight[key], splash=used.area is Area.CROSS and key != centre)
        for key in (centre, *caught)
        if aim.fight.stands(key)
    ]
    _let_fly(play, aim, used, blows, None, centre)


def why_no_blast(aim: Aim, ability: Ability) -> Msg | None:
    if ability.effect is not Effect.DAMAGE or ability.area is Area.ONE:
        return Msg("hexgrid.fight.why.gone")
    if aim.fight.ground and not aim.marks(ability, aim.actor.cell):
        return Msg("hexgrid.fight.why.wall")
    return None


def blast_at(play: Play[State], aim: Aim, ability: Ability, mark: Cell) -> None:
    assert aim.fight.ground is not None
    origin = aim.actor.cell
    area = aim.area(ability, origin, mark)
    _let_fly(play, aim, ability, aim.caught(ability, origin, mark), aim.fight.ground.distance(origin, mark))
    if ability.fire:
        ignite(play, area, mark)


def _let_fly(
    play: Play[State],
    aim: Aim,
    ability: Ability,
    blows: Sequence[Blow],
    distance: int | None,
    centre: str = "",
) -> None:
    actor = aim.actor.id
    play.needs(while_fighting(play.state, lambda now: actor in now.combatants))
    play.log(use_of(aim.actor, ability))
    if not blows:
        play.log(Msg("hexgrid.fight.catches_nobody"))
    spend_spurs(aim.actor, ability)
    pay(play, aim.fight, aim.actor, ability, distance)
    # The farthest first, so that those who are pushed make room for the others.
    for one in reversed(blows) if ability.push else blows:
        if Fight(play.state).stands(one.target.id):
            _hit(play, one, ability.area is Area.CROSS and one.target.id != centre)


def _hit(play: Play[State], one: Blow, splash: bool) -> None:
    rolling = True
    play.needs(while_fighting(play.state, lambda now: not rolling or now.stands(one.target.id)))

    def offer(selections: Selections) -> Offer:
        now = Fight(play.state)
        target = now[one.target.id]
        if now.ground:
            return Offer(replace(one, target=target))
        told, selectors = told_blow(now, now[one.attacker.id], one.ability, target, selections, splash)
        return Offer(replace(told, fury=one.fury, inspired=one.inspired), selectors)

    deal(play, offer)
    rolling = False


def _marks(aim: Aim, ability: Ability) -> Choice:
    origin = aim.actor.cell

    def option(mark: Cell) -> Option:
        names = [one.target.name for one in aim.caught(ability, origin, mark)]
        if not names:
            return Option(cell_id(mark), Msg("hexgrid.fight.mark_empty", cell=cell_name(mark)))
        return Option(cell_id(mark), Msg("hexgrid.fight.mark", cell=cell_name(mark), caught=names))

    def harmless_and_far(mark: Cell) -> tuple[float, float]:
        return worth.of_attack(ability, aim.caught(ability, origin, mark)), dist(origin, mark)

    marks, best = aim.marks(ability, origin), best_mark(aim, ability, origin)
    usual = best[1] if best and best[0] > 0 else max(marks, key=harmless_and_far)
    return Choice(
        key="mark",
        title=Msg("hexgrid.fight.aim", name=aim.actor.name, ability=ability.name),
        lines=[ability_facts(ability)],
        hint=Msg("hexgrid.fight.aim_hint") if len(marks) > 1 else None,
        actor=aim.actor.id,
        options=list(map(option, marks)),
        preselected=[cell_id(usual)],
        on_board=True,
    )


def _exposed(aim: Aim, ability: Ability) -> list[Combatant]:
    """Enemies first."""
    friends = [] if ability.area is Area.AROUND else aim.fight.standing(aim.actor.crew)
    spared = aim.actor if ability.area is Area.CONE else None
    return [one for one in (*aim.fight.enemies(aim.actor), *friends) if one is not spared]


def _centre(aim: Aim, ability: Ability) -> Choice:
    options = [Option(one.id, one.name, health(one)) for one in _exposed(aim, ability)]
    victim = likeliest_victim(aim, ability)
    return Choice(
        key="centre",
        title=Msg("hexgrid.fight.who_centre", name=aim.actor.name, ability=ability.name),
        lines=[ability_facts(ability)],
        actor=aim.actor.id,
        options=[*options, Option(NOBODY, Msg("hexgrid.fight.empty_square"))],
        preselected=[victim.id if victim else NOBODY],
    )


def _caught(aim: Aim, ability: Ability, centre: str) -> Choice:
    victim = None if ability.area is Area.CROSS else likeliest_victim(aim, ability)
    return Choice(
        key="caught",
        title=Msg(f"hexgrid.fight.who_in.{ability.area}", name=aim.actor.name, ability=ability.name),
        lines=[ability_facts(ability)],
        actor=aim.actor.id,
        options=[Option(one.id, one.name, health(one)) for one in _exposed(aim, ability) if one.id != centre],
        preselected=[victim.id] if victim else [],
        several=True,
    )
