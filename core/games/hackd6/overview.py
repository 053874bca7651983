"""What the table screen shows of a party, with a correction for all of it."""

from collections.abc import Iterator

from core.engine.actions import Call, Step
from core.engine.events import Tone
from core.engine.overview import Badge, Figure, Gauge, Overview
from core.games.hackd6 import content
from core.games.hackd6.character import Character
from core.games.hackd6.content import Condition
from core.games.hackd6.enemy import Enemy
from core.games.hackd6.fight.course import warning
from core.games.hackd6.fight.powers import HP_COSTS
from core.games.hackd6.gear import Ware
from core.games.hackd6.scenes.market import MEDKIT, buy_step, goods
from core.games.hackd6.scenes.telling import setting, title
from core.games.hackd6.sheet import MOST, limits, number_label
from core.games.hackd6.state import Fighter, SceneKind, State
from core.games.hackd6.steps import growth_steps
from core.games.hackd6.turns import up_next
from core.message import Msg, Value

CONDITION_ICONS = {
    Condition.POISONED: "bottle-tonic-skull-outline",
    Condition.PARALYSED: "snowflake",
    Condition.SURPRISED: "exclamation-thick",
    Condition.STUNNED: "star-four-points-outline",
    Condition.FRIGHTENED: "ghost-outline",
    Condition.PRONE: "arrow-collapse-down",
}
WARE_ICONS = {
    Ware.WEAPON: "sword",
    Ware.ARMOUR: "shield-half-full",
    Ware.ARTEFACT: "diamond-stone",
    Ware.RESOURCE: "package-variant-closed",
}
SCENE_ICONS = {
    SceneKind.BRIEFING: "map-marker-path",
    SceneKind.TWIST: "lightning-bolt-outline",
    SceneKind.OBSTACLE: "sign-caution",
    SceneKind.ARTEFACT: WARE_ICONS[Ware.ARTEFACT],
    SceneKind.RESOURCE: WARE_ICONS[Ware.RESOURCE],
    SceneKind.FINALE: "flag-checkered",
    SceneKind.HOMECOMING: "space-station",
}
_FULL_CARDS_UP_TO = 4  # in a bigger party, everyone's HP must still fit on the screen


def overview(state: State) -> Overview:
    evening = state.evening
    active = up_next(state) if evening or state.fight else None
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
        title=_title(state),
        icon=SCENE_ICONS.get(state.scene.kind, "compass-outline") if state.scene else "rocket-launch",
        story=_story(state),
        progress=Gauge(_errand(state), evening.played, len(evening.track)) if evening else None,
        party=[_character(state, one, one is active) for one in state.seated()],
        scene=[_enemy(state, one, one is active) for one in state.enemies.values()] or list(_stall(state)),
        purse=purse,
        menu=lambda: list(_party_menu(state)),
    )


def _title(state: State) -> Value:
    heading = title(state, state.scene) if state.scene else Msg("hackd6.view.in_port")
    return Msg("hackd6.view.round", scene=heading, round=state.fight.round) if state.fight else heading


def _errand(state: State) -> Msg:
    if mission := state.mission:
        goal, place = content.goals()[mission.goal], content.places()[mission.place]
        return Msg("hackd6.view.errand", goal=goal.name, place=place.name)
    return Msg("hackd6.view.encounters")


def _story(state: State) -> list[Value]:
    scene = state.scene
    danger = [told] if (told := warning(state)) else []
    if state.fight:
        return list(danger)
    if scene is None:
        return [Msg("hackd6.view.welcome")]
    if scene.kind is SceneKind.HOMECOMING:
        return [*scene.told, *_new_abilities(state)]
    if scene.over and scene.told and scene.kind not in (SceneKind.TWIST, SceneKind.RESOURCE):
        return list(scene.told)
    risks = []
    if scene.kind is SceneKind.OBSTACLE and not scene.over:
        risks.append(Msg(f"hackd6.cost.risk.{content.obstacles()[scene.subject].cost}"))
    # One or two cards have room to describe themselves.
    crowd = state.enemies.values() if len(state.enemies) > 2 else ()
    looks = list(dict.fromkeys(enemy.description for enemy in crowd if enemy.description))
    return [*setting(state, scene), *looks[:2], *scene.told, *risks, *danger]


def _new_abilities(state: State) -> list[Msg]:
    new = {
        ability.name: ability.description
        for character in state.playing()
        for ability in content.abilities_of(character.profession)
        if ability.level == character.level and state.knows(character, ability.id)
    }
    return [Msg("hackd6.view.ability", name=name, text=text) for name, text in new.items()]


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
            menu=[buy_step(state, good)],
        )


def _gauge(state: State, fighter: Fighter, number: str, value: int, maximum: int | None = None) -> Gauge:
    correct = Call("set_number", figure=fighter.id, number=number)
    return Gauge(number_label(number), value, maximum, correct, limits(state, fighter)[number])


def _character(state: State, character: Character, active: bool) -> Figure:
    ancestry, profession = (
        content.ancestries()[character.ancestry],
        content.professions()[character.profession],
    )
    gauges = [_gauge(state, character, "hp", character.hp, character.max_hp)]
    roomy = len(state.playing()) <= _FULL_CARDS_UP_TO
    if roomy:
        gauges += [_gauge(state, character, stat.value, value) for stat, value in character.stats.items()]
    return Figure(
        id=character.id,
        name=character.name,
        caption=Msg(
            "hackd6.view.caption_with_player" if character.player else "hackd6.view.caption",
            player=character.player,
            ancestry=ancestry.name,
            profession=profession.name,
            level=character.level,
        ),
        description=Msg("hackd6.view.carries", items=[item.name for item in character.items])
        if character.items
        else "",
        icon=profession.icon,
        gauges=gauges,
        badges=[
            *_conditions(character),
            *_stance(state, character),
            *(_belongings(character) if roomy else ()),
        ],
        active=active,
        down=not character.hp,
        menu=lambda: [*_character_menu(state, character), *_corrections(state, character, gauges)],
    )


def _conditions(fighter: Fighter) -> Iterator[Badge]:
    for condition, turns in fighter.conditions.items():
        label = Msg("hackd6.view.for_turns", what=condition.label, n=turns) if turns > 1 else condition.label
        yield Badge(label, CONDITION_ICONS[condition], Tone.BAD)
    for remedy, turns in fighter.mending.items():
        yield Badge(
            Msg("hackd6.view.for_turns", what=content.abilities()[remedy].name, n=turns),
            "heart-plus",
            Tone.GOOD,
        )


def _stance(state: State, character: Character) -> Iterator[Badge]:
    stance, abilities = state.stance(character), content.abilities()
    if not character.hp:
        yield Badge(Msg("hackd6.view.unconscious"), "sleep", Tone.BAD)
    if state.fight and character.id in state.fight.fled:
        yield Badge(Msg("hackd6.view.fled"), "run-fast")
    if stance.hidden:
        yield Badge(Msg("hackd6.fight.hidden"), "eye-off", Tone.GOOD)
    if stance.tank:
        yield Badge(
            Msg("hackd6.view.for_turns", what=abilities["tank"].name, n=stance.tank), "shield", Tone.GOOD
        )
    yield from (Badge(abilities[one].name, "fire", Tone.GOOD) for one in HP_COSTS if one in stance.used)


def _belongings(character: Character) -> Iterator[Badge]:
    if pet := character.pet:
        yield Badge(Msg("hackd6.heal.patient", name=pet.name, hp=pet.hp, most=pet.max_hp), "paw")
    if character.medkits:
        yield Badge(Msg("hackd6.view.medkits", n=character.medkits), "medical-bag")
    if artefacts := len(character.carried(Ware.ARTEFACT)):
        yield Badge(Msg("hackd6.view.artefacts", n=artefacts), "diamond-stone")


def _character_menu(state: State, character: Character) -> Iterator[Step]:
    who = character.id
    unable = None if character.hp else Msg("hackd6.why.cannot_act", name=character.name)
    call = Call("declare_action", character=who)
    yield Step(Msg("hackd6.step.declare"), call, Msg("hackd6.step.try_hint"), "lightbulb-on-outline", unable)
    yield from growth_steps(state, character)
    can_give = (character.items or character.medkits) and len(state.playing()) > 1
    nothing = None if can_give else Msg("hackd6.gear.nothing_to_give")
    yield Step(
        Msg("hackd6.step.give"), Call("give_item", character=who), icon="gift-outline", blocked=nothing
    )
    for item in character.items:
        if item.ware in (Ware.WEAPON, Ware.ARMOUR):
            label = Msg("hackd6.step.stow" if item.equipped else "hackd6.step.equip", item=item.name)
            call = Call("equip", character=who, item=item.id, equipped=not item.equipped)
            yield Step(label, call, item.summary, group=Msg("hackd6.group.gear"))


def _corrections(state: State, fighter: Fighter, gauges: list[Gauge]) -> Iterator[Step]:
    for condition, icon in CONDITION_ICONS.items():
        present = condition in fighter.conditions
        label = Msg("hackd6.step.lift" if present else "hackd6.step.inflict", condition=condition.label)
        call = Call("set_condition", figure=fighter.id, condition=condition.value, present=not present)
        yield Step(label, call, Msg(f"hackd6.effect.{condition}"), icon, group=Msg("hackd6.group.conditions"))
    on_the_card = [gauge.correct.args["number"] for gauge in gauges if gauge.correct]
    for number in (one for one in limits(state, fighter) if one not in on_the_card):
        label = Msg("hackd6.scene.text", text=number_label(number))
        yield Step(
            label, Call("ask_number", figure=fighter.id, number=number), group=Msg("hackd6.group.numbers")
        )


def _enemy(state: State, enemy: Enemy, active: bool) -> Figure:
    badges = list(_conditions(enemy))
    if enemy.stood_down:
        badges.append(
            Badge(
                Msg("hackd6.view.for_turns", what=Msg("hackd6.view.stood_down"), n=enemy.stood_down),
                "hand-back-right",
            )
        )
    if enemy.effect:
        badges.append(
            Badge(Msg("hackd6.view.inflicts", condition=enemy.effect.label), CONDITION_ICONS[enemy.effect])
        )
    numbers = ["attack", "defence", "damage", *(["armour"] if enemy.armour else [])]
    gauges = [_gauge(state, enemy, "hp", enemy.hp, enemy.max_hp)]
    gauges += [_gauge(state, enemy, number, getattr(enemy, number)) for number in numbers]
    remove = Step(Msg("hackd6.step.remove"), Call("remove_enemy", enemy=enemy.id), icon="close")
    return Figure(
        id=enemy.id,
        name=enemy.label,
        caption=Msg(
            "hackd6.view.enemy", facts=[Msg("hackd6.view.challenge", value=enemy.challenge), enemy.weapon]
        ),
        description=enemy.description,
        icon=enemy.icon,
        gauges=gauges,
        badges=badges,
        active=active,
        menu=lambda: [*_corrections(state, enemy, gauges), remove],
    )


def _party_menu(state: State) -> Iterator[Step]:
    for character in state.able():
        label, call = (
            Msg("hackd6.declare.tries", name=character.name),
            Call("declare_action", character=character.id),
        )
        yield Step(label, call, icon="lightbulb-on-outline", group=Msg("hackd6.step.declare"))
    yield Step(
        Msg("hackd6.step.add_lead"), Call("set_leads", value=len(state.leads) + 1), icon="map-search-outline"
    )
    yield Step(Msg("hackd6.step.random_character"), Call("add_random_character"), icon="account-plus-outline")
