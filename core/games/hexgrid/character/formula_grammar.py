"""The grammar of measures, requirements and sums. Importing this loads Lark."""

from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

_GRAMMAR = r"""
    need: measure [">=" NUMBER]
    formula: first (SIGN part)*
    ?part: NUMBER | term
    first: [SIGN] part
    term: [NUMBER "*"] measure ["*" measure] ["/" NUMBER]
    measure: WORD "(" WORD ")"

    NUMBER: /[0-9]+/
    SIGN: /[+-]/
    WORD: /[a-z]+/
    %ignore " "
"""


def read(text: str, start: str) -> Tree[Token]:
    try:
        return _parser().parse(text, start)
    except UnexpectedInput as error:
        raise ValueError(f"cannot read the {start}") from error


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", start=["need", "formula", "measure"])
