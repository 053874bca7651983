"""What happens to a figure: wounds, healing, knock-out, and being moved."""

from math import dist

from core.base.message import Msg, Refusal
from core.dice.die import Die
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.games.hexgrid.character.effects import Area
from core.games.hexgrid.fight.aiming import cell_name
from core.games.hexgrid.fight.blows import Blow
from core.games.hexgrid.fight.encounter import Encounter, Opponent, Strike
from core.games.hexgrid.fight.field import Combatant, Fight, ground_for
from core.games.hexgrid.fight.geometry.ground import Terrain
from core.games.hexgrid.fight.geometry.tiling import Cell
from core.games.hexgrid.fight.placing import place_near
from core.games.hexgrid.fight.reserves import check_phase
from core.games.hexgrid.state import State


def ill(for_whom: Combatant) -> Tone:
    return Tone.BAD if for_whom.crew else Tone.GOOD


def well(for_whom: Combatant) -> Tone:
    return Tone.GOOD if for_whom.crew else Tone.PLAIN


def reshape(fight: Fight, cell: Cell, terrain: Terrain) -> None:
    """Change a cell of the map for the rest of the fight."""
    encounter, battle_map = fight.encounter, fight.state.battle_map
    assert battle_map is not None
    encounter.changes = [*(change for change in encounter.changes if change[0] != cell), (cell, terrain)]
    fight.ground = ground_for(battle_map, fight.switches, encounter)


def walk_to(play: Play[State], fight: Fight, actor: Combatant, cell: Cell, for_cover: bool = False) -> None:
    cost = fight.reachable(actor).get(cell)
    if cost is None:
        raise Refusal(Msg("hexgrid.fight.why.too_far", n=fight.movement(actor)))
    if cost:
        assert fight.ground is not None
        ground, routes = fight.ground.for_size(actor.size), fight.routes(actor)
        way = ground.path(routes, cell, actor.profile.diagonal_cost) if ground.cells(Terrain.DOOR) else []
        for door in (passed for passed in way if ground.terrain[passed] is Terrain.DOOR):
            reshape(fight, door, Terrain.OPEN_DOOR)
            play.log(Msg("hexgrid.battle.opens_door", name=actor.name))
        fight.turn.steps += cost
        actor.fighter.cell = cell
        where = cell_name(cell)
        play.log(
            Msg("hexgrid.fight.hides" if for_cover else "hexgrid.fight.moves", name=actor.name, cell=where)
        )


def land(play: Play[State], blow: Blow, damage: int, dice: tuple[Die, ...]) -> None:
    """A blow's damage, and all that follows from it."""
    fight = Fight(play.state)
    attacker, ability, target = fight[blow.attacker.id], blow.ability, fight[blow.target.id]
    stood, struck_from = target.fighter.cell, attacker.fighter.cell
    told = Msg(
        "hexgrid.fight.wounds" if damage else "hexgrid.fight.fails_to_wound",
        name=attacker.name,
        target=target.name,
        n=damage,
    )
    play.log(told, ill(target) if damage else Tone.PLAIN, blow.sum, dice)
    note_strike(fight, attacker, target, damage)
    absorbed = blow.absorbed
    by_armour = min(absorbed, target.armour)
    target.fighter.absorbed += by_armour
    target.fighter.ward -= min(target.fighter.ward, absorbed - by_armour)
    lost = wound(play, fight, target, damage)
    if ability.drain and lost > 1 and fight.stands(attacker.id):
        heal(play, attacker, lost // 2)
    if target.fighter.down:
        if ability.melee and ability.area is Area.ONE and attacker.profile.trample:
            _trample(play, fight, attacker, stood)
        return
    if ability.melee and target.profile.riposte and fight.stands(attacker.id):
        riposte = Msg(
            "hexgrid.fight.strikes_back", name=target.name, target=attacker.name, n=target.profile.riposte
        )
        play.log(riposte, ill(attacker))
        wound(play, fight, attacker, target.profile.riposte)
    if ability.pin and lost:
        target.fighter.pinned = True
        play.log(Msg("hexgrid.fight.pinned", name=target.name), ill(target))
    if ability.push and target is not attacker:
        push(play, fight, target, struck_from, ability.push)


def note_strike(fight: Fight, attacker: Combatant, target: Combatant, damage: int) -> None:
    if not attacker.crew and attacker.fighter.cell and target.fighter.cell:
        fight.encounter.strikes.append(Strike(origin=attacker.cell, target=target.cell, damage=damage))


def wound(play: Play[State], fight: Fight, target: Combatant, damage: int) -> int:
    """Gives the HP that were lost, which stop at 0."""
    hp = target.hp
    lost = min(damage, hp)
    target.fighter.wounds = target.profile.max_hp - hp + lost
    if target.pirate:
        fight.encounter.hp_lost += lost
    if target.profile.juggernaut:
        target.fighter.fury += lost
    if lost == hp:
        knock_out(play, target)
    else:
        check_phase(play, fight, target)
    return lost


def knock_out(play: Play[State], target: Combatant, told: Msg | None = None) -> None:
    fighter, encounter = target.fighter, play.state.encounter
    assert encounter is not None
    put_down_chest(encounter, target)
    if target.grade == "boss":
        encounter.reserve = [one for one in encounter.reserve if one.round]
    fighter.down, fighter.wounds, fighter.cell = True, target.profile.max_hp, None
    fighter.pinned, fighter.engaged, fighter.ward, fighter.inspired, fighter.fury = False, None, 0, 0, 0
    encounter.someone_dropped |= target.pirate
    play.log(told or Msg("hexgrid.fight.knocked_out", name=target.name), ill(target))


def put_down_chest(encounter: Encounter, one: Combatant) -> None:
    if one.carries_chest:
        encounter.objective.figure, encounter.objective.spot = None, one.fighter.cell


def heal(play: Play[State], target: Combatant, amount: int) -> None:
    missing = target.profile.max_hp - target.hp
    target.fighter.wounds = max(0, missing - amount)
    play.log(Msg("hexgrid.fight.healed", name=target.name, n=min(amount, missing)), well(target))


def revive(play: Play[State], fight: Fight, target: Combatant, hp: int, beside: Combatant | None) -> None:
    target.fighter.down = False
    target.fighter.wounds = max(0, target.profile.max_hp - hp)
    if fight.ground and beside:
        place_near(fight, target, [beside.cell])
    play.log(Msg("hexgrid.fight.revived", name=target.name, n=target.hp), well(target))


def disengage(fight: Fight, one: Combatant) -> None:
    for other in fight.combatants.values():
        if other is one or other.fighter.engaged == one.id:
            other.fighter.engaged = None


def push(play: Play[State], fight: Fight, target: Combatant, source: Cell | None, squares: int) -> None:
    """Large figures do not budge."""
    ground, overboard = fight.ground, False
    if target.size > 1:
        return
    if ground and source:
        tiling, occupied = ground.tiling, fight.occupied()
        away = [dist(tiling.centre(source), tiling.centre(cell)) for cell in tiling.beside(target.cell)]
        direction, pushed = away.index(max(away)), 0
        while pushed < squares:
            behind = tiling.beside(target.cell)[direction]
            kind = ground.terrain.get(behind)
            if behind not in ground.floor or behind in occupied or kind is Terrain.DOOR:
                overboard = kind is Terrain.WATER and behind not in occupied
                break
            target.fighter.cell, pushed = behind, pushed + 1
        squares = pushed
    if squares:
        disengage(fight, target)
        play.log(Msg("hexgrid.fight.pushed", name=target.name, n=squares))
    if overboard and not swims(target):
        _go_overboard(play, fight, target)


def swims(one: Combatant) -> bool:
    return isinstance(one.who, Opponent) and one.who.stats.swims


def climbs_back(one: Combatant) -> bool:
    """Out of the sea, where an ordinary opponent stays."""
    return one.crew or one.grade != "ordinary"


def _go_overboard(play: Play[State], fight: Fight, target: Combatant) -> None:
    if climbs_back(target):
        damage = fight.encounter.powder
        play.log(Msg("hexgrid.battle.climbs_back", name=target.name, n=damage), ill(target))
        target.fighter.pinned = True
        wound(play, fight, target, damage)
    else:
        knock_out(play, target, Msg("hexgrid.battle.overboard", name=target.name))


def _trample(play: Play[State], fight: Fight, attacker: Combatant, cell: Cell | None) -> None:
    if fight.ground is None or cell is None:
        play.log(Msg("hexgrid.fight.may_trample", name=attacker.name))
        return
    if not attacker.by_app:
        options = [Option("step", Msg("hexgrid.fight.step_in")), Option("stay", Msg("hexgrid.fight.stay"))]
        title = Msg("hexgrid.fight.may_trample", name=attacker.name)
        if play.choose(Choice(key="trample", title=title, options=options, actor=attacker.id)) == "stay":
            return
    now = Fight(play.state)
    if (
        now.ground
        and now.stands(attacker.id)
        and attacker.size == 1
        and cell in now.ground.floor.difference(now.occupied())
    ):
        attacker.fighter.cell = cell
        play.log(Msg("hexgrid.fight.moves", name=attacker.name, cell=cell_name(cell)))
