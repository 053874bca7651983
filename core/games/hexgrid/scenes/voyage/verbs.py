"""What Hexgrid Pirates supplies to a campaign."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from core.base.message import Msg, Value
from core.campaign.verbs import Trial, Verbs
from core.campaign.vocabulary import Vocabulary
from core.content.world import Fight, Size
from core.engine.actions import Call, Step
from core.engine.play import Play
from core.games.hexgrid.character.callings import callings
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.fight.maps import Setting, ready_maps
from core.games.hexgrid.scenes.voyage import battles, goods, growth, port, ship, trials
from core.games.hexgrid.scenes.voyage.chart import NAVY, RIVAL, new_voyage
from core.games.hexgrid.scenes.voyage.courses import goal_of, must_sail
from core.games.hexgrid.scenes.voyage.helm import course_cards
from core.games.hexgrid.scenes.voyage.hunting import is_friendly
from core.games.hexgrid.scenes.voyage.model import Helm, Voyage
from core.games.hexgrid.scenes.voyage.ship import passage_of, voyage_of
from core.games.hexgrid.state import State

_CONDITIONS = ("rival_near", "navy_near", "in_port", "short_handed", "damaged", "rich")


def _is_near(voyage: Voyage, who: str) -> bool:
    """A meeting colours only the scene that comes next."""
    return voyage.helm is Helm.SAILED and voyage.sails[who].near


class HexgridVerbs(Verbs[State]):
    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(
            approaches={stat.value for stat in Stat},
            goods=goods.OWN_GOODS,
            objectives=battles.OBJECTIVES,
            maps={*ready_maps(), *(setting.value for setting in Setting)},
            conditions=_CONDITIONS,
            names=("ship",),
        )

    def approach_name(self, approach: str) -> Value:
        return trials.stat_for(approach).label

    def chance(self, state: State, trial: Trial) -> Fraction:
        return trials.chance(state, trial)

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
        return voyage_of(state).gold

    def spend(self, play: Play[State], amount: int) -> None:
        voyage_of(play.state).gold -= amount

    def price(self, amount: int) -> Value:
        return goods.gold(amount)

    def encounter(self, play: Play[State]) -> None:
        voyage = voyage_of(play.state)
        near = [who for who in voyage.sails if _is_near(voyage, who) and not is_friendly(play.state, who)]
        self.clear_scene(play)
        battles.meet_trouble(play, near)

    def busy(self, state: State) -> bool:
        return state.encounter is not None

    def begin_campaign(self, play: Play[State]) -> None:
        old, new = play.state.voyage, play.draw("sea", lambda dice, _: new_voyage(dice).as_json())
        play.state.voyage = Voyage.checked(new | {"name": old and old.name})

    def begin_evening(self, play: Play[State]) -> None:
        voyage_of(play.state).helm = Helm.LASHED

    def clear_scene(self, play: Play[State]) -> None:
        voyage = voyage_of(play.state)
        voyage.helm, voyage.news = Helm.LASHED, []

    def camp(self, play: Play[State]) -> None:
        voyage = voyage_of(play.state)
        voyage.wounds = {}
        growth.award_for_the_evening(play)
        if word := port.word_of_shops(play.state):
            play.log(word)

    def between(self, state: State, onward: Step, at_camp: bool) -> Iterator[Step]:
        voyage, goal = voyage_of(state), goal_of(state)
        sailing = onward.call.action == "next_beat" and must_sail(state)
        if sailing and goal and voyage.helm is Helm.PLOTTING:
            yield from course_cards(state, goal)
            return
        if sailing:
            onward = Step(Msg("hexgrid.voyage.set_sail"), Call("take_helm"), icon="ship-wheel")
        # The shops of the place that the crew has come to rob open once that is over.
        ashore = at_camp or not (goal and passage_of(state).arrived)
        chores = [growth.growth_step(state) if at_camp else None, port.advice(state) if ashore else None]
        yield from (*filter(None, chores), onward)
        yield from port.port_steps(state) if ashore else ()

    def names(self, state: State) -> Mapping[str, Value]:
        return {"ship": ship.ship_noun(state.voyage)}

    def holds(self, state: State, condition: str) -> bool:
        voyage = voyage_of(state)
        return {
            "rival_near": _is_near(voyage, RIVAL),
            "navy_near": _is_near(voyage, NAVY),
            "in_port": port.port_of(state) is not None,
            "short_handed": ship.is_short_handed(voyage),
            "damaged": ship.is_damaged(voyage),
            "rich": voyage.gold >= port.RICH,
        }.get(condition, False)

    def muster(self, play: Play[State], size: int) -> None:
        super().muster(play, min(size, len(callings())))
        while len(play.state.characters) < size:
            play.run(Call("random_pirate"))
