"""A scene's choice, from the card that is picked to its outcome."""

from core.base.message import Msg, Refusal
from core.campaign.casting import by_need_of_a_scene
from core.campaign.effects import apply, remember, tick
from core.campaign.naming import hero_name, passage
from core.campaign.needs import holds
from core.campaign.staging import shown_as_results, tell
from core.campaign.state import Phase, Stage, State, Table, not_now
from core.campaign.threads import close_thread
from core.campaign.trials import fight_edge, is_sure, trial_of
from core.campaign.verbs import AnyVerbs, verbs_of
from core.content.world import Choice, Outcome, Scene
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Question

ACTIONS = Actions()


def open_stage(play: Table) -> tuple[Stage, Scene]:
    """The scene that waits for the table. The action ends if it goes, or if nobody is left to act."""
    state, verbs, stage = play.state, verbs_of(play.game), play.state.stage
    if not (stage and stage.scene and stage.phase is Phase.OPEN and verbs.heroes(state)) or verbs.busy(state):
        raise not_now()
    play.needs(lambda: state.stage is stage and bool(verbs.heroes(state)))
    return stage, stage.scene


def offered(state: State, verbs: AnyVerbs, stage: Stage) -> dict[int, Choice]:
    choices = enumerate(stage.scene.choice if stage.scene else ())
    return {place: choice for place, choice in choices if holds(state, verbs, choice.needs, stage.cast)}


def why_not(state: State, verbs: AnyVerbs, choice: Choice) -> Msg | None:
    for goods, size in choice.success.take.items():
        if not verbs.can_pay(state, goods, size):
            return Msg("campaign.why.cannot_pay", price=verbs.cost(state, goods, size))
    return None


def blocked(state: State, verbs: AnyVerbs, choices: dict[int, Choice]) -> dict[int, Msg]:
    """A party that can pay for nothing pays what it has."""
    reasons = {
        place: reason for place, choice in choices.items() if (reason := why_not(state, verbs, choice))
    }
    return reasons if len(reasons) < len(choices) else {}


@ACTIONS.move
def story_choice(play: Table, choice: int) -> None:
    state, verbs, (stage, _) = play.state, verbs_of(play.game), open_stage(play)
    choices = offered(state, verbs, stage)
    if choice not in choices:
        raise not_now()
    if reason := blocked(state, verbs, choices).get(choice):
        raise Refusal(reason)
    chosen, success = choices[choice], True
    trial = trial_of(state, verbs, stage, chosen)
    deed = passage(state, verbs, chosen.label, stage.cast)
    tell(play, Msg("campaign.story.chose", choice=deed))
    if trial:
        play.needs(lambda: any(hero.id == trial.hero for hero in verbs.heroes(state)))
        success = verbs.test(play, trial)
    feature(play, stage, trial.hero if trial else None)
    stage.chosen, stage.deed = choice, deed
    if chosen.fight and not is_sure(state, chosen):
        stage.phase = Phase.FIGHT
        verbs.fight(play, chosen.fight, fight_edge(state, stage, chosen))
    else:
        _come_to(play, stage, chosen, success)


@ACTIONS.move
def story_fight(play: Table) -> None:
    stage = play.state.stage
    if not (stage and stage.brewing and stage.phase is Phase.BREWING):
        raise not_now()
    stage.phase, stage.fight_won = Phase.BRAWL, None
    verbs_of(play.game).fight(play, stage.brewing, 0)


@ACTIONS.move
def story_after_fight(play: Table) -> None:
    state, stage = play.state, play.state.stage
    if not (stage and stage.scene and stage.phase in (Phase.FIGHT, Phase.BRAWL)) or verbs_of(play.game).busy(
        state
    ):
        raise not_now()
    # The table may have taken every foe off by hand.
    won = stage.fight_won is not False
    if stage.phase is Phase.FIGHT and stage.chosen is not None:
        _come_to(play, stage, stage.scene.choice[stage.chosen], won)
        return
    stage.phase, stage.brewing, stage.results = Phase.OVER, None, []
    stage.told = [Msg("campaign.story.brawl_won" if won else "campaign.story.brawl_lost")]
    tell(play, stage.told[0])
    with shown_as_results(play, stage):
        if stage.scene.slot == "climax":
            _decide(play, stage, won if stage.verdict is None else stage.verdict)
        elif not won and state.tonight:
            tick(play, state.tonight, 1)


@ACTIONS.move
def answer_at_camp(play: Table) -> None:
    state, verbs, (stage, scene) = play.state, verbs_of(play.game), open_stage(play)
    asked = passage(state, verbs, scene.question, stage.cast)
    name = hero_name(state, stage.cast.hero)
    words = play.text(
        Question(
            key="camp",
            title=Msg("campaign.camp.asks", name=name, question=asked),
            placeholder=Msg("campaign.camp.optional"),
            actor=stage.cast.hero,
        )
    )
    feature(play, stage, None)
    stage.phase, stage.deed = Phase.OVER, asked
    tell(play, Msg("campaign.story.asked", name=name, question=asked))
    said = Msg("campaign.story.answer", name=name, words=words) if words else None
    reminder = Msg("campaign.camp.reminder", name=name, question=asked, words=words) if words else None
    remember(play, scene.id, reminder, stage.cast, words)
    if said:
        stage.told = [said]
        tell(play, said)


@ACTIONS.move
def skip_scene(play: Table) -> None:
    """A thread whose climax is skipped stays open."""
    stage = play.state.stage
    if stage is None or stage.phase not in (Phase.OPEN, Phase.BREWING):
        raise not_now()
    stage.phase, stage.brewing, stage.told = Phase.OVER, None, [Msg("campaign.skipped")]
    tell(play, stage.told[0], Tone.CORRECTION)


@ACTIONS.correction
def hand_scene_to(play: Table, character: str) -> None:
    if play.state.stage is None:
        raise not_now()
    play.state.stage.cast.hero = play.state.character(character).id


def feature(play: Table, stage: Stage, actor: str | None) -> None:
    """The scene is the actor's, or its own hero's, or else whose turn it is."""
    hero = stage.cast.hero = (
        actor or stage.cast.hero or by_need_of_a_scene(play.state, verbs_of(play.game))[0]
    )
    if stage.scene and stage.scene.slot != "question":
        featured = play.state.current_campaign().featured
        featured[hero] = featured.get(hero, 0) + 1


def _come_to(play: Table, stage: Stage, choice: Choice, success: bool) -> None:
    outcome = choice.success if success or choice.failure is None else choice.failure
    told = passage(play.state, verbs_of(play.game), outcome.text, stage.cast)
    conclude(play, stage, told, outcome, success)


def conclude(
    play: Table, stage: Stage, told: Msg, outcome: Outcome, success: bool, reminder: Msg | None = None
) -> None:
    if outcome.ending and (evening := play.state.current_campaign().evening):
        evening.ending = outcome.ending
    stage.brewing = outcome.fight
    stage.phase = Phase.BREWING if outcome.fight else Phase.OVER
    with shown_as_results(play, stage):
        tell(play, told)
        apply(play, outcome, stage.cast, play.state.tonight, reminder)
        if stage.scene and stage.scene.slot == "climax":
            stage.verdict = outcome.won
            if not outcome.fight:
                _decide(play, stage, success if outcome.won is None else outcome.won)


def _decide(play: Table, stage: Stage, won: bool) -> None:
    stage.verdict = won
    if thread := play.state.tonight:
        close_thread(play, thread, won)
