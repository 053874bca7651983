import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from app.shell.about import show_about

PROJECT = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]


def needed_by(requirements):
    direct = {each.name for each in map(Requirement, requirements) if not each.marker}
    return direct.union(*(needed_by(metadata.requires(name) or ()) for name in direct))


def test_the_about_box_names_each_game_and_every_library_that_is_installed_with_ciurma(ui):
    ui.context.spawn(show_about(ui.window))
    shown = " ".join(ui.texts(ui.wait_for_dialog())).lower()
    libraries = {
        name.lower().replace("_", "-").removesuffix("-essentials")
        for name in needed_by(PROJECT["dependencies"])
    }
    assert {"mako", "shiboken6"} < libraries
    assert not [name for name in (*libraries, "hexgrid pirates", "hero system") if name not in shown]
    ui.press("Escape")
    ui.wait_for_tasks()
