import logging
import os
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings

import app.games
import core.games
import resources
import translations
from app import wording
from core.saves.store import Store

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

# The test game joins by its folders alone.
TOY = Path(__file__).parent / "toy"
for package, folder in (
    (core.games, "core"),
    (app.games, "app"),
    (resources, "resources"),
    (translations, "translations"),
):
    package.__path__.append(str(TOY / folder))


@pytest.fixture(autouse=True)
def everything_has_its_wording():
    """Fails any test during which an id or a placeholder could not be worded."""
    complaints = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: complaints.append(record.getMessage())
    wording.log.addHandler(handler)
    wording.set_language("en")
    yield complaints
    wording.log.removeHandler(handler)
    assert not sorted(set(complaints))


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "data", Random(1)) as opened:
        yield opened
