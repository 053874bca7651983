"""A tiny fourth game. It lives only in these folders, which proves that a game needs no edit elsewhere."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from core.base.message import Msg, Text
from core.base.model import Model
from core.campaign.layer import campaign
from core.campaign.state import CampaignState
from core.campaign.verbs import Verbs
from core.content.base import Origin
from core.content.creature import Creature, shipped_creatures
from core.content.reference import shipped_rules
from core.engine.actions import Actions, Call, Step
from core.engine.endings import FightResult
from core.engine.events import Tone
from core.engine.game import Game, TrayPreset
from core.engine.overview import CreatureCard, Figure, Gauge, Overview
from core.engine.prompts import Amount, Choice, Option, Question
from core.engine.roll import Roll, Selector
from core.engine.state import BaseCharacter, BaseSwitches, Switch

ACTIONS = Actions()
FULL_HP = 9
SIZES = {"small": 1, "medium": 3, "large": 6}


class Switches(BaseSwitches):
    skill: Annotated[int, Switch(Origin.HOUSE), Field(ge=1, le=6)] = 4


class Sailor(BaseCharacter):
    hp: int = FULL_HP


class Stats(Model):
    hp: int = 12


class Foe(Model):
    name: Text
    hp: int


class State(CampaignState[Sailor, Switches]):
    coins: int = 5
    foes: dict[str, Foe] = Field(default_factory=dict)
    foes_turn: bool = False
    rounds: int = 0
    lost: int = 0


@ACTIONS.move
def ready_made(play):
    for name in ("Ada", "Bo"):
        play.run(Call("add_character", character={"name": name}))


@ACTIONS.correction
def add_creature(play, creature, count):
    copied = Creature.checked(creature)
    for _ in range(count):
        play.state.foes[play.state.new_id("f")] = Foe(name=copied.name, hp=Stats.checked(copied.stats).hp)
    play.log(Msg("toy.appears", name=copied.name), Tone.SCENE)


@ACTIONS.move
def explore(play):
    creatures = {creature.id: creature for creature in shipped_creatures("toy")}
    found = creatures[play.pick("creature", list(creatures))]
    options = [Option("fight", Msg("toy.fight")), Option("hail", Msg("toy.hail"))]
    if play.choose(Choice(key="approach", title=Msg("toy.what_now"), options=options)) == "hail":
        words = play.text(Question(key="words", title=Msg("toy.hail")))
        play.log(Msg("toy.hailed", words=words))
    add_creature(
        play,
        found.as_json(),
        play.amount(Amount(key="count", title=Msg("toy.how_many"), default=2, minimum=1, maximum=3)),
    )


@ACTIONS.move
def attack(play, sailor):
    state = play.state
    attacker = state.character(sailor)
    play.needs(lambda: attacker in state.playing() and bool(state.foes))

    def to_hit(selections):
        target = selections.among("target", state.foes, next(iter(state.foes)))
        options = [Option(key, foe.name) for key, foe in state.foes.items()]
        return Roll(
            key="hit",
            title=Msg("toy.attacks", name=attacker.name, target=state.switches.skill),
            actor=sailor,
            succeeds=range(1, state.switches.skill + 1),
            lower_is_better=True,
            selectors=[Selector("target", Msg("toy.target"), options, target)],
        )

    hit = play.roll(to_hit)
    target = hit.selected("target")
    play.needs(lambda: target in state.foes)
    play.log(Msg("toy.hits" if hit.success else "toy.misses", name=attacker.name), dice=hit.dice)
    if hit.success:
        damage = play.roll(Roll(key="damage", title=Msg("toy.damage"), dice=(6, 6, 6), by_total=True))
        play.log(Msg("toy.deals", n=damage.total), Tone.GOOD, dice=damage.dice)
        set_hp(play, target, state.foes[target].hp - damage.total)
    state.rounds += 1
    state.foes_turn = bool(state.foes)
    if not state.foes:
        play.fight_over(FightResult(True, state.rounds, state.lost / (FULL_HP * len(state.playing()))))
        state.rounds = state.lost = 0


@ACTIONS.move
def bite(play):
    victim = play.state.character(play.pick("victim", [sailor.id for sailor in play.state.playing()]))
    bitten = play.roll(Roll(key="bite", title=Msg("toy.damage"), dice=(6, 6), hit_on=4, by_app=True))
    victim.hp = max(1, victim.hp - bitten.total)
    play.state.lost += bitten.total
    play.state.foes_turn = False
    play.log(Msg("toy.bitten", name=victim.name, n=bitten.total), Tone.BAD, dice=bitten.dice)


@ACTIONS.correction
def set_hp(play, figure, value):
    if figure in play.state.characters:
        play.state.characters[figure].hp = value
    elif value > 0:
        play.state.foes[figure].hp = value
    else:
        del play.state.foes[figure]


def steps(state):
    if not state.playing():
        yield Step(Msg("toy.muster"), Call("ready_made"))
    elif state.foes and state.foes_turn:
        yield Step(Msg("toy.fight"), Call("bite"), automatic=True)
    else:
        for sailor in state.playing() if state.foes else ():
            label = Msg("toy.attacks", name=sailor.name, target=state.switches.skill)
            yield Step(label, Call("attack", sailor=sailor.id), opens=True)
        yield Step(Msg("toy.explore"), Call("explore"))


def overview(state):
    def figure(key, thing, maximum):
        gauge = Gauge(Msg("toy.hp"), thing.hp, maximum, Call("set_hp", figure=key))
        return Figure(id=key, name=thing.name, gauges=[gauge])

    return Overview(
        title=Msg("toy.name"),
        party=[figure(sailor.id, sailor, FULL_HP) for sailor in state.playing()],
        scene=[figure(key, foe, 12) for key, foe in state.foes.items()],
    )


class ToyVerbs(Verbs):
    def _target(self, state, trial):
        steps = {"easy": 1, "fair": 0, "hard": -1}[trial.difficulty] + sum(
            steps for _, steps in trial.modifiers
        )
        return max(1, min(5, state.switches.skill + steps))

    def chance(self, state, trial):
        return Fraction(self._target(state, trial), 6)

    def test(self, play, trial):
        target, name = self._target(play.state, trial), play.state.character(trial.hero).noun
        title = Msg("toy.attacks", name=name, target=target)
        rolled = play.roll(Roll(key="test", title=title, succeeds=range(1, target + 1), lower_is_better=True))
        play.log(Msg("toy.hits" if rolled.success else "toy.misses", name=name), dice=rolled.dice)
        return rolled.success

    def fight(self, play, fight, edge):
        add_creature(play, shipped_creatures("toy")[0].as_json(), max(1, 2 - edge))

    def give(self, play, goods, size, hero):
        play.state.coins += SIZES[size]
        play.log(self.price(SIZES[size]), Tone.GOOD)

    def take(self, play, goods, size, hero):
        self.spend(play, min(play.state.coins, SIZES[size]))
        play.log(self.price(SIZES[size]), Tone.BAD)

    def cost(self, state, goods, size):
        return self.price(SIZES[size])

    def can_pay(self, state, goods, size):
        return state.coins >= SIZES[size]

    def money(self, state):
        return state.coins

    def spend(self, play, amount):
        play.state.coins -= amount

    def price(self, amount):
        return Msg("toy.coins", n=amount)

    def encounter(self, play):
        explore(play)

    def busy(self, state):
        return bool(state.foes)


GAME = Game(
    id="toy",
    state=State,
    character=Sailor,
    presets={"usual": Switches(), "lucky": Switches(skill=5)},
    actions=ACTIONS,
    layers=[campaign(ToyVerbs())],
    steps=steps,
    overview=overview,
    in_fight=lambda state: bool(state.foes),
    creature_stats=Stats,
    creature_card=lambda creature, _: CreatureCard(
        numbers=[(Msg("toy.hp"), Stats.checked(creature.stats).hp)]
    ),
    reference=lambda: shipped_rules("toy"),
    trays=[TrayPreset(Msg("toy.damage"), "3d6")],
)
