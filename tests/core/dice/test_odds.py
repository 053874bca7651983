from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from core.base.message import Refusal
from core.dice import distribution, odds_cost
from core.dice.die import Edge
from core.dice.odds import _odds, odds
from core.dice.rolling import take_faces
from core.dice.sources import MoreDice
from core.dice.tree import faces_of


def brute_force(text, *edge, most_faces=99):
    """Every way for the dice to fall, through the roller itself."""
    chances, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        try:
            chances[take_faces(text, faces, *edge).total] += chance
        except MoreDice as more:
            sides = faces_of(more.sides)
            if len(faces) < most_faces:
                waiting += [((*faces, face), chance / len(sides)) for face in sides]
    return chances


@pytest.mark.parametrize(
    "text",
    [
        *["3d6", "7", "0d6", "1d6-3", "-1d6/2", "1d4*1d6-1d3", "(2d4+1)/1d3", "d%", "3dF", "d66", "2d66kl"],
        *["4d4kh3", "4d4kl2", "4d4dh", "4d4dl1", "4d4dh1dl1", "2d4kh0", "2d4dl5", "3dFkh2"],
        *["2d4ro1", "3d3ro<3kh2", "d66ro>=60", "4d4>=3", "3d4>2", "3d4<2", "4d4kh2>=3", "4d4kl3=2", "2d4>9"],
        *["3d6N", "1.5d6N", "1d6-3K", "1½d6+1K", "11-", "3d6<=10", "2d6>=7", "4d4d1", "2d8k"],
    ],
)
def test_odds_equal_brute_force(text):
    assert odds(text).distribution() == brute_force(text)


def test_the_better_of_two_exploding_dice():
    assert float(odds("2d6!kh1").mean) == pytest.approx(29 / 5)


@pytest.mark.parametrize("edge", [Edge.ADVANTAGE, Edge.DISADVANTAGE])
@pytest.mark.parametrize("lower", [False, True])
def test_odds_with_an_edge_equal_brute_force(edge, lower):
    assert odds("2d4+1", edge, lower).distribution() == brute_force("2d4+1", edge, lower)


@pytest.mark.parametrize(
    "text",
    [
        "1d4rr1",
        "2d3!kh1",
        "2d3!kl1",
        "1d6x>=6",
        "1d8x>6",
        "2d3rr3",
        "2d3!",
        "2d3!kh2",
        "2d3ro1!",
        "2d3!dl1>=2",
        "1d4rr4!",
    ],
)
def test_endless_dice_agree_with_brute_force_as_far_as_it_goes(text):
    reached, exact = brute_force(text, most_faces=11), odds(text).distribution()
    unexplored = 1 - reached.total()
    assert unexplored < Fraction(1, 50)
    assert all(0 <= exact.get(total, 0) - reached[total] <= unexplored for total in {*exact, *reached})


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("3d3!", sum),
        ("3d3!kh2", lambda faces: sum(faces[-2:])),
        ("3d3!kl4", lambda faces: sum(faces[:4])),
        ("3d3!dh1dl1", lambda faces: sum(faces[1:-1])),
        ("3d3!>=2", lambda faces: sum(face >= 2 for face in faces)),
    ],
)
def test_exploding_dice_are_exact_to_the_stated_depth(monkeypatch, text, score):
    for module in (distribution, odds_cost):
        monkeypatch.setattr(module, "EXPLOSION_DEPTH", 2)
    chains = [(1,), (2,), (3, 1), (3, 2), (3, 3, 1), (3, 3, 2), (3, 3, 3)]
    expected = Counter()
    for three in product(chains, repeat=3):
        faces = sorted(sum(three, ()))
        expected[score(faces)] += Fraction(1, 3 ** len(faces))
    assert _odds.__wrapped__(text).distribution() == expected


def test_mean_and_tails():
    three = odds("3d6")
    assert (three.mean, three.at_most(11), three.at_least(18)) == (10.5, Fraction(135, 216), Fraction(1, 216))
    assert (three.at_least(19), three.at_most(2), three.cut_short) == (0, 0, False)
    assert odds("1d6!").cut_short and odds("1d6!").highest == 66


@pytest.mark.parametrize(
    "text", ["1000d1000", "500d20kh250", "d100000*d100000", "100d6!kh50", "2d1400kh", "1d6/(1d2-1)"]
)
def test_odds_that_cannot_be_had_are_refused(text):
    with pytest.raises(Refusal):
        odds(text)
