"""A character's sheet, as a player's own screen shows it."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.engine.live import Live
from core.engine.sheet import Entry, Section
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ANCESTRIES, KNACKS, Stat, abilities_of
from core.games.hackd6.state import State


def _sheet(state: State, character: str) -> Iterator[Section]:
    who = state.character(character)
    numbers = [Entry(stat.label, figure=who.stats[stat]) for stat in Stat]
    title: list[Value] = [who.ancestry_name, who.profession_name, Msg("phones.sheet.level", level=who.level)]
    yield Section(title, "account-outline", numbers, tiles=True)
    conditions = [Entry(one.label_for(who.noun), Msg(f"hackd6.effect.{one}")) for one in who.conditions]
    yield Section(Msg("print.hackd6.conditions"), "alert-rhombus-outline", conditions)
    yield Section(Msg("print.hackd6.abilities"), "star-four-points-outline", list(_abilities(state, who)))
    arms = [
        Entry(item.name, item.summary, idle=not item.equipped)
        for ware in (Ware.WEAPON, Ware.ARMOUR)
        for item in who.carried(ware)
    ]
    yield Section(Msg("print.hackd6.arms"), "pistol", arms)
    pack = [Entry(Msg("hackd6.number.medkits"), figure=who.medkits)]
    pack += [
        Entry(item.name, item.summary)
        for ware in (Ware.ARTEFACT, Ware.RESOURCE, Ware.KEEPSAKE)
        for item in who.carried(ware)
    ]
    yield Section(Msg("print.hackd6.pack"), "bag-personal-outline", pack)


def _abilities(state: State, who: Character) -> Iterator[Entry]:
    ancestry, known = ANCESTRIES[who.ancestry], who.abilities(state.switches)
    if ancestry.tag:
        yield Entry(who.ancestry_name, Msg("print.hackd6.knack", tag=ancestry.tag.label))
    for ability in abilities_of(who.profession):
        if ability.id in known:
            yield Entry(ability.name, ability.description)
        else:
            to_come = Msg("print.hackd6.from_level", level=ability.level)
            yield Entry(ability.name, ability.description, to_come, idle=True)
    if who.knacks:
        yield Entry(Msg("hackd6.pane.knacks"), [KNACKS[knack].name for knack in who.knacks])
    if who.pet:
        yield Entry(Msg("print.hackd6.pet"), who.pet.name)


LIVE = Live(sheet=_sheet)
