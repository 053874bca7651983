"""Piercing, NND, Entangle, Flash and shields, and where blows and spells leave people standing."""

import pytest

from app.wording import say
from core.base.message import Refusal
from core.dice.notation import parse
from core.dice.odds import odds
from core.dice.reading import odds_summary
from core.engine.actions import Call
from core.games.hero.fight.fighter import find
from tests.core.games.hero.arena import FOE, HERO, SECOND_FOE, Arena

ARMOURED = {"constitution": 60, "body": 60, "bought": {"PD": -2}, "resistant": {"PD": 7}}


def having(**power):
    return {"dexterity": 11, "powers": [{"id": "p", "name": "Spell", "against": "PD", **power}]}


def hit(arena, *faces):
    arena.select(attack="p")
    arena.roll(3)
    arena.roll(*faces)
    return arena.foe


@pytest.mark.parametrize(
    ("advantage", "lifeless", "taken"),
    [
        ("stun_only", False, (11, 0)),
        ("piercing", False, (14, 2)),
        ("ignores_defences", False, (18, 0)),
        ("ignores_defences", True, (0, 0)),
    ],
)
def test_what_gets_through(advantage, lifeless, taken):
    foe = hit(Arena(having(dice="3d6N", **{advantage: True}), ARMOURED | {"lifeless": lifeless}), 6, 6, 6)
    assert (foe.condition.stun_lost, foe.condition.body_lost) == taken


def test_the_entangled_have_no_dcv_until_they_tear_free():
    arena = Arena(having(effect="entangle", dice="2d6"))
    assert hit(arena, 6, 3).dcv().total == 0
    arena.roll(1, 1)
    assert arena.foe.footing.bonds.body == 2
    arena.wait_until(lambda: arena.acting == FOE)
    arena.roll(6, 6)
    assert arena.foe.dcv().total == 2


def test_a_flash_blinds_for_its_body_in_segments():
    arena = Arena(having(effect="flash", dice="2d6"), {"bought": {"OCV": 4, "DCV": 4}})
    assert hit(arena, 6, 6).dcv().total == 3
    assert arena.sum == "11 + OCV 3 − DCV 2 = 12-"
    arena.act("wait")
    assert (arena.state.fight.segment, arena.foe.dcv().total) == (6, 6)


def test_a_shield_is_resistant_and_needs_no_target():
    arena = Arena(having(effect="shield", defences={"PD": 8, "ED": 8}, self_only=True))
    arena.act("use_power", power="p")
    assert arena.hero.protection("PD") == (2, 8)


def test_killing_odds_show_stun_as_well_as_body():
    arena = Arena(having(dice="1d6"), {"bought": {"PD": -2}})
    arena.select(attack="p")
    arena.roll(3)
    assert say(arena.prompt.lines[-1]) == "On average 8.8 STUN and 3.5 BODY get through"


@pytest.mark.parametrize(
    ("power", "gap", "heals"), [({}, 7, True), ({}, 12, False), ({"time": "full"}, 7, False)]
)
def test_a_touch_needs_the_caster_to_get_there(power, gap, heals):
    arena = Arena(foe=having(effect="healing", dice="2d6", ranged=False, **power), foes=2)
    arena.correct("distance", SECOND_FOE, 2 + gap)
    arena.correct("body", SECOND_FOE, 5)
    arena.act("use_power", power="p")
    if not heals:
        with pytest.raises(Refusal):
            arena.choose(SECOND_FOE)
        return
    arena.choose(SECOND_FOE)
    arena.roll(6, 6)
    patient = find(arena.state, SECOND_FOE)
    assert (patient.body, arena.foe.distance_to(patient)) == (9, 2)


def test_self_only_healing_heals_nobody_else():
    arena = Arena(foe=having(effect="healing", dice="2d6", self_only=True), foes=2)
    arena.correct("body", SECOND_FOE, 5)
    arena.act("use_power", power="p")
    arena.roll(6, 6)
    assert find(arena.state, SECOND_FOE).body == 5


def test_a_dive_ends_outside_the_area():
    arena = Arena(having(radius=4), distance=8)
    arena.select(attack="p")
    arena.roll(3)
    arena.proceed()
    arena.choose("dive")
    assert arena.hero.distance_to(arena.foe) == 13


def test_move_through_needs_a_run_up_and_hurts_the_attacker():
    assert Arena().options("manoeuvre")["move_through"].blocked
    arena = Arena(foe=ARMOURED, distance=6)
    arena.select(manoeuvre="move_through")
    arena.roll(3)
    arena.roll(5, 5, 5, 5)
    assert arena.hero.condition.stun_lost == 10 - 2


def test_an_abort_is_paid_once_even_if_a_spell_takes_that_phase():
    arena = Arena(having(effect="threshold", dice="30", turns=1), foes=2)
    arena.do(Call("abort", fighter=FOE, manoeuvre="dodge"))
    arena.select(attack="p", target=FOE)
    arena.roll(3)
    arena.wait_until(lambda: arena.foe.able)
    assert not arena.foe.footing.aborted


def test_a_failed_casting_can_strike_back():
    arena = Arena(having(skill="mana", backlash="5") | {"skills": ["mana"]})
    arena.select(attack="p")
    arena.roll(18)
    assert arena.hero.condition.stun_lost == 5


def test_rest_does_not_cure_the_dying():
    arena = Arena(foes=0)
    arena.correct("body", HERO, -2)
    with pytest.raises(Refusal):
        arena.do(Call("rest"))
    assert next(step for step in arena.position.steps if step.call.action == "rest").blocked


def test_the_tray_s_killing_odds_give_the_stun_too():
    assert "STUN: 17.5 on average and at most 60 (18.67" in say(odds_summary(parse("2d6K"), odds("2d6K")))
