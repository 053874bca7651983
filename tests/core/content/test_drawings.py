import pytest

from core.content.creature import shipped_creatures
from core.content.drawings import artists, drawing_names, drawing_svg
from core.content.worlds import common_scenes, has_world, shipped_world
from core.games import game_ids
from core.games.hackd6 import content


@pytest.mark.parametrize("game", [game for game in game_ids() if game != "toy"])
def test_everything_that_ships_has_a_drawing_that_exists(game):
    names, drawn = set(drawing_names()), [*shipped_creatures(game), *common_scenes().scene]
    if has_world(game):
        world = shipped_world(game)
        drawn += [world, *world.scene, *world.person, *world.thread]
        drawn += [one for one in (*world.upgrade, *world.ending) if one.drawing]
    assert [(one.id, one.drawing) for one in drawn if one.drawing not in names] == []


def test_a_drawing_takes_its_colour_and_an_unknown_name_gives_none():
    assert b'fill="#123456"' in drawing_svg("wolf-head", "#123456")
    assert drawing_svg("../CREDITS", "#123456") is None


def test_the_artists_are_named():
    assert artists().startswith("Lorc, Delapouite, ")


def test_whatever_a_hackd6_scene_is_about_has_a_drawing():
    catalogues = (
        content.OBSTACLES,
        content.PEOPLE,
        content.GOALS,
        content.ARTEFACTS,
        content.TWISTS,
        content.RESOURCES,
    )
    assert {one.drawing for catalogue in catalogues for one in catalogue.values()} <= set(drawing_names())
