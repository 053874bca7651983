"""A pirate's sheet, as a player's own screen shows it."""

from collections.abc import Iterator

from core.base.message import Msg, Value
from core.engine.sheet import Entry, Section
from core.games.hexgrid.character.resolve import feats_of, resolve
from core.games.hexgrid.character.stats import PRIMARY, SECONDARY
from core.games.hexgrid.character.wording import ability_facts, passive_lines, rule_lines
from core.games.hexgrid.content import Source, item_of
from core.games.hexgrid.state import State


def live_sheet(state: State, character: str) -> Iterator[Section]:
    who = state.character(character)
    profile = resolve(who, state.switches)

    def rules(source: Source, lacks: Msg | None) -> Value:
        lines: list[Value] = [*rule_lines(source, state.switches)] or [source.description]
        return [*lines, Msg("print.hexgrid.inactive", reason=lacks)] if lacks else lines

    numbers = [Entry(stat.label, figure=profile.totals[stat]) for stat in (*PRIMARY, *SECONDARY)]
    numbers += [
        Entry(Msg("print.hexgrid.initiative"), figure=profile.initiative),
        Entry(Msg("print.hexgrid.move"), figure=profile.move),
        Entry(Msg("print.hexgrid.experience"), figure=who.experience),
    ]
    yield Section(Msg("print.hexgrid.stats"), "compass-rose", numbers, tiles=True)
    actions = [
        Entry(one.name, [ability_facts(one), one.blocked or ""], idle=bool(one.blocked))
        for one in profile.abilities
    ]
    actions += [Entry("", line) for line in passive_lines(profile)]
    yield Section(Msg("print.hexgrid.actions"), "sword-cross", actions)
    feats = [
        Entry(held.source.name, rules(held.source, held.lacks), idle=bool(held.lacks))
        for held in feats_of(who, profile.totals)
    ]
    yield Section(Msg("print.hexgrid.feats"), "star-outline", feats)
    equipment = [
        Entry(
            item_of(gear.item).name,
            rules(item_of(gear.item), profile.inactive.get(key)),
            gear.count if gear.count > 1 else "",
            idle=not gear.equipped,
        )
        for key, gear in who.gear.items()
    ]
    yield Section(Msg("print.hexgrid.equipment"), "treasure-chest", equipment)
