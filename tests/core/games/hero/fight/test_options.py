"""The rules that are switches, each on its own."""

from random import Random

import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from core.games.hero.switches import PRESETS, Switches
from tests.core.games.hero.arena import FOE, HERO, SECOND_FOE, Arena, creature

TOUGH = {"constitution": 60, "body": 60}
ADDED = list(Switches.model_fields)[list(Switches.model_fields).index("held_actions") :]


class Loaded(Random):
    """The app's own dice all show one face, and its picks are the first."""

    def __init__(self, face):
        super().__init__()
        self.face = face

    def randint(self, low, high):
        return self.face

    def random(self):
        return 0.0


def weapon(damage, **more):
    return {
        "dexterity": 11,
        "weapons": [{"id": "w", "name": "Thing", "damage": damage, "adds_strength": False, **more}],
    }


def actions(arena):
    return {step.call.action for step in arena.position.steps if not step.blocked}


def test_the_additions_are_off_for_a_stored_party_and_on_in_the_fifth_edition():
    assert len(ADDED) == 10
    assert not any(getattr(Switches.checked({"combat_value": "dex_3"}), name) for name in ADDED)
    assert all(getattr(PRESETS["fifth"], name) and not getattr(PRESETS["house"], name) for name in ADDED)
    assert not actions(Arena()) & {"hold_action", "half_move", "presence_attack"}


def test_an_attack_takes_two_entries_with_everything_on():
    arena = Arena(weapon("2d6"), TOUGH, preset="fifth")
    arena.roll(5)
    arena.roll(6, 6, 3, 3, 4)
    assert (arena.acting, arena.foe.condition.body_lost >= 12) == (FOE, True)


def test_a_held_action_cuts_in_and_the_other_phase_goes_on():
    arena = Arena(held_actions=True)
    arena.act("hold_action")
    assert arena.acting == FOE
    arena.do(Call("use_held_action", fighter=HERO))
    arena.roll(18)
    assert (arena.acting, arena.state.fight.turn) == (FOE, 1)
    assert "use_held_action" not in actions(arena)


def test_a_held_action_answers_an_opponent_s_attack_or_pays_for_a_dodge():
    for answer, acting in ((f"held/{HERO}", HERO), ("abort/dodge", HERO)):
        arena = Arena(by_hand=False, held_actions=True, ask_to_abort=False)
        arena.dice = Loaded(6)
        arena.act("hold_action")
        arena.choose(answer)
        assert (arena.acting, arena.state.fight.segment) == (acting, 12 if "held" in answer else 6)


def test_a_held_action_is_lost_at_the_next_phase():
    arena = Arena(held_actions=True)
    arena.act("hold_action")
    arena.act("wait")
    assert arena.acting == HERO and not arena.hero.footing.holding


def test_a_half_move_leaves_an_attack_but_no_second_run():
    arena = Arena({"weapons": ["longbow", "sword"]}, half_phases=True)
    arena.act("half_move", away=True)
    assert (arena.acting, arena.hero.distance_to(arena.foe)) == (HERO, 8)
    assert {key for key, one in arena.options("attack").items() if not one.blocked} == {"longbow"}
    assert "half_move" not in actions(arena)


def test_standing_up_takes_the_half_move():
    arena = Arena(distance=6, half_phases=True)
    arena.do(Call("set_state", figure=FOE, state="prone", on=True))
    arena.act("wait")
    assert arena.position.steps[0].call == Call("close_in", fighter=FOE)


def test_effort_costs_end_and_then_stun():
    arena = Arena({"strength": 30}, TOUGH, endurance=True)
    arena.roll(18)
    assert arena.hero.end == 17
    arena.wait_until(lambda: arena.acting == HERO)
    assert arena.hero.end == 20
    arena.correct("end", HERO, 0)
    arena.dice = Loaded(4)
    arena.roll(18)
    assert arena.hero.condition.stun_lost == 8


@pytest.mark.parametrize(
    ("recharge", "on", "left"), [("rest", True, 0), ("rest", False, None), ("never", False, 0)]
)
def test_charges_run_out(recharge, on, left):
    arena = Arena(weapon("9d6", charges=1, recharge=recharge), endurance=on)
    assert (arena.prompt.selectors[1].selected == "w") == (left is None), "charges are never preselected"
    arena.select(attack="w")
    arena.roll(18)
    assert arena.hero.charges_left(arena.hero.sheet.weapons[0]) == left
    arena.do(Call("end_fight"))
    arena.do(Call("rest"))
    assert bool(arena.hero.why_not_use(arena.hero.sheet.weapons[0])) == (recharge == "never")


@pytest.mark.parametrize(("face", "metres", "prone"), [(1, 14, True), (4, 2, True), (5, 2, False)])
def test_knockback_is_the_body_less_two_dice_in_hexes(face, metres, prone):
    arena = Arena(weapon("4d6N"), TOUGH, foes=2, knockback=True)
    arena.do(Call("set_state", figure=FOE, state="stunned", on=True))
    arena.dice = Loaded(face)
    arena.select(target=FOE)
    arena.roll(3)
    arena.roll(6, 6, 6, 6)
    assert (arena.hero.distance_to(arena.foe), arena.foe.footing.prone) == (metres, prone)


@pytest.mark.parametrize(
    ("damage", "location", "stun", "body"),
    [
        ("2d6", (1, 1, 2), 33, 10),
        ("2d6", (6, 6, 6), 5, 2),
        ("2d6", (3, 3, 4), 19, 5),
        ("2d6N", (1, 1, 2), 10, 0),
    ],
)
def test_a_location_multiplies_the_damage(damage, location, stun, body):
    arena = Arena(weapon(damage), TOUGH | {"bought": {"PD": -2}, "resistant": {"PD": 2}}, hit_locations=True)
    arena.select(attack="w")
    arena.roll(3)
    arena.roll(3, 4, *location)
    assert (arena.foe.condition.stun_lost, arena.foe.condition.body_lost) == (stun, body)


@pytest.mark.parametrize(("location", "body"), [("head", 4), ("chest", 7)])
def test_a_placed_shot_meets_the_armour_that_is_there(location, body):
    helmet = {"name": "Helmet", "defences": {"PD": 5}, "covers": [3, 4, 5]}
    arena = Arena(weapon("2d6"), TOUGH | {"armour": [helmet]}, hit_locations=True)
    arena.select(location=location)
    assert arena.prompt.target == {"head": 3, "chest": 8}[location]
    arena.roll(3)
    arena.roll(3, 4)
    assert arena.foe.condition.body_lost == body


@pytest.mark.parametrize(
    ("rolled", "daunted", "able"), [(9, 0, True), (10, 1, True), (30, 3, True), (40, 0, False)]
)
def test_a_presence_attack_takes_no_time(rolled, daunted, able):
    arena = Arena({"presence": 40}, foes=2, presence_attacks=True)
    arena.do(Call("add_creature", creature=creature("restless_bones").as_json(), count=1))
    arena.act("presence_attack")
    arena.roll(rolled)
    assert (arena.acting, arena.foe.footing.daunted, arena.foe.able) == (HERO, daunted, able)
    assert not arena.state.opponents["o4"].condition.footing.daunted
    assert "presence_attack" not in actions(arena)


@pytest.mark.parametrize(
    ("on", "line"),
    [(True, "11 + OMCV 4 − DMCV 1 = 14-"), (False, "11 + OCV 2 − DCV 2 − range (20 m) 4 = 7-")],
)
def test_a_mental_attack_goes_by_ego(on, line):
    mind = {"ego": 20, "powers": [{"name": "Pain", "against": "MD"}]}
    assert Arena(mind, {"ego": 5}, distance=20, mental_combat_value=on).sum == line


@pytest.mark.parametrize(("on", "target", "dice"), [(True, 9, "1d6+1"), (False, 11, "2d6")])
def test_a_weapon_that_is_too_heavy_costs_ocv_and_damage(on, target, dice):
    arena = Arena({"weapons": ["great_axe"]}, strength_minimums=on)
    arena.select(attack="great_axe")
    assert arena.prompt.target == target
    arena.roll(3)
    assert say(arena.prompt.title).endswith(f": {dice} killing")


@pytest.mark.parametrize(("distance", "stays"), [(2, True), (12, False)])
def test_an_opponent_who_loses_heart_surrenders_or_runs(distance, stays):
    arena = Arena(foes=2, distance=distance, by_hand=False, opponent_tactics=True)
    arena.correct("stun", FOE, 4)
    arena.dice = Loaded(6)
    arena.act("wait")
    assert (FOE in arena.state.opponents) == stays and SECOND_FOE in arena.state.opponents
    assert not stays or arena.foe.footing.surrendered


def test_a_hurt_opponent_gives_up_a_phase_to_block():
    arena = Arena(foe={"weapons": ["sword"]}, by_hand=False, opponent_tactics=True)
    arena.correct("stun", FOE, 9)
    arena.dice = Loaded(1)
    arena.roll(3)
    assert "Foe blocks the blow" in arena.told


def test_a_blinded_opponent_dodges():
    glare = {"powers": [{"id": "f", "name": "Glare", "effect": "flash", "dice": "2d6"}]}
    arena = Arena(glare, by_hand=False, opponent_tactics=True)
    arena.dice = Loaded(1)
    arena.select(attack="f")
    arena.roll(3)
    arena.roll(6, 6)
    assert "Foe concentrates on dodging" in arena.told


def test_a_lone_boss_grows_with_the_party():
    met = []
    for size in (2, 6):
        arena = Arena(foes=0, lone_boss=True)
        for _ in range(size - 1):
            arena.do(Call("add_character", character={"name": "Bea", "sheet": {"dexterity": 30}}))
        arena.do(Call("add_creature", creature=creature("bell_golem").as_json(), count=1))
        arena.roll(8)
        (boss,) = arena.state.opponents.values()
        met.append([boss.sheet.value(stat, arena.state.switches) for stat in ("SPD", "STUN")])
    assert met == [[2, 44], [6, 130]]


def test_a_modifier_serves_one_attack():
    arena = Arena()
    arena.select(modifier="-3")
    assert arena.sum == "11 + OCV 2 − DCV 2 − modifier 3 = 8-"
    arena.roll(18)
    arena.wait_until(lambda: arena.acting == HERO)
    assert arena.prompt.target == 11


def test_nobody_aborts_in_the_segment_of_their_attack():
    arena = Arena(foe=TOUGH)
    arena.select(manoeuvre="haymaker")
    arena.roll(18)
    with pytest.raises(Refusal):
        arena.do(Call("abort", fighter=HERO, manoeuvre="dodge"))
    assert arena.hero.dcv().total == -3
