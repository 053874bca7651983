"""Gaining, dropping, equipping and giving items, at any time."""

from typing import Any

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Choice, Option, Question
from core.engine.state import clean_name
from core.games.hackd6.character.gear import Item, Ware, medkit
from core.games.hackd6.state import Table

ACTIONS = Actions()
MEDKIT = "medkit"  # stands for one medkit wherever an item's id is asked for


@ACTIONS.correction
def add_item(play: Table, character: str, item: dict[str, Any]) -> None:
    owner = play.state.character(character)
    wanted = Item.checked(item)
    if wanted.kind not in wanted.ware.catalogue:
        raise Refusal(Msg("engine.bad_field", field="kind"))
    wanted.own_name = clean_name(wanted.own_name) if wanted.own_name.strip() else ""
    added = owner.receive(wanted)
    play.log(Msg("hackd6.gear.gains", name=owner.noun, item=added.noun), Tone.CORRECTION)


@ACTIONS.correction
def name_item(play: Table, character: str) -> None:
    """Something that the story gave, with no rules of its own."""
    owner = play.state.character(character)
    play.needs(lambda: character in play.state.characters)
    title, example = Msg("hackd6.gear.what_found", name=owner.noun), Msg("hackd6.gear.found_example")
    if name := play.text(Question(key="item", title=title, placeholder=example, actor=character)):
        add_item(play, character, Item(ware=Ware.KEEPSAKE, kind="thing", own_name=name).as_json())


@ACTIONS.correction
def drop_item(play: Table, character: str, item: str) -> None:
    owner = play.state.character(character)
    dropped = owner.item(item)
    owner.items.remove(dropped)
    play.log(Msg("hackd6.gear.leaves", name=owner.noun, item=dropped.noun))


@ACTIONS.correction
def equip(play: Table, character: str, item: str, equipped: bool = True) -> None:
    owner = play.state.character(character)
    changed = owner.item(item)
    if changed.ware not in (Ware.WEAPON, Ware.ARMOUR):
        raise Refusal(Msg("hackd6.gear.not_equipment"))
    if equipped and changed.ware is Ware.ARMOUR:
        owner.wear(changed)
    changed.equipped = equipped
    play.log(
        Msg("hackd6.gear.takes_up" if equipped else "hackd6.gear.stows", name=owner.noun, item=changed.noun)
    )


@ACTIONS.correction
def give_item(play: Table, character: str, item: str | None = None, to: str | None = None) -> None:
    """Asks for whatever is not given."""
    state = play.state
    giver = state.character(character)
    play.needs(lambda: character in state.characters)

    def gifts() -> list[Option]:
        medkits = [Option(MEDKIT, Msg("hackd6.gear.medkit"))] if giver.medkits else []
        return medkits + [Option(one.id, one.name, one.summary) for one in giver.items]

    def others() -> list[Option]:
        return [Option(other.id, other.name) for other in state.seated() if other is not giver]

    if not gifts() or (to is None and not others()):
        raise Refusal(Msg("hackd6.gear.nothing_to_give"))
    play.needs(lambda: bool(gifts()) and (to is not None or bool(others())))
    what = Msg("hackd6.gear.give_what", name=giver.noun)
    gift = item or play.choose(lambda: Choice(key="gift", title=what, options=gifts(), actor=character))
    play.needs(lambda: any(option.id == gift for option in gifts()))
    whom = Msg("hackd6.gear.give_to")
    taker = state.character(to or play.choose(lambda: Choice(key="taker", title=whom, options=others())))
    if gift == MEDKIT and giver.medkits:
        giver.medkits -= 1
        taker.medkits += 1
        play.log(Msg("hackd6.gear.hands", name=giver.noun, item=medkit(), other=taker.noun))
        return
    given = giver.item(gift)
    giver.items.remove(given)
    taker.receive(given)
    play.log(Msg("hackd6.gear.hands", name=giver.noun, item=given.noun, other=taker.noun))
