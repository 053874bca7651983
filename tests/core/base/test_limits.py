import pytest

from app.wording import say
from core.base.limits import MAX_TEXT_LENGTH, MAX_WORD_LENGTH
from core.base.message import Msg, Noun, Text


@pytest.mark.parametrize("kind", [str, Text, Noun])
@pytest.mark.parametrize("style", [None, "The"])
def test_what_was_stored_past_the_limits_is_clipped_when_it_is_worded(kind, style):
    assert say(kind("X" * 1_000_000), style) == "X" * (MAX_WORD_LENGTH - 1) + "…"
    assert len(say(kind("Word " * 200_000), style)) == MAX_TEXT_LENGTH


def test_the_words_around_a_long_one_stay():
    said = say(Msg("tables.description", text=f"before {'x' * 5000} after"))
    assert said == f"before {'x' * (MAX_WORD_LENGTH - 1)}… after"


def test_a_text_at_the_limits_is_whole():
    text = ("x" * MAX_WORD_LENGTH + " ").ljust(MAX_TEXT_LENGTH, " ")
    assert say(text) == text
