"""What HackD6 supplies to a campaign."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from core.base.message import Msg, Value
from core.campaign.verbs import Trial, Verbs
from core.content.creature import Creature
from core.content.world import Fight, Size
from core.engine.actions import Call, Step
from core.engine.events import Tone
from core.engine.shelf import Shelf
from core.games.hackd6.character.checks import Check, best_check, plain_attempt
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import FOLDER, Stat, Tag
from core.games.hackd6.fight.budget import Menace, draw_enemies
from core.games.hackd6.fight.course import STEALTH, bring, start_fight, surprise_enemies
from core.games.hackd6.fight.muster import bring_leader, bring_to_measure
from core.games.hackd6.fight.turns import spotlight
from core.games.hackd6.scenes import goods as wares
from core.games.hackd6.scenes.evening import sit_down
from core.games.hackd6.scenes.farewell import to_mourn
from core.games.hackd6.scenes.opening import roll_encounter_for
from core.games.hackd6.scenes.roll_call import worth_asking
from core.games.hackd6.scenes.standoffs import sight
from core.games.hackd6.state import Evening, Scene, SceneKind, State, Table
from core.games.hackd6.steps import between_written_scenes

# The stats of which the hero uses the best, and the tags.
APPROACHES: dict[str, tuple[Sequence[Stat], Sequence[Tag]]] = {
    "force": ([Stat.TOUGHNESS], []),
    "agility": ([Stat.DEXTERITY], []),
    "endure": ([Stat.TOUGHNESS], [Tag.SURVIVAL]),
    "sneak": (STEALTH, [Tag.HIDE]),
    "steer": ([Stat.DEXTERITY, Stat.MIND], [Tag.PILOT]),
    "tinker": ([Stat.MIND], [Tag.MACHINE]),
    "know": ([Stat.MIND], [Tag.IDENTIFY]),
    "notice": ([Stat.INSTINCT, Stat.MIND], [Tag.DEDUCE]),
    "persuade": ([Stat.INSTINCT], [Tag.PERSUADE]),
    "deceive": ([Stat.INSTINCT, Stat.MIND], [Tag.SOCIAL]),
    "luck": ([Stat.INSTINCT], []),
}
STEPS = {"easy": 1, "fair": 0, "hard": -1}
STRENGTH_PER_STEP = 0.15  # of a fight's budget, and of a leader's HP
STORY_LEADER = 0.75  # of a mission's: its escort is of the story's choosing, and often stronger
ROAD_FIGHT = 1.3  # weak enemies' budgets


def _is_climax(state: State) -> bool:
    return bool(state.stage and state.stage.scene and state.stage.scene.slot == "climax")


def _check(state: State, trial: Trial) -> Check:
    stats, tags = APPROACHES.get(trial.approach, APPROACHES["luck"])
    check = best_check(state, state.character(trial.hero), stats, tags)
    for label, steps in [(Msg("hackd6.test.difficulty"), STEPS[trial.difficulty]), *trial.modifiers]:
        check.add(label, steps)
    return check.add(Msg("hackd6.test.climax"), -_is_climax(state))


def _creatures(play: Table, ids: Sequence[str]) -> dict[str, Creature]:
    """Those of them that still exist."""
    # Tables bring in the dice grammar, which most evenings never need.
    from core.tables.catalogue import find_creature

    def copy(_dice: object, shelf: Shelf) -> dict[str, Any]:
        found = {
            key: find_creature(shelf, FOLDER, key) or find_creature(shelf, FOLDER, f"{FOLDER}.{key}")
            for key in ids
        }
        return {key: one.as_json() for key, one in found.items() if one}

    return {key: Creature.checked(one) for key, one in play.draw("foes", copy).items()}


class HackD6Verbs(Verbs[State]):
    def chance(self, state: State, trial: Trial) -> Fraction:
        return _check(state, trial).chance

    def test(self, play: Table, trial: Trial) -> bool:
        state, hero = play.state, play.state.character(trial.hero)
        what = Msg("hackd6.obstacle.tries", name=hero.noun, approach=trial.what)
        tried = plain_attempt(play, "story", what, lambda: _check(state, trial), matters=_is_climax(state))
        verdict = "hackd6.declare.bare.success" if tried.success else "hackd6.declare.bare.failure"
        tried.tell(play, Msg(verdict, name=hero.noun, stat=tried.check.stat.label))
        return tried.success

    def fight(self, play: Table, fight: Fight, edge: int) -> None:
        state, known = play.state, _creatures(play, [*fight.foes, fight.leader])
        leader, foes = known.get(fight.leader), [known[key] for key in fight.foes if key in known]
        strength = 1 - STRENGTH_PER_STEP * (STEPS[fight.strength] + edge)
        menace = Menace.ESCORT if leader else Menace.DANGEROUS if fight.leader else Menace.WEAK
        state.scene, state.enemies = Scene(kind=SceneKind.FIGHT), {}
        if foes:
            groups = bring_to_measure(state, foes, menace, strength * (1 if fight.leader else ROAD_FIGHT))
        else:
            groups = [draw_enemies(play, menace)]
            bring(state, *groups[0])
        sight(play, [creature.noun.counted(count) for creature, count in groups])
        if leader:
            bring_leader(play, leader, strength * STORY_LEADER)
        if fight.surprised == "party" and state.evening:
            state.evening.alarm = True
        start_fight(play)
        if fight.surprised == "foes":
            surprise_enemies(play)

    def give(self, play: Table, goods: str, size: Size, hero: str) -> None:
        wares.give(play, goods, size, play.state.character(hero))

    def take(self, play: Table, goods: str, size: Size, hero: str) -> None:
        wares.take(play, goods, size, play.state.character(hero))

    def cost(self, state: State, goods: str, size: Size) -> Value:
        return wares.cost(state, goods, size)

    def can_pay(self, state: State, goods: str, size: Size) -> bool:
        return wares.can_pay(state, goods, size)

    def money(self, state: State) -> int:
        return state.credits

    def spend(self, play: Table, amount: int) -> None:
        play.state.credits -= amount

    def price(self, amount: int) -> Value:
        return Msg("hackd6.view.price", n=amount)

    def encounter(self, play: Table) -> None:
        if actor := spotlight(play.state):
            roll_encounter_for(play, actor)

    def busy(self, state: State) -> bool:
        own_evening = state.evening and state.evening.track
        return bool(state.fight or own_evening or (state.scene and not state.scene.over) or to_mourn(state))

    def heroes(self, state: State) -> Sequence[Character]:
        return state.able()

    def begin_evening(self, play: Table) -> None:
        if play.state.evening is None:
            play.state.evening = Evening(order=sit_down(play, worth_asking(play.state)), track=[])

    def clear_scene(self, play: Table) -> None:
        play.state.scene, play.state.enemies, play.state.spent = None, {}, []

    def camp(self, play: Table) -> None:
        for one in play.state.playing():
            one.hp = one.max_hp
        play.log(Msg("hackd6.goods.camp"), Tone.GOOD)

    def between(self, state: State, onward: Step, at_camp: bool) -> Iterator[Step]:
        return between_written_scenes(state, onward)

    def epitaph(self, state: State, character: str) -> Msg | None:
        dead = state.character(character)
        return (
            Msg("hackd6.farewell.epitaph", name=dead.noun, words=dead.last_words) if dead.last_words else None
        )

    def muster(self, play: Table, size: int) -> None:
        super().muster(play, min(size, 3))
        while len(play.state.characters) < size:
            play.run(Call("add_random_character"))
