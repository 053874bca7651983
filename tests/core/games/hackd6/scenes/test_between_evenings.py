"""Deaths, absences, unfinished missions and what the table names for itself."""

from core.engine.actions import Call
from core.engine.answers import Typed
from core.engine.events import Tone
from core.engine.state import Status
from core.games.hackd6.content import GOALS
from core.games.hackd6.state import SceneKind
from core.games.hackd6.switches import PRESETS, Switches
from tests.core.games.hackd6.crew import (
    declare,
    fight,
    hero,
    highlighted,
    options,
    seat,
    select,
    selected,
    take,
    who,
)
from tests.playing import Table, read_in_every_language


def settle(table):
    while table.position.busy:
        table.proceed()


def test_a_death_is_a_scene_with_last_words_a_newcomer_and_an_heir():
    table = fight(hero("medic", level=2, hp=1, player="Anna"))
    table.roll(6)
    table.roll(6)
    take(table, "perish")
    take(table, "bid_farewell")
    table.answer(Typed("Feed the cat"))
    table.choose("random")
    settle(table)
    dead, newcomer = table.state.characters.values()
    assert (dead.last_words, dead.items) == ("Feed the cat", [])
    assert (newcomer.level, newcomer.player, newcomer.medkits) == (2, "Anna", 2)
    story = [one.message.id for one in table.events if one.tone is Tone.STORY]
    assert {"hackd6.health.dies", "hackd6.farewell.words", "hackd6.farewell.inherits"} <= set(story)
    assert highlighted(table).action != "bid_farewell"


def test_a_mission_is_carried_over_to_the_scene_that_was_left():
    table = Table("hackd6")
    while not (table.state.scene and table.state.scene.kind is SceneKind.OBSTACLE):
        table.proceed()
    mission = table.state.mission
    table.do(Call("set_leads", value=1))
    table.do(Call("end_session"))
    take(table, "resume_mission")
    settle(table)
    assert (table.state.mission, table.state.evening.played, len(table.state.leads)) == (mission, 0, 1)


def test_goals_do_not_repeat_until_all_have_been_played():
    table, goals = Table("hackd6"), []
    for _ in GOALS:
        table.do(Call("begin_session"))
        settle(table)
        goals.append(table.state.mission.goal)
        table.do(Call("end_session"))
    assert sorted(goals) == sorted(GOALS)


def test_an_evening_asks_who_is_there_and_lets_the_absent_catch_up():
    table = seat(hero(), hero(), hero(status=Status.RESTING))
    take(table, "end_session")
    take(table, "begin_session")
    table.choose("c1", "c3")
    settle(table)
    assert [(one.status, one.level) for one in table.state.characters.values()] == [
        ("playing", 2),
        ("resting", 2),
        ("playing", 2),
    ]
    assert who(table, 3).hp == who(table, 3).max_hp


def test_each_level_past_five_brings_a_knack():
    table = seat(hero(level=7, points_spent=2))
    before = who(table).max_hp
    table.choose("thick_skin")
    table.choose("ace")
    assert who(table).hp == before + 4 and highlighted(table).action == "next_scene"
    declare(table, "mind", "pilot")
    assert max(table.prompt.succeeds) == 4


def test_a_party_stored_as_closest_to_the_text_stays_so():
    stored = PRESETS["closest"].as_json()
    del stored["knacks"], stored["lively_enemies"]
    assert Switches.model_validate(stored) == PRESETS["closest"]


def test_the_table_names_its_own_items_and_leads():
    table = seat(hero())
    table.do(Call("name_item", character="c1"))
    table.answer(Typed("Spare key"))
    assert who(table).items[-1].name == "Spare key"
    table.do(Call("set_leads", value=1))
    table.do(Call("name_lead"))
    table.answer(Typed("Afraid of geese"))
    declare(table)
    assert options(table, "boost") == ["none", "lead", "lead1"]
    assert any("Afraid of geese" in line for line in read_in_every_language(table.prompt.selectors))
    select(table, "boost", "lead1")
    table.roll(1, 1)
    assert len(table.state.leads) == 1 and "geese" not in table.state.leads[0]


def test_a_lead_is_not_preselected_for_an_obstacle():
    table = Table("hackd6")
    table.do(Call("set_leads", value=1))
    while not (table.prompt and table.prompt.key == "obstacle"):
        table.proceed()
    assert selected(table, "boost") == "none"


def test_buying_asks_for_whom():
    table = Table("hackd6")
    table.do(Call("set_credits", value=5))
    take(table, "buy_for_someone", good="medkit")
    table.choose("c3")
    assert [one.medkits for one in table.state.playing()] == [1, 1, 2]
