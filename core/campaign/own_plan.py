"""Try something else: the table says what it does and what is at stake, rolls, and picks what that earns."""

from dataclasses import replace

from core.base.message import Msg, Text
from core.campaign.casting import by_need_of_a_scene
from core.campaign.choosing import conclude, feature, offered, open_stage
from core.campaign.effects import remember
from core.campaign.naming import hero_name, passage
from core.campaign.staging import tell
from core.campaign.state import Stage, Table
from core.campaign.trials import modifiers
from core.campaign.verbs import Trial, verbs_of
from core.campaign.vocabulary import APPROACHES
from core.content.world import Choice as Way
from core.content.world import Difficulty, Outcome
from core.engine.actions import Actions
from core.engine.prompts import Choice, Option, Question

ACTIONS = Actions()
_DIFFICULTIES: dict[str, Difficulty] = {"easy": "easy", "fair": "fair", "hard": "hard"}
_NONE_OF_THESE = "own"
_NOTHING = Outcome(text=Text())


@ACTIONS.move
def try_own_plan(play: Table) -> None:
    state, verbs, (stage, scene) = play.state, verbs_of(play.game), open_stage(play)
    plan = play.text(
        Question(key="plan", title=Msg("campaign.plan.what"), placeholder=Msg("campaign.plan.example"))
    )
    if not plan:
        return
    stake = _stake(play, stage, plan)
    trial = _trial(play, stage, plan)
    play.needs(lambda: any(hero.id == trial.hero for hero in verbs.heroes(state)))
    success = verbs.test(play, trial)
    earned = _earned(play, stage, plan, success)
    feature(play, stage, trial.hero)
    name = hero_name(state, trial.hero)
    stage.deed = Msg("campaign.story.text", text=plan)
    tell(play, Msg("campaign.story.chose", choice=plan))
    told = Msg("campaign.story.plan_worked" if success else "campaign.story.plan_failed", name=name)
    reminder = Msg("campaign.plan.worked" if success else "campaign.plan.failed", name=name, plan=plan)
    # The plan has its own price, in place of the written one.
    price = _NOTHING if success else stake
    regard = earned.regard | price.regard
    outcome = earned.model_copy(
        update={"take": price.take, "clock": price.clock, "regard": regard, "fight": None}
    )
    if not outcome.facts:
        remember(play, state.new_id(f"{scene.id}:plan"), reminder, stage.cast)
    conclude(play, stage, told, outcome, success, reminder)


def _stake(play: Table, stage: Stage, plan: str) -> Outcome:
    state, verbs = play.state, verbs_of(play.game)
    stakes: dict[str, tuple[Msg, Outcome]] = {}
    if state.tonight:
        stakes["time"] = Msg("campaign.plan.stake.time"), Outcome(text=Text(), clock=2)
    for goods in ("health", "money"):
        if verbs.can_pay(state, goods, "medium"):
            label = Msg(f"campaign.plan.stake.{goods}", cost=verbs.cost(state, goods, "medium"))
            stakes[goods] = label, Outcome(text=Text(), take={goods: "medium"})
    for key in stage.shown:
        label = Msg("campaign.cost.regard", name=state.people[key].noun)
        stakes[f"regard:{key}"] = (
            Msg("campaign.plan.stake.regard", whose=label),
            Outcome(text=Text(), regard={key: -1}),
        )
    if not stakes:
        return _NOTHING
    options = [Option(key, label) for key, (label, _) in stakes.items()]
    return stakes[
        play.choose(Choice(key="stake", title=Msg("campaign.plan.stake"), lines=[plan], options=options))
    ][1]


def _trial(play: Table, stage: Stage, plan: str) -> Trial:
    state, verbs = play.state, verbs_of(play.game)
    options = [Option(one, verbs.approach_name(one)) for one in APPROACHES]
    approach = play.choose(
        Choice(key="approach", title=Msg("campaign.plan.how"), lines=[plan], options=options)
    )
    options = [Option(one, Msg(f"campaign.difficulty.{one}")) for one in _DIFFICULTIES]
    asked = Choice(
        key="difficulty",
        title=Msg("campaign.plan.how_hard"),
        lines=[plan],
        options=options,
        preselected=["fair"],
    )
    difficulty = _DIFFICULTIES[play.choose(asked)]
    way = Way(label=Text(plan), test=approach, success=_NOTHING, failure=_NOTHING)
    trial = Trial(
        hero="", approach=approach, difficulty=difficulty, what=plan, modifiers=modifiers(state, stage, way)
    )

    def who() -> Choice:
        chances = {
            one: verbs.chance(state, replace(trial, hero=one)) for one in by_need_of_a_scene(state, verbs)
        }
        heroes = [
            Option(one, Msg("campaign.plan.chance", name=hero_name(state, one), chance=chances[one]))
            for one in sorted(chances, key=lambda one: -chances[one])
        ]
        return Choice(key="who", title=Msg("campaign.plan.who"), lines=[plan], options=heroes)

    return replace(trial, hero=play.choose(who))


def _earned(play: Table, stage: Stage, plan: str, success: bool) -> Outcome:
    """The written outcome that the plan amounts to, so that its sequels and its reward follow."""
    state, verbs = play.state, verbs_of(play.game)
    outcomes, options = {_NONE_OF_THESE: Outcome(text=Text(), progress=int(success))}, []
    for place, choice in offered(state, verbs, stage).items():
        if outcome := choice.success if success else choice.failure:
            label = passage(state, verbs, choice.label, stage.cast)
            outcomes[str(place)] = outcome
            options.append(Option(str(place), Msg("campaign.plan.as_if", choice=label)))
    if not options:
        return outcomes[_NONE_OF_THESE]
    own = Option(_NONE_OF_THESE, Msg("campaign.plan.none_of_these"))
    decisive = stage.scene is not None and stage.scene.slot == "climax"
    title = Msg("campaign.plan.earns" if success else "campaign.plan.comes_to")
    asked = Choice(
        key="earned", title=title, lines=[plan], options=[*options, own] if decisive else [own, *options]
    )
    return outcomes[play.choose(asked)]
