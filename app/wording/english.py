"""English articles, ordinals and plurals."""

from app.wording.name import Name

CARDINALS = dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2))
_ORDINALS = dict(
    enumerate(
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"], 1
    )
)


def inflect(name: Name, form: str) -> str:
    if form == "own":
        owner = inflect(name, "the")
        return owner + ("’" if name.several and owner.endswith("s") else "’s")
    words = _phrase(name)
    if form == "bare" or not name.takes_article:
        return words
    if form == "the" or name.proper or name.ordinal:
        return f"the {words}"
    if name.count > 1 or not name.countable:
        return words
    return str(
        name.forms.get("one") or f"{'an' if words.lower().startswith(tuple('aeiou')) else 'a'} {words}"
    )


def _phrase(name: Name) -> str:
    if name.count > 1 and name.countable:
        return f"{CARDINALS.get(name.count, name.count)} {name.forms.get('plural') or name.bare + 's'}"
    if name.ordinal in _ORDINALS and name.countable:
        return f"{_ORDINALS[name.ordinal]} {name.bare}"
    return name.with_figures(name.bare)
