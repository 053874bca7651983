import ast
import re
import subprocess
import tomllib
from functools import cache
from pathlib import Path

import PySide6
import pytest

from core.base.grammar import PLACEHOLDER, is_agreement, unknown_styles
from core.base.message import LANGUAGES
from core.games import game_ids
from translations.catalogue import read_file

ROOT = Path(__file__).parent.parent
PARTS = sorted({path.with_name(path.name.rpartition("_")[0]) for path in ROOT.glob("translations/*/*.ts")})
CALLS = {"Msg", "tr"}


def catalogue(part, language):
    return read_file(part.with_name(f"{part.name}_{language}.ts"))


def placeholders(text):
    return {name for name, _ in PLACEHOLDER.findall(text)}


def shown(text):
    return {name for name, style in PLACEHOLDER.findall(text) if not is_agreement(style)}


def needed_values(key):
    return {
        name for language in LANGUAGES for form in everything(language)[key] for name in placeholders(form)
    }


@cache
def everything(language):
    return {key: forms for part in PARTS for key, forms in catalogue(part, language).items()}


def english():
    return everything("en")


@cache
def source_nodes():
    paths = [path for folder in ("app", "core") for path in (ROOT / folder).rglob("*.py")]
    return [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def pattern(node):
    parts = (re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values)
    return re.compile("".join(parts))


@pytest.mark.parametrize("part", PARTS, ids=lambda part: f"{part.parent.name}/{part.name}")
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_is_missing_and_placeholders_match(part, language):
    source, translated = catalogue(part, "en"), catalogue(part, language)
    assert translated.keys() == source.keys()
    for key, forms in translated.items():
        assert all(forms), key
        # A name may stand in one language only to make a word agree with it.
        assert shown(forms[-1]) == shown(source[key][-1]), key
        assert shown(forms[0]) | {"n"} == shown(forms[-1]) | {"n"}, key
        assert not unknown_styles(" ".join(forms), language), key


def test_no_id_is_worded_twice():
    keys = [key for part in PARTS for key in catalogue(part, "en")]
    assert len(keys) == len(english()), [key for key in english() if keys.count(key) > 1]


def test_every_id_in_the_source_has_its_wording_and_its_values():
    faults = []
    for path, node in source_nodes():
        if not isinstance(node, ast.Call) or not node.args:
            continue
        if getattr(node.func, "id", getattr(node.func, "attr", None)) not in CALLS:
            continue
        first, given = node.args[0], {keyword.arg for keyword in node.keywords}
        for name in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
            # An id that starts with a game's name is the contract suite's to check.
            fixed_start = isinstance(name, ast.JoinedStr) and isinstance(name.values[0], ast.Constant)
            if fixed_start and not any(map(pattern(name).fullmatch, english())):
                faults.append((path.name, ast.unparse(name)))
            if isinstance(name, ast.Constant):
                forms = english().get(name.value)
                needed = needed_values(name.value) if forms else set()
                if not forms or (None not in given and needed - given):
                    faults.append((path.name, name.value))
    assert not faults


def test_no_wording_is_left_unused():
    literals = {node.value for _, node in source_nodes() if isinstance(node, ast.Constant)}
    patterns = [
        pattern(node)
        for _, node in source_nodes()
        if isinstance(node, ast.JoinedStr) and re.search(r"\w\\\.|\\\.\w", pattern(node).pattern)
    ]
    templates = "".join(path.read_text("utf-8") for path in ROOT.glob("resources/**/*.html"))
    by_convention = re.compile(rf"({'|'.join(game_ids())})\.(name|tagline|credit|preset\..+|switch\..+)")
    # Journals and undo labels that an earlier release stored still need these.
    retired = {key for part in PARTS if part.name == "retired" for key in catalogue(part, "en")}
    unused = [
        key
        for key in english().keys() - retired
        if key not in literals
        and key not in templates
        and not any(p.fullmatch(key) for p in [by_convention, *patterns])
    ]
    assert not unused


def test_qt_linguist_accepts_the_catalogues(tmp_path):
    lrelease = Path(PySide6.__file__).with_name("lrelease")
    for language in LANGUAGES:
        files = [f"{part}_{language}.ts" for part in PARTS]
        run = subprocess.run(
            [lrelease, *files, "-qm", tmp_path / "all.qm"], capture_output=True, text=True, check=True
        )
        assert f"({len(english())} finished and 0 unfinished)" in run.stdout


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("resources/**/*.toml")), ids=lambda p: f"{p.parent.name}/{p.name}"
)
def test_shipped_content_is_in_every_language(path):
    def check(value):
        if isinstance(value, dict) and "grammar" in value:
            check({key: item for key, item in value.items() if key != "grammar"})
        elif isinstance(value, dict) and value.keys() & set(LANGUAGES):
            assert value.keys() == set(LANGUAGES) and all(value.values()), value
        elif isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                check(item)

    check(tomllib.loads(path.read_text("utf-8")))
