"""What new levels leave to choose: stat points, abilities and a cyborg's implant."""

from collections.abc import Iterator

from core.base.message import Msg, Refusal
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.engine.prompts import Choice, Option
from core.games.hackd6.character.creation import party_level
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ABILITIES, KNACKS, Condition, Stat
from core.games.hackd6.state import State, Table

ACTIONS = Actions()


def stats_to_raise(state: State, character: Character) -> list[Stat]:
    """Where a stat point may go, the most useful first."""
    if not character.stat_points:
        return []
    stats, best = character.stats, character.best_stat
    open_stats = [stat for stat in Stat if stats[stat] < state.switches.highest_stat]
    return sorted(open_stats, key=lambda stat: (stat is not best, -stats[stat]))


@ACTIONS.correction
def spend_stat_point(play: Table, character: str, stat: str | None = None) -> None:
    state = play.state
    grown = state.character(character)
    if not stats_to_raise(state, grown):
        raise Refusal(Msg("hackd6.grow.no_point"))
    play.needs(lambda: character in state.characters and bool(stats_to_raise(state, grown)))
    full = Msg("hackd6.grow.at_most", value=state.switches.highest_stat)

    def where() -> Choice:
        allowed = stats_to_raise(state, grown)
        options = [
            Option(one.value, Msg("hackd6.grow.raise", stat=one.label, old=old, new=old + 1))
            if one in allowed
            else Option(one.value, one.label, blocked=full)
            for one, old in grown.stats.items()
        ]
        title = Msg("hackd6.grow.point", name=grown.noun)
        return Choice(
            key="stat", title=title, options=options, preselected=[allowed[0].value], actor=character
        )

    raised = Stat(stat or play.choose(where))
    if raised not in stats_to_raise(state, grown):
        raise Refusal(full)
    grown.stats[raised] += 1
    grown.points_spent += 1
    play.log(
        Msg("hackd6.grow.raised", name=grown.noun, stat=raised.label, value=grown.stats[raised]), Tone.GOOD
    )


@ACTIONS.correction
def pick_ability(play: Table, character: str, ability: str | None = None) -> None:
    state = play.state
    grown = state.character(character)

    def offered() -> list[Option]:
        return [Option(one.id, one.name, one.description) for one in grown.abilities_to_pick(state.switches)]

    if not any(ability in (None, option.id) for option in offered()):
        raise Refusal(Msg("hackd6.grow.no_pick"))
    play.needs(lambda: character in state.characters and bool(offered()))
    title = Msg("hackd6.grow.pick", name=grown.noun)
    picked = ability or play.choose(
        lambda: Choice(key="ability", title=title, options=offered(), actor=character)
    )
    grown.picked.append(picked)
    play.log(Msg("hackd6.grow.learns", name=grown.noun, abilities=[ABILITIES[picked].name]), Tone.GOOD)


@ACTIONS.correction
def pick_implant(play: Table, character: str, condition: str | None = None) -> None:
    cyborg = play.state.character(character)
    choice = Choice(
        key="implant",
        title=Msg("hackd6.grow.implant", name=cyborg.noun),
        lines=[ABILITIES["cyborg"].description],
        options=[Option(one.value, one.label, Msg(f"hackd6.effect.{one}")) for one in Condition],
        actor=character,
    )
    cyborg.implant = Condition(condition or play.choose(choice))
    play.log(Msg("hackd6.grow.implanted", name=cyborg.noun, condition=cyborg.implant.label), Tone.GOOD)


@ACTIONS.correction
def pick_knack(play: Table, character: str) -> None:
    state = play.state
    veteran = state.character(character)

    def offered() -> list[Option]:
        return [Option(one.id, one.name, one.description) for one in veteran.knacks_to_pick(state.switches)]

    if not offered():
        raise Refusal(Msg("hackd6.grow.no_pick"))
    play.needs(lambda: character in state.characters and bool(offered()))
    title = Msg("hackd6.grow.knack", name=veteran.noun)
    picked = play.choose(lambda: Choice(key="knack", title=title, options=offered(), actor=character))
    wounds = veteran.max_hp - veteran.hp
    veteran.knacks.append(picked)
    veteran.hp = veteran.hp and veteran.max_hp - wounds
    play.log(Msg("hackd6.grow.learns", name=veteran.noun, abilities=[KNACKS[picked].name]), Tone.GOOD)


def levels_behind(state: State, character: Character) -> int:
    return max(0, party_level(state.characters.values()) - character.level)


@ACTIONS.correction
def catch_up(play: Table, character: str) -> None:
    """For one who sat evenings out."""
    late = play.state.character(character)
    wounds = late.max_hp - late.hp
    late.level += levels_behind(play.state, late)
    late.hp = late.hp and late.max_hp - wounds
    play.log(Msg("hackd6.grow.caught_up", name=late.noun, level=late.level), Tone.GOOD)


def growth_steps(state: State, character: Character) -> Iterator[Step]:
    """The choices that new levels have left open."""
    who = character.id
    if character.stat_points and stats_to_raise(state, character):
        label = Msg("hackd6.grow.point", name=character.noun)
        yield Step(label, Call("spend_stat_point", character=who), icon="arrow-up-bold", opens=True)
    if character.abilities_to_pick(state.switches):
        label = Msg("hackd6.grow.pick", name=character.noun)
        yield Step(label, Call("pick_ability", character=who), icon="star-plus-outline", opens=True)
    if character.knacks_to_pick(state.switches):
        label = Msg("hackd6.grow.knack", name=character.noun)
        yield Step(label, Call("pick_knack", character=who), icon="medal-outline", opens=True)
    if character.implant is None and state.knows(character, "cyborg"):
        label = Msg("hackd6.grow.implant", name=character.noun)
        yield Step(label, Call("pick_implant", character=who), icon="chip", opens=True)
