"""Every shipped feat does in a fight what it says. Each test is named after its feat."""

import pytest

from app.wording import say
from core.base.message import Refusal
from core.engine.actions import Call
from core.games.hexgrid.content import FEATS
from core.games.hexgrid.fight.field import Fight
from tests.core.games.hexgrid.fight.arena import Arena, fed, foe, pirate

FLAT = {"damage": "flat"}


def caster(feat, **stats):
    return pirate(feats=[feat], **{"magic": 6, "spirit": 6, **stats})


def reachable(arena):
    fight = Fight(arena.state)
    return fight.reachable(fight.actor)


def strike(arena, target="x", name=None):
    """Flat damage, start to finish. Gives the HP that the target lost."""
    before = arena[target].hp
    arena.attack(target, name)
    arena.proceed()
    return before - arena[target].hp


def test_every_feat_has_its_test():
    assert not [feat for feat in FEATS if f"test_{feat}" not in globals()]


@pytest.mark.parametrize(("charisma", "waits"), [(0, 3), (2, 1), (3, 0)])
def test_burn(charisma, waits):
    arena = Arena("a..x", FLAT, a=caster(fed("burn", adjacent_charisma=charisma)), x=foe())
    assert (strike(arena), arena["a"].mana) == (6, 17)
    for _ in range(waits):
        arena.skip_to("a")
        assert arena.step("Attack").blocked
    arena.skip_to("a")
    assert strike(arena) == 6


def test_a_spell_needs_its_mana():
    arena = Arena("a..x", a=caster("burn", spirit=0), x=foe())
    assert say(arena.step("Attack").blocked) == "Not enough mana: it costs 1, with 0 left"


def test_healing_light():
    healer = caster(fed("healing_light", adjacent_spirit=3), pinned=True)
    arena = Arena("a..b.x", a=healer, b=pirate(health=9, wounds=20), x=foe())
    arena.use("Healing light")
    arena.choose("b")
    assert arena.prompt.maximum == 1, "two of the three went on range"
    arena.roll(1)
    assert (arena["b"].fighter.wounds, arena["a"].mana) == (8, 18 - 13)
    arena.do(Call("set_mana", fighter="a", value=18))
    arena.skip_to("a")
    assert say(arena.step("Healing light").blocked) == "Ready in 4 turns"


@pytest.mark.parametrize(("picture", "damage"), [("b.c.. ..... .ax", 8), ("..... .b... cax", 9)])
def test_flanker(picture, damage):
    flanker = pirate("sword", feats=["flanker"], might=4)
    assert strike(Arena(picture, FLAT, a=flanker, b=flanker, c=flanker, x=foe())) == damage


@pytest.mark.parametrize(("picture", "damage"), [("ax", 7), ("a.x", 6)])
def test_flanker_raises_magic_only_against_the_adjacent(picture, damage):
    mage = pirate(feats=["flanker", "burn"], magic=6, spirit=1, pinned=True)
    assert strike(Arena(picture, FLAT, a=mage, x=foe())) == damage


def test_juggernaut():
    brute = pirate("sword", feats=[fed("juggernaut", adjacent_quickness=1)], might=2)
    arena = Arena("ax y.", FLAT, x=foe("sword", base_hp=8), a=brute, y=foe())
    strike(arena, "a")
    assert strike(arena) == 5 + 3
    arena.choose("step")
    assert arena["a"].cell == (1, 0)
    arena.skip_to("a")
    assert strike(arena, "y") == 5


def test_bulwark():
    arena = Arena(
        "xa", FLAT, x=foe("musket"), a=pirate(feats=[fed("bulwark", adjacent_health=2, row_spirit=3)])
    )
    strike(arena, "a")
    assert arena["a"].hp == 10 + 6 - 12


def test_critical_strike():
    arena = Arena(
        "ax", FLAT, a=pirate("sword", feats=[fed("critical_strike", row_luck=2)], quickness=5), x=foe()
    )
    assert strike(arena) == 3 + 2 + 2
    arena.skip_to("a")
    assert arena.options("ability")["Critical strike"] == "Ready in 3 turns"


@pytest.mark.parametrize(("row", "diagonal"), [(3, 2), (4, 1)])
def test_fleet(row, diagonal):
    costs = reachable(Arena("a.......x", a=pirate(feats=[fed("fleet", row_quickness=row)]), x=foe()))
    assert (costs[5, 0], costs[1, 1], (6, 0) in costs) == (5, diagonal, False)


def test_dash():
    arena = Arena("a........x", FLAT, a=pirate("sword", feats=["dash"]), x=foe())
    arena.move(4, 0)
    arena.use("Dash")
    assert (strike(arena), arena["a"].cell) == (3, (8, 0))
    arena.skip_to("a")
    assert say(arena.step("Dash").blocked) == "Ready in 5 turns"


def test_spyglass_eye():
    gunner = pirate("pistol", feats=[fed("spyglass_eye", row_perception=4)], pinned=True)
    assert strike(Arena("a........ox", FLAT, a=gunner, x=foe("shield"))) == 8


def test_dead_shot():
    assert strike(Arena("a.x", FLAT, a=pirate("pistol", feats=["dead_shot"]), x=foe())) == 10


def test_powder_monkey():
    arena = Arena("a.x", FLAT, a=pirate("musket", feats=["powder_monkey"], loads={"g1": "empty"}), x=foe())
    arena.proceed()
    with pytest.raises(Refusal):
        arena.move(0, 1)
    assert strike(arena) == 12


def test_devils_luck():
    arena = Arena("xa", x=foe("sword"), a=pirate("shield", feats=["devils_luck"]))
    assert list(arena.prompt.succeeds) == [4, 5, 6]


def test_lookout():
    arena = Arena(
        None, a=pirate(feats=["lookout"], quickness=2, initiative=[]), x=foe(quickness=3, initiative=[])
    )
    arena.proceed()
    assert [(one.id, one.fighter.initiative) for one in Fight(arena.state).order()] == [
        ("a", [4]),
        ("x", [3]),
    ]


def test_sea_shanty():
    arena = Arena("abx.c", FLAT, a=pirate(feats=["sea_shanty"]), b=pirate("sword"), c=pirate(), x=foe())
    arena.use("Sea shanty")
    assert [arena[key].fighter.inspired for key in "abcx"] == [2, 2, 0, 0]
    arena.skip_to("b")
    assert (strike(arena), arena["b"].fighter.inspired) == (5, 0)


def test_captains_order():
    arena = Arena("bax", FLAT, a=pirate("sword", feats=["captains_order"]), b=pirate(), x=foe())
    arena.choose("b")
    assert (arena["b"].fighter.inspired, strike(arena)) == (2, 3), "the action is still there"


def test_sawbones():
    arena = Arena("a..b...x", a=pirate(feats=["sawbones"]), b=pirate(wounds=9), x=foe())
    arena.choose("b")
    assert (arena["b"].hp, arena["a"].cell) == (7, (2, 0))


def test_whirlwind():
    arena = Arena(
        ".xz yab", FLAT, a=pirate("sword", feats=["whirlwind"]), b=pirate(), x=foe(), y=foe(), z=foe()
    )
    arena.use("Clear the deck")
    arena.proceed()
    assert [arena[key].fighter.wounds for key in "bxyz"] == [0, 3, 3, 0]


@pytest.mark.parametrize(("picture", "column"), [("ax....", 3), ("ax.o", 2), ("axy", 1)])
def test_walk_the_plank(picture, column):
    others = {"y": foe()} if "y" in picture else {}
    arena = Arena(
        picture, FLAT, a=pirate("sword", feats=[fed("walk_the_plank", row_might=4)]), x=foe(), **others
    )
    assert (strike(arena, name="Walk the plank"), arena["x"].cell) == (3, (column, 0))


@pytest.mark.parametrize(("weapon", "wounds"), [("sword", 2), ("pistol", 0)])
def test_riposte(weapon, wounds):
    arena = Arena("xa", FLAT, x=foe(weapon), a=pirate(feats=[fed("riposte", row_quickness=4)]))
    strike(arena, "a")
    assert arena["x"].fighter.wounds == wounds


def test_barnacle_hide():
    arena = Arena(
        "xa", FLAT, x=foe("pistol"), a=pirate(feats=[fed("barnacle_hide", adjacent_health=4, row_health=4)])
    )
    assert strike(arena, "a") == 6
    arena.skip_to("a")
    assert (arena["a"].hp, arena["a"].absorb) == (5, 2)


def test_lightning():
    arena = Arena("a.....x", FLAT, a=caster("lightning"), x=foe("cuirass", might=6))
    assert (strike(arena), arena["x"].absorb) == (9 - 4, 2)


def test_breaker():
    arena = Arena("...... axy...", FLAT, a=caster("breaker"), x=foe(), y=foe())
    arena.use("Breaker")
    arena.choose("1,1")
    assert [(arena[key].fighter.wounds, arena[key].cell) for key in "xy"] == [(4, (2, 1)), (3, (3, 1))]


def test_kraken_grip():
    arena = Arena("ao...x", FLAT, a=caster("kraken_grip"), x=foe())
    assert strike(arena) == 4
    arena.skip_to("x")
    assert list(reachable(arena)) == [(5, 0)]
    arena.skip_to("x")
    assert len(reachable(arena)) > 1


def test_drowned_kiss():
    arena = Arena("a.x", FLAT, a=caster("drowned_kiss", wounds=5), x=foe())
    assert (strike(arena), arena["a"].fighter.wounds) == (6, 2)


def test_sea_mist():
    arena = Arena("ab.x", FLAT, a=caster("sea_mist"), x=foe("pistol"), b=pirate())
    arena.use("Sea mist")
    arena.choose("b")
    arena.skip_to("x")
    assert (strike(arena, "b"), arena["b"].absorb) == (4, 0)


def test_tide_lore():
    lore = fed("tide_lore", row_intelligence=2, row_spirit=2)
    arena = Arena("a.x", FLAT, a=pirate(feats=[lore, "kraken_grip"], magic=4), x=foe())
    strike(arena)
    assert arena["a"].mana == 0
    arena.skip_to("a")
    assert arena["a"].mana == 1


def test_iron_chant():
    chant = fed("iron_chant", adjacent_intelligence=1)
    arena = Arena(
        "a.x", FLAT, a=pirate("cuirass", feats=[chant, "burn"], might=6, magic=6, spirit=1), x=foe()
    )
    assert strike(arena, name="Burn") == 7


def test_back_from_the_deep():
    arena = Arena("a..x", a=caster("back_from_the_deep"), b=pirate(down=True), x=foe())
    arena.proceed()
    assert (arena["b"].hp, arena["a"].mana) == (7, 6)


def test_a_players_own_feat_works_like_any_other():
    power = {"area": "cross", "amount": "2 * total(luck)", "splash": 2, "range": 5, "pin": True}
    own = {"feat": {"id": "mine", "name": "Lucky pot", "powers": [power]}}
    arena = Arena("a...xy", FLAT, a=pirate(feats=[own], luck=3), x=foe(), y=foe())
    arena.use("Lucky pot")
    arena.choose("4,0")
    assert [(arena[key].fighter.wounds, arena[key].fighter.pinned) for key in "xy"] == [
        (6, True),
        (2 - 1, True),
    ]
