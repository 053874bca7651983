"""Getting past a scene by a plan of the players' own."""

import pytest

from core.dice.die import Edge
from core.games.hackd6 import content
from core.games.hackd6.content import Cost
from core.games.hackd6.fight.course import bring
from core.games.hackd6.state import Scene, SceneKind
from tests.core.games.hackd6.crew import creature, hero, seat, take, who
from tests.playing import Table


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
    [(1, "yes", True, 0), (6, "yes", True, 2), (1, "no", False, 0), (6, "no", False, 0)],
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


@pytest.mark.parametrize(("kind", "face"), [(SceneKind.GUARDS, 6), (SceneKind.FINALE, 1)])
def test_enemies_stay_after_a_failure_and_in_the_finale(kind, face):
    table = facing(kind)
    try_own_plan(table, face)
    assert table.state.enemies and table.state.turn == "c2" and not table.position.busy


def test_an_ambush_on_a_defence_over_five_has_disadvantage():
    table = facing(SceneKind.OWN_TABLE, challenge=6)
    take(table, "face", tactic="ambush")
    assert table.prompt.edge is Edge.DISADVANTAGE
