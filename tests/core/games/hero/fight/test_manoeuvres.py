import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from core.games.hero.content import Manoeuvre
from core.games.hero.fight.plans import range_penalty
from tests.core.games.hero.arena import FOE, HERO, Arena

MASTER = {
    "strength": 15,
    "dexterity": 20,
    "arts": [{"name": "Everything", "manoeuvres": list(Manoeuvre.catalogue())}],
}
TOUGH = {"constitution": 60, "body": 60, "weapons": ["sword"]}


@pytest.mark.parametrize(
    ("manoeuvre", "ocv", "dcv", "dice"),
    [
        ("strike", 0, 0, "3d6N"),
        ("haymaker", 0, -5, "7d6N"),
        ("move_by", -2, -2, "2½d6N"),
        ("move_through", -1, -3, "5d6N"),
        ("martial_strike", 0, 2, "5d6N"),
        ("fast_strike", 2, 0, "5d6N"),
        ("offensive_strike", -2, 1, "7d6N"),
        ("defensive_strike", 1, 3, "3d6N"),
        ("martial_throw", 0, 1, "4d6N"),
        ("legsweep", 2, -1, "4d6N"),
        ("killing_strike", -2, 0, "1d6+1 killing"),
        ("disarm", -2, 0, "3d6N"),
        ("martial_disarm", -1, 1, "5d6N"),
    ],
)
def test_each_manoeuvre_has_its_modifiers_and_its_dice(manoeuvre, ocv, dcv, dice):
    arena = Arena(MASTER, TOUGH, distance=8)
    arena.select(manoeuvre=manoeuvre)
    assert arena.prompt.target == 11 + 4 + ocv - 2
    arena.roll(3)
    assert say(arena.prompt.title).endswith(f": {dice}")
    arena.roll(*[1] * len(arena.prompt.dice))
    assert arena.hero.dcv().total == 4 + dcv
    assert ("Foe falls" in arena.told) == (manoeuvre in ("martial_throw", "legsweep"))


@pytest.mark.parametrize(("manoeuvre", "dcv"), [("dodge", 7), ("martial_dodge", 9), ("martial_block", 6)])
def test_a_defence_lasts_until_the_next_phase(manoeuvre, dcv):
    arena = Arena(MASTER)
    arena.act("defend", manoeuvre=manoeuvre)
    assert arena.sum == f"11 + OCV 2 − DCV {dcv} = {13 - dcv}-"
    arena.act("wait")
    assert (arena.acting, arena.hero.dcv().total) == (HERO, 4)


@pytest.mark.parametrize(("rolled", "next_roll"), [(15, "hit"), (16, "damage")])
def test_a_block_stops_a_melee_hit(rolled, next_roll):
    arena = Arena(MASTER)
    arena.act("defend", manoeuvre="martial_block")
    arena.roll(3)
    assert arena.sum == "11 + OCV 6 − attacker’s OCV 2 = 15-"
    arena.roll(rolled)
    assert arena.prompt.key == next_roll


def test_a_block_does_not_stop_an_arrow():
    arena = Arena(MASTER, {"weapons": ["longbow"]})
    arena.act("defend", manoeuvre="block")
    arena.roll(3)
    assert arena.prompt.key == "damage"


@pytest.mark.parametrize(("faces", "dropped"), [([2, 2, 1], []), ([2, 2, 2], ["sword"])])
def test_disarming_is_strength_against_strength_and_the_defender_wins_ties(faces, dropped):
    arena = Arena(MASTER, TOUGH)
    arena.select(manoeuvre="disarm")
    arena.roll(3)
    arena.roll(*faces)
    arena.roll(6, 1)
    assert arena.foe.footing.dropped == dropped
    assert ("sword" in arena.options("attack")) == (not dropped)
    arena.act("pick_up")
    assert arena.foe.footing.dropped == []


@pytest.mark.parametrize(("manoeuvre", "dcv", "dice"), [("grab", 2, 3), ("martial_grab", 3, 5)])
def test_the_held_are_at_half_dcv_until_they_break_free(manoeuvre, dcv, dice):
    arena = Arena(MASTER, {"dexterity": 19})
    arena.select(manoeuvre=manoeuvre)
    assert arena.prompt.target == 11 + 3 - 4
    arena.roll(3)
    assert (arena.hero.dcv().total, arena.foe.dcv().total) == (dcv, 2)
    assert arena.position.steps[0].call.action == "break_free"
    arena.roll(6, 6)
    arena.roll(*[1] * dice)
    assert arena.foe.dcv().total == 4


def test_recover_restores_rec_at_half_dcv():
    arena = Arena(MASTER)
    arena.correct("stun", HERO, 5)
    arena.act("recover")
    assert (arena.hero.stun, arena.hero.dcv().total) == (10, 2)


def test_set_takes_a_phase_and_helps_one_shot():
    arena = Arena({"weapons": ["longbow"]}, distance=8)
    arena.act("take_aim")
    arena.wait_until(lambda: arena.acting == HERO)
    assert arena.prompt.target == 12
    arena.roll(18)
    arena.wait_until(lambda: arena.acting == HERO)
    assert arena.prompt.target == 11


def test_range_costs_two_for_each_doubling():
    assert [range_penalty(metres) for metres in (0, 8, 9, 16, 17, 32, 33, 65)] == [0, 0, 2, 2, 4, 4, 6, 8]


@pytest.mark.parametrize(("distance", "target"), [(8, 11), (20, 9)])
def test_in_fifth_edition_brace_only_offsets_range(distance, target):
    arena = Arena({"weapons": ["longbow"]}, distance=distance, brace_only_against_range=True)
    arena.select(manoeuvre="brace")
    assert arena.prompt.target == target


def test_melee_needs_the_distance_closed():
    arena = Arena(MASTER, distance=26)
    assert arena.position.steps[0].call.action == "close_in"
    arena.proceed()
    arena.wait_until(lambda: arena.acting == HERO)
    assert arena.hero.distance_to(arena.foe) == 14
    assert {key for key, one in arena.options("manoeuvre").items() if not one.blocked} == {
        "move_by",
        "move_through",
    }
    arena.roll(18)
    assert arena.hero.distance_to(arena.foe) == 2


def test_levels_go_to_ocv_dcv_or_damage_and_are_remembered():
    levels = [{"name": "Blades", "count": 3, "scope": "attacks", "attacks": ["sword"]}]
    arena = Arena({"weapons": ["sword"], "levels": levels}, TOUGH)
    assert arena.prompt.target == 14
    arena.select(levels="0/1/1")
    arena.roll(11)
    assert arena.sum == "1d6+1 + 1 DC (levels) = 1½d6"
    arena.roll(1, 1, 1)
    assert arena.hero.dcv().total == 3
    arena.act("wait")
    assert arena.prompt.target == 11
    arena.select(attack="unarmed")
    assert not arena.options("levels")


def test_levels_bought_for_ocv_never_go_to_dcv():
    arena = Arena({"levels": [{"name": "All", "count": 2, "serves": "ocv"}]})
    assert list(arena.options("levels")) == ["2/0/0", "0/0/1"]


def test_strength_and_a_haymaker_together_at_most_double_a_killing_attack():
    arena = Arena({"strength": 20, "weapons": ["short_sword"]})
    arena.select(attack="short_sword", manoeuvre="haymaker")
    arena.roll(3)
    assert arena.sum == "1d6 + 2 DC (STR) + 4 DC (Haymaker) = 2d6 (at most doubled)"


def test_aborting_costs_the_next_phase_and_cannot_be_done_twice():
    arena = Arena()
    arena.act("wait")
    assert arena.acting == FOE
    arena.do(Call("abort", fighter=HERO, manoeuvre="dodge"))
    assert arena.prompt.target == 8
    with pytest.raises(Refusal):
        arena.do(Call("abort", fighter=HERO, manoeuvre="block"))
    arena.act("wait")
    assert (arena.state.fight.segment, arena.acting, arena.prompt.target) == (6, FOE, 8)
