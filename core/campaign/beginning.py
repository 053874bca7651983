"""A campaign begins: its world, its questions, and a hook for each hero."""

from typing import Any

from core.base.message import Msg, Refusal, Text
from core.campaign.deck import draw_scene
from core.campaign.naming import passage
from core.campaign.needs import NOBODY
from core.campaign.staging import open_page, open_scene
from core.campaign.state import Campaign, HeroHook, KnownPerson, State, Table, not_now
from core.campaign.verbs import verbs_of
from core.campaign.worlds import find_world, first_clash, shipped_id
from core.content.world import OWN, World
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Choice, Option, Question
from core.engine.shelf import Shelf

ACTIONS = Actions()


@ACTIONS.move
def start_campaign(play: Table, world: str | None = None) -> None:
    """It replaces any earlier campaign, whose story stays in the journal."""
    state, verbs = play.state, verbs_of(play.game)
    if verbs.busy(state):
        raise not_now()
    copied, questions = _copy_of(play, world or shipped_id(play.game.id))
    for collection in (state.people, state.threads, state.facts, state.hooks, state.upgrades):
        collection.clear()
    seated = bool(state.campaign and state.campaign.seated)
    state.campaign = Campaign(
        worlds=[copied.id],
        name=copied.name,
        drawing=copied.drawing,
        beats=copied.evening,
        questions=questions,
        seated=seated,
    )
    _take_in(state, copied)
    verbs.begin_campaign(play)
    verbs.clear_scene(play)
    story = [passage(state, verbs, copied.description, NOBODY)] if copied.description else []
    open_page(play, copied.name, story, copied.drawing, "campaign")


@ACTIONS.correction
def add_world(play: Table, world: str) -> None:
    """Its threads and scenes join the running campaign's."""
    campaign = play.state.current_campaign()
    copied, _ = _copy_of(play, world)
    if world not in campaign.worlds:
        if clash := play.draw(
            "clash", lambda _, shelf: first_clash(shelf, play.game.id, campaign.worlds, world)
        ):
            raise Refusal(Msg("campaign.world.clash", name=clash))
        campaign.worlds.append(world)
    _take_in(play.state, copied)
    play.log(Msg("campaign.world_added", name=copied.name))


def _copy_of(play: Table, world_id: str) -> tuple[World, list[str]]:
    """All but what is drawn later, and the ids of its questions."""

    def copy(_dice: object, shelf: Shelf) -> list[Any] | None:
        world = find_world(shelf, play.game.id, world_id)
        if world is None:
            return None
        questions = [scene.id for scene in world.scene if scene.slot == "question"]
        return [world.model_dump(mode="json", exclude={"scene", "thread", "ending"}), questions]

    found = play.draw("world", copy)
    if found is None:
        raise Refusal(Msg("campaign.why.no_world"))
    return World.model_validate(found[0]), found[1]


def _take_in(state: State, world: World) -> None:
    for person in world.person:
        if person.id not in state.people:
            state.people[person.id] = KnownPerson(**dict(person))
    state.hooks.update({hook.id: hook for hook in world.hook})
    state.upgrades.update({upgrade.id: upgrade for upgrade in world.upgrade})


def take_in_new_people(play: Table) -> None:
    """A world may have been updated, and its new scenes and threads name them."""
    state = play.state

    def find(_dice: object, shelf: Shelf) -> dict[str, Any]:
        worlds = (find_world(shelf, play.game.id, key) for key in reversed(state.current_campaign().worlds))
        people = (person for world in worlds if world for person in world.person)
        return {person.id: person.as_json() for person in people if person.id not in state.people}

    for key, person in play.draw("people", find).items():
        state.people[key] = KnownPerson.model_validate(person)


@ACTIONS.move
def ask_of_world(play: Table) -> None:
    questions = play.state.current_campaign().questions
    if not questions:
        raise not_now()
    if drawn := draw_scene(play, "question", questions.pop(0)):
        open_scene(play, drawn)


def without_hook(state: State) -> str | None:
    hooks = state.current_campaign().hooks
    return next((hero.id for hero in state.playing() if hero.id not in hooks), None) if state.hooks else None


@ACTIONS.correction
def choose_hook(play: Table, character: str) -> None:
    state, campaign, hero = play.state, play.state.current_campaign(), play.state.character(character)
    play.needs(lambda: character in state.characters)
    setting_out = campaign.number == 1 and not (campaign.evening or (state.stage and state.stage.offers))
    if setting_out and not campaign.hooks:
        open_page(play, Msg("campaign.hook.title"), [Msg("campaign.hook.intro")], "knapsack")
    hook = None if character in campaign.hooks else verbs_of(play.game).hook_of(state, character)
    if hook is None:
        taken = {one.id for key, one in campaign.hooks.items() if key != character}
        free = [key for key in state.hooks if key not in taken] or list(state.hooks)
        options = [
            *(Option(key, state.hooks[key].text) for key in free),
            Option(OWN, Msg("campaign.hook.own")),
        ]
        title, suggested = Msg("campaign.hook.which", name=hero.noun), play.pick("hook", free or [OWN])
        hint = Msg("campaign.hook.hint")
        picked = play.choose(
            Choice(
                key="hook", title=title, hint=hint, options=options, preselected=[suggested], actor=character
            )
        )
        hook = HeroHook(id=picked)
        if picked == OWN:
            words = play.text(Question(key="own_hook", title=title, placeholder=Msg("campaign.hook.example")))
            hook = HeroHook(id=OWN, words=Text(words)) if words else HeroHook(id="")
    campaign.hooks[character] = hook
    # A latecomer starts level with the others, or would star in every scene for weeks.
    campaign.featured.setdefault(
        character,
        min((campaign.featured.get(one.id, 0) for one in state.playing() if one is not hero), default=0),
    )
    if text := hook.words or (hook.id in state.hooks and state.hooks[hook.id].text):
        carried = Msg("campaign.story.hook", name=hero.noun, hook=text)
        play.log(carried, Tone.STORY)
        if setting_out and state.stage:
            state.stage.told.append(carried)


@ACTIONS.move
def set_campaign_aside(play: Table, aside: bool) -> None:
    campaign = play.state.current_campaign()
    if verbs_of(play.game).busy(play.state) or (aside and campaign.seated):
        raise not_now()
    campaign.set_aside = aside
    play.log(Msg("campaign.set_aside" if aside else "campaign.taken_up", name=campaign.name))
