"""What scenes give and take, in the ship's own terms."""

from core.base.message import Msg, Value
from core.content.world import Size
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.content import ITEMS, ItemKind, item_of
from core.games.hexgrid.scenes.voyage import hunting
from core.games.hexgrid.scenes.voyage.model import BERTHS, MOST_GOLD, SOUND_HULL
from core.games.hexgrid.scenes.voyage.ship import ship_noun, voyage_of
from core.games.hexgrid.scenes.voyage.wares import plunder, wares, worth
from core.games.hexgrid.state import State

OWN_GOODS = ("hands", "hull", "secrecy")
GOLD = {"small": 15, "medium": 40, "large": 100}
COUNTS = {"small": 1, "medium": 2, "large": 3}
_WOUNDS = {"small": 0.2, "medium": 0.35, "large": 0.25}  # of HP; a large one is everybody's


def gold(amount: int) -> Msg:
    return Msg("hexgrid.voyage.price", n=amount)


def cost(goods: str, size: Size) -> Value:
    if goods == "money":
        return gold(GOLD[size])
    if goods == "health":
        return Msg(f"hexgrid.voyage.cost.health.{size}")
    return Msg(f"hexgrid.voyage.cost.{goods}", n=COUNTS[size])


def can_pay(state: State, goods: str, size: Size) -> bool:
    voyage = voyage_of(state)
    if goods == "money":
        return voyage.gold >= GOLD[size]
    held = {"hands": voyage.hands, "hull": voyage.hull, "supplies": len(_supplies(state))}
    return held.get(goods, COUNTS[size]) >= COUNTS[size]


def give(play: Play[State], goods: str, size: Size, hero: Character | None = None) -> None:
    count = COUNTS[size]
    match goods:
        case "money":
            change_gold(play, GOLD[size])
        case "hands":
            change_hands(play, count)
        case "hull":
            change_hull(play, count)
        case "secrecy":
            hunting.throw_off(play, count)
        case "health":
            _tend(play, hero if size == "small" else None)
        case "supplies":
            for _ in range(count):
                plunder(play, (one for one in wares().values() if ITEMS[one.id].kind is ItemKind.CONSUMABLE))
        case "gear" if not plunder(play, (one for one in wares().values() if one.grade == size)):
            change_gold(play, GOLD[size])


def take(play: Play[State], goods: str, size: Size, hero: Character) -> None:
    count = COUNTS[size]
    match goods:
        case "money":
            change_gold(play, -GOLD[size])
        case "hands":
            change_hands(play, -count)
        case "hull":
            change_hull(play, -count)
        case "secrecy":
            hunting.draw_notice(play, count)
        case "health":
            for pirate in play.state.playing() if size == "large" else [hero]:
                _wound(play, pirate, _WOUNDS[size])
        case "supplies":
            for owner, key in _supplies(play.state)[:count]:
                _lose(play, owner, key)
        case "gear":
            for owner, key in _spare_gear(play.state, hero)[:count]:
                _lose(play, owner, key)


def change_gold(play: Play[State], amount: int) -> None:
    _change(play, "gold", amount, MOST_GOLD)


def change_hands(play: Play[State], amount: int) -> None:
    _change(play, "hands", amount, BERTHS)


def change_hull(play: Play[State], amount: int) -> None:
    _change(play, "hull", amount, SOUND_HULL)


def _change(play: Play[State], what: str, amount: int, most: int) -> None:
    voyage = voyage_of(play.state)
    before: int = getattr(voyage, what)
    now = max(0, min(most, before + amount))
    setattr(voyage, what, now)
    if now != before:
        way, tone = ("gained", Tone.GOOD) if now > before else ("lost", Tone.BAD)
        told = Msg(f"hexgrid.voyage.{what}.{way}", n=abs(now - before), now=now, ship=ship_noun(voyage))
        play.log(told, tone)


def _wound(play: Play[State], pirate: Character, share: float) -> None:
    """Never more than half of the HP, all told."""
    wounds, most = voyage_of(play.state).wounds, resolve(pirate, play.state.switches).max_hp
    wounds[pirate.id] = min(most // 2, wounds.get(pirate.id, 0) + round(share * most))
    play.log(Msg("hexgrid.voyage.wounded", name=pirate.noun, n=wounds[pirate.id]), Tone.BAD)


def _tend(play: Play[State], only: Character | None) -> None:
    """A crew with no wounds to dress keeps the medicine."""
    wounds = voyage_of(play.state).wounds
    hurt = [one for one in play.state.playing() if one.id in wounds]
    for pirate in [only] if only and only in hurt else hurt:
        del wounds[pirate.id]
        play.log(Msg("hexgrid.voyage.tended", name=pirate.noun), Tone.GOOD)
    if not hurt:
        plunder(play, [wares()["potion"]])


def _supplies(state: State) -> list[tuple[Character, str]]:
    """Each single one, the cheapest first."""
    found = [
        (pirate, key)
        for pirate in state.playing()
        for key, gear in pirate.gear.items()
        if item_of(gear.item).kind is ItemKind.CONSUMABLE
        for _ in range(gear.count)
    ]
    return sorted(found, key=lambda one: worth(one[0].gear[one[1]]))


def _spare_gear(state: State, hero: Character) -> list[tuple[Character, str]]:
    """What lies in the packs, then the cheapest in use. Nobody loses the last weapon in hand."""
    found = []
    for pirate in sorted(state.playing(), key=lambda one: one is not hero):
        kinds = {key: item_of(gear.item).kind for key, gear in pirate.gear.items()}
        arms = [k for k in kinds if pirate.gear[k].equipped and kinds[k] in (ItemKind.WEAPON, ItemKind.STAFF)]
        found += [(pirate, k) for k in kinds if kinds[k] is not ItemKind.CONSUMABLE and k not in arms[:1]]
    return sorted(found, key=lambda one: (one[0].gear[one[1]].equipped, worth(one[0].gear[one[1]])))


def _lose(play: Play[State], owner: Character, key: str) -> None:
    lost = item_of(owner.gear[key].item).noun
    play.log(Msg("hexgrid.voyage.loses", name=owner.noun, item=lost), Tone.BAD)
    owner.use_up(key)
