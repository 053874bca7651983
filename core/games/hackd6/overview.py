"""What the table screen shows of a party, with a correction for all of it."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.campaign.state import Phase
from core.content.drawings import emblem
from core.engine.actions import Call, Step
from core.engine.events import Tone
from core.engine.overview import Badge, Figure, Gauge, Overview, Tale
from core.engine.state import Status
from core.games.hackd6 import content
from core.games.hackd6.character.corrections import MOST
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.fight.course import warning
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.figures import character_figure, character_menu, enemy_figure, enemy_menu
from core.games.hackd6.fight.turns import up_next
from core.games.hackd6.scenes.farewell import farewell_step, to_mourn
from core.games.hackd6.scenes.market import MEDKIT, buy_step, goods
from core.games.hackd6.scenes.telling import drawing, setting, title
from core.games.hackd6.state import Fighter, SceneKind, State

WARE_ICONS = {
    Ware.WEAPON: "sword",
    Ware.ARMOUR: "shield-half-full",
    Ware.ARTEFACT: "diamond-stone",
    Ware.RESOURCE: "package-variant-closed",
    Ware.KEEPSAKE: "tag-outline",
}


def overview(state: State) -> Overview:
    evening = state.evening
    active = up_next(state) if evening or state.fight else None
    if state.fight and isinstance(active, Enemy):
        active = state.characters.get(state.fight.defender or "", active)
    dead = to_mourn(state)
    cards, picture = _scene_cards(state, active), "tombstone" if dead else drawing(state, state.scene)
    purse = [
        Gauge(
            Msg("hackd6.view.credits"),
            state.credits,
            None,
            Call("set_credits"),
            (0, max(MOST, state.credits)),
        )
    ]
    if state.leads:
        purse.append(
            Gauge(
                Msg("hackd6.view.leads"), len(state.leads), None, Call("set_leads"), (0, len(state.leads) + 9)
            )
        )
    return Overview(
        title=Msg("hackd6.farewell.title", name=dead.noun) if dead else _title(state),
        icon=emblem(picture),
        tale=None if cards or state.fight else Tale(drawing=picture),
        story=[Msg("hackd6.farewell.setting", name=dead.noun)] if dead else _story(state),
        progress=Gauge(_errand(state), evening.played, len(evening.track)) if evening else None,
        party=[character_figure(state, one, one is active) for one in state.seated()],
        scene=cards,
        purse=purse,
    )


def _title(state: State) -> Value:
    between_scenes = Msg("hackd6.view.under_way" if state.tonight else "hackd6.view.in_port")
    heading = title(state, state.scene) if state.scene else between_scenes
    if state.fight and state.stage and state.stage.phase in (Phase.FIGHT, Phase.BRAWL):
        heading = state.stage.title
    return Msg("hackd6.view.round", scene=heading, round=state.fight.round) if state.fight else heading


def _errand(state: State) -> Msg:
    if mission := state.mission:
        goal, place = content.GOALS[mission.goal], content.PLACES[mission.place]
        return Msg("hackd6.view.errand", goal=goal.name, place=place.name)
    return Msg("hackd6.view.encounters")


def _story(state: State) -> list[Value]:
    scene = state.scene
    danger = [told] if (told := warning(state)) else []
    if state.fight:
        return list(danger)
    if scene is None:
        thread = state.tonight
        return [Msg("hackd6.view.on_the_scanner"), thread.goal] if thread else [Msg("hackd6.view.welcome")]
    if scene.kind is SceneKind.HOMECOMING:
        return list(scene.told)
    if scene.over and scene.told and scene.kind not in (SceneKind.TWIST, SceneKind.RESOURCE):
        return list(scene.told)
    # One or two cards have room to describe themselves.
    crowd = state.enemies.values() if len(state.enemies) > 2 else ()
    looks = list(dict.fromkeys(enemy.description for enemy in crowd if enemy.description))
    return [*setting(state, scene), *looks[:2], *scene.told, *danger]


def _scene_cards(state: State, active: Fighter | None) -> list[Figure]:
    if state.enemies:
        return [enemy_figure(state, one, one is active) for one in state.enemies.values()]
    homecoming = state.scene is not None and state.scene.kind is SceneKind.HOMECOMING
    return list(_new_abilities(state) if homecoming else _stall(state))


def _new_abilities(state: State) -> Iterator[Figure]:
    for ability in content.ABILITIES.values():
        learners = [
            one for one in state.playing() if ability.level == one.level and state.knows(one, ability.id)
        ]
        if learners:
            yield Figure(
                id=f"ability:{ability.id}",
                name=ability.name,
                caption=ability.description,
                icon=content.PROFESSIONS[learners[0].profession].icon,
            )


def _stall(state: State) -> Iterator[Figure]:
    for good in goods(state) if state.scene and state.scene.stall and state.evening else ():
        price = Badge(
            Msg("hackd6.view.price", n=good.price),
            "cash-multiple",
            Tone.GOOD if good.price <= state.credits else Tone.PLAIN,
        )
        icon = (
            WARE_ICONS[good.item.ware]
            if good.item
            else "medical-bag"
            if good.id == MEDKIT
            else "map-search-outline"
        )
        yield Figure(
            id=f"good:{good.id}",
            name=good.name,
            caption=good.hint,
            icon=icon,
            badges=[price],
        )


def menu(state: State, figure: str | None) -> Iterator[Step]:
    if figure is None:
        yield from _party_menu(state)
    elif figure in state.characters:
        yield from character_menu(state, state.characters[figure])
    elif figure in state.enemies:
        yield from enemy_menu(state, state.enemies[figure])
    else:
        yield from (buy_step(state, good) for good in goods(state) if figure == f"good:{good.id}")


def _party_menu(state: State) -> Iterator[Step]:
    for character in state.able():
        label, call = (
            Msg("hackd6.declare.tries", name=character.noun),
            Call("declare_action", character=character.id),
        )
        yield Step(label, call, icon="lightbulb-on-outline", group=Msg("hackd6.step.declare"))
    yield Step(Msg("hackd6.step.add_lead"), Call("name_lead"), icon="map-search-outline")
    for character in () if state.fight else state.characters.values():
        if character.status is Status.DEAD and character.last_words is None:
            yield farewell_step(character)
    yield Step(Msg("hackd6.step.random_character"), Call("add_random_character"), icon="account-plus-outline")
