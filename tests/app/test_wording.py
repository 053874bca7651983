from fractions import Fraction

import pytest

from app.wording import Wording
from core.message import Msg, Text, decode, encode


@pytest.mark.parametrize(
    ("value", "language", "words"),
    [
        (Fraction(2, 3), "en", "66.7%"),
        (Fraction(2, 3), "fi", "66,7 %"),
        (Fraction(1, 2), "it", "50%"),
        (Fraction(1, 10**6), "en", "<0.1%"),
        (Fraction(10**6 - 1, 10**6), "en", ">99.9%"),
        (-3, "en", "−3"),
        (Msg("toy.deals", n=1), "it", "1 danno"),
        (Msg("toy.deals", n=0), "fi", "0 vahinkoa"),
        (Msg("toy.hits", name="{name} <b>"), "en", "{name} <b> hits."),
        (Msg("toy.hits", name=Text({"en": "Crab", "fi": "Rapu"})), "fi", "Rapu osuu."),
    ],
)
def test_values_are_worded_and_survive_storage(value, language, words):
    assert Wording(language).say(decode(encode(value))).replace("\xa0", " ") == words


def test_a_list_ends_with_the_languages_conjunction():
    assert Wording("it").say(["a", "b", "c"], "and") == "a, b e c"


def test_an_unknown_id_shows_as_itself_and_is_logged(everything_has_its_wording):
    assert Wording("fi").say(Msg("../nowhere.at_all")) == "../nowhere.at_all"
    assert everything_has_its_wording.pop() == "No wording for ../nowhere.at_all in fi"
