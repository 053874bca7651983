"""New pirates, and every action on a character in one place."""

from core.base.grammar import Gender
from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.roll import Roll
from core.engine.state import clean_name
from core.games.hexgrid.character import outfitting, spending
from core.games.hexgrid.character.board import Board
from core.games.hexgrid.character.callings import Calling, callings, random_board
from core.games.hexgrid.character.gear import cannot_wield, carry
from core.games.hexgrid.character.model import Character, Paper
from core.games.hexgrid.state import State

STARTING_DICE = (4,) * 10
EXPERIENCE_ROLL = "starting_experience"

_RECRUITING = Actions()


def _join(play: Play[State], name: str, gender: Gender | None, genitive: str = "") -> Character:
    pirate = Character(
        id=play.state.new_id("c"),
        name=clean_name(name),
        gender=gender,
        genitive=genitive.strip() and clean_name(genitive),
    )
    play.state.characters[pirate.id] = pirate
    play.log(Msg("engine.joined", name=pirate.noun), Tone.STORY)
    return pirate


def _outfit(play: Play[State], pirate: Character, calling: Calling) -> None:
    for item in calling.items:
        carry(pirate, item, play.state.switches)
    for key in [key for key in pirate.gear if cannot_wield(pirate, key, play.state.switches)]:
        del pirate.gear[key]


def _with_experience(
    play: Play[State], name: str, gender: Gender | None, genitive: str, by_app: bool
) -> Character:
    rolled = play.roll(
        Roll(
            key=EXPERIENCE_ROLL,
            title=Msg("hexgrid.recruit.roll", name=clean_name(name)),
            hint=Msg("hexgrid.recruit.hint"),
            dice=STARTING_DICE,
            by_total=True,
            by_app=by_app,
        )
    )
    pirate = _join(play, name, gender, genitive)
    pirate.experience = rolled.total
    play.log(Msg("hexgrid.board.awarded", names=[pirate.noun], n=rolled.total), Tone.GOOD, dice=rolled.dice)
    return pirate


@_RECRUITING.move
def ready_made(play: Play[State]) -> None:
    for calling in callings():
        pirate = _join(play, calling.pirate, calling.names[calling.pirate])
        pirate.board = calling.board()
        _outfit(play, pirate, calling)


@_RECRUITING.correction
def new_pirate(play: Play[State], name: str, gender: Gender | None = None, genitive: str = "") -> None:
    """An empty board, and 10d4 experience to fill it with."""
    _with_experience(play, name, gender, genitive, by_app=False)


@_RECRUITING.correction
def paper_pirate(play: Play[State], name: str, gender: Gender | None = None, genitive: str = "") -> None:
    _join(play, name, gender, genitive).paper = Paper()


@_RECRUITING.correction
def random_pirate(
    play: Play[State],
    name: str = "",
    calling: str | None = None,
    gender: Gender | None = None,
    genitive: str = "",
) -> None:
    """Rolled, built and equipped, with no question asked."""
    by_id, switches = {one.id: one for one in callings()}, play.state.switches
    chosen = by_id[calling or play.pick("calling", list(by_id))]
    taken = {character.name for character in play.state.characters.values()}
    names = [name for name, own in chosen.names.items() if gender in (None, own) and name != chosen.pirate]
    if not name.strip():
        name = play.pick("name", [name for name in names if name not in taken] or names)
        gender, genitive = chosen.names[name], ""
    pirate = _with_experience(play, name, gender, genitive, by_app=True)
    hexes, rings = pirate.experience // switches.hex_cost, switches.starting_rings
    grown = play.draw("board", lambda dice, _: random_board(chosen, hexes, rings, dice).as_json())
    spending.buy(play, pirate, Board.checked(grown))
    _outfit(play, pirate, chosen)


ACTIONS = Actions.joined(_RECRUITING, spending.ACTIONS, outfitting.ACTIONS)
