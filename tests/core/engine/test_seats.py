import json
from collections import Counter
from random import Random

import pytest

from app.wording import Wording
from core.base.message import Refusal
from core.dice.die import Edge
from core.engine.actions import Call
from core.engine.answers import Default, Numbers, Overrule, SetEdge
from core.engine.roll import Roll
from core.engine.seats import Ballot, awaited, may_answer, may_take, may_tap, prompt_owner, step_owner
from core.engine.view import board_view, serialised, view_of
from core.saves.live import live_of
from tests.playing import Table, read_in_every_language, wander

GAMES = ("hackd6", "hero", "hexgrid")


def until(table, reached):
    for _ in range(200):
        if reached(table.position):
            return table
        table.proceed()
    raise AssertionError("never reached")


def refused(attempt, *arguments):
    with pytest.raises(Refusal) as refusal:
        attempt(*arguments)
    return refusal.value.reason.id


@pytest.fixture
def at_a_choice(store):
    party = store.open(store.create("hackd6", "Crew").id)
    party.do(Call("start_campaign"))
    return until(party, lambda at: sum(bool(step.stakes and not step.blocked) for step in at.steps) > 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_roll_is_open_to_its_own_character_alone_and_rulings_to_nobody(game):
    table = until(Table(game), lambda at: isinstance(at.prompt, Roll) and at.prompt.dice and prompt_owner(at))
    at, owner = table.position, table.prompt.actor
    assert may_answer(at, owner, Default()) == Default()
    for seat in (None, *(key for key in table.state.characters if key != owner)):
        assert refused(may_answer, at, seat, Default()) == "phones.not_yours"
    for ruling in (Overrule(True), SetEdge(Edge.ADVANTAGE)):
        assert refused(may_answer, at, owner, ruling) == "phones.not_yours"
    assert refused(may_answer, at, owner, Numbers((0,) * len(at.prompt.all_dice))) == "engine.bad_face"


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_is_played_by_the_seats_and_the_evening_is_the_tables(game):
    table, rng, turns = Table(game), Random(2), Counter()
    for _ in range(80):
        at = table.position
        if at.game.in_fight(at.state):
            turns[awaited(at) is not None] += 1
        for place, step in enumerate(at.steps):
            owner = step_owner(at, step)
            assert owner is None or step.call.action not in ("end_session", "win", "lose", "break_off")
            for seat in at.state.characters:
                if seat == owner and not step.blocked:
                    assert may_take(at, seat, place) is step
                else:
                    refused(may_take, at, seat, place)
        wander(table, rng, curiosity=0.1)
    assert turns[True] > 3 * turns[False]


def test_a_pirate_moves_and_ends_only_their_own_turn():
    board = live_of("hexgrid").board
    table = until(Table("hexgrid"), lambda at: (shown := board(at, None)) and shown.dotted and at.steps)
    at, owner = table.position, awaited(table.position)
    shown = board(at, None)
    other, cell = next(key for key in table.state.characters if key != owner), shown.dotted[0]
    assert [step_owner(at, step) for step in at.steps if step.call.action == "end_turn"] == [owner]
    assert board_view(at, shown)["taps"].keys() == {owner}
    assert board(at, cell).pointing.path[-1] == cell
    assert refused(may_tap, at, other, shown, cell) == "phones.not_yours"
    for place in (-1, 10_000):
        assert refused(may_tap, at, owner, shown, place) == refused(may_take, at, owner, place)
    table.do(may_tap(at, owner, shown, cell))
    assert [one.cells for one in board(table.position, None).tokens if one.figure == owner] == [[cell]]


def test_a_story_choice_is_voted_on_and_never_taken(at_a_choice):
    party, ballot = at_a_choice, Ballot()
    first, second, *_ = party.state.characters
    assert refused(may_take, party.position, first, 0) == "phones.not_yours"
    assert refused(ballot.cast, party.position, None, 0) == "phones.not_yours"
    for seat, place in ((first, 0), (second, 0), (first, 1)):
        ballot.cast(party.position, seat, place)
    party.do(Call("note", text="We argue."))
    assert ballot.voters(party.position) == {0: [second], 1: [first]}
    ballot.cast(party.position, first, 1)
    assert ballot.voters(party.position) == {0: [second]}
    party.proceed()
    until(party, lambda at: at.steps and at.steps[0].stakes)
    assert ballot.voters(party.position) == {}


def test_a_view_names_no_action(at_a_choice):
    assert at_a_choice.position.steps[0].call.action not in json.dumps(view_of(at_a_choice.moment))


@pytest.mark.parametrize("game", GAMES)
def test_every_sheet_and_board_is_worded_and_serialises(game):
    table, live, rng = Table(game), live_of(game), Random(3)
    for _ in range(4):
        for key in table.state.characters:
            sheet = list(live.sheet(table.state, key))
            assert len(read_in_every_language(sheet)) > 30
            json.dumps(serialised(sheet, Wording("it").say))
        if board := live.board(table.position, None):
            json.dumps([board_view(table.position, board), serialised(board.layout)])
        for _ in range(8):
            wander(table, rng)
