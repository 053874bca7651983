"""Finnish cases, from a name's principal parts. A name that declares none inflects as a foreign one does."""

import re
from collections.abc import Mapping
from typing import Any

from app.wording.name import Name


def _numerals(first: int, *rows: str) -> dict[int, dict[str, str]]:
    parts = ("nom", "gen", "par", "ill")
    return {number: dict(zip(parts, row.split(), strict=True)) for number, row in enumerate(rows, first)}


_COUNTS = _numerals(
    2,
    "kaksi kahden kahta kahteen",
    "kolme kolmen kolmea kolmeen",
    "neljä neljän neljää neljään",
    "viisi viiden viittä viiteen",
    "kuusi kuuden kuutta kuuteen",
    "seitsemän seitsemän seitsemää seitsemään",
    "kahdeksan kahdeksan kahdeksaa kahdeksaan",
    "yhdeksän yhdeksän yhdeksää yhdeksään",
    "kymmenen kymmenen kymmentä kymmeneen",
)
_ORDINALS = _numerals(
    1,
    "ensimmäinen ensimmäisen ensimmäistä ensimmäiseen",
    "toinen toisen toista toiseen",
    "kolmas kolmannen kolmatta kolmanteen",
    "neljäs neljännen neljättä neljänteen",
    "viides viidennen viidettä viidenteen",
    "kuudes kuudennen kuudetta kuudenteen",
    "seitsemäs seitsemännen seitsemättä seitsemänteen",
    "kahdeksas kahdeksannen kahdeksatta kahdeksanteen",
    "yhdeksäs yhdeksännen yhdeksättä yhdeksänteen",
    "kymmenes kymmenennen kymmenettä kymmenenteen",
)
CARDINALS = {number: parts["nom"] for number, parts in _COUNTS.items()}
_ENDINGS = {"ine": "ssa", "ela": "sta", "ade": "lla", "abl": "lta", "all": "lle", "tra": "ksi", "ess": "na"}
_VOWELS = "aeiouyäöåàèéìòù"
_LONG_ENDING = re.compile(r"(.)\1$|[aeouäö]i$|[aeo]u$|[äö]y$|[àèéìòù]$")


def inflect(name: Name, form: str) -> str:
    if form == "obj":
        form = "nom" if name.several else "gen"
    case = "nom" if form in ("bare", "the", "one") else form
    parts = {**name.forms, "nom": name.bare}
    if name.count > 1 and name.countable:
        count = _in_case(_COUNTS[name.count], case) if name.count in _COUNTS else name.count
        return f"{count} {_in_case(parts, 'par' if case == 'nom' else case)}"
    if name.ordinal and name.countable:
        ordinal = _in_case(_ORDINALS[name.ordinal], case) if name.ordinal in _ORDINALS else f"{name.ordinal}."
        return f"{ordinal} {_in_case(parts, case)}"
    return name.with_figures(_in_case(parts, case))


def _in_case(declared: Mapping[str, Any], case: str) -> str:
    parts: dict[str, str] = _regular(declared["nom"]) | dict(declared)
    if case in parts:
        return parts[case]
    if "ade" in parts:
        source, old_ending = "ade", r"ll[aä]$"
    elif case == "ess":
        source, old_ending = "ill", r"(seen|h.n|.n)$"
    else:
        source, old_ending = "gen", r"n$"
    words, nominative, partitive = (parts[part].split(" ") for part in (source, "nom", "par"))
    for place, word in enumerate(words):
        # An adjective changes with its noun, and a title or a genitive before it stays.
        if word not in nominative or (place == len(words) - 1 and words == nominative):
            model = partitive[place] if len(partitive) == len(words) else partitive[-1]
            words[place] = re.sub(old_ending, "", word) + _in_harmony(
                _ENDINGS[case], front=model.endswith("ä")
            )
    return " ".join(words)


def _regular(name: str) -> dict[str, str]:
    last = name.lower()
    back = re.search(r"[aouàòù][^äö\s-]*$", last)
    a = "a" if back else "ä"
    if last.endswith("nen"):
        return {"gen": f"{name[:-3]}sen", "par": f"{name[:-3]}st{a}", "ill": f"{name[:-3]}seen"}
    if not last[-1:].isalpha():
        return {"gen": f"{name}:n", "par": f"{name}:{a}", "ill": f"{name}:een"}
    if last[-1] not in _VOWELS:
        return {"gen": f"{name}in", "par": f"{name}i{a}", "ill": f"{name}iin"}
    if _LONG_ENDING.search(last):
        return {"gen": f"{name}n", "par": f"{name}t{a}", "ill": f"{name}h{last[-1]}n"}
    two_vowels = last[-2:-1] in tuple(_VOWELS) and last[-1] != a
    return {"gen": f"{name}n", "par": f"{name}{'t' * two_vowels}{a}", "ill": f"{name}{last[-1]}n"}


def _in_harmony(ending: str, front: bool) -> str:
    return ending.replace("a", "ä") if front else ending
