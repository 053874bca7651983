"""What a scene gives and takes: silver, health, supplies and gear."""

from core.base.message import Msg, Value
from core.content.world import Size
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hero.character.creation import with_items
from core.games.hero.character.purse import funds, pay, share_out
from core.games.hero.content import REMEDIES, Armour, Gear, Item, Power
from core.games.hero.fight.fighter import Fighter, side
from core.games.hero.fight.wounds import telling_changes
from core.games.hero.state import Character, State

# A sheet has no rations, so supplies that are lost are bought again.
_SILVER = {
    "money": {"small": 10, "medium": 30, "large": 80},
    "supplies": {"small": 4, "medium": 8, "large": 16},
}
_BODY = {"small": 1, "medium": 2, "large": 4}
_REMEDIES = {"small": ("flash_powder", 1), "medium": ("healing_draught", 1), "large": ("healing_draught", 2)}


def silver(amount: int) -> Msg:
    return Msg("hero.silver", n=amount)


def cost(goods: str, size: Size) -> Value:
    if goods == "health":
        return Msg("hero.goods.body", body=_BODY[size])
    if goods == "supplies":
        return Msg("hero.goods.supplies", n=_SILVER[goods][size])
    return silver(_SILVER[goods][size]) if goods == "money" else Msg("hero.goods.gear")


def can_pay(state: State, goods: str, size: Size) -> bool:
    if goods == "gear":
        return any(one.sheet.gear for one in state.playing())
    return goods != "money" or funds(state) >= _SILVER[goods][size]


def take(play: Play[State], goods: str, size: Size, hero: Character) -> None:
    if goods in _SILVER:
        if paid := pay(play.state, _SILVER[goods][size]):
            play.log(Msg("hero.paid" if goods == "money" else "hero.restocked", n=paid), Tone.BAD)
    elif goods == "health":
        if lost := min(_BODY[size], max(Fighter(hero, play.state).body - 1, 0)):
            hero.condition.body_lost += lost
            play.log(Msg("hero.takes_body", name=hero.noun, body=lost), Tone.BAD)
    elif owner := next((one for one in (hero, *play.state.playing()) if one.sheet.gear), None):
        gone = (min if size == "small" else max)(owner.sheet.gear, key=lambda one: one.price)
        fewer = [gone.model_copy(update={"count": gone.count - 1})] if gone.count > 1 else []
        owner.sheet = with_items(
            owner.sheet, "gear", [*(one for one in owner.sheet.gear if one is not gone), *fewer]
        )
        play.log(Msg("hero.parts_with", name=owner.noun, item=gone.noun), Tone.BAD)


def give(play: Play[State], goods: str, size: Size, hero: Character) -> None:
    if goods == "health":
        for one in side(play.state, heroes=True):
            heal(play, one, 2 * _BODY[size])
    elif goods == "supplies":
        key, doses = _REMEDIES[size]
        for _ in range(doses):
            stow(hero, REMEDIES[key])
        play.log(Msg("hero.gets", name=hero.noun, item=REMEDIES[key].noun.counted(doses)), Tone.GOOD)
    elif goods == "gear" and (found := _find(play, size, hero)):
        stow(hero, found)
        play.log(Msg("hero.gets", name=hero.noun, item=found.noun), Tone.GOOD)
    else:
        share_out(play.state, _SILVER["money"][size])
        play.log(Msg("hero.earned_silver", n=_SILVER["money"][size]), Tone.GOOD)


def _find(play: Play[State], size: Size, hero: Character) -> Item | None:
    """The next better armour for a large find; else a tool, for one of the hero's skills if it can be."""
    worn = max((one.defences.get("PD", 0) for one in hero.sheet.armour), default=0)
    better = [one for one in Armour.catalogue().values() if one.defences.get("PD", 0) > worn]
    if size == "large" and better:
        return better[0]
    owned = {one.id for one in hero.sheet.gear}
    tools = {key: one for key, one in Gear.catalogue().items() if one.helps and key not in owned}
    useful = [key for key, one in tools.items() if any(map(hero.sheet.skill, one.helps))]
    return tools[play.pick("find", useful or list(tools))] if tools else None


def stow(owner: Character, item: Item) -> None:
    """A remedy joins the doses that its owner has."""
    field = {Power: "powers", Armour: "armour", Gear: "gear"}.get(type(item), "weapons")
    items = list(getattr(owner.sheet, field))
    same = next((one for one in items if isinstance(item, Power) and one.id == item.id), None)
    if same:
        left = max(same.charges - owner.condition.spent.pop(same.id, 0), 0)
        items[items.index(same)] = same.model_copy(update={"charges": left + 1})
    owner.sheet = with_items(owner.sheet, field, items if same else [*items, item])


def heal(play: Play[State], patient: Fighter, body: int) -> None:
    if healed := min(body, patient.condition.body_lost):
        play.log(Msg("hero.heals", name=patient.name, body=healed), Tone.GOOD)
        with telling_changes(play, patient):
            patient.condition.body_lost -= healed
