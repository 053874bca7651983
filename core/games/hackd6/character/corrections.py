"""What the table can change on a character or an enemy, at any time."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions, Call
from core.engine.events import Tone
from core.engine.prompts import Amount, Question
from core.engine.state import clean_name
from core.games.hackd6.character.creation import READY_MADE, build, party_level, random_character
from core.games.hackd6.character.model import MAX_LEVEL, Character
from core.games.hackd6.content import OWN_LEAD, Stat
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.scenes.purse import gain_lead
from core.games.hackd6.state import Fighter, State, Table

ACTIONS = Actions()
MOST = 9999


@ACTIONS.move
def ready_made(play: Table) -> None:
    for draft in READY_MADE:
        play.run(Call("add_character", character=build(draft).as_json()))


@ACTIONS.correction
def add_random_character(play: Table) -> None:
    taken = frozenset(character.name for character in play.state.characters.values())
    level = party_level(play.state.characters.values())
    drawn = play.draw("character", lambda dice, _: random_character(dice, level, taken).as_json())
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
        Msg("hackd6.fix.sets", name=fighter.noun, what=number_label(number), value=value), Tone.CORRECTION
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
    title = Msg("hackd6.fix.asks", name=fighter.noun, what=number_label(number))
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
def name_lead(play: Table) -> None:
    title, example = Msg("hackd6.purse.what_lead"), Msg("hackd6.purse.lead_example")
    words = play.text(Question(key="lead", title=title, placeholder=example))
    gain_lead(play, OWN_LEAD + clean_name(words) if words else None)
