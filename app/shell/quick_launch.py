"""Spares the window's launch the work that it has no use for. It must run before Qt is imported."""

import gc
import os
import sys


def begin_launch() -> None:
    # A launch makes many objects and no garbage.
    gc.disable()
    # Pydantic would read every installed package's metadata to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")


def settle_in() -> None:
    """Sets Python up for play, once the launch is over."""
    # What has been loaded by now stays for good, and no collection in mid-move need look through it.
    gc.freeze()
    gc.enable()
    # Work on other threads then holds the window up for a millisecond at a time.
    sys.setswitchinterval(0.001)
