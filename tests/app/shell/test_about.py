from importlib import metadata

from packaging.requirements import Requirement

from app.shell.about import show_about


def needed_by(name):
    requirements = map(Requirement, metadata.requires(name) or ())
    direct = {each.name for each in requirements if not each.marker}
    return direct.union(*map(needed_by, direct))


def test_the_about_box_names_each_game_and_every_library_that_is_installed_with_ciurma(ui):
    ui.context.spawn(show_about(ui.window))
    shown = " ".join(ui.texts(ui.wait_for_dialog())).lower()
    libraries = {name.lower().replace("_", "-").removesuffix("-essentials") for name in needed_by("ciurma")}
    assert {"mako", "shiboken6"} < libraries
    assert not [name for name in (*libraries, "hexgrid pirates", "hero system") if name not in shown]
    ui.press("Escape")
    ui.wait_for_tasks()
