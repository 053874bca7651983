"""Buying and selling: with a trader met on the way, or in port between evenings."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from core.base.message import Msg, Noun, Refusal, Value
from core.dice.die import Die
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.engine.prompts import Choice, Option
from core.games.hackd6 import content
from core.games.hackd6.character.checks import Check, follow_up, plain_attempt
from core.games.hackd6.character.gear import MEDKIT_PRICE, Item, Ware, medkit
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Stat, Tag
from core.games.hackd6.fight.turns import finish_turn
from core.games.hackd6.scenes.purse import gain_lead
from core.games.hackd6.scenes.telling import close_scene, on_stage, open_scene
from core.games.hackd6.scenes.variety import something_new
from core.games.hackd6.state import Scene, SceneKind, Stall, State, Table

ACTIONS = Actions()
OFFER, MEDKIT = "offer", "medkit"
_ENHANCED_SHARE = 0.3  # of the weapons that traders stock


class Good(NamedTuple):
    id: str
    noun: Noun
    hint: Value
    price: int
    item: Item | None = None

    @property
    def name(self) -> Value:
        return self.item.name if self.item else self.noun

    @property
    def grade(self) -> str:
        return "enhanced" if self.item and self.item.enhanced else "common"


def meet_trader(play: Table, dice: Sequence[Die]) -> None:
    people = content.PEOPLE
    trader = something_new(play, "person", people, [key for key, one in people.items() if one.trader])
    price = follow_up(play, "price", Msg("hackd6.market.price_roll"))
    stall = Stall(
        price=price.total, stock=[Item.checked(one) for one in play.draw("stock", lambda d, _: _stock(d))]
    )
    if play.pick("offer", ["lead", "resource"]) == "lead":
        stall.lead = something_new(play, "lead", content.LEADS).id
    else:
        kind = something_new(play, "resource", content.RESOURCES).id
        worth = follow_up(play, "resource_value", Msg("hackd6.find.resource_roll"))
        stall.resource = Item(ware=Ware.RESOURCE, kind=kind, value=worth.total)
    scene = open_scene(play, Scene(kind=SceneKind.TRADER, subject=trader.id, stall=stall), dice)
    scene.told = [Msg("hackd6.market.offers", what=goods(play.state)[0].noun, n=price.total)]
    play.log(scene.told[0], dice=price.dice)


def _stock(dice: Random) -> list[dict[str, Any]]:
    stock = [
        Item(ware=ware, kind=dice.choice(list(ware.catalogue)))
        for ware in (Ware.WEAPON, Ware.ARMOUR)
        if ware.catalogue
    ]
    for item in stock:
        item.enhanced = item.ware is Ware.WEAPON and dice.random() < _ENHANCED_SHARE
    return [item.as_json() for item in stock]


def _stall(state: State) -> Stall | None:
    return state.scene.stall if state.scene and not state.scene.over else None


def goods(state: State) -> list[Good]:
    stall = _stall(state)
    if state.fight or (stall is None and not state.in_port):
        return []
    offered = []
    if stall and stall.lead:
        offered.append(
            Good(OFFER, content.SUPPLIES["information"].noun, Msg("hackd6.purse.lead_use"), stall.price)
        )
    elif stall and stall.resource:
        offered.append(Good(OFFER, stall.resource.noun, stall.resource.summary, stall.price, stall.resource))
    offered.append(Good(MEDKIT, medkit(), Msg("hackd6.heal.medkit"), MEDKIT_PRICE))
    in_port = (Item(ware=ware, kind=kind) for ware in (Ware.WEAPON, Ware.ARMOUR) for kind in ware.catalogue)
    offered += [
        Good(item.kind, item.noun, item.summary, item.price, item)
        for item in (stall.stock if stall else in_port)
    ]
    return (
        [good._replace(price=(good.price + 1) // 2) for good in offered]
        if stall and stall.haggled
        else offered
    )


def _gain(character: Character, item: Item) -> int:
    """How much better off the character would be with this weapon or armour."""
    if item.ware is Ware.ARMOUR:
        new, worn = content.ARMOURS[item.kind], character.armour
        return new.rating * character.stats[new.stat] - (
            worn.rating * character.stats[worn.stat] if worn else 0
        )
    if item.ware is Ware.WEAPON:
        worth = [
            character.stats[content.WEAPONS[one.kind].stat] * one.damage for one in (item, *character.weapons)
        ]
        return worth[0] - max(worth[1:], default=0)
    return 0


def _taker(state: State, good: Good) -> Character:
    item = good.item
    return max(state.seated(), key=lambda one: _gain(one, item) if item else -one.medkits)


@ACTIONS.correction
def buy_for_someone(play: Table, good: str) -> None:
    state = play.state
    bought = _affordable(state, good)
    play.needs(lambda: bool(state.playing()) and bought in goods(state) and bought.price <= state.credits)

    def whom() -> Choice:
        return Choice(
            key="taker",
            title=Msg("hackd6.market.for_whom", what=bought.noun),
            lines=[bought.hint],
            options=[Option(one.id, one.name, _has_now(one, bought)) for one in state.seated()],
            preselected=[_taker(state, bought).id],
        )

    carried = bought.item is not None or good == MEDKIT
    buy(play, good, play.choose(whom) if carried and len(state.playing()) > 1 else None)


def _has_now(character: Character, good: Good) -> Msg | None:
    if good.item is None:
        return Msg("hackd6.view.medkits", n=character.medkits)
    rivals = [item.noun.counted(1) for item in character.carried(good.item.ware) if item.equipped]
    return Msg("hackd6.view.carries", items=rivals) if rivals else None


def _affordable(state: State, good: str) -> Good:
    wanted = next((one for one in goods(state) if one.id == good), None)
    if wanted is None or not state.playing():
        raise Refusal(Msg("hackd6.gear.gone"))
    if reason := _too_dear(state, wanted):
        raise Refusal(reason)
    return wanted


@ACTIONS.correction
def buy(play: Table, good: str, to: str | None = None) -> None:
    """With nobody named, it goes to whoever gains most by it."""
    state, stall = play.state, _stall(play.state)
    bought = _affordable(state, good)
    taker = state.character(to) if to else _taker(state, bought)
    state.credits -= bought.price
    play.log(
        Msg(f"hackd6.market.buys.{bought.grade}", name=taker.noun, what=bought.noun, n=bought.price),
        Tone.GOOD,
    )
    if bought.item:
        better = _gain(taker, bought.item) > 0
        own = taker.receive(bought.item)
        if better and own.ware is Ware.ARMOUR:
            taker.wear(own)
    elif good == MEDKIT:
        taker.medkits += 1
    if stall and state.scene:
        stall.stock = [item for item in stall.stock if item.kind != good]
        if good == OFFER:
            state.scene.told = [gain_lead(play, stall.lead)] if stall.lead else []
            stall.lead = stall.resource = None


def _too_dear(state: State, good: Good) -> Msg | None:
    return Msg("hackd6.why.too_dear", n=state.credits) if good.price > state.credits else None


def sale_price(state: State, item: Item) -> int:
    """Finds fetch their value from a dealer and half elsewhere. Used gear fetches half of that."""
    value = item.price if item.ware in (Ware.ARTEFACT, Ware.RESOURCE) else item.price // 2
    return value if _stall(state) or state.in_port else value // 2


@ACTIONS.move
def sell(play: Table, character: str, item: str) -> None:
    state = play.state
    if state.fight:
        raise Refusal(Msg("hackd6.why.in_fight"))
    owner = state.character(character)
    sold = owner.item(item)
    price = sale_price(state, sold)
    owner.items.remove(sold)
    state.credits += price
    play.log(Msg("hackd6.market.sells", name=owner.noun, what=sold.noun, n=price), Tone.GOOD)
    if state.scene and state.scene.find == (character, item):
        state.scene.find = None
        if not state.scene.over:
            close_scene(play, state.scene)


def _dealing(state: State, scene: Scene, actor: Character, tag: Tag) -> Check:
    return Check(state, actor, Stat.INSTINCT, [tag, *content.PEOPLE[scene.subject].tags])


@ACTIONS.move
def haggle(play: Table, character: str) -> None:
    scene, actor = on_stage(play, character, SceneKind.TRADER)
    if scene.stall is None or scene.stall.haggled is not None:
        raise Refusal(Msg("hackd6.why.tried"))
    what = Msg("hackd6.market.haggles", name=actor.noun)
    tried = plain_attempt(play, "haggle", what, lambda: _dealing(play.state, scene, actor, Tag.TRADE))
    scene.stall.haggled = tried.success
    scene.told = [Msg("hackd6.market.halved" if tried.success else "hackd6.market.firm", name=actor.noun)]
    tried.tell(play, scene.told[0])
    if tried.success:
        play.log(Msg("hackd6.scene.text", text=content.PEOPLE[scene.subject].friendly), Tone.STORY)
    finish_turn(play, actor)


@ACTIONS.move
def question_trader(play: Table, character: str) -> None:
    scene, actor = on_stage(play, character, SceneKind.TRADER)
    if scene.stall is None or scene.stall.questioned:
        raise Refusal(Msg("hackd6.why.tried"))
    what = Msg("hackd6.market.questions", name=actor.noun)
    tried = plain_attempt(play, "question", what, lambda: _dealing(play.state, scene, actor, Tag.INFORMATION))
    scene.stall.questioned = True
    told = Msg("hackd6.market.talks" if tried.success else "hackd6.market.silent", name=actor.noun)
    tried.tell(play, told)
    scene.told = [*scene.told[:1], gain_lead(play) if tried.success else told]
    finish_turn(play, actor)


def _wanted(state: State, good: Good) -> bool:
    if good.id == MEDKIT:
        return any(not one.medkits for one in state.playing())
    if good.id == OFFER:
        return good.item is None or good.item.value >= good.price
    return good.item is not None and _gain(_taker(state, good), good.item) >= 3


def buy_step(state: State, good: Good) -> Step:
    label = Msg(f"hackd6.step.purchase.{good.grade}", what=good.noun, n=good.price)
    return Step(
        label, Call("buy_for_someone", good=good.id), good.hint, "cart-outline", _too_dear(state, good)
    )


def _sell_step(state: State, owner: Character, item: Item) -> Step:
    label = Msg("hackd6.step.sells", name=owner.noun, what=item.noun, n=sale_price(state, item))
    return Step(label, Call("sell", character=owner.id, item=item.id), item.summary, "cash-multiple")


def trader_steps(state: State, scene: Scene, actor: Character) -> Iterator[Step]:
    """In the order in which a careful crew would take them."""
    stall = scene.stall or Stall(price=0, haggled=False, questioned=True)
    if not stall.questioned:
        hint = _dealing(state, scene, actor, Tag.INFORMATION).forecast
        yield Step(
            Msg("hackd6.step.question"),
            Call("question_trader", character=actor.id),
            hint,
            "chat-question",
            opens=True,
        )
    for owner in state.seated():
        for item in owner.carried(Ware.ARTEFACT):
            if not item.understood:
                yield _sell_step(state, owner, item)
    wanted = [good for good in goods(state) if _wanted(state, good)]
    hint = _dealing(state, scene, actor, Tag.TRADE).forecast
    haggling = Step(
        Msg("hackd6.step.haggle"), Call("haggle", character=actor.id), hint, "handshake-outline", opens=True
    )
    if stall.haggled is None and any((good.price + 1) // 2 <= state.credits for good in wanted):
        yield haggling
    yield from [buy_step(state, good) for good in wanted if good.price <= state.credits][:1]
    yield Step(Msg("hackd6.step.farewell"), Call("move_on"), icon="walk")
    if stall.haggled is None:
        yield haggling


def buying_steps(state: State) -> Iterator[Step]:
    return (buy_step(state, good) for good in goods(state))


def selling_steps(state: State, wares: Sequence[Ware]) -> Iterator[Step]:
    return (
        _sell_step(state, owner, item)
        for owner in state.seated()
        for item in owner.items
        if item.ware in wares
    )
