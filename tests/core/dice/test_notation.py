from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.wording import Wording, say
from core.base.message import LANGUAGES, Refusal
from core.dice.die import Edge
from core.dice.fair import FairRandom
from core.dice.notation import parse
from core.dice.reading import outcome, reading
from core.dice.rolling import roll, take_faces
from core.dice.sources import MoreDice, read_faces
from core.dice.tree import FormulaError, NotationError


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6", [3, 5], 8),
        ("d20+5", [12], 17),
        (" 2 D 6 − 1 ", [3, 5], 7),
        ("1d4+2×1d6", [1, 3], 7),
        ("1d6 x 10", [3], 30),
        ("(1d4+2)*3", [1], 9),
        ("1d6/2", [5], 2),
        ("(1d6-6)/2", [1], -3),
        ("-1d6/2", [5], -3),
        ("10-2-3", [], 5),
        ("1d6+-1", [4], 3),
        ("0d6", [], 0),
        ("4d6kh3", [1, 6, 3, 4], 13),
        ("4d6k3", [1, 6, 3, 4], 13),
        ("4D6K3", [1, 6, 3, 4], 13),
        ("2d20kh", [4, 17], 17),
        ("2d20kl+1", [4, 17], 5),
        ("4d6dl", [1, 6, 3, 4], 13),
        ("4d6dh2", [1, 6, 3, 4], 4),
        ("3d20dh1dl1", [20, 2, 9], 9),
        ("2d6kh5", [1, 2], 3),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6!kh2", [6, 2, 5], 11),
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6r1", [1, 1, 1, 2], 3),
        ("2d6ro<3", [2, 3, 6], 9),
        ("1d6rr<=2", [1, 2, 1, 5], 5),
        ("1d6rr1rr6", [1, 6, 3], 3),
        ("1d6ro", [1, 2], 2),
        ("d%", [100], 100),
        ("4dF+1", [-1, 0, 1, 1], 2),
        ("d66", [3, 5], 35),
        ("2d66kh", [3, 5, 4, 1], 41),
        ("d066", [7], 7),
        ("4d6>=4", [3, 4, 5, 1], 2),
        ("4d6≥4", [3, 4, 5, 1], 2),
        ("4d6>4", [3, 4, 5, 1], 1),
        ("4d6<3", [3, 4, 2, 1], 2),
        ("4d6=6+1", [6, 6, 2, 1], 3),
        ("2d6!>=5", [6, 1, 5], 2),
        ("1d8[slashing] + 1d6 [fire (2d6) #1]", [8, 2], 10),
        ("1d20+5 attack the goblin", [1], 6),
        ("1d20+5 with a +1 sword", [1], 6),
        ("2d6 damage", [1, 2], 3),
        ("2d6 d’attacco", [1, 2], 3),
        ("2d6 rolled for Kai", [1, 2], 3),
        ("1d20 # and + 1d6", [7], 7),
        ("1d20 (ääni)", [7], 7),
        ("4d6d1", [1, 6, 3, 4], 13),
        ("2d20k", [4, 17], 17),
        ("2d20K+5", [4, 17], 22),
        ("3n6 + N4", [1, 2, 3, 4], 10),
        ("3d6<=10", [6, 3, 1], 1),
        ("3d6<=10", [6, 3, 2], 0),
        ("2d6>=7", [3, 4], 1),
        ("2d6!kh1", [6, 5, 6, 2], 14),
        ("2d6!kl1", [6, 6, 6, 1, 2], 7),
        ("1d6x>=5", [5, 6, 2], 13),
        ("4d6 drop lowest", [1, 6, 3, 4], 13),
        ("4d6+1 (keep the highest 2) for STR", [1, 6, 3, 4], 11),
        ("4d6 scarta i 2 più bassi", [1, 6, 3, 4], 10),
        ("4n6 pudota pienin", [1, 6, 3, 4], 13),
        ("4d6 reroll 1s, drop lowest", [1, 6, 3, 4, 5], 15),
        ("1d20+3 adv", [4, 17], 20),
        ("1d4 + d20 Disadvantage", [1, 4, 17], 5),
        ("1d20+3 attack with advantage", [4, 17], 20),
        ("2d6 drop anchor", [1, 2], 3),
        ("1d20 dispel", [7], 7),
        ("1d20 # adv", [7], 7),
    ],
)
def test_typed_faces_give_the_total(text, faces, total):
    assert take_faces(text, faces).total == total


@pytest.mark.parametrize(
    ("text", "faces", "stun", "body"),
    [
        ("4d6N", [1, 3, 5, 6], 15, 4),
        ("2d6K", [3, 4, 4], 21, 7),
        ("2d6k", [3, 4, 1], 0, 7),
        ("3.5d6N", [2, 2, 2, 4], 8, 4),
        ("3,5d6 n punch", [2, 2, 2, 3], 8, 3),
        ("1½d6K", [4, 5, 3], 14, 7),
        ("1 1/2d6K", [4, 5, 3], 14, 7),
        ("½d6K", [6, 2], 3, 3),
        ("2d6+1K", [3, 4, 3], 16, 8),
        ("2d6K+1", [3, 4, 3], 16, 8),
        ("1d6−1K", [1, 6], 0, 0),
        ("2d6+1N", [1, 6], 8, 2),
    ],
)
def test_hero_damage(text, faces, stun, body):
    result = take_faces(text, faces)
    assert (result.stun, result.body) == (stun, body)


def test_a_plain_2d6_is_not_killing_and_the_multiplier_can_have_a_floor():
    assert take_faces("2d6", [3, 4]).stun is None


@pytest.mark.parametrize(
    ("text", "faces", "words"),
    [
        ("11-", [3, 4, 4], "11, success by 0"),
        ("11− Stealth", [5, 4, 4], "13, failure by 2"),
        ("2-", [1, 1, 1], "3, special success"),
        ("19-", [6, 6, 6], "18, special failure"),
        ("3d6>=4", [6, 1, 1], "1 success"),
        ("3d6<=10", [6, 6, 1], "failure"),
    ],
)
def test_outcomes(text, faces, words):
    assert say(outcome(take_faces(text, faces))) == words


@pytest.mark.parametrize(
    ("edge", "lower", "total"),
    [(Edge.ADVANTAGE, False, 11), (Edge.ADVANTAGE, True, 4), (Edge.DISADVANTAGE, False, 4), (-1, True, 11)],
)
def test_an_edge_rolls_the_whole_formula_twice(edge, lower, total):
    result = take_faces("2d6+1", [1, 2, 6, 4], Edge(edge), lower)
    assert (result.total, result.discarded) == (total, 15 - total)
    assert sum(die.face for die in result.dice if die.kept) + 1 == total


@pytest.mark.parametrize(
    ("text", "reason", "part"),
    [
        ("", "empty", ""),
        ("999999999d6", "too_many_dice", "999999999d6"),
        ("600d6+600d6", "too_many_dice", "600d6"),
        ("1001d6N", "too_many_dice", "1001"),
        ("2+1d1!", "explodes_forever", "1d1!"),
        ("1d6rr<6!", "explodes_forever", "1d6rr<6!"),
        ("1d6rr<7", "rerolls_forever", "1d6rr<7"),
        ("1000d1000rr<1000", "too_many_throws", "1000d1000rr<1000"),
        ("1d0", "bad_sides", "0"),
        ("1d9999999", "bad_sides", "9999999"),
        pytest.param("(" * 5000 + "1" + ")" * 5000, "too_deep", "(", id="brackets"),
        pytest.param("1+" * 250 + "1", "too_long", "1", id="long"),
        ("99999999*99999999", "too_large", "99999999*99999999"),
        ("1d6/0", "division_by_zero", "/"),
        ("2d6+", "unfinished", "+"),
        ("2*(1d6", "unclosed", "(1d6"),
        ("2d6 + foo", "unreadable", "foo"),
        ("dragon", "unreadable", "dragon"),
        ("2d6 $ 3", "unreadable", "$"),
        ("1d20 5", "unreadable", "5"),
        ("1d20 d6", "unreadable", "d6"),
        ("1d8 slashing + 1d6 fire", "word_inside", "slashing"),
        ("3.5d6", "bad_damage", "3.5d6"),
        ("2d20N", "bad_damage", "N"),
        ("2d6+1d6k", "bare_k", "k"),
        ("1d20d6", "drops_all", "d6"),
        ("4d6x>4kh2", "keeps_exploded", "4d6x>4kh2"),
        ("1d6x>=1", "explodes_forever", "1d6x>=1"),
        ("2d6 adv", "edge_in_words", "adv"),
        ("4d6+2d8 drop lowest", "rule_in_words", "drop lowest"),
        ("1d6!!", "explodes_twice", "!"),
        ("1d6ro1rr2", "mixed_rerolls", "rr2"),
    ],
)
def test_an_error_points_at_its_cause(text, reason, part):
    with pytest.raises(NotationError) as caught:
        parse(text)
    assert (caught.value.reason.id, text[slice(*caught.value.span)]) == (f"dice.{reason}", part)


def test_wrong_faces_are_refused():
    with pytest.raises(MoreDice) as caught:
        take_faces("2d6!+1d8", [6, 6])
    assert (caught.value.sides, caught.value.count) == (6, 2)
    for faces, reason in ([1, 7], "A d6 cannot show 7."), ([1, 2, 3], "This roll takes 2 faces, not 3."):
        with pytest.raises(Refusal) as refused:
            take_faces("2d6", faces)
        assert say(refused.value.reason) == reason
    assert read_faces("3, 5 00 − + 0 −1") == [3, 5, 100, -1, 1, 0, -1]


def test_the_reading_says_what_was_understood():
    assert say(reading(parse("4d6k3r1 + 2*d% luck"))) == (
        "4 six-sided dice (reroll once on 1, keep the highest 3) plus (2 times a hundred-sided die)"
        " · comment: “luck”"
    )


@pytest.mark.parametrize(("text", "other"), [("1d6!>=5", "1d6x>=5"), ("d666", "d6*100+d6*10+d6")])
def test_where_dialects_differ_the_reading_shows_how_to_write_the_other(text, other):
    assert say(reading(parse(text))).endswith(other)
    assert parse(other).root != parse(text).root


def test_finnish_spells_out_the_sides():
    assert Wording("fi").say(reading(parse("8d6"))) == "8 kuusisivuista noppaa"


@pytest.mark.parametrize("sides", [2, 6, 100, 255, 256])
def test_the_systems_dice_have_every_face_and_no_other(sides):
    assert set(FairRandom().faces(sides, 20_000)) == set(range(1, sides + 1))


def test_no_face_has_more_bytes_than_another(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: bytes(range(256)) * (size // 256))
    assert set(Counter(FairRandom().faces(100, 800)).values()) == {8}


PIECES = [
    *"0123456d+-*/()![]<>=%fFkKnN½.,# x−İ",
    "d6",
    "2d6",
    "d66",
    "kh",
    "dl",
    "ro",
    "rr",
    " adv",
    " drop lowest",
    "99",
    "//",
    "\n",
]


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_gives_a_result_or_a_clear_error(text):
    try:
        said = [reading(parse(text))]
    except NotationError as error:
        assert 0 <= error.span[0] <= error.span[1] <= len(text)
        said = [error.reason]
    else:
        with suppress(FormulaError):
            said.append(outcome(roll(text, Random(1))))
    assert all(Wording(language).say(said) for language in LANGUAGES)
