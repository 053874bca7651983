"""The evening between phases: encounters, the start and end of a fight, rest, and the session's end."""

from random import Random
from typing import Any

from core.content.creature import CREATURE, HIDDEN, Creature, shipped_creatures
from core.content.table import shipped_tables
from core.engine.actions import Actions, Call
from core.engine.events import FightResult, Tone
from core.engine.play import Play
from core.engine.prompts import Amount
from core.engine.shelf import Shelf
from core.games.hero.fighter import Fighter, side
from core.games.hero.sheet import Sheet
from core.games.hero.state import Condition, Fight, Footing, Opponent, State, ready_made_characters
from core.message import Msg, Refusal
from core.tables.encounters import roll_encounter

ACTIONS = Actions()
ENCOUNTERS = "hero.encounters"
SCENES_A_SESSION = 6
MAX_OPPONENTS = 40
MAX_DISTANCE = 999
USUAL_DISTANCE = 8  # no range penalty yet, and within a half move


@ACTIONS.move
def ready_made(play: Play[State]) -> None:
    for character in ready_made_characters():
        play.run(Call("add_character", character=character.as_json()))


@ACTIONS.move
def explore(play: Play[State]) -> None:
    state = play.state
    own = play.draw("own_creature", _own_creature) if state.own_creatures else None
    if own:
        creature = Creature.checked(own)
        # A challenge of 1 is a match for one character.
        count = round(0.75 * len(state.playing()) / creature.challenge) if creature.challenge else 1
        met, state.story = [(creature, min(max(count, 1), 6))], [creature.description]
    else:
        table = next(table for table in shipped_tables("hero") if table.id == ENCOUNTERS)
        result = roll_encounter(play, table, by_app=not state.switches.table_rolls_encounters)
        met, state.story = result.creatures, [hit.text for hit in result.hits]
    state.scenes += 1
    for creature, count in met:
        if room := MAX_OPPONENTS - len(state.opponents):
            _bring_in(play, creature, min(count, room))


def _own_creature(dice: Random, shelf: Shelf) -> dict[str, Any] | None:
    """They take their share of the bestiary, and at least a third of the encounters."""
    hidden, library = shelf.ids(HIDDEN), shelf.items(CREATURE, Creature)
    own = [one for one in library.values() if one.game == "hero" and one.id not in hidden]
    if not own or dice.random() >= max(len(own) / (len(own) + len(shipped_creatures("hero"))), 1 / 3):
        return None
    return dice.choice(own).as_json()


@ACTIONS.correction
def add_creature(play: Play[State], creature: dict[str, Any], count: int) -> None:
    if len(play.state.opponents) + count > MAX_OPPONENTS:
        raise Refusal(Msg("hero.too_many_opponents", limit=MAX_OPPONENTS))
    if play.state.fight is None:
        play.state.story = []
    _bring_in(play, Creature.checked(creature), count)


def _bring_in(play: Play[State], creature: Creature, count: int) -> None:
    state = play.state
    sheet = Sheet.checked(creature.stats)
    if state.fight is None:
        state.fight = Fight()
        play.log(Msg("hero.fight_begins"), Tone.SCENE)
    for _ in range(count):
        namesakes = [one for one in state.opponents.values() if one.name == creature.name]
        for first in namesakes[:1]:
            first.number = first.number or 1
        opponent = Opponent(
            id=state.new_id("o"),
            name=creature.name,
            number=max(one.number for one in namesakes) + 1 if namesakes else 0,
            description=creature.description,
            icon=creature.icon,
            sheet=sheet.model_copy(deep=True),
        )
        opponent.condition.footing.place = (
            USUAL_DISTANCE if state.fight.distance is None else state.fight.distance
        )
        state.opponents[opponent.id] = opponent
    play.log(Msg("hero.appears", name=creature.name, count=count), Tone.STORY)


@ACTIONS.move
def face_off(play: Play[State]) -> None:
    fight = play.state.fight
    if fight is None:
        return
    play.needs(lambda: play.state.fight is fight and bool(play.state.opponents))
    fight.distance = play.amount(
        Amount(
            key="distance",
            title=Msg("hero.how_far"),
            lines=[Msg("hero.how_far.range")],
            hint=Msg("hero.how_far.hint"),
            default=USUAL_DISTANCE,
            maximum=MAX_DISTANCE,
        )
    )
    for opponent in play.state.opponents.values():
        opponent.condition.footing.place = fight.distance
    play.log(Msg("hero.apart", metres=fight.distance))


def is_won(state: State) -> bool:
    return not any(one.able for one in side(state, heroes=False))


def is_lost(state: State) -> bool:
    return not any(one.conscious for one in side(state, heroes=True))


@ACTIONS.correction
def end_fight(play: Play[State]) -> None:
    """STUN returns and BODY does not."""
    state, fight = play.state, play.state.fight
    if fight is None:
        return
    lost = is_lost(state)
    won = is_won(state) and not lost
    if won:
        play.log(Msg("hero.victory"), Tone.GOOD)
    else:
        play.log(Msg("hero.defeat" if lost else "hero.broken_off"), Tone.BAD if lost else Tone.STORY)
    full = sum(character.sheet.body for character in state.playing()) or 1
    play.fight_over(
        FightResult(won, fight.turn, fight.body_lost / full, everyone_down=lost, fled=not won and not lost)
    )
    state.fight, state.opponents, state.story = None, {}, []
    for character in state.characters.values():
        condition = character.condition
        condition.stun_lost, condition.effects, condition.footing = 0, [], Footing()
        condition.habits.pop("target", None)


def needs_rest(fighter: Fighter) -> bool:
    return 3 * fighter.condition.body_lost >= fighter.sheet.body


@ACTIONS.move
def rest(play: Play[State]) -> None:
    for character in play.state.playing():
        character.condition = Condition(habits=character.condition.habits)
    play.state.story = []
    play.log(Msg("hero.rested"), Tone.GOOD)


@ACTIONS.move
def end_session(play: Play[State]) -> None:
    state = play.state
    play.log(Msg("hero.session_ends", session=state.session), Tone.STORY)
    state.session += 1
    state.scenes, state.story = 0, []
    play.log(Msg("hero.session_begins", session=state.session), Tone.SCENE)
