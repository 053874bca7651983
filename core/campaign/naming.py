"""Fills a world's text with its cast."""

from core.base.message import Msg, Passage, Text, Value
from core.campaign.needs import person_in
from core.campaign.state import Cast, State
from core.campaign.verbs import AnyVerbs, plays_campaigns, verbs_of
from core.content.world import Thread, World, placeholders
from core.engine.game import AnyGame
from core.engine.state import AnyState

WRITTEN = "campaign.story.text"


def passage(
    state: State, verbs: AnyVerbs, text: Text, cast: Cast, thread: Thread | None = None, **given: Value
) -> Msg:
    """The thread is tonight's, unless another is given."""
    thread = thread or state.tonight
    values = {
        name: given.get(name) or _value(state, verbs, name, cast, thread)
        for name in sorted(placeholders(text))
    }
    return Msg(WRITTEN, text=Passage(text, **values))


def description_of(world: World, game: AnyGame, state: AnyState | None = None) -> Msg:
    """As a campaign would open with it. The state is that of a party of the world's game."""
    known: dict[str, Value] = {"hook": Text(), **{person.id: person.noun for person in world.person}}
    if plays_campaigns(game):
        known = {**verbs_of(game).names(state or game.new_state()), **known}
    values = {
        name: known.get(name, Msg("campaign.someone")) for name in sorted(placeholders(world.description))
    }
    return Msg(WRITTEN, text=Passage(world.description, **values))


def cast_of(thread: Thread | None) -> Cast:
    return Cast(people={"patron": thread.patron, "opponent": thread.opponent} if thread else {})


def hero_name(state: State, character: str | None) -> Value:
    hero = state.characters.get(character or "")
    return hero.noun if hero else Msg("campaign.someone")


def hook_text(state: State, character: str | None) -> Text:
    hook = state.current_campaign().hooks.get(character or "")
    if hook is None:
        return Text()
    return hook.words if hook.words or hook.id not in state.hooks else state.hooks[hook.id].text


def _value(state: State, verbs: AnyVerbs, name: str, cast: Cast, thread: Thread | None) -> Value:
    if name in ("hero", "other"):
        return hero_name(state, cast.hero if name == "hero" else cast.other)
    if name == "hook":
        return hook_text(state, cast.hero)
    if thread and name in ("place", "prize", "goal"):
        return thread.goal if name == "goal" else (thread.place if name == "place" else thread.prize).noun
    if person := person_in(state, cast, name):
        return person.noun
    return verbs.names(state).get(name) or Msg("campaign.someone")
