"""A port's shops and yard. Each sells one of a ware in an evening, and two of a consumable."""

from collections.abc import Iterator, Sequence

from core.base.message import Msg, Refusal
from core.campaign.state import not_now, too_dear
from core.engine.actions import Actions, Call, Step
from core.engine.play import Play
from core.engine.prompts import Choice, Option
from core.games.hexgrid.character.gear import carried, carry
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.wording import dotted, rule_lines
from core.games.hexgrid.content import ITEMS, ItemKind, item_of
from core.games.hexgrid.scenes.voyage import goods
from core.games.hexgrid.scenes.voyage.chart import Site, site_at
from core.games.hexgrid.scenes.voyage.model import BERTHS, SOUND_HULL
from core.games.hexgrid.scenes.voyage.ship import is_damaged, is_short_handed, passage_of, voyage_of
from core.games.hexgrid.scenes.voyage.wares import Ware, hand_out, takers, wares, worth
from core.games.hexgrid.state import State

ACTIONS = Actions()
PLANK, WAGE = 8, 20  # for a point of hull, and for a new hand
RICH = 150
_LEAVE = "leave"
_CONSUMABLES = 2
_RESERVE = 60  # gold that the quartermaster's advice leaves in the chest


def port_of(state: State) -> Site | None:
    site = site_at(voyage_of(state).at)
    return site if site and site.stock else None


def _on_sale(state: State, port: Site) -> list[Ware]:
    bought = passage_of(state).bought
    return [
        wares()[key]
        for key in port.stock
        if bought.count(f"{port.id} {key}") < (_CONSUMABLES if ITEMS[key].kind is ItemKind.CONSUMABLE else 1)
    ]


def _too_dear(state: State, price: int) -> Msg | None:
    return Msg("campaign.why.cannot_pay", price=goods.gold(price)) if price > voyage_of(state).gold else None


def _planks(state: State) -> int:
    """As many as are missing and can be paid for, and at least one."""
    voyage = voyage_of(state)
    return max(1, min(SOUND_HULL - voyage.hull, voyage.gold // PLANK))


def _mend_step(state: State) -> Step:
    price = PLANK * _planks(state)
    label = Msg("hexgrid.voyage.port.mend", n=_planks(state), price=goods.gold(price))
    hint = Msg("hexgrid.voyage.port.mend.hint")
    return Step(label, Call("mend_hull"), hint, "hammer", _too_dear(state, price))


def _hire_step(state: State) -> Step:
    label, hint = (
        Msg("hexgrid.voyage.port.hire", price=goods.gold(WAGE)),
        Msg("hexgrid.voyage.port.hire.hint"),
    )
    return Step(label, Call("hire_hand"), hint, "account-plus", _too_dear(state, WAGE))


def _buy_step(state: State, ware: Ware) -> Step:
    item = ITEMS[ware.id]
    label = Msg("hexgrid.voyage.port.ware", item=item.name, price=goods.gold(ware.price))
    hint = dotted(rule_lines(item, state.switches))
    return Step(label, Call("buy_ware", ware=ware.id), hint, item.icon, _too_dear(state, ware.price))


def advice(state: State) -> Step | None:
    """What the quartermaster would see to first: the ship's speed, then better arms out of spare gold."""
    voyage, port = voyage_of(state), port_of(state)
    if port is None:
        return None
    if is_damaged(voyage) and voyage.gold >= PLANK:
        return _mend_step(state)
    if is_short_handed(voyage) and voyage.gold >= WAGE:
        return _hire_step(state)
    for ware in sorted(_on_sale(state, port), key=lambda one: -one.price):
        arms = ITEMS[ware.id].kind not in (ItemKind.CONSUMABLE, ItemKind.TRINKET)
        if arms and ware.price + _RESERVE <= voyage.gold and (crew := takers(state, ware)):
            step = _buy_step(state, ware)
            step.label = Msg(
                "hexgrid.voyage.port.advice",
                item=ITEMS[ware.id].noun,
                name=crew[0].noun,
                price=goods.gold(ware.price),
            )
            step.call = step.call.having(character=crew[0].id)
            return step
    return None


def port_steps(state: State) -> Iterator[Step]:
    if port := port_of(state):
        label = Msg("hexgrid.voyage.port.shops", site=port.noun)
        yield Step(label, Call("visit_shops"), icon="storefront-outline", opens=True)


def word_of_shops(state: State) -> Msg | None:
    """For camp: on the first evening, and whenever a full purse lies far from any shop."""
    port = port_of(state)
    if state.current_campaign().number == 1 or (port is None and voyage_of(state).gold >= RICH):
        return Msg("hexgrid.voyage.port.here" if port else "hexgrid.voyage.port.elsewhere")
    return None


def _offers(state: State) -> dict[str, Step]:
    voyage = voyage_of(state)
    offers = {ware.id: _buy_step(state, ware) for ware in _on_sale(state, _ashore(state))}
    if voyage.hull < SOUND_HULL:
        offers["mend"] = _mend_step(state)
    if voyage.hands < BERTHS:
        offers["hire"] = _hire_step(state)
    if _spare(state):
        offers["sell"] = Step(Msg("hexgrid.voyage.port.sell"), Call("sell_gear"))
    return offers


@ACTIONS.move
def visit_shops(play: Play[State]) -> None:
    state, port = play.state, _ashore(play.state)
    play.needs(lambda: port_of(state) is not None and not state.encounter)

    def counter() -> Choice:
        options = [
            Option(key, step.label, step.hint, step.blocked and too_dear(step.hint))
            for key, step in _offers(state).items()
        ]
        return Choice(
            key="offer",
            title=Msg("hexgrid.voyage.port.shops", site=port.noun),
            options=[*options, Option(_LEAVE, Msg("hexgrid.voyage.port.leave"))],
            preselected=[_LEAVE],
        )

    if (picked := play.choose(counter)) != _LEAVE:
        play.run(_offers(state)[picked].call)


def _ashore(state: State) -> Site:
    port = port_of(state)
    if port is None or state.encounter:
        raise not_now()
    return port


def _pay(play: Play[State], price: int) -> None:
    if reason := _too_dear(play.state, price):
        raise Refusal(reason)
    voyage = voyage_of(play.state)
    voyage.gold -= price
    play.log(Msg("hexgrid.voyage.port.paid", n=price, now=voyage.gold))


@ACTIONS.move
def mend_hull(play: Play[State]) -> None:
    _ashore(play.state)
    if voyage_of(play.state).hull == SOUND_HULL:
        raise not_now()
    planks = _planks(play.state)
    _pay(play, PLANK * planks)
    goods.change_hull(play, planks)


@ACTIONS.move
def hire_hand(play: Play[State]) -> None:
    _ashore(play.state)
    if voyage_of(play.state).hands == BERTHS:
        raise not_now()
    _pay(play, WAGE)
    goods.change_hands(play, 1)


@ACTIONS.move
def buy_ware(play: Play[State], ware: str, character: str | None = None) -> None:
    state, port = play.state, _ashore(play.state)
    bought = next((one for one in _on_sale(state, port) if one.id == ware), None)
    if bought is None:
        raise not_now()
    if reason := _too_dear(state, bought.price):
        raise Refusal(reason)
    play.needs(lambda: bool(state.playing()))
    title = Msg("hexgrid.voyage.port.for_whom", item=ITEMS[ware].noun)
    buyer = character or play.choose(lambda: _whom(title, state.playing(), takers(state, bought)))
    _pay(play, bought.price)
    passage = voyage_of(state).passage = passage_of(state)
    passage.bought.append(f"{port.id} {ware}")
    hand_out(play, bought, state.character(buyer))


def _whom(title: Msg, crew: Sequence[Character], best: Sequence[Character] = ()) -> Choice:
    options = [Option(one.id, one.noun) for one in crew]
    return Choice(key="whom", title=title, options=options, preselected=[one.id for one in best[:1]] or None)


def _spare(state: State) -> dict[str, tuple[Character, str]]:
    """What is not in use, and would fetch something."""
    return {
        f"{pirate.id} {key}": (pirate, key)
        for pirate in state.playing()
        for key, gear in pirate.gear.items()
        if not gear.equipped and worth(gear)
    }


@ACTIONS.move
def sell_gear(play: Play[State]) -> None:
    state = play.state
    _ashore(state)

    def offer() -> Choice:
        options = [
            Option(
                option,
                Msg(
                    "hexgrid.voyage.port.ware",
                    item=item_of(owner.gear[key].item).name,
                    price=goods.gold(worth(owner.gear[key])),
                ),
                owner.noun,
            )
            for option, (owner, key) in _spare(state).items()
        ]
        return Choice(key="sold", title=Msg("hexgrid.voyage.port.sell.what"), options=options, several=True)

    takings = 0
    for owner, key in [_spare(state)[option] for option in play.choose_several(offer)]:
        takings += worth(owner.gear[key])
        play.run(Call("drop_item", character=owner.id, key=key))
    goods.change_gold(play, takings)


@ACTIONS.correction
def pass_gear(play: Play[State], character: str, key: str) -> None:
    """To a shipmate, between fights."""
    state, owner = play.state, play.state.character(character)
    item = carried(owner, key).item

    def others() -> list[Character]:
        return [one for one in state.playing() if one.id != character]

    if state.encounter or not others():
        raise not_now()
    play.needs(lambda: bool(others()) and character in state.characters and key in owner.gear)
    title = Msg("hexgrid.voyage.port.for_whom", item=item_of(item).noun)
    taker = state.character(play.choose(lambda: _whom(title, others())))
    carry(taker, item, state.switches)
    owner.use_up(key)
    play.log(Msg("hexgrid.gear.receives", name=taker.noun, item=item_of(item).noun))
