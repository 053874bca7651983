"""What every game must do, the test game included."""

from contextlib import suppress
from random import Random
from typing import Literal, get_args, get_origin

import pytest

from core.base.message import LANGUAGES, Msg, Refusal, Text
from core.content.creature import shipped_creatures
from core.engine.actions import Call, Kind
from core.engine.answers import Default, Numbers
from core.engine.documents import split
from core.engine.play import AutoPlay
from core.engine.roll import Roll
from core.engine.shelf import EmptyShelf
from core.engine.snapshot import join
from core.engine.state import Switch
from core.games import game_ids, load_game
from tests.playing import Table, corrections_on_offer, read_in_every_language, sayings, wander

pytestmark = pytest.mark.parametrize("game_id", game_ids())


def snapshot(party):
    position = party.position
    return (
        split(position.state),
        position.prompt,
        position.events,
        [e.event for e in party.journal.entries(30)],
    )


def test_undo_then_redo_restores_every_moment(store, game_id):
    party, rng = store.open(store.create(game_id, "Crew").id), Random(1)
    moments = {party.revision: snapshot(party)}
    for _ in range(60):
        wander(party, rng)
        moments[party.revision] = snapshot(party)
    moments = list(moments.values())
    for moment in reversed(moments[:-1]):
        party.undo()
        assert snapshot(party) == moment
    assert party.undo_label is None
    party = store.open(party.id)
    for moment in moments[1:]:
        party.redo()
        assert snapshot(party) == moment


def test_every_prompt_resumes_after_a_restart(store, game_id):
    party, rng = store.open(store.create(game_id, "Crew").id), Random(2)
    for _ in range(120):
        wander(party, rng)
        reopened = store.open(party.id)
        assert snapshot(reopened) == snapshot(party)
        assert not reopened.position.dropped
        party = reopened


@pytest.mark.parametrize("seed", range(2))
def test_every_prompt_survives_a_correction(game_id, seed):
    table, rng = Table(game_id, seed=seed), Random(seed)
    for _ in range(70):
        wander(table, rng)
        fork = Table(game_id, table.state, seed=seed)
        fork.position = before = table.position
        call = rng.choice(corrections_on_offer(before, rng))
        assert fork.game.actions[call.action].kind is Kind.CORRECTION
        with suppress(Refusal):
            fork.do(call)
        if (
            before.busy
            and fork.position.pending
            and fork.position.pending.call == before.pending.call
            and fork.position.pending.entries[:1] == before.pending.entries[:1] != []
        ):
            assert fork.position.events[: len(before.events)] == before.events, "earlier results must stand"
        for _ in range(4):
            read_in_every_language([fork.position.overview, fork.position.steps, fork.prompt, fork.news])
            fork.proceed()


def test_typed_and_rolled_dice_agree(game_id):
    table, rng, compared = Table(game_id), Random(3), 0
    for _ in range(120):
        prompt = table.prompt
        if not isinstance(prompt, Roll):
            wander(table, rng)
            continue
        twin = Table(game_id, table.state)
        twin.position = table.position
        twin.dice.setstate(table.dice.getstate())
        twin.answer(Numbers(tuple(twin.dice.randint(1, sides) for sides in prompt.all_dice)))
        table.answer(Default())
        assert (twin.position.documents, twin.news) == (table.position.documents, table.news)
        compared += 1
    assert compared > 10


@pytest.mark.parametrize("seed", range(3))
def test_everything_reads_in_three_languages_under_each_preset(game_id, seed):
    table, rng = Table(game_id, seed=seed), Random(seed)
    presets = list(table.game.presets.values())
    table.do(Call("set_switches", switches=presets[seed % len(presets)].as_json()))
    for _ in range(200):
        wander(table, rng)
        position = table.position
        assert position.busy or position.steps[0].blocked is None
        assert read_in_every_language([position.overview, position.steps, position.prompt, table.news])


def test_the_simulator_and_the_table_play_the_same_game(game_id):
    table = Table(game_id, seed=4)
    play = AutoPlay(table.game, join(table.game, table.position.documents), Random(), EmptyShelf())
    play._dice.setstate(table.dice.getstate())
    table.events.clear()
    for _ in range(100):
        table.proceed()
    while len(play.events) < len(table.events):
        play.take_highlighted()
    assert play.events[: len(table.events)] == table.events


def test_any_shipped_creature_can_be_fought_to_an_end(game_id):
    table = Table(game_id)
    for creature in shipped_creatures(game_id):
        state = join(table.game, table.position.documents)
        read_in_every_language(table.game.creature_card(creature, state))
        play = AutoPlay(table.game, state, Random(5), EmptyShelf())
        play.run(Call("add_creature", creature=creature.as_json(), count=1))
        for _ in range(3000):
            if not play.fights:
                play.take_highlighted()
        assert play.fights, creature.id


def test_a_party_with_nobody_in_it_still_has_a_next_step(game_id):
    table = Table(game_id, load_game(game_id).new_state())
    assert read_in_every_language([table.position.overview, table.position.steps])
    table.proceed()
    assert table.state.playing()


def test_a_bare_creature_has_a_card_and_can_fight(game_id):
    table = Table(game_id)
    bare = shipped_creatures(game_id)[0].model_copy(
        update={"challenge": None, "stats": {}, "name": Text("Bare")}
    )
    assert table.game.creature_card(bare, table.game.new_state()).numbers
    table.do(Call("add_creature", creature=bare.as_json(), count=2))
    for _ in range(20):
        table.proceed()


def test_switches_presets_and_rules_are_worded(game_id):
    game = load_game(game_id)
    fields = type(game.new_state().switches).model_fields
    ids = [f"{game_id}.{word}" for word in ("name", "tagline", "credit")]
    ids += [f"{game_id}.preset.{preset}" for preset in game.presets]
    for name, field in fields.items():
        assert any(isinstance(mark, Switch) for mark in field.metadata), name
        ids += [f"{game_id}.switch.{name}", f"{game_id}.switch.{name}.help"]
        if get_origin(field.annotation) is Literal:
            ids += [f"{game_id}.switch.{name}.{value}" for value in get_args(field.annotation)]
    assert read_in_every_language([[Msg(one) for one in ids], list(game.trays)])
    rules = [rule for chapter in game.reference() for rule in chapter.rules]
    assert any(rule.summary for rule in rules)
    assert {rule.switch for rule in rules} <= {None, *fields}
    shipped = [[rule.text for rule in rules], [[c.name, c.description] for c in shipped_creatures(game_id)]]
    assert all(set(text.raw) == set(LANGUAGES) for text in sayings(shipped))
