"""Rest in a campaign, where wounds take time."""

from typing import Any

from core.base.message import Msg, Refusal
from core.campaign.staging import open_page, shown_as_results
from core.campaign.state import Phase, not_now
from core.campaign.threads import pass_time
from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hero.fight.effort import recharge
from core.games.hero.fight.fighter import Fighter, side
from core.games.hero.scenes.goods import heal
from core.games.hero.scenes.journey import why_not_rest
from core.games.hero.state import Character, State

ACTIONS = Actions()


def recuperate(play: Play[State], times: int = 1) -> None:
    """Everyone heals so many times REC in BODY."""
    for hero in side(play.state, heroes=True):
        assert isinstance(hero.who, Character)
        hero.condition.stun_lost, hero.condition.effects = 0, []
        recharge(hero.who, "fight", "rest")
        heal(play, hero, times * max(hero.value("REC"), 1))


def is_unfit(hero: Fighter) -> bool:
    """One more wound could kill."""
    return 3 * hero.body <= hero.sheet.body


@ACTIONS.move
def lie_up(play: Play[Any]) -> None:
    """Every open clock ticks meanwhile."""
    state = play.state
    if state.running is None or state.fight:
        raise not_now()
    if reason := why_not_rest(state):
        raise Refusal(reason)
    stage = state.stage
    if stage is None or stage.phase is Phase.OVER:  # else the table knocked everyone out in mid-scene
        stage = open_page(play, Msg("hero.days_of_rest"), [Msg("hero.days_of_rest.text")], "bed")
    with shown_as_results(play, stage):
        recuperate(play)
        pass_time(play, tonight_too=True)
