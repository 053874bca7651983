"""Getting past a scene by a plan of the players' own."""

import pytest

from core.dice.die import Edge
from core.engine.answers import Typed
from core.engine.events import Tone
from core.games.hackd6 import content
from core.games.hackd6.content import Cost
from core.games.hackd6.fight.course import bring
from core.games.hackd6.state import Scene, SceneKind
from tests.core.games.hackd6.crew import creature, fight, foe, hero, seat, select, take, target, told, who
from tests.playing import Table, read_in_every_language


def facing(kind, challenge=0):
    state = seat(hero(), hero("medic")).state.model_copy(deep=True)
    painful = next(key for key, one in content.OBSTACLES.items() if one.cost is Cost.WOUND)
    state.scene = Scene(kind=kind, subject=painful if kind is SceneKind.OBSTACLE else "")
    if kind is not SceneKind.OBSTACLE:
        bring(state, creature(challenge), 1)
    return Table("hackd6", state)


def try_own_plan(table, face):
    take(table, "try_something")
    table.proceed()
    table.roll(face)


@pytest.mark.parametrize(
    ("face", "answer", "over", "lost"),
    [(1, "yes", True, 0), (6, "yes", True, 2), (1, "no", False, 0)],
)
def test_the_table_says_whether_a_plan_settles_an_obstacle(face, answer, over, lost):
    table = facing(SceneKind.OBSTACLE)
    try_own_plan(table, face)
    table.choose(answer)
    assert (table.state.scene.over, who(table).max_hp - who(table).hp) == (over, lost)
    assert table.state.turn == "c2"


def test_a_plan_that_works_gets_past_enemies():
    table = facing(SceneKind.GUARDS)
    try_own_plan(table, 1)
    table.choose("yes")
    assert table.state.scene.over and not table.state.enemies


def test_talking_enemies_into_surrender_wins_the_fight_and_is_part_of_the_story():
    table = fight(hero(), count=2)
    take(table, "try_something")
    table.answer(Typed("I talk them into surrendering"))
    assert all("I talk them into surrendering" in line for line in read_in_every_language(table.prompt.title))
    table.roll(1)
    table.choose("surrender")
    assert table.state.fight is None and table.state.leads and "fight.won" in told(table)
    assert next(one.tone for one in table.events if one.message.id.endswith("deed.success")) is Tone.STORY


def test_a_success_can_hamper_an_enemy_or_give_the_next_test_advantage():
    table = fight(hero(), hero("medic"), hero("pirate"))
    try_own_plan(table, 1)
    table.choose("condition")
    table.choose("stunned")
    assert foe(table).conditions == {"stunned": 2}
    try_own_plan(table, 1)
    table.choose("advantage")
    assert table.prompt.edge is Edge.ADVANTAGE
    table.roll(6, 6)
    assert table.prompt.edge is Edge.NORMAL


def test_a_failure_has_a_price_and_makes_the_next_try_harder():
    table, targets = fight(hero(), hero()), []
    for _ in range(2):
        take(table, "try_something")
        table.proceed()
        targets.append(target(table))
        table.roll(6)
        table.choose("wound")
    assert targets == [4, 3] and who(table).hp == who(table).max_hp - 2


def test_a_failure_in_front_of_enemies_can_start_the_fight():
    table = facing(SceneKind.GUARDS)
    try_own_plan(table, 6)
    table.choose("attacked")
    assert table.state.fight and "surprised" in who(table).conditions


def test_a_bribe_helps_and_is_spent_either_way():
    table = seat(hero("medic"), credits=20)
    take(table, "try_something")
    table.proceed()
    select(table, "stat", "dexterity")
    select(table, "bribe", "15")
    assert target(table) == 5
    table.roll(6)
    table.choose("wound")
    assert table.state.credits == 5


def test_an_ambush_on_a_defence_over_five_has_disadvantage():
    table = facing(SceneKind.OWN_TABLE, challenge=6)
    take(table, "face", tactic="ambush")
    assert table.prompt.edge is Edge.DISADVANTAGE
