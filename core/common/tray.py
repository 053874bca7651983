"""Rolls outside the rules, and the trays that a party has saved."""

from collections.abc import Sequence
from random import Random
from typing import Any

from core.base.message import Msg, Refusal, decode
from core.dice import rolling
from core.dice.die import Edge
from core.dice.notation import parse
from core.dice.reading import outcome
from core.dice.rolling import Result
from core.dice.sources import thrown_by
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.state import AnyState, SavedTray, clean_name

ACTIONS = Actions()

MAX_DICE_IN_JOURNAL = 100
MAX_TRAYS = 200


@ACTIONS.aside
def roll_tray(
    play: Play[AnyState],
    formula: str,
    edge: int = 0,
    lower_is_better: bool = False,
    typed: Sequence[int] | None = None,
    name: Any = "",
) -> None:
    """`typed` is real dice: their faces, or their total where it will do. `name` is an encoded value."""
    read, sets = parse(formula), 2 if edge else 1
    summed = rolling.dice_needing_only_a_total(read)
    by_total = False
    if typed is None:
        faces = play.draw("tray", lambda dice, _: _thrown(formula, dice, Edge(edge)))
    elif summed and len(typed) == sets:
        faces, by_total = [face for total in typed for face in rolling.faces_summing_to(total, summed)], True
    else:
        faces = list(typed)
    result = play.game.read_tray(play.state, rolling.take_faces(formula, faces, Edge(edge), lower_is_better))
    purpose = decode(name) or read.comment
    play.log(
        Msg(
            "dice.rolled_for" if purpose else "dice.rolled",
            name=purpose,
            formula=read.text,
            outcome=outcome(result),
        ),
        Tone.ROLL,
        _edge_taken(result, Edge(edge), lower_is_better),
        () if by_total or len(result.dice) > MAX_DICE_IN_JOURNAL else result.dice,
    )


@ACTIONS.aside
def save_tray(
    play: Play[AnyState], name: str, formula: str, lower_is_better: bool, character: str | None
) -> None:
    """It replaces its owner's tray of the same name."""
    parse(formula)
    if character is not None:
        play.state.character(character)
    saved = SavedTray(
        name=clean_name(name), formula=formula.strip(), lower_is_better=lower_is_better, character=character
    )
    delete_tray(play, saved.name, character)
    if len(play.state.trays) >= MAX_TRAYS:
        raise Refusal(Msg("dice.too_many_trays", limit=MAX_TRAYS))
    play.state.trays.append(saved)


@ACTIONS.aside
def delete_tray(play: Play[AnyState], name: str, character: str | None) -> None:
    play.state.trays = [tray for tray in play.state.trays if (tray.name, tray.character) != (name, character)]


def _thrown(formula: str, dice: Random, edge: Edge) -> list[int]:
    throw, faces = thrown_by(dice), list[int]()

    def noted(sides: int, count: int) -> list[int]:
        handful = throw(sides, count)
        faces.extend(handful)
        return handful

    rolling.roll(formula, noted, edge)
    return faces


def _edge_taken(result: Result, edge: Edge, lower_is_better: bool) -> Msg | None:
    if result.discarded is None:
        return None
    kept = "dice.kept_lower" if rolling.keeps_lower(edge, lower_is_better) else "dice.kept_higher"
    taken = Msg("dice.advantage" if edge is Edge.ADVANTAGE else "dice.disadvantage")
    return Msg(kept, edge=taken, total=result.total, other=result.discarded)
