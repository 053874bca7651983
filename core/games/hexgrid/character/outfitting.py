"""Actions on a pirate's equipment, and on totals that are kept on paper."""

from collections.abc import Mapping
from typing import Any

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.board import Placed
from core.games.hexgrid.character.formula import Count
from core.games.hexgrid.character.gear import carried, carry, price_of_change, wield
from core.games.hexgrid.character.model import Character, Gear, Paper, Picked
from core.games.hexgrid.character.resolve import feats_of, loadout_of, paper_key
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import ITEMS, ItemKind, item_of
from core.games.hexgrid.state import State
from core.games.hexgrid.switches import Switches

ACTIONS = Actions()


@ACTIONS.correction
def add_item(play: Play[State], character: str, item: Any) -> None:
    """`item` is a shipped item's id, or the JSON of a user's own."""
    owner, named = play.state.character(character), Gear.checked({"item": item}).item
    if isinstance(named, str):
        ITEMS.existing(named)
    before = set(owner.gear)
    carry(owner, named, play.state.switches)
    if play.state.encounter:
        # Its key may have been that of something dropped or used up.
        play.state.encounter.rekey(character, dict.fromkeys(owner.gear.keys() - before))
    play.log(Msg("hexgrid.gear.receives", name=owner.noun, item=item_of(named).noun))


@ACTIONS.correction
def drop_item(play: Play[State], character: str, key: str) -> None:
    owner = play.state.character(character)
    play.log(Msg("hexgrid.gear.parts_with", name=owner.noun, item=item_of(carried(owner, key).item).noun))
    owner.use_up(key)


@ACTIONS.correction
def equip(play: Play[State], character: str, key: str) -> None:
    owner, switches, encounter = play.state.character(character), play.state.switches, play.state.encounter
    item, price = item_of(carried(owner, key).item), price_of_change(owner, key, switches)
    wield(owner, key, switches)
    readied = item.kind is ItemKind.CONSUMABLE
    if encounter and encounter.turn and encounter.turn.fighter == character:
        encounter.turn.readied = key if readied else None
    told = Msg(
        "hexgrid.gear.readies" if readied else "hexgrid.gear.takes_up", name=owner.noun, item=item.noun
    )
    _tell_change(play, told, price)


@ACTIONS.correction
def stow(play: Play[State], character: str, key: str) -> None:
    owner = play.state.character(character)
    gear = carried(owner, key)
    price = price_of_change(owner, key, play.state.switches) if gear.equipped else None
    gear.equipped = False
    _tell_change(play, Msg("hexgrid.gear.puts_away", name=owner.noun, item=item_of(gear.item).noun), price)


def _tell_change(play: Play[State], change: Msg, price: Msg | None) -> None:
    """Between fights, only a change that costs something is worth a line."""
    if price or play.state.encounter:
        play.log(change)
    if price:
        play.log(price, Tone.BAD)


@ACTIONS.correction
def set_paper(play: Play[State], character: str, paper: dict[str, Any] | None) -> None:
    """Type in totals and feats, or with None go back to the board, which has stayed as it was."""
    owner = play.state.character(character)
    before = _keyed_feats(owner)
    was_on_paper, owner.paper = owner.paper is not None, None if paper is None else Paper.checked(paper)
    if play.state.encounter:
        play.state.encounter.rekey(character, _successors(before, _keyed_feats(owner)))
    if was_on_paper != (paper is not None):
        news = "hexgrid.paper.to_board" if was_on_paper else "hexgrid.paper.to_paper"
        play.log(Msg(news, name=owner.noun), Tone.CORRECTION)


def _keyed_feats(character: Character) -> Mapping[str, Picked | Placed]:
    if character.paper:
        return {paper_key(n): picked for n, picked in enumerate(character.paper.feats)}
    return {placed.key: placed for placed in character.board.feats}


def _successors(
    old: Mapping[str, Picked | Placed], new: Mapping[str, Picked | Placed]
) -> dict[str, str | None]:
    """The key that each feat has now, or None if it is gone."""
    if [one.feat for one in old.values()] == [one.feat for one in new.values()]:
        return dict(zip(old, new, strict=True))
    successors: dict[str, str | None] = {}
    # Of two copies of a feat, the one that is unchanged is the one that stayed.
    for key, one in sorted(old.items(), key=lambda item: item[1] not in new.values()):
        kin = (k for k, other in new.items() if other.feat == one.feat and k not in successors.values())
        successors[key] = next(kin, None)
    return successors


def copied_to_paper(character: Character, switches: Switches) -> Paper:
    """Typed totals that play just as the board does."""
    held = feats_of(character, loadout_of(character, switches).totals)
    feats = [
        Picked(
            feat=placed.feat,
            measures={m: one.read(m) for m in one.source.measures if m.count is not Count.TOTAL},
        )
        for placed, one in zip(character.board.feats, held, strict=True)
    ]
    return Paper.checked(
        {**{stat.value: len(character.board.points.get(stat, ())) for stat in Stat}, "feats": feats}
    )
