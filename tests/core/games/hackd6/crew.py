"""Small parties and fights, set up by hand."""

from core.base.message import Text
from core.content.creature import Creature
from core.engine.actions import Call
from core.engine.answers import Select
from core.games.hackd6.character.creation import Draft, build
from core.games.hackd6.character.gear import Item
from core.games.hackd6.content import Stat
from core.games.hackd6.state import Beat, Evening, State
from core.games.hackd6.switches import Switches
from tests.playing import Table


def hero(profession="mercenary", level=1, ancestry="human", carries=(), **changes):
    character = build(Draft(profession.title(), ancestry=ancestry, profession=profession))
    character.level = level
    character.hp = character.max_hp
    for name, value in changes.items():
        if name in tuple(Stat):
            character.stats[Stat(name)] = value
        else:
            setattr(character, name, value)
    for item in carries:
        character.receive(Item(**item))
    return character


def seat(*characters, track=(Beat.ENCOUNTER,) * 9, credits=0, shelf=None, seed=1, **switches):
    """An evening under way, in which the characters are c1, c2 and so on, in that order."""
    state = State(switches=Switches(**switches), credits=credits)
    for character in characters:
        character.id = state.new_id("c")
        state.characters[character.id] = character
    state.evening = Evening(order=list(state.characters), track=list(track))
    return Table("hackd6", state, seed, shelf)


def creature(challenge=0, name="Dummy", **stats):
    return Creature(id=name, game="hackd6", name=Text(name), challenge=challenge, stats=stats)


def fight(*characters, challenge=0, count=1, foe=None, **switches):
    """Against dummies of 40 HP. Nobody recovers afterwards, so HP can be read at the end."""
    table = seat(*characters, **{"rest_after_fight": False, "lively_enemies": False, **switches})
    dummy = creature(challenge, **{"hp": 40, **(foe or {})})
    table.do(Call("add_creature", creature=dummy.as_json(), count=count))
    return table


def who(table, number=1):
    return table.state.characters[f"c{number}"]


def foe(table, place=0):
    return list(table.state.enemies.values())[place]


def target(table):
    """The highest face that passes the open test."""
    return max(table.prompt.succeeds, default=0)


def selected(table, key):
    return next(selector.selected for selector in table.prompt.selectors if selector.key == key)


def options(table, key):
    return [option.id for one in table.prompt.selectors if one.key == key for option in one.options]


def select(table, key, option):
    table.answer(Select(key, option))


def roll_all(table, face):
    table.roll(*[face] * len(table.prompt.all_dice))


def step(table, action, **args):
    return next(
        one
        for one in table.position.steps
        if one.call.action == action and args.items() <= one.call.args.items()
    )


def take(table, action, **args):
    table.take(step(table, action, **args))


def highlighted(table):
    return table.position.steps[0].call


def afflict(table, figure, condition):
    table.do(Call("set_condition", figure=figure, condition=condition, present=True))


def set_number(table, figure, number, value):
    table.do(Call("set_number", figure=figure, number=number, value=value))


def declare(table, stat="mind", tag=None, character="c1"):
    """Opens a declared test."""
    table.do(Call("declare_action", character=character))
    table.proceed()
    select(table, "stat", stat)
    if tag:
        select(table, "tag", tag)


def told(table):
    return [event.message.id.removeprefix("hackd6.") for event in table.news]
