"""Each of the 42 abilities, through the real engine."""

import pytest

from core.base.message import Refusal, Text
from core.dice.die import Edge
from core.engine.actions import Call
from core.games.hackd6.character.gear import Pet
from core.games.hackd6.content import ABILITIES, Condition
from tests.core.games.hackd6.crew import (
    afflict,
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

PLUS_ONE = {
    "mechanical_intuition": "artefact",
    "pirate_concealment": "hide",
    "explorer_concealment": "hide",
    "guide": "survival",
    "knowledge": "identify",
    "insight": "deduce",
    "dealmaker": "trade",
}
ADVANTAGE = {
    "honed_intuition": "artefact",
    "neural_interface": "machine",
    "pilot": "pilot",
    "subterfuge": "surprise",
    "animal_handling": "tame",
    "camouflage": "hide",
    "contacts": "information",
    "detective": "deduce",
    "politician": "official",
    "authority": "persuade",
}
ONLY_PICKED = {"all_abilities": False}


def having(*ids, **changes):
    """A character with these abilities alone, and nothing left to pick or spend."""
    last = ABILITIES[ids[-1]]
    return hero(last.profession, last.level, picked=list(ids), points_spent=9, **changes)


def duel(*ids, allies=(), hero=None, **setup):
    return fight(having(*ids, **(hero or {})), *allies, **ONLY_PICKED, **setup)


def lost(fighter):
    return fighter.max_hp - fighter.hp


def use(table, ability):
    take(table, "use_ability", ability=ability)


def test_every_ability_has_a_test():
    named = {name.removeprefix("test_").partition("__")[0] for name in globals()}
    assert len(ABILITIES) == 42
    assert set(ABILITIES) <= {*PLUS_ONE, *ADVANTAGE, *named}


@pytest.mark.parametrize(("ability", "tag"), [*PLUS_ONE.items(), *ADVANTAGE.items()])
def test_a_bonus_comes_with_its_tag_and_only_then(ability, tag):
    table = seat(having(ability, mind=3), **ONLY_PICKED)
    declare(table, tag="bekmer")
    assert (target(table), table.prompt.edge) == (3, Edge.NORMAL)
    select(table, "tag", tag)
    assert (target(table), table.prompt.edge) == (
        (4, Edge.NORMAL) if ability in PLUS_ONE else (3, Edge.ADVANTAGE)
    )


def test_subterfuge__works_once_an_encounter():
    table = seat(having("subterfuge"), **ONLY_PICKED)
    declare(table, tag="surprise")
    table.roll(1, 1)
    declare(table, tag="surprise")
    assert table.prompt.edge is Edge.NORMAL


def test_animal_handling__is_no_help_with_a_hostile_animal():
    table = duel("animal_handling", foe={"being": "animal"})
    declare(table, tag="tame")
    assert table.prompt.edge is Edge.NORMAL


def test_gunsmith__enhances_a_weapon_with_one_try_a_session():
    table = seat(having("gunsmith"), hero(), **ONLY_PICKED)
    take(table, "enhance_weapon")
    select(table, "weapon", "c2:i1")
    table.roll(1)
    assert [who(table, n).weapons[0].damage for n in (1, 2)] == [2, 4]
    assert step(table, "enhance_weapon").blocked.id == "hackd6.why.once_a_session"


def test_cyborg__puts_its_condition_on_an_enemy_with_a_mind_attack():
    table = duel("cyborg", hero={"implant": Condition.PARALYSED, "mind": 5}, challenge=1)
    use(table, "cyborg")
    assert target(table) == 4
    table.roll(4)
    assert "fight.cannot_move" in told(table)
    assert step(table, "use_ability", ability="cyborg").blocked.id == "hackd6.why.used"


def test_cyborg__takes_its_condition_off_with_no_roll():
    table = duel("cyborg", hero={"implant": Condition.POISONED}, allies=[hero()])
    afflict(table, "c2", "poisoned")
    take(table, "tune_implant")
    table.proceed()
    assert not who(table, 2).conditions


def test_flash__stuns_every_enemy_for_d6_turns():
    table = duel("flash", allies=[hero(toughness=4)], challenge=2, count=2)
    assert highlighted(table).args["ability"] == "flash"
    table.roll(3)
    assert [enemy.conditions for enemy in table.state.enemies.values()] == [{"stunned": 3}] * 2
    assert target(table) == 4 - 1


def test_double_attack__is_suggested_once_a_fight():
    table = duel("double_attack")
    assert step(table, "attack", ability="double_attack").blocked.id == "hackd6.why.attack_first"
    table.roll(1)
    assert highlighted(table).args["ability"] == "double_attack"
    table.roll(1)
    assert (lost(foe(table)), table.prompt.key) == (4, "defence")
    table.roll(1)
    table.roll(1)
    assert (lost(foe(table)), table.prompt.key) == (6, "defence")


def test_triple_attack__makes_three_with_double_attack():
    table = duel("double_attack", "triple_attack")
    for _ in range(3):
        table.roll(1)
    assert (lost(foe(table)), table.prompt.key) == (6, "defence")


def test_nanites__double_healing():
    table = seat(having("nanites", hp=1), **ONLY_PICKED)
    table.do(Call("treat", character="c1", remedy="medkit", patient="c1"))
    assert (who(table).hp, who(table).medkits) == (7, 0)


def test_support__strikes_out_of_turn_after_an_ally():
    table = fight(hero("medic"), hero("medic"), having("support"), count=2, **ONLY_PICKED)
    assert step(table, "attack", ability="support").blocked
    select(table, "target", foe(table, 1).id)
    table.roll(6)
    assert highlighted(table) == Call("attack", character="c3", ability="support")
    table.roll(1)
    assert [lost(foe(table, place)) for place in (0, 1)] == [0, 2]
    table.roll(6)
    assert highlighted(table) == Call("attack", character="c3")


def test_support__can_be_saved_for_later():
    table = fight(hero("medic"), having("support"), **ONLY_PICKED)
    table.roll(6)
    take(table, "hold_support")
    assert highlighted(table) == Call("attack", character="c2")
    assert not step(table, "attack", ability="support").blocked


def test_fury__buys_a_better_attack_with_one_hp():
    table = duel("fury", hero={"toughness": 3})
    assert highlighted(table).args["ability"] == "fury"
    table.proceed()
    assert (lost(who(table)), target(table)) == (1, 4)
    assert step(table, "use_ability", ability="fury").blocked
    assert step(duel("fury", hero={"hp": 1}), "use_ability").blocked.id == "hackd6.why.last_hp"


def test_berserk__buys_attack_and_defence_with_two_hp():
    table = duel("berserk", hero={"toughness": 3})
    use(table, "berserk")
    assert (lost(who(table)), target(table)) == (2, 4)
    table.roll(6)
    select(table, "guard", "armour")
    assert target(table) == 4


def test_tank__halves_one_hit_a_turn_for_d6_turns():
    table = duel("tank", count=2, foe={"enhanced": True})
    use(table, "tank")
    table.roll(1)
    for expected in (2 + 4, 2 + 4 + 4 + 4):
        for _ in range(3):
            table.roll(6)
        assert lost(who(table)) == expected


def test_cannonball__doubles_weapon_damage_before_armour():
    table = duel("cannonball", foe={"armour": 1})
    table.roll(1)
    assert lost(foe(table)) == 3


def test_quick_cure__heals_two_once_a_patient_between_encounters():
    table = seat(having("quick_cure"), hero(hp=1, medkits=0), **ONLY_PICKED)
    cure = Call("treat", character="c1", remedy="quick_cure", patient="c2")
    table.do(cure)
    assert who(table, 2).hp == 3
    with pytest.raises(Refusal):
        table.do(cure)


def test_quick_cure__can_go_to_an_enemy():
    table = duel("quick_cure")
    set_number(table, foe(table).id, "hp", 5)
    take(table, "treat", remedy="quick_cure")
    table.choose(foe(table).id)
    assert foe(table).hp == 7


def idle_rounds(table, count):
    """Rounds in which nobody attacks."""
    for _ in range(count):
        now = table.state.fight.round
        afflict(table, foe(table).id, "paralysed")
        while table.state.fight.round == now:
            take(table, "end_turn")


def test_lasting_cure__heals_one_a_turn_for_five_turns_and_does_not_stack():
    table = duel("lasting_cure", allies=[hero(hp=2)])
    assert highlighted(table).args == {"character": "c1", "remedy": "lasting_cure", "patient": "c2"}
    table.proceed()
    idle_rounds(table, 2)
    assert who(table, 2).hp == 4
    assert step(table, "treat", remedy="lasting_cure").blocked
    idle_rounds(table, 5)
    assert who(table, 2).hp == 7


def test_antidote__works_at_once_on_a_low_roll():
    table = duel("antidote", allies=[hero()])
    afflict(table, "c2", "poisoned")
    take(table, "treat", remedy="antidote")
    table.proceed()
    table.roll(4)
    assert not who(table, 2).conditions


def test_flatline__heals_five_to_another_under_two_hp():
    table = duel("flatline", hero={"hp": 1}, allies=[hero(hp=2)])
    assert step(table, "treat", remedy="flatline").blocked
    set_number(table, "c2", "hp", 0)
    assert highlighted(table).args["remedy"] == "flatline"
    table.proceed()
    assert who(table, 2).hp == 5


def test_fencer__attacks_twice_but_only_with_a_blade():
    table = duel("fencer", hero={"carries": [{"ware": "weapon", "kind": "sidearm"}]})
    table.roll(1)
    assert options(table, "means") == ["i1"]
    table.roll(1)
    assert lost(foe(table)) == 4
    table = duel("fencer", hero={"carries": [{"ware": "weapon", "kind": "sidearm"}]})
    select(table, "means", "i3")
    table.roll(1)
    assert table.prompt.key == "defence"


def test_opportunity__strikes_a_halved_enemy_again_once_each_turn():
    table = duel("opportunity")
    set_number(table, foe(table).id, "hp", 24)
    table.roll(1)
    assert table.prompt.key == "defence"
    for left in (18, 14):
        for _ in range(3):
            table.roll(1)
        assert (foe(table).hp, table.prompt.key) == (left, "defence")


def test_deceit__doubles_damage_to_a_surprised_enemy_and_doublings_multiply():
    for ids, damage in ((["deceit"], 4), (["deceit", "twin_blades"], 8)):
        table = duel(*ids)
        afflict(table, foe(table).id, "surprised")
        table.roll(1, 6)
        assert lost(foe(table)) == damage


def test_twin_blades__needs_two_blades():
    table = duel("twin_blades", hero={"carries": [{"ware": "weapon", "kind": "vibroblade"}]})
    table.roll(1)
    assert lost(foe(table)) == 4
    table.do(Call("drop_item", character="c1", item="i1"))
    table.roll(1)
    table.roll(1)
    assert lost(foe(table)) == 4 + 2


def test_deflect__cancels_one_blow_with_advantage():
    table = duel("deflect", hero={"dexterity": 4}, foe={"enhanced": True})
    table.roll(6)
    assert (selected(table, "guard"), table.prompt.edge) == ("deflect", Edge.ADVANTAGE)
    table.roll(6, 4)
    assert lost(who(table)) == 0
    table.roll(6)
    assert "deflect" not in options(table, "guard")


def test_herbalist__heals_for_d6_turns_or_ends_poison():
    table = duel("herbalist", allies=[hero(hp=2)])
    table.proceed()
    table.roll(3)
    idle_rounds(table, 4)
    assert who(table, 2).hp == 5
    afflict(table, "c2", "poisoned")
    take(table, "treat", remedy="herbal_antidote")
    table.proceed()
    assert not who(table, 2).conditions


def test_toxicity__adds_d6_to_one_hit():
    table = duel("toxicity")
    table.roll(6)
    table.roll(1)
    assert selected(table, "boost") == "dose"
    table.roll(1)
    table.roll(5)
    assert lost(foe(table)) == 7
    table.roll(1)
    assert not options(table, "boost")


def test_sneak_attack__doubles_damage_from_hiding_and_surprises():
    table = duel("sneak_attack", allies=[hero()])
    take(table, "hide")
    table.roll(1)
    take(table, "end_turn")
    assert table.prompt.actor == "c2"
    table.roll(1)
    roll_all(table, 1)
    assert (lost(foe(table)), table.prompt.edge) == (4, Edge.ADVANTAGE)
    assert not table.state.stance(who(table)).hidden


@pytest.mark.parametrize(("first", "then"), [("i1", ["pet", "unarmed"]), ("pet", ["i1"])])
def test_leap__pairs_a_ranged_and_a_melee_attack_in_either_order(first, then):
    table = duel("leap")
    select(table, "means", first)
    table.roll(1)
    assert options(table, "means") == then
    table.roll(1)
    assert lost(foe(table)) == 4


def test_beastmaster__adds_the_animal_to_attacks_and_shares_damage():
    table = duel("beastmaster", hero={"pet": Pet(name=Text("Rex"), hp=4, max_hp=5)})
    set_number(table, foe(table).id, "damage", 3)
    table.roll(1)
    table.roll(6)
    assert (lost(foe(table)), lost(who(table)), who(table).pet.hp) == (4, 1, 2)
    table.roll(6)
    table.roll(6)
    assert who(table).pet is None


def test_authority__stands_an_enemy_down_until_it_is_hit():
    table = duel("authority", hero={"instinct": 5}, challenge=2)
    use(table, "authority")
    assert (target(table), table.prompt.edge) == (3, Edge.ADVANTAGE)
    table.roll(3, 6)
    table.roll(4)
    table.roll(6)
    assert "fight.holds_back" in told(table)
    table.roll(1)
    assert table.prompt.key == "defence"


def test_without_our_limits_a_flash_can_be_repeated_but_not_a_double_attack():
    table = duel("flash", ability_limits=False)
    use(table, "flash")
    table.roll(1)
    table.roll(1)
    assert not step(table, "use_ability", ability="flash").blocked
    table = duel("double_attack", ability_limits=False)
    for _ in range(4):
        table.roll(1)
    assert table.prompt.key == "defence"
