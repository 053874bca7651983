"""The cards of characters and enemies, with a correction for all that they show."""

from collections.abc import Iterator

from core.base.message import Msg
from core.engine.actions import Call, Step
from core.engine.events import Tone
from core.engine.overview import Badge, Figure, Gauge
from core.games.hackd6 import content
from core.games.hackd6.character.corrections import limits, number_label
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.character.growth import growth_steps, levels_behind
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Condition
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.health import effect_on
from core.games.hackd6.fight.powers import HP_COSTS
from core.games.hackd6.state import Fighter, State

CONDITION_ICONS = {
    Condition.POISONED: "bottle-tonic-skull-outline",
    Condition.PARALYSED: "snowflake",
    Condition.SURPRISED: "exclamation-thick",
    Condition.STUNNED: "star-four-points-outline",
    Condition.FRIGHTENED: "ghost-outline",
    Condition.PRONE: "arrow-collapse-down",
}
_FULL_CARDS_UP_TO = 4  # in a bigger party, everyone's HP must still fit on the screen


def _gauge(state: State, fighter: Fighter, number: str, value: int, maximum: int | None = None) -> Gauge:
    correct = Call("set_number", figure=fighter.id, number=number)
    return Gauge(number_label(number), value, maximum, correct, limits(state, fighter)[number])


def character_figure(state: State, character: Character, active: bool) -> Figure:
    gauges = [_gauge(state, character, "hp", character.hp, character.max_hp)]
    roomy = len(state.playing()) <= _FULL_CARDS_UP_TO
    if roomy:
        gauges += [_gauge(state, character, stat.value, value) for stat, value in character.stats.items()]
    return Figure(
        id=character.id,
        name=character.noun,
        caption=Msg(
            "hackd6.view.caption_with_player" if character.player else "hackd6.view.caption",
            player=character.player,
            ancestry=character.ancestry_name,
            profession=character.profession_name,
            level=character.level,
        ),
        description=Msg("hackd6.view.carries", items=[item.noun.counted(1) for item in character.items])
        if character.items
        else "",
        icon=content.PROFESSIONS[character.profession].icon,
        picture=character.portrait,
        gauges=gauges,
        badges=[
            *_conditions(character),
            *_stance(state, character),
            *(_belongings(character) if roomy else ()),
        ],
        active=active,
        down=not character.hp,
    )


def _conditions(fighter: Fighter) -> Iterator[Badge]:
    for condition, turns in fighter.conditions.items():
        borne = condition.label_for(fighter.noun)
        label = Msg("hackd6.view.for_turns", what=borne, n=turns) if turns > 1 else borne
        yield Badge(label, CONDITION_ICONS[condition], Tone.BAD)
    for remedy, turns in fighter.mending.items():
        yield Badge(
            Msg("hackd6.view.for_turns", what=content.ABILITIES[remedy].name, n=turns),
            "heart-plus",
            Tone.GOOD,
        )


def _stance(state: State, character: Character) -> Iterator[Badge]:
    stance, abilities = state.stance(character), content.ABILITIES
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


def character_menu(state: State, character: Character) -> Iterator[Step]:
    who = character.id
    unable = None if character.hp else Msg("hackd6.why.cannot_act", name=character.noun)
    call = Call("declare_action", character=who)
    yield Step(
        Msg("hackd6.step.declare"), call, Msg("hackd6.step.declare_hint"), "lightbulb-on-outline", unable
    )
    yield from growth_steps(state, character)
    if levels_behind(state, character):
        yield Step(Msg("hackd6.step.catch_up"), Call("catch_up", character=who), icon="chevron-double-up")
    yield Step(Msg("hackd6.step.name_item"), Call("name_item", character=who), icon="pencil-plus-outline")
    can_give = (character.items or character.medkits) and len(state.playing()) > 1
    nothing = None if can_give else Msg("hackd6.gear.nothing_to_give")
    yield Step(
        Msg("hackd6.step.give"), Call("give_item", character=who), icon="gift-outline", blocked=nothing
    )
    for item in character.items:
        if item.ware in (Ware.WEAPON, Ware.ARMOUR):
            label = Msg("hackd6.step.stow" if item.equipped else "hackd6.step.equip", item=item.noun)
            call = Call("equip", character=who, item=item.id, equipped=not item.equipped)
            yield Step(label, call, item.summary, group=Msg("hackd6.group.gear"))
    yield from _corrections(state, character, character_figure(state, character, active=False))


def enemy_menu(state: State, enemy: Enemy) -> Iterator[Step]:
    yield from _corrections(state, enemy, enemy_figure(state, enemy, active=False))
    yield Step(Msg("hackd6.step.remove"), Call("remove_enemy", enemy=enemy.id), icon="close")


def _corrections(state: State, fighter: Fighter, card: Figure) -> Iterator[Step]:
    for condition, icon in CONDITION_ICONS.items():
        present = condition in fighter.conditions
        label = Msg(
            "hackd6.step.lift" if present else "hackd6.step.inflict",
            condition=condition.label_for(fighter.noun),
        )
        call = Call("set_condition", figure=fighter.id, condition=condition.value, present=not present)
        yield Step(label, call, effect_on(fighter, condition), icon, group=Msg("hackd6.group.conditions"))
    on_the_card = [gauge.correct.args["number"] for gauge in card.gauges if gauge.correct]
    for number in (one for one in limits(state, fighter) if one not in on_the_card):
        label = Msg("hackd6.scene.text", text=number_label(number))
        yield Step(
            label, Call("ask_number", figure=fighter.id, number=number), group=Msg("hackd6.group.numbers")
        )


def _habits(enemy: Enemy) -> Iterator[Msg]:
    if enemy.trick:
        yield content.TRICKS[enemy.trick].rule
    if enemy.trait:
        yield enemy.trait.rule


def enemy_figure(state: State, enemy: Enemy, active: bool) -> Figure:
    badges = list(_conditions(enemy))
    if enemy.stood_down:
        badges.append(
            Badge(
                Msg("hackd6.view.for_turns", what=Msg("hackd6.view.stood_down"), n=enemy.stood_down),
                "hand-back-right",
            )
        )
    if enemy.trick:
        badges.append(Badge(content.TRICKS[enemy.trick].name, "crown", Tone.BAD))
    if enemy.warded:
        badges.append(Badge(Msg("hackd6.view.warded"), "shield"))
    if enemy.trait:
        badges.append(Badge(enemy.trait.label, "paw"))
    if enemy.loot:
        badges.append(Badge(Msg("hackd6.view.price", n=enemy.loot), "sack"))
    if enemy.overwhelming:
        badges.append(Badge(Msg("hackd6.fight.overwhelming"), "alert"))
    if enemy.effect:
        badges.append(
            Badge(Msg("hackd6.view.inflicts", condition=enemy.effect.label), CONDITION_ICONS[enemy.effect])
        )
    numbers = ["attack", "defence", "damage", *(["armour"] if enemy.armour else [])]
    gauges = [_gauge(state, enemy, "hp", enemy.hp, enemy.max_hp)]
    gauges += [_gauge(state, enemy, number, getattr(enemy, number)) for number in numbers]
    return Figure(
        id=enemy.id,
        name=enemy.noun,
        caption=Msg(
            "hackd6.view.enemy", facts=[Msg("hackd6.view.challenge", value=enemy.challenge), enemy.weapon]
        ),
        description=Msg("hackd6.test.sum", terms=[enemy.description, *_habits(enemy)])
        if enemy.trick or enemy.trait
        else enemy.description,
        icon=enemy.icon,
        drawing=enemy.drawing,
        picture=enemy.picture,
        gauges=gauges,
        badges=badges,
        active=active,
    )
