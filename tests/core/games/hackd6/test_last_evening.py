"""The last evening of the shipped world has a road of its own."""

import pytest

from core.campaign.rehearsal import Rehearsal
from core.games import load_game


@pytest.mark.parametrize("seed", [3, 6, 8])
def test_its_scenes_come_in_order_around_the_blizzard(seed):
    scenes = Rehearsal(load_game("hackd6"), seed=seed).play(party=4).scenes
    last = [one.id for one in scenes if one.evening == scenes[-1].evening and one.slot != "encounter"]
    assert last == [
        "last_verse_opening",
        "front_row",
        "last_collection",
        "last_verse_turn",
        "last_counter",
        "folding_seat",
        "last_verse_climax",
    ]
