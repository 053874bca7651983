"""From the first roll of an encounter to its end."""

from random import Random

import pytest

from app.wording import say
from core.base.message import Refusal, Text
from core.content.creature import CREATURE, HIDDEN, Creature, shipped_creatures
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.games import load_game
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.maps import BattleMap, ready_maps
from core.games.hexgrid.scenes.starting import ENCOUNTERS, own_table
from core.tables.checks import problems
from tests.core.games.hexgrid.fight.arena import Arena, foe, pirate
from tests.playing import Table

FLAT = {"damage": "flat"}
CREATURES = {creature.id.removeprefix("hexgrid."): creature for creature in shipped_creatures("hexgrid")}


def add(table, name, count=1):
    table.do(Call("add_creature", creature=CREATURES[name].as_json(), count=count))


def order(table):
    return "".join(one.id for one in Fight(table.state).order())


def test_the_quickest_goes_first_and_ties_are_rolled_until_there_is_an_order():
    tied = pirate(quickness=2, initiative=[])
    arena = Arena(None, a=tied, b=tied, c=tied, x=foe("sword", quickness=3, initiative=[]))
    arena.proceed()
    rolls = {"a": [2], "b": [5, 3, 1], "c": [5, 3, 4]}
    while arena.position.busy:
        arena.roll(rolls[arena.prompt.actor].pop(0))
    assert (order(arena), rolls) == ("xcba", {"a": [], "b": [], "c": []})


def test_a_latecomer_rolls_its_way_in_and_the_others_keep_their_order():
    arena = Arena("a..b", a=pirate(initiative=[3, 5]), b=pirate(initiative=[3, 2]))
    add(arena, "deckhand")
    while arena.prompt and arena.prompt.key == "tie":
        arena.proceed()
    fight = Fight(arena.state)
    assert [one.id for one in fight.order() if one.crew] == ["a", "b"]
    assert len({tuple(one.fighter.initiative) for one in fight.order()}) == len(fight.occupied()) == 3


def test_a_move_is_4_squares_through_friends_and_never_through_enemies():
    arena = Arena("ab...... ######## x", a=pirate(), b=pirate(), x=foe())
    for cell in ((5, 0), (1, 0), (0, 1)):
        with pytest.raises(Refusal):
            arena.move(*cell)
    arena.move(4, 0)
    assert arena.step("Move").blocked
    with pytest.raises(Refusal):
        Arena("ax.. ####", a=pirate(), x=foe()).move(2, 0)


def test_a_move_comes_before_the_action_or_after_it_and_is_not_split_round_it():
    arena = Arena("a...x", a=pirate("pistol"), x=foe())
    arena.proceed()
    arena.move(0, 3)
    arena.skip_to("a")
    arena.move(0, 2)
    arena.use("reloads")
    assert arena.actor == "x"


def test_an_ordinary_attack_is_one_entry_with_the_move_in_it():
    arena = Arena("a...x", a=pirate("sword"), x=foe())
    arena.roll(3)
    assert (arena["a"].cell, arena["x"].hp, arena.actor) == ((3, 0), 47, "x")


def test_a_shooter_steps_round_cover_unless_told_to_stay():
    arena = Arena("..... a.o.x", a=pirate("pistol"), x=foe())
    assert arena.prompt.hit_on == 4
    arena.select("move", "none")
    assert arena.prompt.hit_on == 5
    arena.proceed()
    assert arena["a"].cell == (0, 1)


def test_picking_a_far_target_changes_to_a_weapon_that_reaches():
    arena = Arena("xa.......y", a=pirate("sword", "pistol", might=9), x=foe(), y=foe())
    assert len(arena.prompt.dice) == 12
    arena.select("target", "y")
    assert len(arena.prompt.dice) == 8
    assert arena.options("ability")["Cut (Sword)"] == "8 away, and the range is 1"


def test_a_party_may_allow_two_actions():
    arena = Arena("ax", {"actions": 2}, a=pirate("sword"), x=foe())
    arena.roll(1)
    assert arena.actor == "a"
    arena.roll(1)
    assert arena.actor == "x"


def test_the_last_enemy_falling_leaves_the_ending_to_the_table_and_winners_are_restored():
    figures = {"a": pirate("musket", wounds=4), "b": pirate(down=True), "x": foe(base_hp=5)}
    arena = Arena("a.x", FLAT, **figures)
    arena.proceed()
    first = arena.position.steps[0]
    assert (first.call, first.automatic) == (Call("win"), False)
    arena.move(1, 1)
    arena.proceed()
    arena.roll(3)
    assert arena.state.encounter is None
    assert [one.experience for one in arena.state.playing()] == [3, 3]
    add(arena, "reef_crab")
    assert [arena[key].hp for key in "ab"] == [10, 10]


@pytest.mark.parametrize(
    ("face", "gear", "experience"), [(1, 2, 5), (2, 2, 5), (3, 3, 0), (4, 3, 5), (5, 3, 5), (6, 3, 5)]
)
def test_a_beaten_crew_rolls_its_penalty(face, gear, experience):
    arena = Arena("a.x", a=pirate("sword", "light_armour", "potion"), x=foe())
    arena.do(Call("set_experience", character="a", value=5))
    arena.do(Call("set_hp", fighter="a", value=0))
    arena.proceed()
    arena.roll(face)
    beaten = arena.state.characters["a"]
    assert (len(beaten.gear), beaten.experience, arena.state.encounter) == (gear, experience, None)
    assert say(arena.state.story) == say(own_table("hexgrid.defeat").rows[face - 1].text)


def test_the_defeat_table_can_be_switched_off():
    arena = Arena("x", {"defeat_table": False}, x=foe(), a=pirate(down=True))
    arena.proceed()
    assert arena.told == ["The fight is lost"]


def test_a_game_session_ends_between_encounters():
    table = Table("hexgrid")
    table.do(Call("end_session"))
    assert table.state.session == 2
    add(table, "reef_crab")
    with pytest.raises(Refusal):
        table.do(Call("end_session"))


def test_the_tables_are_whole_and_every_opponent_but_the_bosses_turns_up():
    table = own_table(ENCOUNTERS)
    assert not problems(table) and not problems(own_table("hexgrid.defeat"))
    met = {one.creature for row in table.rows for one in row.creatures}
    assert met >= {creature.id for creature in CREATURES.values() if "phases" not in creature.stats}


def test_every_opponent_can_use_all_that_it_has_and_brings_its_map():
    for creature in CREATURES.values():
        arena = Arena(None, x={**foe(), **creature.stats}, a=pirate())
        assert not arena["x"].profile.inactive, creature.id
        assert not any(ability.blocked for ability in arena["x"].profile.abilities), creature.id
        assert creature.habitat in [one.name for one in ready_maps().values()]


def test_the_encounter_table_follows_the_size_of_the_crew():
    bands = []
    for pirates in (1, 2, 4):
        table = Table("hexgrid")
        for leaving in list(table.state.characters)[pirates:]:
            table.do(Call("set_status", character=leaving, status="resting"))
        table.proceed()
        table.roll(2)
        assert table.state.battle_map.setting == "tavern"
        bands.append(sum(one.profile.max_hp for one in Fight(table.state).standing(crew=False)))
    assert bands == sorted(set(bands))


class OneCreature(EmptyShelf):
    def __init__(self, hidden=()):
        self.own = Creature(id="mine", name=Text("Sea cow"), game="hexgrid", challenge=2, stats={"might": 4})
        self.hidden = frozenset(hidden)

    def items(self, kind, model):
        return {"mine": self.own} if kind == CREATURE else {}

    def ids(self, kind):
        return self.hidden if kind == HIDDEN else frozenset()


@pytest.mark.parametrize(
    ("wanted", "hidden", "met"), [(True, (), True), (False, (), False), (True, ["mine"], False)]
)
def test_own_creatures_turn_up_only_when_wanted(wanted, hidden, met):
    names = set()
    for seed in range(8):
        table = Table("hexgrid", seed=seed, shelf=OneCreature(hidden))
        table.do(Call("use_own_creatures", wanted=wanted))
        table.proceed()
        names |= {say(one.name) for one in table.state.opponents.values()}
    assert ("Sea cow" in names) == met


def test_too_many_opponents_are_refused_and_a_crowd_outgrows_a_small_map():
    arena = Arena("a", a=pirate())
    with pytest.raises(Refusal):
        add(arena, "bilge_rat", 61)
    add(arena, "reef_crab", 20)
    assert (len(Fight(arena.state).occupied()), len(arena.state.battle_map.rows)) == (21, 40)


def test_a_drawn_map_stays_for_the_next_encounter_and_a_ready_one_does_not():
    for laid, kept in ((BattleMap.blank(9, 9), "plain"), (ready_maps()["deck"], "beach")):
        table = Table("hexgrid")
        table.do(Call("set_switches", switches={"opponents": "table"}))
        table.do(Call("lay_map", battle_map=laid.as_json()))
        add(table, "reef_crab")
        assert table.state.battle_map == laid
        while table.position.busy:
            table.proceed()
        table.do(Call("break_off"))
        add(table, "reef_crab")
        assert table.state.battle_map.setting == kept


def test_nothing_is_built_under_a_figure_or_put_on_a_wall():
    arena = Arena("a.x", a=pirate(), x=foe())
    arena.do(Call("paint", cells=[[0, 0], [1, 0], [9, 9]], terrain="#"))
    assert arena.state.battle_map.rows[0] == ".#.."
    for call in (
        Call("place", fighter="a", cell=[1, 0]),
        Call("place", fighter="a", cell=[2, 0]),
        Call("place", fighter="a", cell=[-1, 0]),
        Call("shift_terrain", origin=[1, 0], cell=[0, 0]),
        Call("lay_map", battle_map={"id": "x", "name": "x", "rows": ["....", "..", "....", "...."]}),
    ):
        with pytest.raises(Refusal):
            arena.do(call)


def test_a_fight_that_cannot_end_is_broken_off_by_the_highlighted_step():
    play = AutoPlay(
        load_game("hexgrid"),
        Arena("a#x .#. .#. .#.", a=pirate("sword"), x=foe()).state,
        Random(1),
        EmptyShelf(),
    )
    for _ in range(200):
        if not play.fights:
            play.take_highlighted()
    assert play.fights[0].fled


@pytest.mark.parametrize("preset", load_game("hexgrid").presets)
def test_the_highlighted_step_alone_plays_an_evening_of_short_fights(preset):
    game = load_game("hexgrid")
    play = AutoPlay(game, game.new_state(), Random(7), EmptyShelf())
    play.state.switches = game.presets[preset].model_copy()
    while play.state.session == 1:
        play.take_highlighted()
    assert len(play.fights) == 4 and any(fight.won for fight in play.fights)
    assert all(fight.rounds <= 10 for fight in play.fights)
    assert not play.state.opponents, "nothing of a fight is left behind"


def test_an_empty_ship_is_not_told_to_spend_experience():
    game = load_game("hexgrid")
    assert say(game.overview(game.new_state()).story[0]).startswith("Nobody is aboard")
