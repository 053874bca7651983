import json
import shutil
import zipfile
from pathlib import Path

import pytest

from app.cli.main import main
from core.content.base import resource_path
from core.content.worlds import has_world
from core.exchange.worlds.schema import json_schema
from core.games import game_ids
from tests.links import link_or_skip


@pytest.fixture
def run(tmp_path, capsys):
    def command(*words, language="en"):
        status = main(["--data", str(tmp_path / "data"), "--lang", language, *map(str, words)])
        out, err = capsys.readouterr()
        return status, out + err

    return command


@pytest.fixture
def world(run, tmp_path):
    assert run("world", "new", tmp_path / "goose", "--game", "toy")[0] == 0
    return tmp_path / "goose"


def change(world, old, new):
    """Gives the number of the line."""
    text = (world / "world.toml").read_text("utf-8")
    (world / "world.toml").write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("game", "language", "words"),
    [
        ("hackd6", "en", "wants the goose back"),
        ("hero", "it", "del barone Calamaio"),
        ("toy", "fi", "paroni Sulan käyntikortti"),
    ],
)
def test_a_new_world_is_sound_and_plays_in_its_own_language_whatever_the_windows(
    run, tmp_path, game, language, words
):
    run("world", "new", tmp_path / "w", "--game", game, language=language)
    assert run("world", "check", tmp_path / "w")[0] == 0
    played = json.loads(run("rehearse", game, "--world", tmp_path / "w", "--json")[1])
    assert [scene["slot"] for scene in played["scenes"]] == ["opening", "road", "encounter", "climax"]
    assert words in played["scenes"][0]["text"] and played["ending"] in ("home", "away")


def test_a_world_of_one_thread_speaks_of_one_and_its_opponent_ends_as_no_friend(run, world):
    script = run("rehearse", "toy", "--world", world)[1]
    assert "Somebody needs you tonight." in script and "More than one person" not in script
    assert "Baron Quill has forgotten nothing" in script


def test_a_new_world_overwrites_nothing(run, world):
    assert run("world", "new", world, "--game", "toy") == (1, f"{world} is not empty. Give a new folder.\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('difficulty = "fair"', 'dificulty = "fair"', "There is no field “dificulty” here."),
        ('difficulty = "fair"', 'difficulty = "hellish"', "“difficulty” must be one of: easy, fair, hard."),
        ("failure.clock = 2", 'failure.clock = "two"', "The value of “clock” is of the wrong kind"),
        ('test = "persuade"', 'test = "juggle"', "This game has no test “juggle”."),
        ('opponent = "baron"', 'opponent = "count"', "There is no person or role “count”."),
        (
            "{guide} draws",
            "{guide:gen} draws",
            "{guide:gen} asks for a form that the language does not have.",
        ),
        ("{guide} draws", "{gide} draws", "The name “gide” is not known in this scene."),
        ('facts = ["has_bread"]', 'facts = ["has_bread", "is_kind"]', "Nothing reads the fact “is_kind”."),
        ('drawing = "top-hat"', 'drawing = "top-hut"', "There is no drawing “top-hut”."),
        ('drawing = "top-hat"', 'picture = "../secret.png"', "“../secret.png” is not a PNG or JPEG picture"),
        ('title = "An empty nest"', "title = “An empty nest”", "This cannot be read as TOML, at column 9."),
        ('name = "The Missing Goose"', 'name = " "', "The field “name” is missing."),
        ('title = "An empty nest"', 'title = ""', "The field “title” is missing."),
        ('game = "toy"', 'game = "chess"', "chess"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(run, world, old, new, cause):
    (world.parent / "secret.png").write_bytes(b"\x89PNG")
    line = change(world, old, new)
    status, told = run("world", "check", world)
    assert status == 1 and told.startswith(f"world.toml:{line}: ") and cause in told


def test_a_scene_that_can_never_come_up_is_named_in_its_own_file(run, world):
    (world / "more").mkdir()
    (world / "more" / "loop.toml").write_text(
        '\n[[scene]]\nid = "loop"\nslot = "road"\nneeds = ["key"]\ntitle = "T"\ntext = "T"\n'
        'choice = [{ label = "L", success = { text = "T", facts = ["key"], reminder = "R" } }]\n'
    )
    assert run("world", "check", world)[1].startswith("more/loop.toml:2: This scene can never come up.")


@pytest.mark.parametrize(
    ("needs", "sound"),
    [
        ([["has_bread"], ["!has_bread"]], True),
        ([["has_bread"], ["ahead"]], False),
        ([["has_bread", "ahead"], ["!has_bread"]], False),
    ],
)
def test_a_scene_is_always_open_if_its_choices_need_opposites(run, world, needs, sound):
    choices = "".join(f'[[scene.choice]]\nlabel = "L"\nneeds = {one}\nsuccess.text = "T"\n' for one in needs)
    (world / "fork.toml").write_text(
        f'[[scene]]\nid = "fork"\nslot = "road"\ntitle = "T"\ntext = "T"\n{choices}'
    )
    status, told = run("world", "check", world)
    assert (status == 0, "always open" not in told) == (sound, sound)


def test_a_file_as_notepad_saves_it_reads_the_same(run, world):
    clean = run("rehearse", "toy", "--world", world)
    text = (world / "world.toml").read_text("utf-8").replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        (world / "world.toml").write_bytes(text.encode(encoding))
        assert run("rehearse", "toy", "--world", world) == clean
    (world / "world.toml").write_bytes(text.encode("cp1252"))
    assert run("world", "check", world) == (
        1,
        "world.toml is not saved as UTF-8. Save it again in that encoding.\n",
    )


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("../evil.toml", 1, "leads outside"),
        ("goose/big.toml", 50_000_000, "larger than 2 MiB"),
        ("other/world.toml", 1, "exactly one"),
    ],
)
def test_a_zip_past_the_limits_is_refused(run, world, name, size, cause):
    path = Path(shutil.make_archive(str(world), "zip", world.parent, world.name))
    assert run("world", "check", path)[0] == 0
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, b" " * size)
    status, told = run("import", path)
    assert status == 1 and cause in told


def test_a_link_cannot_leave_the_folder(run, world):
    (world.parent / "secret.toml").write_text("")
    link_or_skip(world / "link.toml", world.parent / "secret.toml")
    assert run("world", "check", world) == (1, "link.toml leads outside the world’s folder.\n")


def test_a_newer_format_is_refused(run, world):
    change(world, "format = 1", "format = 2\nnovelty = true")
    assert "format 2" in run("import", world)[1]


@pytest.mark.parametrize("game", [game for game in game_ids() if has_world(game)])
def test_the_shipped_worlds_pass(run, game):
    status, told = run("world", "check", resource_path(game, "world"))
    assert status == 0, told


def test_the_published_schema_is_current():
    published = Path(__file__).parents[3] / "docs" / "world.schema.json"
    assert json.loads(published.read_text("utf-8")) == json.loads(json_schema())
