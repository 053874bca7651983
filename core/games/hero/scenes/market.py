"""Buying and selling between scenes."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.games.hero.character.creation import with_items
from core.games.hero.character.describing import armour_words, effect_words, trait_words, weapon_words
from core.games.hero.character.purse import funds, pay
from core.games.hero.content import MAX_MONEY, REMEDIES, Armour, Gear, Power, Weapon
from core.games.hero.scenes.goods import silver, stow
from core.games.hero.state import Character, State

ACTIONS = Actions()
Ware = Weapon | Armour | Gear | Power
_LEAVE, _SELL = "leave", "sell"


def market_steps(state: State) -> Iterator[Step]:
    for hero in state.playing():
        label, call = Msg("hero.named", name=hero.noun), Call("go_to_market", character=hero.id)
        yield Step(label, call, silver(hero.money), "storefront-outline", group=Msg("hero.market"))


def _stalls() -> dict[str, list[Ware]]:
    return {
        "remedies": list(REMEDIES.values()),
        "gear": list(Gear.catalogue().values()),
        "weapons": [one for one in Weapon.catalogue().values() if one.price],
        "armour": list(Armour.catalogue().values()),
    }


def _words(ware: Ware, buyer: Character) -> Value:
    if isinstance(ware, Weapon):
        return weapon_words(ware, buyer.sheet.strength)
    if isinstance(ware, Armour):
        return armour_words(ware)
    return effect_words(ware) if isinstance(ware, Power) else trait_words(ware)


@ACTIONS.move
def go_to_market(play: Play[State], character: str) -> None:
    state, buyer = play.state, play.state.character(character)
    play.needs(lambda: buyer in state.playing())
    leave, stalls = Option(_LEAVE, Msg("hero.market.leave")), _stalls()
    while True:
        title, lines = Msg("hero.at_market", name=buyer.noun), [Msg("hero.funds", n=funds(state))]
        options = [leave, *(Option(key, Msg(f"hero.market.{key}")) for key in (*stalls, _SELL))]
        stall = play.choose(Choice(key="stall", title=title, lines=lines, options=options, actor=character))
        if stall == _LEAVE:
            return
        if stall == _SELL:
            _sell(play, buyer, title)
        else:
            _buy(play, buyer, title, stalls[stall])


def _pick(play: Play[State], buyer: Character, title: Msg, options: list[Option]) -> int | None:
    lines, back = [Msg("hero.funds", n=funds(play.state))], Option(_LEAVE, Msg("hero.market.back"))
    picked = play.choose(
        Choice(key="ware", title=title, lines=lines, options=[back, *options], actor=buyer.id)
    )
    return None if picked == _LEAVE else [one.id for one in options].index(picked)


def _buy(play: Play[State], buyer: Character, title: Msg, stall: list[Ware]) -> None:
    owned = {one.id for one in (*buyer.sheet.weapons, *buyer.sheet.armour, *buyer.sheet.gear)}
    wares, means = [one for one in stall if one.id not in owned], funds(play.state)
    options = [
        Option(
            one.id,
            Msg("hero.priced", name=one.name, price=one.price),
            _words(one, buyer),
            Msg("hero.too_dear", price=silver(one.price)) if one.price > means else None,
        )
        for one in wares
    ]
    if (picked := _pick(play, buyer, title, options)) is not None:
        paid = pay(play.state, wares[picked].price, buyer)
        stow(buyer, wares[picked])
        play.log(Msg("hero.buys", name=buyer.noun, item=wares[picked].noun, n=paid), Tone.GOOD)


def _sell(play: Play[State], seller: Character, title: Msg) -> None:
    """At half the price."""
    sheet, sold = seller.sheet, False
    play.needs(lambda: sold or seller.sheet is sheet)
    lists: dict[str, list[Ware]] = {
        "weapons": [*sheet.weapons],
        "armour": [*sheet.armour],
        "gear": [*sheet.gear],
    }
    wares = [(field, one) for field, items in lists.items() for one in items if one.price > 1]
    options = [
        Option(str(place), Msg("hero.priced", name=one.name, price=_worth(one)), _words(one, seller))
        for place, (_, one) in enumerate(wares)
    ]
    picked, sold = _pick(play, seller, title, options), True
    if picked is not None:
        field, ware = wares[picked]
        seller.sheet = with_items(sheet, field, [one for one in lists[field] if one is not ware])
        seller.money = min(seller.money + _worth(ware), MAX_MONEY)
        play.log(Msg("hero.sells", name=seller.noun, item=ware.noun, n=_worth(ware)))


def _worth(ware: Ware) -> int:
    return ware.price // 2 * (ware.count if isinstance(ware, Gear) else 1)
