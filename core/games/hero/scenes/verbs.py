"""Hero System's side of a campaign."""

from collections.abc import Iterator
from fractions import Fraction

from core.base.message import Msg, Value
from core.campaign.state import HeroHook, Standing
from core.campaign.verbs import Trial, Verbs
from core.campaign.vocabulary import Vocabulary
from core.content.world import OWN, Fight, Size
from core.engine.actions import Call, Step
from core.engine.play import Play
from core.games.hero.character.creation import random_character
from core.games.hero.character.growth import award
from core.games.hero.character.purse import funds, pay
from core.games.hero.content import Skill
from core.games.hero.fight.fighter import side
from core.games.hero.scenes import battles, goods, journey, trials
from core.games.hero.scenes.camp import is_unfit, recuperate
from core.games.hero.scenes.market import market_steps
from core.games.hero.state import Character, State
from core.games.hero.steps import pastimes


class HeroVerbs(Verbs[State]):
    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(approaches={*Skill.catalogue(), *trials.PLAIN})

    def approach_name(self, approach: str) -> Value:
        return trials.approach_name(approach)

    def chance(self, state: State, trial: Trial) -> Fraction:
        return trials.chance_in(state, trial)

    def test(self, play: Play[State], trial: Trial) -> bool:
        return trials.attempt(play, trial)

    def fight(self, play: Play[State], fight: Fight, edge: int) -> None:
        battles.begin(play, fight, edge)

    def give(self, play: Play[State], kind: str, size: Size, hero: str) -> None:
        goods.give(play, kind, size, play.state.character(hero))

    def take(self, play: Play[State], kind: str, size: Size, hero: str) -> None:
        goods.take(play, kind, size, play.state.character(hero))

    def cost(self, state: State, kind: str, size: Size) -> Value:
        return goods.cost(kind, size)

    def can_pay(self, state: State, kind: str, size: Size) -> bool:
        return goods.can_pay(state, kind, size)

    def money(self, state: State) -> int:
        return funds(state)

    def spend(self, play: Play[State], amount: int) -> None:
        pay(play.state, amount)

    def price(self, amount: int) -> Value:
        return goods.silver(amount)

    def encounter(self, play: Play[State]) -> None:
        journey.explore(play)

    def busy(self, state: State) -> bool:
        return bool(state.fight or state.wayside or any(one.dying for one in side(state, heroes=True)))

    def heroes(self, state: State) -> list[Character]:
        return [state.characters[one.id] for one in side(state, heroes=True) if one.conscious]

    def clear_scene(self, play: Play[State]) -> None:
        journey.move_on(play.state)

    def camp(self, play: Play[State]) -> None:
        recuperate(play, 2)  # days pass between evenings, and the clocks tick for them anyway
        if (thread := play.state.tonight) and thread.standing is Standing.WON:
            award(play, play.state.playing(), 1, Msg("hero.experience.thread", thread=thread.name))

    def between(self, state: State, onward: Step, at_camp: bool) -> Iterator[Step]:
        heroes = side(state, heroes=True)
        rest = Step(Msg("hero.lie_up"), Call("lie_up"), Msg("hero.lie_up.hint"), "bed")
        # The camp that follows the climax heals at no cost.
        if state.tonight and state.tonight.standing is Standing.OPEN and any(map(is_unfit, heroes)):
            yield from (rest, onward)
        else:
            yield onward
            yield from [rest] if any(one.condition.body_lost for one in heroes) else ()
        if at_camp:
            yield from market_steps(state)
        yield from pastimes(state)

    def hook_of(self, state: State, character: str) -> HeroHook | None:
        """The complication whose scenes nobody else has, if there is one."""
        taken = {hook.id for hook in state.current_campaign().hooks.values()}
        hooks = [
            HeroHook(id=key if (key := f"hook_{one.kind}") in state.hooks else OWN, words=one.name)
            for one in state.character(character).sheet.complications
        ]
        return min(hooks, key=lambda hook: (hook.id == OWN, hook.id in taken), default=None)

    def muster(self, play: Play[State], size: int) -> None:
        super().muster(play, min(size, journey.USUAL_PARTY))
        characters = play.state.characters.values()
        while len(characters) < size:
            made = play.draw(
                "character", lambda dice, _: random_character(dice, [c.name for c in characters]).as_json()
            )
            play.run(Call("add_character", character=made))
