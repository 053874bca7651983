"""Artefacts and resources: finding them, working them out, and building."""

from collections.abc import Iterator, Sequence

from core.base.message import Msg, Refusal
from core.dice.die import Die
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.engine.prompts import Option
from core.engine.roll import Selections, Selector
from core.games.hackd6 import content
from core.games.hackd6.character.checks import Check, attempt, follow_up, plain_attempt
from core.games.hackd6.character.gear import Item, Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Stat, Tag
from core.games.hackd6.fight.turns import acting, finish_turn
from core.games.hackd6.scenes.purse import resource_value, spend_resources
from core.games.hackd6.scenes.telling import close_scene, open_scene, tell
from core.games.hackd6.scenes.variety import something_new
from core.games.hackd6.state import Scene, SceneKind, State, Table

ACTIONS = Actions()
CREDITS_PER_PIP = 5
BUILD_COST = 10
_BUILT = "build"


def find_artefact(play: Table, finder: Character, dice: Sequence[Die]) -> None:
    artefact = something_new(play, "artefact", content.ARTEFACTS)
    worth = follow_up(play, "artefact_value", Msg("hackd6.find.artefact_roll"), finder)
    scene = open_scene(play, Scene(kind=SceneKind.ARTEFACT, subject=artefact.id), dice)
    item = finder.receive(Item(ware=Ware.ARTEFACT, kind=artefact.id, value=CREDITS_PER_PIP * worth.total))
    scene.find = (finder.id, item.id)
    tell(play, Msg("hackd6.find.artefact", name=finder.noun, n=item.value), Tone.GOOD, worth.dice)


def find_resource(play: Table, finder: Character, dice: Sequence[Die]) -> None:
    resource = something_new(play, "resource", content.RESOURCES)
    worth = follow_up(play, "resource_value", Msg("hackd6.find.resource_roll"), finder)
    scene = open_scene(play, Scene(kind=SceneKind.RESOURCE, subject=resource.id), dice)
    finder.receive(Item(ware=Ware.RESOURCE, kind=resource.id, value=worth.total))
    tell(play, Msg("hackd6.find.resource", name=finder.noun, n=worth.total), Tone.GOOD, worth.dice)
    tell(play, Msg("hackd6.find.stock", value=resource_value(play.state), cost=BUILD_COST), Tone.PLAIN)
    finish_turn(play, finder)
    close_scene(play, scene)


def _study_check(state: State, actor: Character, item: Item) -> Check:
    bekmer = [Tag.BEKMER] if content.ARTEFACTS[item.kind].bekmer else []
    return Check(state, actor, Stat.MIND, [Tag.ARTEFACT, Tag.IDENTIFY, *bekmer])


def _study_key(item: Item) -> str:
    return f"study:{item.kind}"


@ACTIONS.move
def study_artefact(play: Table, character: str, owner: str, item: str) -> None:
    state = play.state
    actor, holder = acting(play, character), state.character(owner)
    artefact = holder.item(item)
    if artefact.ware is not Ware.ARTEFACT or _study_key(artefact) in state.spent:
        raise Refusal(Msg("hackd6.why.tried"))
    play.needs(lambda: any(one is artefact for one in holder.items))
    what = Msg("hackd6.find.studies", name=actor.noun)
    tried = plain_attempt(play, "study", what, lambda: _study_check(state, actor, artefact))
    state.spent.append(_study_key(artefact))
    artefact.understood = tried.success
    told = Msg(
        "hackd6.find.understood" if tried.success else "hackd6.find.no_wiser",
        name=actor.noun,
        item=artefact.noun,
    )
    tried.tell(play, told)
    found_in = state.scene if state.scene and state.scene.find == (owner, item) else None
    if found_in:
        found_in.told = [told]
    if tried.success:
        explain(play, artefact)
    finish_turn(play, actor)
    if found_in and not found_in.over:
        close_scene(play, found_in)


def explain(play: Table, item: Item, tone: Tone = Tone.STORY) -> None:
    artefact = content.ARTEFACTS[item.kind]
    tell(
        play,
        Msg("hackd6.find.purpose", purpose=artefact.purpose, stat=artefact.stat.label, bonus=item.bonus),
        tone,
    )


def _study_step(state: State, actor: Character, owner: Character, item: Item) -> Step:
    return Step(
        Msg("hackd6.step.examine", item=item.noun),
        Call("study_artefact", character=actor.id, owner=owner.id, item=item.id),
        _study_check(state, actor, item).forecast,
        "magnify",
        Msg("hackd6.why.tried") if _study_key(item) in state.spent else None,
        opens=True,
    )


def artefact_steps(state: State, scene: Scene, actor: Character) -> Iterator[Step]:
    owner = state.characters.get(scene.find[0]) if scene.find else None
    for item in owner.carried(Ware.ARTEFACT) if owner else ():
        if (
            owner
            and scene.find == (owner.id, item.id)
            and not item.understood
            and _study_key(item) not in state.spent
        ):
            yield _study_step(state, actor, owner, item)
    yield Step(Msg("hackd6.step.pocket"), Call("move_on"), icon="bag-personal-outline")


def _why_not_build(state: State) -> Msg | None:
    if resource_value(state) < BUILD_COST:
        return Msg("hackd6.why.few_resources", value=resource_value(state), cost=BUILD_COST)
    return Msg("hackd6.why.tried") if _BUILT in state.spent else None


@ACTIONS.move
def build_artefact(play: Table, character: str) -> None:
    state = play.state
    builder = acting(play, character)
    if reason := _why_not_build(state):
        raise Refusal(reason)
    play.needs(lambda: resource_value(state) >= BUILD_COST)
    stats = [Option(stat.value, stat.label) for stat in Stat]

    def build(selections: Selections) -> tuple[Check, Msg]:
        check = Check(state, builder, Stat.MIND)
        raises = selections.among("raises", tuple(Stat), builder.best_stat.value)
        check.selectors.append(Selector("raises", Msg("hackd6.find.raises"), stats, raises))
        check.offer_boosts(selections)
        return check, Msg("hackd6.find.builds", name=builder.noun)

    tried = attempt(play, "build", build)
    state.spent.append(_BUILT)
    if tried.success:
        stat, catalogue = tried.rolled.selected("raises"), content.ARTEFACTS
        kinds = [key for key, one in catalogue.items() if one.stat == stat and not one.bekmer]
        kind = something_new(play, "artefact", catalogue, kinds)
        tried.tell(play, Msg("hackd6.find.makes", name=builder.noun, item=kind.noun))
        worth = follow_up(play, "artefact_value", Msg("hackd6.find.artefact_roll"), builder)
        spend_resources(state, BUILD_COST)
        made = Item(ware=Ware.ARTEFACT, kind=kind.id, value=CREDITS_PER_PIP * worth.total, understood=True)
        explain(play, builder.receive(made))
    else:
        tried.tell(play, Msg("hackd6.find.botched", name=builder.noun))
    finish_turn(play, builder)


def _common_weapons(state: State, smith: Character) -> dict[str, tuple[Character, Item]]:
    """The smith's own first."""
    owners = sorted(state.seated(), key=lambda one: one is not smith)
    return {f"{one.id}:{item.id}": (one, item) for one in owners for item in one.weapons if not item.enhanced}


def _why_not_enhance(state: State, smith: Character) -> Msg | None:
    if not state.knows(smith, "gunsmith"):
        return Msg("hackd6.why.not_known")
    if state.evening is None:
        return Msg("hackd6.why.no_evening")
    if state.switches.ability_limits and smith.id in state.evening.tinkered:
        return Msg("hackd6.why.once_a_session")
    return None if _common_weapons(state, smith) else Msg("hackd6.why.all_enhanced")


@ACTIONS.move
def enhance_weapon(play: Table, character: str) -> None:
    state = play.state
    smith = acting(play, character)
    if reason := _why_not_enhance(state, smith):
        raise Refusal(reason)
    play.needs(lambda: bool(_common_weapons(state, smith)))

    def build(selections: Selections) -> tuple[Check, Msg]:
        weapons = _common_weapons(state, smith)
        options = [
            Option(key, Msg("hackd6.step.by", name=owner.noun, what=item.name))
            for key, (owner, item) in weapons.items()
        ]
        check, picked = Check(state, smith, Stat.MIND), selections.among("weapon", weapons, options[0].id)
        check.selectors.append(Selector("weapon", Msg("hackd6.fight.weapon"), options, picked))
        check.offer_boosts(selections)
        return check, Msg("hackd6.find.enhances", name=smith.noun)

    tried = attempt(play, "enhance", build)
    _, weapon = _common_weapons(state, smith)[tried.rolled.selected("weapon")]
    tried.tell(
        play,
        Msg(
            "hackd6.find.improves" if tried.success else "hackd6.find.no_better",
            name=smith.noun,
            item=weapon.noun,
        ),
    )
    weapon.enhanced = tried.success
    if state.evening and smith.id not in state.evening.tinkered:
        state.evening.tinkered.append(smith.id)


def _enhance_step(state: State, smith: Character) -> Step:
    ability = content.ABILITIES["gunsmith"]
    label, call = (
        Msg("hackd6.step.by", name=smith.noun, what=ability.name),
        Call("enhance_weapon", character=smith.id),
    )
    return Step(label, call, ability.description, "anvil", _why_not_enhance(state, smith), opens=True)


def _build_step(state: State, actor: Character) -> Step:
    call, hint = Call("build_artefact", character=actor.id), Msg("hackd6.step.build_hint", cost=BUILD_COST)
    return Step(Msg("hackd6.step.build"), call, hint, "hammer-wrench", _why_not_build(state), opens=True)


def sensible_work(state: State, actor: Character) -> Step | None:
    for smith in state.able() if state.evening else ():
        untried = state.evening and smith.id not in state.evening.tinkered
        if untried and state.knows(smith, "gunsmith") and not _why_not_enhance(state, smith):
            return _enhance_step(state, smith)
    if resource_value(state) >= BUILD_COST and _BUILT not in state.spent:
        return _build_step(state, actor)
    return None


def workshop_steps(state: State, actor: Character) -> Iterator[Step]:
    yield _build_step(state, actor)
    for one in state.able():
        if state.knows(one, "gunsmith"):
            yield _enhance_step(state, one)
        for item in one.carried(Ware.ARTEFACT):
            if not item.understood:
                yield _study_step(state, actor, one, item)
