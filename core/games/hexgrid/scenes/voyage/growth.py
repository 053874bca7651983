"""Experience on a voyage, and a sensible way to spend it for those who would rather not."""

from contextlib import nullcontext
from random import Random

from core.base.message import Msg
from core.campaign.staging import shown_as_results
from core.campaign.state import Standing
from core.engine.actions import Actions, Call, Step
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.board import Board
from core.games.hexgrid.character.callings import Calling, callings, with_feat
from core.games.hexgrid.character.hexes import Hex, disc, distance, touching
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.spending import buy, locked, refuse
from core.games.hexgrid.character.stats import PRIMARY, SECONDARY, Stat
from core.games.hexgrid.content import FEATS, feat_of
from core.games.hexgrid.state import State

ACTIONS = Actions()
_HEXES_TO_A_FEAT = 8
_KNACK_EVERY = 7  # hexes, one goes to the secondary stat in which the crew is weakest
_TRIES = 8


def award_for_the_evening(play: Play[State]) -> None:
    """With one for each fight that is won, this fills a board of 61 hexes in about twelve evenings."""
    thread = play.state.tonight
    play.run(Call("award_experience", amount=1 + bool(thread and thread.standing is Standing.WON)))


def _affordable(state: State, pirate: Character) -> int:
    """Hexes. A pirate with a plan, or with a board on paper, is left to the player."""
    if pirate.paper or pirate.plan.cells():
        return 0
    empty = len(disc(pirate.rings(state.switches))) - len(pirate.board.cells())
    return min(empty, pirate.experience // state.switches.hex_cost)


def growth_step(state: State) -> Step | None:
    names = [one.noun for one in state.playing() if _affordable(state, one)]
    label, hint = Msg("hexgrid.voyage.grow"), Msg("hexgrid.voyage.grow.hint", names=names)
    return Step(label, Call("spend_as_suggested"), hint, "hexagon-multiple") if names else None


@ACTIONS.move
def spend_as_suggested(play: Play[State]) -> None:
    refuse(locked(play.state))
    stage = play.state.stage
    # Under a story there is room for only a line or two, so the story's page tells it.
    with shown_as_results(play, stage) if stage else nullcontext():
        for pirate in play.state.playing():
            if _affordable(play.state, pirate):
                _spend(play, pirate)


def _spend(play: Play[State], pirate: Character) -> None:
    more = Board.checked(play.draw("hexes", lambda dice, _: _suggested(play.state, pirate, dice).as_json()))
    buy(play, pirate, more)
    gains = [
        Msg("hexgrid.voyage.test.term", why=stat.label, bonus=len(cells))
        for stat, cells in more.points.items()
    ]
    if gains:
        play.log(Msg("hexgrid.voyage.grown", name=pirate.noun, gains=gains), Tone.GOOD)


def _suggested(state: State, pirate: Character, dice: Random) -> Board:
    old, rings, calling = pirate.board, pirate.rings(state.switches), _calling_of(pirate.board)
    filled = len(old.cells()) + _affordable(state, pirate)
    board = _with_next_feat(old, calling, filled, rings, dice).model_copy(deep=True)
    while (count := len(board.cells())) < filled:
        stat = _knack(state, board) if count % _KNACK_EVERY == 0 else _lagging(board, calling)
        board.points.setdefault(stat, []).append(_best_hex(board, stat, rings))
    taken = set(old.cells())
    points = {stat: [cell for cell in cells if cell not in taken] for stat, cells in board.points.items()}
    return Board(
        points={s: cells for s, cells in points.items() if cells}, feats=board.feats[len(old.feats) :]
    )


def _calling_of(board: Board) -> Calling:
    def likeness(calling: Calling) -> int:
        shared = sum(min(len(own), len(board.points.get(s, ()))) for s, own in calling.board().points.items())
        return shared + sum(placed.feat in calling.feats for placed in board.feats)

    return max(callings(), key=likeness)


def _with_next_feat(board: Board, calling: Calling, filled: int, rings: int, dice: Random) -> Board:
    known = {feat_of(placed.feat).id for placed in board.feats}
    wanted = [key for key in (*calling.feats, *calling.more_feats) if key not in known]
    for key in wanted if len(known) < max(1, filled // _HEXES_TO_A_FEAT) else ():
        for _ in range(_TRIES):
            grown = with_feat(board, FEATS[key], rings, dice)
            if grown and len(grown.cells()) <= filled:
                return grown
    return board


def _knack(state: State, board: Board) -> Stat:
    """One's own strong suit counts for a little, so that the crew divides them up."""
    boards = [board, *(one.board for one in state.playing())]
    best = {stat: max(len(one.points.get(stat, ())) for one in boards) for stat in SECONDARY}
    return min(SECONDARY, key=lambda stat: 2 * best[stat] - 1.5 * len(board.points.get(stat, ())))


def _lagging(board: Board, calling: Calling) -> Stat:
    """By the calling's example. A secondary stat is among them only where it is the calling's mainstay."""
    example = {stat: len(cells) for stat, cells in calling.board().points.items()}
    mainstays = [stat for stat, count in example.items() if stat in PRIMARY or count > 3]
    return min(mainstays, key=lambda stat: (len(board.points.get(stat, ())) + 1) / example[stat] ** 1.5)


def _best_hex(board: Board, stat: Stat, rings: int) -> Hex:
    """Beside a feat that it feeds, or else beside its own kind, and out of the way of feats to come."""
    fed = [placed for placed in board.feats if any(m.stat is stat for m in feat_of(placed.feat).measures)]
    feeding = set(touching([cell for placed in fed for cell in placed.cells]))
    kin, taken = set(touching(board.points.get(stat, []))), set(board.cells())
    empty = (cell for cell in disc(rings) if cell not in taken)
    return min(empty, key=lambda cell: (cell not in feeding, cell not in kin, -distance(cell)))
