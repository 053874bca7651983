from fractions import Fraction
from random import Random

import pytest

from app.wording import say
from core.campaign.verbs import Trial, verbs_of
from core.content.drawings import drawing_svg
from core.content.world import Fight as Written
from core.engine.actions import Call
from core.engine.play import AutoPlay
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.content import ITEMS
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.requests import CREATURES
from core.games.hexgrid.fight.scaling import output
from core.games.hexgrid.scenes.voyage.battles import troubles
from core.games.hexgrid.scenes.voyage.chart import NAVY, SEA, hunters, sites
from core.games.hexgrid.scenes.voyage.model import Helm
from core.games.hexgrid.scenes.voyage.wares import hand_out, wares
from tests.core.games.hexgrid.scenes.voyage.sea import at_the_helm, changed
from tests.playing import Table, read_in_every_language

MARINES = Written(foes=["hexgrid.musketeer"], objective="hold", map="deck")


def aboard(facts=(), **voyage):
    table = changed(at_the_helm(), facts, **voyage)
    play = AutoPlay(table.game, table.state.model_copy(deep=True), Random(1), table.shelf)
    return play, verbs_of(play.game), {one.name: one for one in play.state.playing()}


@pytest.mark.parametrize(
    ("name", "approach", "difficulty", "in_36"),
    [
        ("Bruna", "charisma", "fair", 15),
        ("Morgana", "persuade", "fair", 26),
        ("Aino", "perception", "hard", 26),
        ("Aino", "perception", "easy", 35),
        ("Bruna", "might", "hard", 21),
    ],
)
def test_a_story_test_reads_the_board(name, approach, difficulty, in_36):
    play, verbs, crew = aboard()
    trial = Trial(hero=crew[name].id, approach=approach, difficulty=difficulty, what="")
    assert verbs.chance(play.state, trial) == Fraction(in_36, 36)


@pytest.mark.parametrize("goods", ["money", "health", "supplies", "gear", "hands", "hull", "secrecy"])
def test_all_goods_are_taken_and_given_in_every_language(goods):
    play, verbs, crew = aboard()
    for size in ("small", "medium", "large"):
        for verb in (verbs.take, verbs.give):
            before = play.state.model_dump_json()
            verb(play, goods, size, crew["Bruna"].id)
            assert play.state.model_dump_json() != before
        assert read_in_every_language([play.events, verbs.cost(play.state, goods, size)])
    assert all(any(gear.equipped for gear in one.gear.values()) for one in crew.values())


def test_a_navy_on_the_crews_own_hex_is_alongside():
    play, verbs, crew = aboard()
    play.state.voyage.at = play.state.voyage.sails[NAVY].at
    verbs.take(play, "secrecy", "small", crew["Aino"].id)
    assert say(play.events[-1].message).endswith("is right alongside.")


def test_a_wound_is_carried_into_the_next_fight():
    play, verbs, crew = aboard()
    verbs.take(play, "health", "small", crew["Aino"].id)
    verbs.fight(play, MARINES, 0)
    assert Fight(play.state)[crew["Aino"].id].hp == 28 - 6 and not play.state.voyage.wounds


@pytest.mark.parametrize(("hands", "allies"), [(2, 0), (3, 1), (6, 2)])
def test_one_hand_in_three_fights(hands, allies):
    play, verbs, _ = aboard(hands=hands)
    verbs.fight(play, MARINES, 0)
    assert sum(one.ally for one in play.state.encounter.fighters.values()) == allies


def test_upgrades_tell_in_a_fight():
    play, verbs, crew = aboard(["boarding_ropes", "false_colours", "long_nines", "copper_bottom", "sick_bay"])
    verbs.fight(play, MARINES, 0)
    fight, aino = Fight(play.state), crew["Aino"].id
    assert fight[aino].fighter.inspired == 2 and fight.encounter.objective.last_round == 4
    assert all(foe.fighter.wounds and foe.fighter.loads for foe in fight.standing(crew=False))
    for helped in (True, False):
        fight[aino].fighter.down = fight.encounter.someone_dropped = True
        assert (play.take_highlighted().action == "send_surgeon") is helped
        assert fight[aino].fighter.down is not helped


def test_a_victory_pays_and_a_defeat_costs():
    play, verbs, crew = aboard(gold=80)
    verbs.fight(play, MARINES, 0)
    play.run(Call("win"))
    assert (play.state.voyage.gold, crew["Aino"].experience) == (90, 1)
    verbs.fight(play, MARINES, 0)
    for one in crew.values():
        play.state.encounter.fighters[one.id].down = True
    play.run(Call("lose"))
    assert (play.state.voyage.gold, play.state.voyage.hands) == (60, 2)


def test_a_skirmish_beside_the_campaign_has_no_stakes():
    play, _, _ = aboard()
    play.state.campaign.set_aside = True
    while not play.state.encounter:
        play.run(Call("seek_trouble"))
    play.run(Call("win"))
    assert play.state.voyage.gold == 30 and not play.game.overview(play.state).purse


def test_suggested_spending_fills_the_board_and_the_best_gun_keeps_up_with_the_best_blade():
    play, _, crew = aboard()
    for _ in range(12):
        play.run(Call("award_experience", amount=3))
        play.run(Call("spend_as_suggested"))
    hand_out(play, wares()["breech_loader"], crew["Aino"])
    hand_out(play, wares()["admirals_sabre"], crew["Bruna"])
    profiles = {name: resolve(one, play.state.switches) for name, one in crew.items()}
    assert all(len(one.board.cells()) == 61 and len(one.board.feats) > 4 for one in crew.values())
    assert not any(profile.inactive for profile in profiles.values())
    gun, blade = (output(profiles[name], 0, play.state.switches) for name in ("Aino", "Bruna"))
    assert 0.8 < gun / blade < 1.3


def test_the_voyages_content_names_only_what_exists():
    _, verbs, _ = aboard()
    assert all(site.cell in SEA and set(site.stock) <= wares().keys() for site in sites())
    assert all(drawing_svg(one.drawing, "#000") for one in (*sites(), *hunters().values()))
    assert all(key in ITEMS for ware in wares().values() for key in (ware.id, *ware.betters))
    for fight in (trouble.fight for trouble in troubles()):
        assert fight.map in verbs.vocabulary.maps and fight.objective in verbs.vocabulary.objectives
        assert all(key in CREATURES for key in filter(None, [*fight.foes, fight.leader]))


def test_a_story_fight_goes_by_its_scenes_title():
    table = Table("hexgrid", seed=1)
    table.do(Call("start_campaign"))
    for _ in range(1000):
        if table.state.encounter and table.state.stage:
            break
        table.proceed()
    assert say(table.position.overview.title) == f"{say(table.state.stage.title)} · Round 1"


@pytest.mark.parametrize(("regard", "boards"), [(0, True), (1, False)])
def test_a_ship_that_is_near_boards_unless_her_captain_is_a_friend(regard, boards):
    play, verbs, _ = aboard(helm=Helm.SAILED)
    play.state.voyage.sails[NAVY].near, play.state.people["severa"].regard = True, regard
    verbs.encounter(play)
    (met,) = (one for one in troubles() if one.id in play.state.voyage.troubles)
    assert (met.sail == NAVY) is boards
