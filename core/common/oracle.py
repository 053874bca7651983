"""Yes or no, for whatever the table would have asked a game master."""

from fractions import Fraction

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Option, Question
from core.engine.roll import Roll, Selections, Selector
from core.engine.state import AnyState

ACTIONS = Actions()

# The highest face of the first die that says yes.
LIKELIHOODS = {"almost_certain": 5, "likely": 4, "even": 3, "unlikely": 2, "very_unlikely": 1}
_TWISTS = {1: "_and", 6: "_but"}  # by the second die


@ACTIONS.correction
def ask_oracle(play: Play[AnyState]) -> None:
    question = play.text(
        Question(key="oracle_question", title=Msg("dice.oracle.ask"), placeholder=Msg("dice.oracle.example"))
    )
    rolled = play.roll(lambda selections: _roll(question, selections))
    likelihood = rolled.selected("likelihood")
    first, second = rolled.faces
    word = ("yes" if first <= LIKELIHOODS[likelihood] else "no") + _TWISTS.get(second, "")
    answer = Msg(f"dice.oracle.answer.{word}")
    play.log(
        Msg("dice.oracle.answered" if question else "dice.oracle.said", question=question, answer=answer),
        Tone.ROLL,
        _label(likelihood),
        rolled.dice,
    )


def _roll(question: str, selections: Selections) -> Roll:
    likelihood = selections.among("likelihood", LIKELIHOODS, "even")
    options = [Option(key, _label(key)) for key in LIKELIHOODS]
    return Roll(
        key="oracle",
        title=Msg("dice.oracle.roll", target=LIKELIHOODS[likelihood]),
        lines=[*filter(None, [question]), Msg("dice.oracle.second_die")],
        dice=(6, 6),
        selectors=[Selector("likelihood", Msg("dice.oracle.likelihood"), options, likelihood)],
    )


def _label(likelihood: str) -> Msg:
    return Msg(f"dice.oracle.odds.{likelihood}", chance=Fraction(LIKELIHOODS[likelihood], 6))
