"""Experience, and the hexes that it buys. Nothing here ever gives any back."""

from collections.abc import Sequence
from typing import Any

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hexgrid.character.board import Board, Placed
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.character.model import MAX_EXPERIENCE, Character
from core.games.hexgrid.character.placing import Survey, cannot_afford, cannot_grow
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import FEATS, feat_of
from core.games.hexgrid.state import State

ACTIONS = Actions()


def locked(state: State) -> Msg | None:
    return Msg("hexgrid.board.locked") if state.encounter is not None else None


def refuse(reason: Msg | None) -> None:
    if reason:
        raise Refusal(reason)


def _builder(state: State, character: str, plan: bool) -> Character:
    builder = state.character(character)
    refuse(Msg("hexgrid.board.on_paper", name=builder.noun) if builder.paper else None)
    refuse(None if plan else locked(state))
    return builder


def _hexes(cells: Sequence[Sequence[int]]) -> list[Hex]:
    return [(q, r) for q, r in cells]


def buy(play: Play[State], buyer: Character, more: Board) -> None:
    """What was sketched on these hexes gives way."""
    cells = more.cells()
    refuse(cannot_afford(buyer, len(cells), play.state.switches))
    buyer.experience -= len(cells) * play.state.switches.hex_cost
    buyer.board = buyer.board.plus(more)
    for cell in cells:
        buyer.plan.clear(cell)
    for placed in more.feats:
        play.log(Msg("hexgrid.board.learns", name=buyer.noun, feat=feat_of(placed.feat).name), Tone.GOOD)


def _put(play: Play[State], builder: Character, more: Board, plan: bool) -> None:
    if plan:
        builder.plan = builder.plan.plus(more)
    else:
        buy(play, builder, more)


@ACTIONS.correction
def place_points(
    play: Play[State], character: str, stat: str, cells: list[list[int]], plan: bool = False
) -> None:
    builder, hexes = _builder(play.state, character, plan), _hexes(cells)
    refuse(Survey(builder, play.state.switches, plan).no_room(hexes))
    _put(play, builder, Board(points={Stat(stat): hexes}), plan)


@ACTIONS.correction
def place_feat(
    play: Play[State], character: str, feat: Any, cells: list[list[int]], plan: bool = False
) -> None:
    """`feat` is a shipped feat's id, or the JSON of a user's own."""
    builder, placed = _builder(play.state, character, plan), Placed.checked({"feat": feat, "cells": cells})
    if isinstance(placed.feat, str):
        FEATS.existing(placed.feat)
    refuse(Survey(builder, play.state.switches, plan).objection(feat_of(placed.feat), placed.cells))
    _put(play, builder, Board(feats=[placed]), plan)


@ACTIONS.correction
def clear_hexes(play: Play[State], character: str, cells: list[list[int]], plan: bool = False) -> None:
    builder = _builder(play.state, character, plan)
    for cell in _hexes(cells):
        if not plan and (placed := builder.board.feat_at(cell)):
            play.log(Msg("hexgrid.board.forgets", name=builder.noun, feat=feat_of(placed.feat).name))
        (builder.plan if plan else builder.board).clear(cell)


@ACTIONS.correction
def grow_board(play: Play[State], character: str) -> None:
    builder, switches = play.state.character(character), play.state.switches
    refuse(cannot_grow(builder, switches))
    builder.grown_rings = builder.rings(switches) + 1 - switches.starting_rings


@ACTIONS.correction
def buy_plan(play: Play[State], character: str, cells: list[list[int]] | None = None) -> None:
    """The whole plan, or the part of it on these hexes. Its feats must be legal once it is bought."""
    builder = _builder(play.state, character, plan=False)
    wanted = set(builder.plan.cells() if cells is None else _hexes(cells))
    points = {stat: [cell for cell in own if cell in wanted] for stat, own in builder.plan.points.items()}
    feats = [placed for placed in builder.plan.feats if wanted.intersection(placed.cells)]
    part = Board(points={stat: own for stat, own in points.items() if own}, feats=feats)
    refuse(None if part.cells() else Msg("hexgrid.board.no_plan"))
    refuse(cannot_afford(builder, len(part.cells()), play.state.switches))
    buy(play, builder, Board(points=part.points))
    for placed in feats:
        feat = feat_of(placed.feat)
        if objection := Survey(builder, play.state.switches).objection(feat, placed.cells):
            raise Refusal(Msg("hexgrid.fact.named", name=feat.name, facts=objection))
        buy(play, builder, Board(feats=[placed]))


@ACTIONS.correction
def discard_plan(play: Play[State], character: str) -> None:
    play.state.character(character).plan = Board()


@ACTIONS.correction
def award_experience(play: Play[State], amount: int, character: str | None = None) -> None:
    """To one pirate, or to everyone who is playing."""
    refuse(
        None if 1 <= amount <= MAX_EXPERIENCE else Msg("engine.number_between", low=1, high=MAX_EXPERIENCE)
    )
    earners = [play.state.character(character)] if character else play.state.playing()
    for earner in earners:
        earner.experience = min(MAX_EXPERIENCE, earner.experience + amount)
    if earners:
        play.log(Msg("hexgrid.board.awarded", names=[one.noun for one in earners], n=amount), Tone.GOOD)


@ACTIONS.correction
def set_experience(play: Play[State], character: str, value: int) -> None:
    refuse(None if 0 <= value <= MAX_EXPERIENCE else Msg("engine.number_between", low=0, high=MAX_EXPERIENCE))
    corrected = play.state.character(character)
    corrected.experience = value
    play.log(Msg("hexgrid.board.experience_set", name=corrected.noun, n=value), Tone.CORRECTION)
