import pytest

from app.wording import say
from core.dice.die import Edge
from core.engine.actions import Call
from core.engine.state import Status
from core.games.hackd6.fight.card import creature_card
from tests.core.games.hackd6.crew import (
    afflict,
    creature,
    declare,
    fight,
    foe,
    hero,
    highlighted,
    options,
    roll_all,
    seat,
    select,
    selected,
    set_number,
    step,
    take,
    target,
    told,
    who,
)


def weapon(kind, **more):
    return [{"ware": "weapon", "kind": kind, **more}]


@pytest.mark.parametrize(
    ("kind", "needed"), [("vibroblade", 2), ("rail_rifle", 3), ("arc_projector", 4), ("grafted_claws", 5)]
)
def test_each_kind_of_attack_uses_its_stat(kind, needed):
    table = fight(hero(toughness=2, dexterity=3, mind=4, instinct=5, carries=weapon(kind)))
    select(table, "means", "i3")
    assert target(table) == needed


@pytest.mark.parametrize(("agile", "needed"), [(True, 5), (False, 3)])
def test_a_pirates_blades_may_use_dexterity(agile, needed):
    assert target(fight(hero("pirate"), agile_blades=agile)) == needed


@pytest.mark.parametrize(
    ("enhanced", "armour", "damage"), [(False, 0, 2), (True, 0, 4), (True, 2, 2), (False, 3, 1)]
)
def test_damage(enhanced, armour, damage):
    table = fight(hero(carries=weapon("vibroblade", enhanced=enhanced)), foe={"armour": armour})
    table.roll(1)
    assert foe(table).hp == 40 - damage


@pytest.mark.parametrize(
    ("challenge", "switches", "numbers"),
    [
        (2.9, {}, (2, 2, 15)),
        (2, {"enemy_numbers": "columns", "enemy_hp": "plus"}, (3, 0, 7)),
        (None, {}, (3, 0, 5)),
    ],
)
def test_an_enemys_numbers(challenge, switches, numbers):
    enemy = foe(fight(hero(), challenge=challenge, foe={"attack": 3, "defence": -1, "hp": None}, **switches))
    assert (enemy.attack, enemy.defence, enemy.hp) == numbers


def test_the_defence_with_the_least_expected_damage_is_preselected():
    heavy = hero(carries=[{"ware": "armour", "kind": "siege_shell"}])
    for character, guard in ((heavy, "armour"), (hero(toughness=3, instinct=6), "instinct")):
        table = fight(character, foe={"enhanced": True})
        take(table, "end_turn")
        assert selected(table, "guard") == guard


def test_armour_can_work_without_a_success():
    table = fight(hero(), armour_needs_success=False)
    take(table, "end_turn")
    select(table, "guard", "armour")
    table.roll(6)
    assert who(table).max_hp - who(table).hp == 1


def struck_by(effect, face=6, character=None):
    table = fight(character or hero(toughness=4), foe={"effect": effect})
    take(table, "end_turn")
    table.roll(face)
    return table


def test_an_effect_lands_only_on_a_failed_defence():
    assert not who(struck_by("poisoned", face=1)).conditions


def test_poison_takes_one_hp_a_turn_until_the_fight_ends():
    table = struck_by("poisoned")
    before = who(table).hp
    table.roll(6)
    assert who(table).hp == before - 1
    table.do(Call("remove_enemy", enemy=foe(table).id))
    assert (table.state.fight, who(table).conditions) == (None, {})


def test_paralysis_costs_a_turn_and_leaves_only_armour():
    table = struck_by("paralysed")
    assert "fight.cannot_move" in told(table)
    assert options(table, "guard") == ["armour"]
    table.roll(1)
    assert table.prompt.key == "attack"


@pytest.mark.parametrize(("effect", "needed", "edge"), [("surprised", 4, -1), ("stunned", 3, 0)])
def test_surprise_and_stun_last_for_one_attack_and_defence(effect, needed, edge):
    table = struck_by(effect)
    assert (target(table), table.prompt.edge) == (needed, edge)
    roll_all(table, 6)
    select(table, "guard", "armour")
    assert (target(table), table.prompt.edge) == (needed, edge)
    roll_all(table, 1)
    assert (target(table), table.prompt.edge) == (4, Edge.NORMAL)


def test_fright_forbids_melee_on_its_cause():
    assert step(struck_by("frightened"), "attack").blocked.id == "hackd6.why.frightened"
    assert options(struck_by("frightened", character=hero(carries=weapon("sidearm"))), "means") == ["i3"]


def test_prone_hinders_defence_until_an_action_is_spent_standing():
    table = struck_by("prone")
    assert highlighted(table).action == "stand_up"
    take(table, "end_turn")
    assert table.prompt.edge is Edge.DISADVANTAGE
    table.roll(1, 1)
    table.proceed()
    assert table.prompt.edge is Edge.NORMAL


@pytest.mark.parametrize(
    ("condition", "event"),
    [("paralysed", "fight.cannot_move"), ("frightened", "fight.holds_back"), ("prone", "fight.stands")],
)
def test_an_enemy_loses_one_turn(condition, event):
    table = fight(hero())
    afflict(table, foe(table).id, condition)
    assert (table.prompt.edge is Edge.ADVANTAGE) == (condition == "prone")
    roll_all(table, 6)
    assert event in told(table)
    table.roll(6)
    assert table.prompt.key == "defence"


def test_advantage_and_disadvantage_cancel():
    table = fight(hero())
    for figure, condition in ((foe(table).id, "prone"), (foe(table).id, "surprised"), ("c1", "surprised")):
        afflict(table, figure, condition)
    assert table.prompt.edge is Edge.NORMAL


def test_healing_wakes_once_a_fight():
    table = fight(hero(medkits=2), hero(hp=0))
    table.proceed()
    assert who(table, 2).hp == 3
    set_number(table, "c2", "hp", 0)
    table.roll(1)
    assert highlighted(table) == Call("attack", character="c1")


def test_whoever_flees_carries_the_unconscious():
    table = fight(hero(dexterity=4, medkits=0), hero(hp=0), challenge=1)
    take(table, "flee")
    assert target(table) == 3
    table.roll(3)
    assert told(table)[:3] == ["fight.flees", "fight.carried", "fight.escaped"]
    assert table.state.fight is None


def test_retreat_is_suggested_at_round_ten_and_has_a_price():
    table = fight(hero(), credits=10)
    set_number(table, foe(table).id, "damage", 0)
    for _ in range(18):
        table.roll(6)
    assert (table.state.fight.round, highlighted(table).action) == (10, "retreat")
    table.do(Call("set_switches", switches={"roll_follow_ups": True}))
    table.proceed()
    table.roll(1)
    assert (table.state.fight, table.state.credits) == (None, 5)


def test_an_impossible_attack_is_not_suggested():
    assert highlighted(fight(hero(), challenge=5, ones_and_sixes=False)).action == "retreat"


@pytest.mark.parametrize(
    ("choice", "hp", "status"), [("come_round", 1, Status.PLAYING), ("perish", 0, Status.DEAD)]
)
def test_with_everyone_down_the_table_chooses(choice, hp, status):
    table = struck_by(None, character=hero(hp=1))
    take(table, choice)
    assert (who(table).hp, who(table).status, table.state.fight) == (hp, status, None)
    assert highlighted(table).action == ("end_session" if hp else "bid_farewell")


def test_the_living_recover_d6_after_a_fight():
    table = fight(hero(hp=5), foe={"hp": 2}, rest_after_fight=True, roll_follow_ups=True)
    table.roll(1)
    table.roll(4)
    assert who(table).hp == 9


def test_an_artefact_lasts_for_the_whole_turn():
    seed = {"ware": "artefact", "kind": "stone_seed", "value": 25, "understood": True}
    table = fight(hero(level=2, toughness=3, carries=[seed]))
    select(table, "boost", "i3")
    assert target(table) == 5
    table.roll(6)
    assert (target(table), len(who(table).items)) == (5, 2)
    table.roll(6)
    table.roll(6)
    assert target(table) == 3


def test_a_turn_can_be_handed_on_without_being_lost():
    table = fight(hero(), hero())
    take(table, "hand_on", character="c2")
    assert table.prompt.actor == "c2"
    table.roll(6)
    assert (table.prompt.key, table.prompt.actor) == ("attack", "c1")


def test_an_action_can_be_declared_while_a_defence_waits():
    table = fight(hero())
    table.roll(6)
    declare(table)
    table.roll(1)
    assert (told(table), table.prompt.key) == (["declare.bare.success"], "defence")


def test_the_first_attack_explains_itself_and_the_second_does_not():
    table = fight(hero(), hero())
    assert table.prompt.hint
    table.roll(1)
    assert not table.prompt.hint


def test_a_card_gives_the_real_chances_and_warns_from_four():
    state = seat(hero(toughness=5)).state
    card = creature_card(creature(2, armour=1), state)
    assert (card.chances[0].values["chance"], card.chances[0].values["n"], card.warning) == (0.5, 15, None)
    assert creature_card(creature(4), state).warning
    assert "fight.warning" in told(fight(hero(), challenge=4))


def test_a_card_leaves_the_forecast_to_the_trial_fights():
    card = creature_card(creature(7), seat(hero(), hero("medic")).state)
    assert [line.values["name"].raw for line in card.chances] == ["Mercenary", "Medic"]
    assert "over 5 counts as 5, with disadvantage" in [say(value) for _, value in card.traits]


def test_a_stunned_enemy_is_easier_to_flee_from():
    table = fight(hero(dexterity=5), challenge=2)
    afflict(table, foe(table).id, "stunned")
    assert say(table.news[-1].detail) == "Its attack and defence count 1 less"
    take(table, "flee")
    assert target(table) == 4


def test_a_lead_can_be_spent_in_a_fight():
    table = fight(hero())
    table.do(Call("set_leads", value=1))
    select(table, "boost", "lead")
    table.roll(6, 1)
    assert (foe(table).hp, table.state.leads) == (38, [])


@pytest.mark.parametrize(("challenge", "badges"), [(5, []), (6, ["overwhelming enemy"])])
def test_an_enemy_over_five_is_marked(challenge, badges):
    card = fight(hero(), challenge=challenge).position.overview.scene[0]
    assert [say(badge.label) for badge in card.badges] == badges
