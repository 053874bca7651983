"""A hero's sheet, as a player's own screen shows it."""

from collections.abc import Iterator

from core.base.message import Msg
from core.engine.live import Live
from core.engine.sheet import Entry, Section
from core.games.hero.character import describing
from core.games.hero.character.sheet import Sheet
from core.games.hero.character.stats import DEFENCES, PRIMARY, ROLLED, Stat, characteristic_roll, stat_name
from core.games.hero.state import State

_COMBAT: tuple[Stat, ...] = ("OCV", "DCV", "OMCV", "DMCV", "SPD", "REC", "END", "RUN")
_TRAITS = ("complications", "perks", "languages", "gear")


def _sheet(state: State, character: str) -> Iterator[Section]:
    who = state.character(character)
    sheet, switches = who.sheet, state.switches
    values = {stat: sheet.value(stat, switches) for stat in PRIMARY if stat != "COM" or sheet.edition != 6}
    characteristics = [
        Entry(stat, describing.roll_under(characteristic_roll(value)) if stat in ROLLED else "", value)
        for stat, value in values.items()
    ]
    yield Section(Msg("print.hero.characteristics"), "account-outline", characteristics, tiles=True)
    combat = [
        Entry(stat_name(stat), figure=sheet.value(stat, switches))
        for stat in _COMBAT
        if "MCV" not in stat or switches.mental_combat_value
    ]
    yield Section(Msg("print.hero.combat"), "sword-cross", combat, tiles=True)
    defences = [
        Entry(defence, Msg("phones.sheet.resistant", amount=resistant) if resistant else "", normal)
        for defence in DEFENCES
        for normal, resistant in [sheet.protection(defence, switches)]
    ]
    yield Section(Msg("print.hero.defences"), "shield-outline", defences, tiles=True)
    yield from _lists(sheet)
    background = [
        Entry(Msg("print.hero.silver"), figure=who.money),
        Entry(
            Msg("print.hero.experience"),
            figure=Msg("print.hero.points_left", unspent=who.unspent, earned=who.earned),
        ),
        *(
            Entry(Msg(f"hero.creature.{kind}"), [trait.name for trait in getattr(sheet, kind)])
            for kind in _TRAITS
            if getattr(sheet, kind)
        ),
    ]
    yield Section(Msg("print.hero.background"), "bag-personal-outline", background)


def _lists(sheet: Sheet) -> Iterator[Section]:
    weapons = [Entry(one.name, describing.weapon_words(one, sheet.strength)) for one in sheet.weapons]
    yield Section(Msg("print.hero.weapons"), "sword", weapons)
    powers = [Entry(one.name, [describing.power_words(one, sheet), one.description]) for one in sheet.powers]
    yield Section(Msg("print.hero.powers"), "flare", powers)
    for art in sheet.arts:
        moves = [Entry(one.name, describing.manoeuvre_words(one)) for one in art.manoeuvres]
        yield Section(art.name, "karate", moves)
    skills = [Entry(one.name, figure=describing.roll_under(sheet.skill_roll(one))) for one in sheet.skills]
    yield Section(Msg("print.hero.skills"), "school-outline", skills)
    levels = [Entry(one.name, describing.level_words(one, sheet)) for one in sheet.levels]
    yield Section(Msg("print.hero.levels"), "target", levels)
    armour = [Entry(one.name, describing.armour_words(one)) for one in sheet.armour]
    yield Section(Msg("print.hero.armour"), "shield-half-full", armour)


LIVE = Live(sheet=_sheet)
