"""What the contracts in pyproject.toml cannot say."""

from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

GAMES = sorted(path.parent for path in (Path(__file__).parent.parent / "core" / "games").glob("*/game.py"))


def test_no_module_imports_itself_in_a_circle_even_for_types():
    graph = grimp.build_graph("app", "core", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_every_game_has_the_same_layout(game):
    inside = {path.stem for path in game.iterdir() if not path.name.startswith("__")}
    modules = {"game", "live", "state", "steps", "overview", "switches", "content", "reference"}
    assert inside == modules | {"character", "fight", "scenes"}
