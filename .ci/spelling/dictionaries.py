"""Hunspell for Italian and Voikko for Finnish. They serve development only, and never ship."""

import os
import subprocess


def unknown_in_italian(words: set[str]) -> set[str]:
    # The dictionary lacks many elisions, so l’ancora is right if "la", "lo" or the like is, and "ancora" too.
    split = {word: word.rpartition("’") for word in words}
    whole = {head: {head + vowel for vowel in "aeio"} for head, _, _ in split.values() if head}
    rejected = _hunspell({tail for _, _, tail in split.values()}.union(*whole.values()))
    return {
        word
        for word, (head, _, tail) in split.items()
        if tail in rejected or (head and whole[head] <= rejected)
    }


def unknown_in_finnish(words: set[str]) -> set[str]:
    verdicts = _run(["voikkospell", "-d", "fi"], words)
    return {line.removeprefix("W: ") for line in verdicts if line.startswith("W: ")}


def _hunspell(words: set[str]) -> set[str]:
    # -L prints each line that has a fault, and spends no time on suggestions.
    return set(_run(["hunspell", "-L", "-d", "it_IT", "-i", "utf-8"], words))


def _run(command: list[str], words: set[str]) -> list[str]:
    lines, environment = "".join(f"{word}\n" for word in words), os.environ | {"LC_ALL": "C.UTF-8"}
    return subprocess.check_output(command, input=lines, encoding="utf-8", env=environment).splitlines()


UNKNOWN_WORDS = {"it": unknown_in_italian, "fi": unknown_in_finnish}
