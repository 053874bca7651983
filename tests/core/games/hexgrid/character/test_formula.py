import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.wording import say
from core.base.message import Refusal
from core.games.hexgrid.character.effects import Power
from core.games.hexgrid.character.formula import Count, Formula, Measure, Term
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.character.wording import formula_words
from core.games.hexgrid.content import Feat, Item

measures = st.builds(Measure, st.sampled_from(Count), st.sampled_from(Stat))
factors = st.lists(measures, min_size=1, max_size=2).map(tuple)
terms = st.builds(Term, factors, st.integers(-99, 99).filter(bool), st.integers(1, 99))
formulas = st.builds(Formula, st.integers(-999, 999), st.lists(terms, max_size=4).map(tuple))


@given(formulas)
def test_a_formula_survives_storage(formula):
    assert Power.model_validate_json(Power(amount=formula).model_dump_json()).amount == formula


@pytest.mark.parametrize(
    ("text", "value", "words"),
    [
        ("3 * total(might) / 2", 10, "3 × Might / 2"),
        ("9 - row(luck) / 2", 6, "9 − row of Luck / 2"),
        ("3 - adjacent(charisma)", 0, "3 − adjacent Charisma"),
        ("adjacent(health) * row(spirit)", 49, "adjacent Health × row of Spirit"),
    ],
)
def test_terms_round_down_and_a_sum_stops_at_zero(text, value, words):
    formula = Power.checked({"amount": text}).amount
    assert (formula.value(lambda _: 7), say(formula_words(formula))) == (value, words)


@pytest.mark.parametrize(
    "text",
    ["", "might", "total(rum)", "total(might) / 0", "2 ** 9", "print(1)", "1 +", "1+" * 200 + "1", None, 1.5],
)
def test_anything_else_is_refused_by_its_field(text):
    with pytest.raises(Refusal) as refused:
        Power.checked({"amount": text})
    assert refused.value.reason.values == {"field": "amount"}


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        (Feat, {"size": 2, "shape": [[0, 0], [2, 0]]}),
        (Feat, {"size": 3, "shape": [[0, 0], [1, 0]]}),
        (Feat, {"shape": []}),
        (Item, {"needs": ["row(might) >= 2"]}),
    ],
)
def test_impossible_content_is_refused(model, fields):
    with pytest.raises(Refusal):
        model.checked({"id": "mine", "name": "Mine", **fields})
