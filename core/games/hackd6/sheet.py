"""What the table can change on a character or an enemy, at any time."""

from typing import Any

from core.engine.actions import Actions, Call
from core.engine.events import Tone
from core.engine.prompts import Amount, Choice, Option
from core.games.hackd6.character import MAX_LEVEL, Character
from core.games.hackd6.content import Condition, Stat, abilities
from core.games.hackd6.creation import READY_MADE, build, random_character
from core.games.hackd6.enemy import Enemy
from core.games.hackd6.gear import Item, Ware
from core.games.hackd6.purse import gain_lead
from core.games.hackd6.state import Fighter, State, Table
from core.message import Msg, Refusal

ACTIONS = Actions()
MOST = 9999
MEDKIT = "medkit"  # stands for one medkit wherever an item's id is asked for


@ACTIONS.move
def ready_made(play: Table) -> None:
    for draft in READY_MADE:
        play.run(Call("add_character", character=build(draft).as_json()))


@ACTIONS.correction
def add_random_character(play: Table) -> None:
    taken = frozenset(character.name for character in play.state.characters.values())
    drawn = play.draw("character", lambda dice, _: random_character(dice, taken=taken).as_json())
    play.run(Call("add_character", character=drawn))


def limits(state: State, fighter: Fighter) -> dict[str, tuple[int, int]]:
    """The numbers that `set_number` can change, each with its lowest and highest value."""
    shared = {"hp": (0, fighter.max_hp), "max_hp": (1, max(MOST, fighter.max_hp))}
    if isinstance(fighter, Enemy):
        return shared | dict.fromkeys(("attack", "defence", "armour", "damage"), (0, 99))
    stats = {stat.value: (1, state.switches.highest_stat) for stat in Stat}
    pet = {"pet_hp": (0, fighter.pet.max_hp)} if fighter.pet else {}
    return shared | stats | pet | {"level": (1, MAX_LEVEL), "medkits": (0, 99)}


def number_label(number: str) -> Msg:
    return Stat(number).label if number in tuple(Stat) else Msg(f"hackd6.number.{number}")


@ACTIONS.correction
def set_number(play: Table, figure: str, number: str, value: int) -> None:
    fighter = play.state.fighter(figure)
    allowed = limits(play.state, fighter)
    if number not in allowed:
        raise Refusal(Msg("engine.bad_field", field=number))
    _must_be_within(value, *allowed[number])
    unhurt = fighter.hp == fighter.max_hp
    if isinstance(fighter, Enemy):
        setattr(fighter, number, value)
    else:
        _set_own_number(fighter, number, value)
    fighter.hp = fighter.max_hp if unhurt and number != "hp" else min(fighter.hp, fighter.max_hp)
    if isinstance(fighter, Enemy) and not fighter.hp:
        del play.state.enemies[figure]
    play.log(
        Msg("hackd6.fix.number", name=fighter.label, what=number_label(number), value=value), Tone.CORRECTION
    )


@ACTIONS.correction
def ask_number(play: Table, figure: str, number: str) -> None:
    state = play.state
    fighter = state.fighter(figure)
    play.needs(lambda: state.is_here(fighter) and number in limits(state, fighter))
    if isinstance(fighter, Character) and number in tuple(Stat):
        now = fighter.stats[Stat(number)]
    else:
        pet = fighter.pet if isinstance(fighter, Character) and number == "pet_hp" else None
        now = pet.hp if pet else getattr(fighter, number)
    low, high = limits(state, fighter)[number]
    title = Msg("hackd6.fix.ask", name=fighter.label, what=number_label(number))
    value = play.amount(
        Amount(key="number", title=title, default=max(low, min(now, high)), minimum=low, maximum=high)
    )
    set_number(play, figure, number, value)


def _set_own_number(character: Character, number: str, value: int) -> None:
    if number in tuple(Stat):
        character.stats[Stat(number)] = value
    elif number == "max_hp":
        character.extra_hp += value - character.max_hp
    elif number == "pet_hp":
        character.pet = character.pet.model_copy(update={"hp": value}) if character.pet and value else None
    else:
        setattr(character, number, value)


def _must_be_within(value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal(Msg("engine.number_between", low=low, high=high))


@ACTIONS.correction
def set_credits(play: Table, value: int) -> None:
    _must_be_within(value, 0, max(MOST, play.state.credits))
    play.state.credits = value
    play.log(Msg("hackd6.fix.credits", n=value), Tone.CORRECTION)


@ACTIONS.correction
def set_leads(play: Table, value: int) -> None:
    _must_be_within(value, 0, 99)
    del play.state.leads[value:]
    while len(play.state.leads) < value:
        gain_lead(play)


@ACTIONS.correction
def add_item(play: Table, character: str, item: dict[str, Any]) -> None:
    owner = play.state.character(character)
    added = owner.receive(Item.checked(item))
    play.log(Msg("hackd6.gear.added", name=owner.name, item=added.name), Tone.CORRECTION)


@ACTIONS.correction
def drop_item(play: Table, character: str, item: str) -> None:
    owner = play.state.character(character)
    dropped = owner.item(item)
    owner.items.remove(dropped)
    play.log(Msg("hackd6.gear.dropped", name=owner.name, item=dropped.name))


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
        Msg("hackd6.gear.equipped" if equipped else "hackd6.gear.stowed", name=owner.name, item=changed.name)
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
    what = Msg("hackd6.gear.give_what", name=giver.name)
    gift = item or play.choose(lambda: Choice(key="gift", title=what, options=gifts(), actor=character))
    play.needs(lambda: any(option.id == gift for option in gifts()))
    whom = Msg("hackd6.gear.give_to")
    taker = state.character(to or play.choose(lambda: Choice(key="taker", title=whom, options=others())))
    if gift == MEDKIT and giver.medkits:
        giver.medkits -= 1
        taker.medkits += 1
        play.log(Msg("hackd6.gear.given", name=giver.name, item=Msg("hackd6.gear.medkit"), other=taker.name))
        return
    given = giver.item(gift)
    giver.items.remove(given)
    taker.receive(given)
    play.log(Msg("hackd6.gear.given", name=giver.name, item=given.name, other=taker.name))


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
        title = Msg("hackd6.grow.point", name=grown.name)
        return Choice(
            key="stat", title=title, options=options, preselected=[allowed[0].value], actor=character
        )

    raised = Stat(stat or play.choose(where))
    if raised not in stats_to_raise(state, grown):
        raise Refusal(full)
    grown.stats[raised] += 1
    grown.points_spent += 1
    play.log(
        Msg("hackd6.grow.raised", name=grown.name, stat=raised.label, value=grown.stats[raised]), Tone.GOOD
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
    title = Msg("hackd6.grow.pick", name=grown.name)
    picked = ability or play.choose(
        lambda: Choice(key="ability", title=title, options=offered(), actor=character)
    )
    grown.picked.append(picked)
    play.log(Msg("hackd6.grow.learns", name=grown.name, abilities=[abilities()[picked].name]), Tone.GOOD)


@ACTIONS.correction
def pick_implant(play: Table, character: str, condition: str | None = None) -> None:
    cyborg = play.state.character(character)
    choice = Choice(
        key="implant",
        title=Msg("hackd6.grow.implant", name=cyborg.name),
        lines=[abilities()["cyborg"].description],
        options=[Option(one.value, one.label, Msg(f"hackd6.effect.{one}")) for one in Condition],
        actor=character,
    )
    cyborg.implant = Condition(condition or play.choose(choice))
    play.log(Msg("hackd6.grow.implanted", name=cyborg.name, condition=cyborg.implant.label), Tone.GOOD)
