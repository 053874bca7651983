"""The ending, and an epilogue for each hero and each person who mattered."""

from collections.abc import Iterator
from typing import Any

from core.base.message import Msg
from core.campaign.casting import by_need_of_a_scene
from core.campaign.naming import hook_text, passage
from core.campaign.needs import holds
from core.campaign.staging import asides_of, open_page
from core.campaign.state import Cast, Stage, Table, not_now
from core.campaign.verbs import verbs_of
from core.campaign.worlds import deck_of
from core.content.world import Ending, Scene
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.shelf import Shelf
from core.engine.state import BaseCharacter, Status

ACTIONS = Actions()
_MOST_PEOPLE = 8
_A_PAGE = 4


def reach_ending(play: Table, won: bool) -> None:
    state, verbs, campaign = play.state, verbs_of(play.game), play.state.current_campaign()
    named = campaign.evening.ending if campaign.evening else None

    def find(_dice: object, shelf: Shelf) -> dict[str, Any] | None:
        endings = deck_of(shelf, play.game.id, campaign.worlds).ending
        fitting = [one for one in endings if one.id == named] or [
            one for one in endings if holds(state, verbs, one.needs)
        ]
        return fitting[0].as_json() if fitting else None

    if found := play.draw("ending", find):
        ending, heroes = Ending.model_validate(found), by_need_of_a_scene(state, verbs)
        cast = Cast(hero=heroes[0], other=heroes[-1])
        story = [
            passage(state, verbs, ending.text, cast),
            *(told for told, _ in asides_of(play, ending.aside, cast)),
        ]
        campaign.ending = ending.id
        open_page(play, ending.title, story, ending.drawing or campaign.drawing, "ending")
    else:
        campaign.ending = "won" if won else "lost"
        open_page(
            play, campaign.name, [Msg(f"campaign.story.ends_{campaign.ending}")], campaign.drawing, "ending"
        )
    settled = play.draw(
        "settled",
        lambda _, shelf: _settled(deck_of(shelf, play.game.id, campaign.worlds).scene, campaign.seen),
    )
    party = [one for one in state.characters.values() if one.id in campaign.featured]
    campaign.epilogue = [*_of_people(play), *(_of_hero(play, hero, settled) for hero in party)]


@ACTIONS.move
def tell_epilogue(play: Table) -> None:
    """A page of it."""
    campaign, stage = play.state.current_campaign(), play.state.stage
    if not campaign.epilogue:
        raise not_now()
    page, campaign.epilogue = campaign.epilogue[:_A_PAGE], campaign.epilogue[_A_PAGE:]
    title = Msg("campaign.epilogue")
    if stage and stage.title.values.get("title") == title:
        play.state.stage = Stage(title=stage.title, story=page, drawing=stage.drawing)
        for line in page:
            play.log(line, Tone.STORY)
    else:
        open_page(play, title, page, campaign.drawing, "ending")


def _settled(scenes: list[Scene], seen: list[str]) -> list[str]:
    """The hooks whose sequels have been played."""
    followed = {fact for scene in scenes if scene.id in seen for fact in scene.after}
    return [scene.hook for scene in scenes if scene.hook and scene.writes & followed]


def _of_hero(play: Table, hero: BaseCharacter, settled: list[str]) -> Msg:
    state = play.state
    if hero.status is Status.DEAD and (epitaph := verbs_of(play.game).epitaph(state, hero.id)):
        return epitaph
    if hero.status in (Status.DEAD, Status.RETIRED):
        return Msg(f"campaign.story.epilogue.{hero.status}", name=hero.noun)
    hooks = state.current_campaign().hooks
    written = state.hooks.get(hooks[hero.id].id) if hero.id in hooks else None
    # Of heroes who share a hook, only the first gets its written line.
    sharing = (
        one for one in state.playing() if written and one.id in hooks and hooks[one.id].id == written.id
    )
    if written and written.epilogue and next(sharing, hero).id == hero.id:
        text = written.epilogue.good if written.id in settled else written.epilogue.bad
        return passage(state, verbs_of(play.game), text, Cast(hero=hero.id))
    if words := hook_text(state, hero.id):
        return Msg("campaign.story.epilogue.own_hook", name=hero.noun, hook=words)
    return Msg("campaign.story.epilogue.hero", name=hero.noun)


def _of_people(play: Table) -> Iterator[Msg]:
    state, verbs = play.state, verbs_of(play.game)
    mattered = [
        one
        for one in state.people.values()
        if not one.gone and (one.scenes > 1 or (one.scenes and one.regard))
    ]
    mattered.sort(key=lambda one: (not one.own, -one.scenes - 2 * abs(one.regard)))
    for person in mattered[:_MOST_PEOPLE]:
        if person.epilogue:
            text = person.epilogue.bad if person.regard < 0 else person.epilogue.good
            yield passage(state, verbs, text, Cast(hero=by_need_of_a_scene(state, verbs)[0]))
        else:
            # An opponent whom nothing has won over is no friend.
            opposed = any(one.opponent == person.id for one in state.threads.values())
            foe = person.regard < 0 or (opposed and not person.regard)
            yield Msg(
                "campaign.story.epilogue.foe" if foe else "campaign.story.epilogue.friend", name=person.noun
            )
