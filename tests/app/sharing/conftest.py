import pytest

from tests.app.sharing.caller import finished


@pytest.fixture
def url(ui):
    """Phones are on, on loopback."""
    return finished(ui, ui.window.workspace.phones.share("127.0.0.1", 0))
