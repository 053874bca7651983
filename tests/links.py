"""Symbolic links, which Windows makes only for some users, and Wine only pretends to make."""

from contextlib import suppress

import pytest


def link_or_skip(link, target):
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("no links on this system")
