"""The cards of the table screen."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.engine.actions import Call, Step
from core.engine.events import Tone
from core.engine.overview import Badge, Figure, Gauge, Overview
from core.games.hexgrid.character.model import MAX_EXPERIENCE, Character
from core.games.hexgrid.character.profile import Profile
from core.games.hexgrid.character.resolve import profile_of
from core.games.hexgrid.content import item_of
from core.games.hexgrid.fight import objectives
from core.games.hexgrid.fight.corrections import MAX_ABSORB
from core.games.hexgrid.fight.encounter import Opponent
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.labels import threat
from core.games.hexgrid.state import State
from core.games.hexgrid.steps import ENCOUNTERS_IN_AN_EVENING

_HP, _MANA = Msg("hexgrid.fight.hp"), Msg("hexgrid.fight.mana")


def overview(state: State) -> Overview:
    story: list[Value] = [state.story] if state.story else []
    most = max(ENCOUNTERS_IN_AN_EVENING, state.encounters)
    progress = Gauge(Msg("hexgrid.fight.encounters"), state.encounters, most)
    if state.encounter is None:
        return Overview(
            title=Msg("hexgrid.fight.at_peace"),
            icon="sail-boat",
            story=story
            or [Msg("hexgrid.fight.at_peace_story" if state.playing() else "hexgrid.fight.no_crew")],
            progress=progress,
            party=[_resting(pirate, state) for pirate in state.playing()],
        )
    fight = Fight(state)
    round_ = Msg("hexgrid.fight.round", round=max(1, fight.encounter.round))
    place = state.battle_map.label if fight.ground and state.battle_map else Msg("hexgrid.fight.encounter")
    if state.voyage and state.voyage.engagement:
        # The map only stands in for the story's own place.
        place = state.stage.title if state.stage else Msg("hexgrid.fight.encounter")
    figures = {one.id: _figure(fight, one) for one in fight.order()}
    return Overview(
        title=Msg("hexgrid.fight.title", place=place, round=round_),
        story=[*story, Msg("hexgrid.goal.told", goal=objectives.title(fight), rule=objectives.rule(fight))],
        progress=next(iter(objectives.gauges(fight)), progress),
        party=[figures.get(pirate.id) or _resting(pirate, state) for pirate in state.playing()],
        scene=[figure for key, figure in figures.items() if not fight[key].pirate],
    )


def icon_of(who: Character | Opponent) -> str:
    """A pirate is known by what it holds."""
    if isinstance(who, Opponent):
        return who.icon or "skull"
    held = (item_of(gear.item) for gear in who.gear.values() if gear.equipped)
    return next((item.icon for item in held if item.hands and item.icon), "pirate")


def _resting(pirate: Character, state: State) -> Figure:
    profile = profile_of(pirate, state.switches)
    gauges = [Gauge(_HP, profile.max_hp, profile.max_hp)]
    if _has_use_for_mana(profile):
        gauges.append(Gauge(_MANA, profile.max_mana, profile.max_mana))
    correct = Call("set_experience", character=pirate.id)
    gauges.append(
        Gauge(Msg("hexgrid.fight.experience"), pirate.experience, None, correct, (0, MAX_EXPERIENCE))
    )
    return Figure(
        id=pirate.id, name=pirate.noun, icon=icon_of(pirate), picture=pirate.portrait, gauges=gauges
    )


def _has_use_for_mana(profile: Profile) -> bool:
    return bool(profile.max_mana) and any(ability.mana or ability.boost for ability in profile.abilities)


def _figure(fight: Fight, one: Combatant) -> Figure:
    profile = one.profile
    gauges = [Gauge(_HP, one.hp, profile.max_hp, Call("set_hp", fighter=one.id))]
    if _has_use_for_mana(profile):
        gauges.append(Gauge(_MANA, one.mana, profile.max_mana, Call("set_mana", fighter=one.id)))
    if (profile.absorb or one.absorb) and not one.fighter.down:
        correct, limits = Call("set_absorb", fighter=one.id), (0, max(MAX_ABSORB, one.absorb))
        gauges.append(Gauge(Msg("hexgrid.fight.absorb"), one.absorb, None, correct, limits))
    return Figure(
        id=one.id,
        name=one.name,
        caption="" if one.pirate else threat(one),
        description=one.who.description if isinstance(one.who, Opponent) else "",
        icon=icon_of(one.who),
        drawing=one.who.drawing if isinstance(one.who, Opponent) else "",
        picture=one.who.picture if isinstance(one.who, Opponent) else one.who.portrait,
        gauges=gauges,
        badges=list(_badges(one)),
        active=fight.actor is one,
        down=one.fighter.down,
    )


def _badges(one: Combatant) -> Iterator[Badge]:
    fighter = one.fighter
    if fighter.down:
        yield Badge(Msg("hexgrid.fight.badge.down", name=one.name), "sleep", Tone.BAD)
        return
    if fighter.away:
        yield Badge(Msg("hexgrid.battle.badge.away"), "exit-run", Tone.GOOD)
        return
    yield from _standing(one)
    guns = {ability.source: ability.source_name for ability in one.profile.abilities if ability.reload}
    for source, load in fighter.loads.items():
        if source in guns:
            yield Badge(Msg(f"hexgrid.fight.badge.{load}", gun=guns[source]), "reload")
    for key, turns in fighter.cooldowns.items():
        if ability := one.ability(key):
            yield Badge(Msg("hexgrid.fight.badge.cooldown", ability=ability.name, n=turns), "timer-sand")
    if fighter.inspired:
        yield Badge(Msg("hexgrid.fight.badge.inspired", n=fighter.inspired), "music", Tone.GOOD)
    if fighter.fury:
        yield Badge(Msg("hexgrid.fight.badge.fury", n=fighter.fury), "weight", Tone.GOOD)
    if fighter.pinned:
        yield Badge(Msg("hexgrid.fight.why.pinned"), "anchor", Tone.BAD)
    if fighter.steered:
        yield Badge(Msg("hexgrid.fight.badge.steered"), "ship-wheel")


def _standing(one: Combatant) -> Iterator[Badge]:
    if one.carries_chest:
        yield Badge(Msg("hexgrid.battle.badge.chest"), "treasure-chest")
    if one.fighter.ally:
        yield Badge(Msg("hexgrid.battle.badge.ally"), "handshake", Tone.GOOD)
    if not isinstance(one.who, Opponent):
        return
    if one.grade != "ordinary":
        yield Badge(
            Msg(f"hexgrid.battle.badge.{one.grade}"), "crown" if one.grade == "boss" else "star", Tone.BAD
        )
    if one.who.rank:
        yield Badge(Msg("hexgrid.battle.badge.rank", rank=one.who.rank), "chevron-double-up")
    if phases := one.who.stats.phases:
        yield Badge(Msg("hexgrid.battle.badge.phase", n=phases[0].at * one.profile.max_hp // 100), "alert")


def menu(state: State, figure: str | None) -> Iterator[Step]:
    if state.encounter and figure is not None and figure in (fight := Fight(state)).combatants:
        yield from _menu(fight, fight[figure])


def _menu(fight: Fight, one: Combatant) -> Iterator[Step]:
    fighter = one.fighter
    if fight.stands(one.id):
        yield Step(Msg("hexgrid.fight.menu.turn"), Call("give_turn", fighter=one.id), icon="play")
        if fighter.cooldowns or fighter.pinned or "empty" in fighter.loads.values():
            yield Step(Msg("hexgrid.fight.menu.refresh"), Call("refresh", fighter=one.id), icon="reload")
        for gun in one.profile.abilities:
            if gun.shrapnel and fighter.loads.get(gun.source) != "shrapnel":
                call = Call("preload_shrapnel", fighter=one.id, ability=gun.id)
                yield Step(Msg("hexgrid.fight.menu.has_shrapnel", gun=gun.source_name), call, icon=gun.icon)
    if not one.pirate:
        label = Msg("hexgrid.fight.menu.let_go" if fighter.steered else "hexgrid.fight.menu.steer")
        yield Step(label, Call("steer", fighter=one.id, wanted=not fighter.steered), icon="ship-wheel")
        yield Step(Msg("hexgrid.fight.menu.remove"), Call("remove_opponent", fighter=one.id), icon="close")
