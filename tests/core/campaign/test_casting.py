from random import Random

import pytest

from core.campaign.casting import Casting
from core.campaign.state import Cast, Fact
from core.campaign.verbs import verbs_of
from core.content.world import Scene
from core.engine.actions import Call
from tests.core.campaign.toy_campaign import until
from tests.playing import Table


@pytest.fixture
def table():
    table = Table("hackd6", seed=1)
    table.do(Call("start_campaign"))
    return until(table, lambda: table.state.tonight)


def cast_sequel(table, text, **earlier):
    choice = [{"label": "Go on", "success": {"text": "You do."}}]
    fields = {"id": "again", "slot": "sequel", "after": ["once"], "title": "Again", "choice": choice}
    casting = Casting(table.state, verbs_of(table.game))
    scene = Scene.model_validate({**fields, "text": text})
    return casting.cast(scene, Random(1), Fact(evening=1, cast=Cast(**earlier)))


def test_tonights_opponent_does_not_drop_in_about_another_matter(table):
    thread = table.state.tonight
    assert cast_sequel(table, "{keeper} rings.", people={"keeper": thread.patron})
    assert cast_sequel(table, "{opponent} rings.")
    assert not cast_sequel(table, "{keeper} rings.", people={"keeper": thread.opponent})
    assert not cast_sequel(table, f"{{{thread.opponent}}} rings.")
