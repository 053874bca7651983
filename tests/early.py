"""What pytest must know before its other plugins start. pyproject.toml names this module."""

import os

import pytest

from app.shell.qt_check import require_qt
from app.wording import say
from core.base.message import Refusal

MOST_WORKERS = 4


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """pytest-qt imports Qt as it is configured, and would end in a traceback."""
    try:
        require_qt(on_screen=False)
    except Refusal as refusal:
        raise pytest.UsageError(say(refusal.reason)) from None


@pytest.hookimpl(tryfirst=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite is shared among the cores. For a few tests, workers would only slow the start."""
    if config.option.file_or_dir or config.option.keyword:
        return 0
    return min(os.cpu_count() or 1, MOST_WORKERS)
