from random import Random

import pytest

from app.wording import say
from core.base.message import Refusal, Text
from core.content.creature import CREATURE, HIDDEN, shipped_creatures
from core.content.table import TABLE, Appearance, Row
from core.content.table import Table as RollTable
from core.dice.die import Edge
from core.engine.actions import Call
from core.engine.documents import split
from core.engine.play import AutoPlay
from core.engine.shelf import EmptyShelf
from core.engine.state import Status
from core.games.hackd6.character.creation import Draft, build
from core.games.hackd6.character.gear import Ware
from core.games.hackd6.content import ABILITIES, OBSTACLES, Stat, Tag, with_implied
from core.games.hackd6.fight.budget import Menace, draw_enemies
from core.games.hackd6.state import Beat, SceneKind
from core.games.hackd6.switches import PRESETS
from tests.core.games.hackd6.crew import (
    creature,
    declare,
    foe,
    hero,
    highlighted,
    roll_all,
    seat,
    select,
    step,
    take,
    target,
    who,
)
from tests.playing import Table, read_in_every_language, wander


class Shelf:
    def __init__(self, creatures=(), tables=(), hidden=()):
        self._items = {CREATURE: {c.id: c for c in creatures}, TABLE: {t.id: t for t in tables}}
        self._hidden = frozenset(hidden)

    def items(self, kind, model):
        return self._items.get(kind, {})

    def ids(self, kind):
        return self._hidden if kind == HIDDEN else frozenset(self.items(kind, None))


def encounter(face, *follow_ups, wanted=lambda state: True, **setup):
    """The first seed on which this face of the d6 gives the scene that is wanted."""
    for seed in range(50):
        table = seat(hero(mind=3, instinct=4), hero(), seed=seed, roll_follow_ups=True, **setup)
        table.roll(face)
        for follow_up in follow_ups:
            if table.position.busy:
                table.roll(follow_up)
        if not table.position.busy and wanted(table.state):
            return table
    raise AssertionError


def test_an_artefact_is_valued_understood_and_used_up():
    table = encounter(1, 5)
    table.roll(3)
    (artefact,) = who(table).carried(Ware.ARTEFACT)
    assert (artefact.value, artefact.bonus, artefact.understood) == (25, 2, True)
    assert table.prompt.actor == "c2"
    declare(table, stat=artefact.entry.stat.value)
    before = target(table)
    select(table, "boost", artefact.id)
    assert target(table) == min(5, before + 2)
    table.roll(1)
    assert not who(table).carried(Ware.ARTEFACT)


def test_resources_are_pooled_and_built_into_an_artefact():
    table = encounter(2, 6)
    assert step(table, "build_artefact").blocked
    table.roll(2)
    table.roll(5)
    assert highlighted(table).action == "build_artefact"
    select(table, "raises", "dexterity")
    table.roll(1)
    table.roll(2)
    (made,) = who(table).carried(Ware.ARTEFACT)
    assert (made.entry.stat, made.value, made.understood) == (Stat.DEXTERITY, 10, True)
    assert [pile.value for n in (1, 2) for pile in who(table, n).carried(Ware.RESOURCE)] == [1]


def test_a_find_fetches_half_on_the_road():
    table = encounter(1, 4)
    take(table, "sell")
    assert (table.state.credits, table.state.scene.over) == (10, True)


def test_a_trader_haggles_and_sells_a_lead_that_gives_advantage_once():
    table = encounter(3, 6, credits=4, wanted=lambda state: state.scene.stall.lead)
    assert step(table, "buy_for_someone", good="offer").blocked
    take(table, "haggle")
    table.roll(1)
    take(table, "buy_for_someone", good="offer")
    assert (table.state.credits, len(table.state.leads)) == (1, 1)
    declare(table)
    select(table, "boost", "lead")
    assert table.prompt.edge is Edge.ADVANTAGE
    table.roll(1, 1)
    assert not table.state.leads


def test_the_port_sells_armour_which_is_then_worn():
    table = seat(hero(), credits=30)
    table.do(Call("end_session"))
    take(table, "buy_for_someone", good="plated_vest")
    assert (who(table).armour.rating, table.state.credits) == (2, 0)


def test_a_wild_creature_is_tamed():
    table = encounter(4, wanted=lambda state: state.scene.kind is SceneKind.WILD)
    animal = foe(table)
    take(table, "face", tactic="tame")
    table.roll(1)
    assert (who(table).pet.name, who(table).pet.hp, table.state.enemies) == (animal.name, animal.hp, {})


@pytest.mark.parametrize(
    ("faces", "fighting", "leads"), [([1], False, 1), ([6, 3], True, 0), ([6, 4], False, 0)]
)
def test_a_parley(faces, fighting, leads):
    table = encounter(4, wanted=lambda state: state.scene.kind is SceneKind.STRANGER)
    for face in faces:
        table.roll(face)
    assert (bool(table.state.fight), len(table.state.leads)) == (fighting, leads)


@pytest.mark.parametrize("face", [5, 6])
def test_enemies_can_be_ambushed_hidden_from_or_fled(face):
    table = encounter(face)
    take(table, "face", tactic="ambush")
    table.roll(1)
    assert table.prompt.edge is Edge.ADVANTAGE
    table = encounter(face)
    take(table, "face", tactic="hide")
    table.roll(1)
    take(table, "move_on")
    assert not table.state.enemies
    table = encounter(face)
    take(table, "face", tactic="flee")
    table.roll(6)
    assert table.state.fight


def test_a_threat_comes_with_a_warning_and_no_fight_is_suggested():
    table = seat(hero(), track=[Beat.THREAT])
    table.proceed()
    assert foe(table).challenge >= 4
    assert step(table, "join_battle").hint.id == "hackd6.fight.warning"
    roll_all(table, 6)
    assert (table.state.fight, table.state.enemies, who(table).max_hp - who(table).hp) == (None, {}, 2)


def test_turn_order_is_lowest_first_with_ties_rolled_again():
    table = Table("hackd6")
    table.do(Call("set_switches", switches={"roll_follow_ups": True}))
    table.proceed()
    for face in (4, 2, 4, 6, 1):
        table.roll(face)
    assert [one.name for one in table.state.seated()] == ["Ilo", "Sefa", "Brakka"]


def test_scenes_pass_round_the_table_and_can_be_handed_on():
    table = seat(hero(), hero(), hero(), track=[Beat.OBSTACLE] * 3)
    table.proceed()
    table.proceed()
    roll_all(table, 1)
    table.proceed()
    assert table.position.steps[0].call.args["character"] == "c2"
    take(table, "hand_on", character="c1")
    table.proceed()
    assert table.prompt.actor == "c1"


def test_every_tag_comes_up():
    in_obstacles = with_implied(
        tag for one in OBSTACLES.values() for way in one.approaches for tag in way.tags
    )
    assert in_obstacles == set(Tag)


@pytest.mark.parametrize(
    ("ancestry", "tag"), [("aptimi", "trade"), ("valmeri", "tame"), ("vaaldarach", "bekmer")]
)
def test_an_ancestrys_bonus_follows_its_tag(ancestry, tag):
    table = seat(hero(ancestry=ancestry, mind=3))
    declare(table, tag=tag)
    assert target(table) == 4


def autoplay(shelf=None, **changes):
    table = Table("hackd6")
    state = table.state.model_copy(update=changes, deep=True)
    return AutoPlay(table.game, state, Random(1), shelf or EmptyShelf())


def test_five_evenings_differ_pay_and_leave_the_state_small():
    play, missions = autoplay(), []
    while play.state.session <= 12:
        if next(play.game.steps(play.state)).call.action == "end_session":
            missions.append(play.state.mission)
        play.take_highlighted()
    for part in ("patron", "goal", "place", "twist"):
        assert len({getattr(mission, part) for mission in missions[:5]}) == 5
    rewards = [event for event in play.events if event.message.id == "hackd6.mission.paid"]
    assert len(rewards) == sum(mission.won for mission in missions) > 6
    assert sum(map(len, split(play.state).values())) < 10_000


def test_only_those_who_played_gain_a_level():
    table = seat(hero(), hero(status=Status.RESTING), hero(status=Status.DEAD))
    take(table, "end_session")
    assert [who(table, n).level for n in (1, 2, 3)] == [2, 1, 1]


def test_a_stat_point_cannot_pass_six_unless_the_cap_is_off():
    table = seat(hero(level=3, toughness=6))
    with pytest.raises(Refusal):
        table.choose("toughness")
    table.do(Call("set_switches", switches={"stat_cap": False}))
    table.choose("toughness")
    assert (who(table).stats["toughness"], who(table).stat_points) == (7, 0)


def test_abilities_can_be_picked_one_a_level():
    table = seat(hero(level=2), all_abilities=False)
    table.choose("nanites")
    assert who(table).abilities(table.state.switches) == {"nanites"}
    assert highlighted(table).action == "next_scene"


def test_the_starting_kit_suits_the_character():
    explorer = build(Draft(profession="explorer"))
    assert (explorer.weapons[0].kind, explorer.pet.hp, explorer.medkits) == ("sidearm", 5, 1)
    moved = build(Draft(profession="medic", ancestry="synth", moved=(Stat.TOUGHNESS, Stat.MIND)))
    assert (moved.stats["mind"], moved.stats["toughness"], moved.armour.stat) == (6, 2, Stat.MIND)


def test_items_change_hands():
    table = seat(hero(), hero("medic"))
    table.do(Call("give_item", character="c1"))
    table.choose("i1")
    table.proceed()
    assert ([len(who(table, n).weapons) for n in (1, 2)]) == [0, 2]


def test_own_creatures_turn_up_only_when_wanted_and_hidden_ones_never():
    own = [creature(0.25, f"Own {n}", hp=3 + n % 9) for n in range(300)] + [creature(None, "Odd", armour=9)]
    shelf = Shelf(own, hidden=[one.id for one in shipped_creatures("hackd6") if one.challenge == 0])
    for wanted in (False, True):
        play = autoplay(shelf, own_creatures=wanted)
        drawn = [draw_enemies(play, Menace.WEAK)[0] for _ in range(20)]
        assert any(one.id.startswith("Own") for one in drawn) == wanted
        assert all(one.challenge for one in drawn)


def test_a_partys_own_table_replaces_the_d6():
    rows = [Row(min=1, max=8, text=Text("Rats!"), creatures=[Appearance(creature="Rat", count="3")])]
    own = RollTable(id="mine", name=Text("Sewers"), dice="1d8", rows=rows)
    table = seat(hero(), shelf=Shelf([creature(name="Rat")], [own]))
    table.do(Call("use_encounter_table", table="mine"))
    table.proceed()
    table.roll(8)
    assert [enemy.number for enemy in table.state.enemies.values()] == [1, 2, 3]
    assert not step(table, "join_battle").blocked


@pytest.mark.parametrize("preset", PRESETS)
def test_veterans_of_every_profession_can_try_anything_on_offer(preset):
    crew = [hero(one, 5) for one in ("technician", "sniper", "medic", "pirate", "explorer", "diplomat")]
    table, rng = seat(*crew, credits=50, **PRESETS[preset].as_json()), Random(preset)
    for _ in range(250):
        wander(table, rng)
        assert read_in_every_language([table.position.steps, table.prompt, table.news])


def test_a_card_names_the_player_and_lets_every_number_be_corrected():
    for size in (1, 6):
        table = seat(*(hero(player="Anna") for _ in range(size)))
        card = table.position.overview.party[0]
        assert say(card.caption) == "Anna · Human · Mercenary 1"
        calls = [gauge.correct for gauge in card.gauges] + [
            one.call for one in table.position.corrections(card.id)
        ]
        assert {call.args.get("number") for call in calls} >= {*Stat, "hp", "max_hp", "level", "medkits"}
    table.do(Call("ask_number", figure="c1", number="max_hp"))
    table.roll(20)
    assert (who(table).hp, who(table).max_hp) == (20, 20)


def test_each_new_ability_gets_a_card_when_the_session_ends():
    table = seat(hero(), hero(), hero("medic"))
    table.do(Call("end_session"))
    cards = table.position.overview.scene
    assert [card.id for card in cards] == ["ability:double_attack", "ability:nanites", "ability:quick_cure"]
    assert say(cards[2].caption) == say(ABILITIES["quick_cure"].description)
