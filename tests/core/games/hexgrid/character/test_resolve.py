import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.wording import say
from core.games.hexgrid.character.board import Board, feeding
from core.games.hexgrid.character.formula import Count, Measure
from core.games.hexgrid.character.hexes import DIRECTIONS, disc, distance, moved, rotated, shapes_of
from core.games.hexgrid.character.model import Character, Statblock
from core.games.hexgrid.character.placing import Survey
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.character.wording import ability_facts, passive_lines, rule_lines, tags
from core.games.hexgrid.content import FEATS, ITEMS
from core.games.hexgrid.reference import reference
from tests.core.games.hexgrid.character.pirates import USUAL, ability, on_paper, profile, with_feat
from tests.playing import read_in_every_language

ROW = Measure(Count.ROW, Stat.MIGHT)
ADJACENT = Measure(Count.ADJACENT, Stat.MIGHT)


def east(length):
    return [(q, 0) for q in range(1, length + 1)]


def test_might_4_cuts_7_slashes_10_and_punches_2():
    assert ability(on_paper("sword", might=4), "Cut").amount == 7
    assert ability(on_paper("two_handed", might=4), "Slash").amount == 10
    assert ability(on_paper(might=4), "Attack").amount == 2


def test_a_sword_lets_might_3_wear_a_cuirass():
    pirate = on_paper("sword", "cuirass", might=3)
    assert profile(pirate).absorb == 6
    pirate.gear["g1"].equipped = False
    assert profile(pirate).absorb == 0
    assert say(profile(pirate).inactive["g2"]) == "Needs total Might 6 (has 3)"


def test_health_2_with_a_shield_has_25_hp():
    shielded = profile(on_paper("shield", health=2))
    assert (shielded.max_hp, shielded.cover_roll) == (25, 5)


@pytest.mark.parametrize(
    ("items", "why"),
    [
        ((), None),
        (("staff",), None),
        (("staff", "light_armour"), "No spells can be cast with the light armour on"),
        (("shield",), "No spells can be cast with the shield on"),
        (("pistol",), "Casting needs two empty hands or a staff"),
    ],
)
def test_casting_says_what_is_in_its_way(items, why):
    blocked = ability(on_paper(*items, might=3, magic=2, feats=["burn"]), "Burn").blocked
    assert (blocked and say(blocked)) == why


def test_guns_have_the_numbers_of_the_source():
    shots = {gun: ability(on_paper(gun), "Shot") for gun in ("pistol", "blunderbuss", "musket", "rifle")}
    assert [(s.amount, s.range, s.reload, s.cooldown, s.melee) for s in shots.values()] == [
        (8, 6, True, 0, False),
        (10, 4, True, 0, False),
        (12, 8, True, 0, False),
        (14, 14, False, 1, False),
    ]


def test_a_grenade_needs_both_hands():
    assert ability(on_paper("grenade", "grenade"), "Grenade").uses == 2
    assert ability(on_paper("grenade"), "Grenade").blocked is None
    assert say(ability(on_paper("grenade", "sword"), "Grenade").blocked) == "Needs 2 empty hands"


def test_settings_change_the_house_numbers():
    changed = profile(on_paper("rapier", spirit=2), base_hp=20, base_mana=5, move=6, rapier_quickness=4)
    assert (changed.max_hp, changed.max_mana, changed.move, changed.initiative) == (20, 11, 6, 4)


def test_burn_cools_down_sooner_beside_charisma():
    burn = ability(
        with_feat("burn", items=["staff"], magic=east(2), charisma=[(-1, 0), (0, 1), (3, 1)]), "Burn"
    )
    assert (burn.amount, burn.range, burn.cooldown, burn.mana) == (7, 3, 1, 1)


def test_healing_light_takes_extra_mana_by_adjacent_spirit():
    light = ability(with_feat("healing_light", spirit=[*east(3), (0, 1)], magic=[(-1, 0)]), "Healing light")
    assert (light.amount, light.range, light.cooldown, light.mana, light.boost) == (8, 1, 5, 10, 2)


def test_bulwark_multiplies_neighbours_by_a_row():
    assert profile(with_feat("bulwark", spirit=east(3), health=[(-1, 0), (0, 1)])).max_hp == 10 + 6 + 2 * 3


def test_critical_strike_builds_on_the_best_weapon():
    points = {"might": east(2), "quickness": [(-1, 0), (-2, 0), (-3, 0)], "luck": [(0, 1), (0, 2)]}
    assert (
        ability(with_feat("critical_strike", items=["sword"], **points), "Critical strike").amount
        == 5 + 1 + 2
    )


@pytest.mark.parametrize(("length", "move", "diagonal"), [(2, 4, 2), (3, 5, 2), (4, 5, 1)])
def test_fleet_grows_with_its_row(length, move, diagonal):
    fleet = profile(with_feat("fleet", quickness=east(length)))
    assert (fleet.move, fleet.diagonal_cost) == (move, diagonal)


def test_a_feat_that_lacks_something_is_inactive_and_says_what():
    idle = profile(with_feat("juggernaut", might=east(1)))
    assert not idle.juggernaut
    assert say(idle.inactive["h0,0"]) == "Needs a row of 2 Might (has 1) and adjacent Health (has 0)"


def test_flanking_raises_damage_but_meets_no_requirement():
    flanked = resolve(Statblock(might=2, items=["sword", "cuirass"]), USUAL, flanking=2)
    assert (flanked.abilities[0].amount, flanked.absorb) == (7, 0)


def test_a_paper_feat_has_the_least_that_it_needs_until_more_is_typed():
    assert profile(on_paper(feats=["fleet"])).diagonal_cost == 2
    typed = profile(on_paper(feats=[{"feat": "fleet", "measures": {"row(quickness)": 4}}]))
    assert (typed.move, typed.diagonal_cost) == (5, 1)
    assert profile(on_paper(feats=["flanker", "flanker"])).flanker == 1


boards = st.sets(st.sampled_from(disc(3)), max_size=30)
feat_cells = st.builds(
    moved, st.sampled_from([*shapes_of(1), *shapes_of(2), *shapes_of(3)]), st.sampled_from(disc(2))
)


def count(might, cells, measure):
    return len(feeding(dict.fromkeys(set(might) - set(cells), Stat.MIGHT), cells, measure))


@given(boards, feat_cells)
def test_a_row_is_the_longest_line_that_starts_beside_the_feat(might, cells):
    might -= set(cells)
    starts = [cell for cell in might if any(distance(cell, own) == 1 for own in cells)]
    lines = [
        [(q + dq * n, r + dr * n) for n in range(size)]
        for q, r in starts
        for dq, dr in DIRECTIONS
        for size in range(8)
    ]
    assert count(might, cells, ROW) == max((len(line) for line in lines if might.issuperset(line)), default=0)
    assert count(might, cells, ADJACENT) == len(starts)


@given(boards, feat_cells, st.integers(1, 5), st.sampled_from([ROW, ADJACENT]))
def test_turning_the_whole_board_changes_no_measure(might, cells, turns, measure):
    assert count(rotated(might, turns), rotated(cells, turns), measure) == count(might, cells, measure)


def test_the_shipped_content_uses_every_stat_and_size():
    feats = FEATS.values()
    assert len(feats) >= 20 and len(ITEMS) >= 16
    assert {measure.stat for feat in feats for measure in feat.measures} == set(Stat)
    assert {feat.size for feat in feats} == {1, 2, 3}


@pytest.mark.parametrize("feat", FEATS.values(), ids=lambda feat: feat.id)
def test_every_feat_changes_a_profile_as_soon_as_it_is_legal(feat):
    bare = {"might": 4, "magic": 4, "spirit": 4, "items": ["pistol", "light_armour"]}
    having = resolve(Statblock(feats=[feat.id], **bare), USUAL)
    assert not having.inactive and having != resolve(Statblock(**bare), USUAL)
    facts = [ability_facts(one) for one in having.abilities]
    assert read_in_every_language([tags(feat), rule_lines(feat), facts, passive_lines(having)])


def test_every_item_reads_in_every_language():
    assert all(read_in_every_language([tags(item), rule_lines(item)]) for item in ITEMS.values())


def test_the_reference_lists_every_feat_and_item_with_its_formulas():
    listed = {
        say(rule.name): say(rule.lines) for chapter in reference() for rule in chapter.rules if rule.lines
    }
    assert len(listed) == len(FEATS) + len(ITEMS)
    assert listed["Shield"] == "Shield · 1 hand, Health +3, When attacked, in cover on a roll of 5+"


@given(boards, st.sampled_from(["walk_the_plank", "whirlwind"]))
def test_the_spots_of_a_feat_are_those_where_placing_it_meets_no_objection(might, feat_id):
    board = Board(points={Stat.MIGHT: sorted(might - {(0, 0)}), Stat.QUICKNESS: [(0, 0)]})
    survey, feat = Survey(Character(id="c1", name="Anne", board=board), USUAL), FEATS[feat_id]
    anywhere = {
        frozenset(moved(rotated(feat.shapes[0], turns), cell)) for turns in (0, 1) for cell in disc(4)
    }
    assert set(survey.spots(feat)) == {cells for cells in anywhere if not survey.objection(feat, list(cells))}
