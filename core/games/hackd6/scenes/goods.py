"""What a campaign's money, health, supplies and gear are in HackD6."""

from statistics import fmean

from core.base.message import Msg
from core.content.world import Size
from core.engine.events import Tone
from core.games.hackd6.character.gear import Item, Ware, medkit
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ARTEFACTS
from core.games.hackd6.fight.health import graze, recover
from core.games.hackd6.scenes.finds import explain
from core.games.hackd6.scenes.purse import lose_credits, lose_medkit
from core.games.hackd6.scenes.variety import something_new
from core.games.hackd6.state import State, Table

CREDITS = {"small": 5, "medium": 15, "large": 35}  # also what a piece of gear is worth
MEDKITS = {"small": 1, "medium": 2, "large": 3}
_HP_SHARES = {"small": 1 / 6, "medium": 1 / 3, "large": 1 / 3}  # a large wound is everyone's


def _hp(state: State, size: Size) -> int:
    return max(1, round(_HP_SHARES[size] * fmean([one.max_hp for one in state.playing()] or [0])))


def _gear_to_lose(state: State, size: Size) -> tuple[Character, Item] | None:
    """The piece nearest in worth. Nobody gives up a last weapon, or what the table has named."""
    spare = [
        (one, item)
        for one in state.seated()
        for item in one.items
        if not item.own_name and item.ware is not Ware.KEEPSAKE and one.weapons != [item]
    ]
    return min(
        spare, key=lambda pair: abs(pair[1].price - CREDITS[size]) + 5 * pair[1].equipped, default=None
    )


def cost(state: State, goods: str, size: Size) -> Msg:
    if goods == "money":
        return Msg("hackd6.view.price", n=CREDITS[size])
    if goods == "health":
        return Msg("hackd6.goods.hp_each" if size == "large" else "hackd6.pane.hp", hp=_hp(state, size))
    if goods == "supplies":
        return Msg("hackd6.view.medkits", n=MEDKITS[size])
    if lost := _gear_to_lose(state, size):
        return Msg("hackd6.goods.owned", name=lost[0].noun, item=lost[1].noun)
    return Msg("hackd6.goods.some_gear")


def can_pay(state: State, goods: str, size: Size) -> bool:
    if goods == "money":
        return state.credits >= CREDITS[size]
    if goods == "supplies":
        return sum(one.medkits for one in state.playing()) >= MEDKITS[size]
    return goods == "health" or _gear_to_lose(state, size) is not None


def take(play: Table, goods: str, size: Size, hero: Character) -> None:
    state = play.state
    told: list[Msg | None] = []
    if goods == "money":
        told = [lose_credits(state, CREDITS[size])]
    elif goods == "supplies":
        lost = sum(lose_medkit(state) is not None for _ in range(MEDKITS[size]))
        told = [Msg("hackd6.goods.used_up", item=medkit().counted(lost)) if lost else None]
    elif goods == "health":
        wounds = [
            (one, graze(one, _hp(state, size))) for one in (state.seated() if size == "large" else [hero])
        ]
        told = [Msg("hackd6.cost.wound", name=one.noun, hp=hp) for one, hp in wounds if hp]
    elif piece := _gear_to_lose(state, size):
        piece[0].items.remove(piece[1])
        told = [Msg("hackd6.purse.loses", name=piece[0].noun, item=piece[1].noun)]
    for line in filter(None, told):
        play.log(line, Tone.BAD)


def give(play: Table, goods: str, size: Size, hero: Character) -> None:
    state = play.state
    if goods == "money":
        state.credits += CREDITS[size]
        play.log(Msg("hackd6.goods.earned", n=CREDITS[size]), Tone.GOOD)
    elif goods == "supplies":
        hero.medkits += MEDKITS[size]
        play.log(Msg("hackd6.gear.gains", name=hero.noun, item=medkit().counted(MEDKITS[size])), Tone.GOOD)
    elif goods == "health":
        amount = _hp(state, size) * (2 if size == "large" else 1)
        for one in state.seated():
            recover(play, one, min(amount, one.max_hp - one.hp))
        play.log(Msg("hackd6.goods.healed", hp=amount), Tone.GOOD)
    elif size == "large" and (weapon := next((one for one in hero.weapons if not one.enhanced), None)):
        weapon.enhanced = True
        play.log(Msg("hackd6.find.improves", name=hero.noun, item=weapon.noun), Tone.GOOD)
    else:
        kind = something_new(play, "artefact", ARTEFACTS)
        found = hero.receive(Item(ware=Ware.ARTEFACT, kind=kind.id, value=CREDITS[size], understood=True))
        play.log(Msg("hackd6.gear.gains", name=hero.noun, item=found.noun), Tone.GOOD)
        explain(play, found, Tone.PLAIN)
