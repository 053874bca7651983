import asyncio
import logging

import pytest
import qasync

from tests.app.driver import Driver


@pytest.fixture(scope="session")
def loop(qapp):
    qapp.setQuitOnLastWindowClosed(False)
    running = qasync.QEventLoop(qapp, already_running=True)
    asyncio.set_event_loop(running)
    yield running
    # On Windows its thread would otherwise abort the process at exit.
    running.stop()
    running.close()


@pytest.fixture
def unexpected_errors():
    """Errors that the window logged. Any left in this list fail the test."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger("app").addHandler(handler)
    yield errors
    logging.getLogger("app").removeHandler(handler)
    assert not errors, "\n".join(errors)


@pytest.fixture
def ui(qtbot, loop, tmp_path, unexpected_errors):
    """The real window at first launch, in English, on a real SQLite file."""
    driver = Driver(tmp_path / "data").launch()
    yield driver
    driver.quit()
