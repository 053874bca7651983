"""Actions that work in every game. Each module here exports `ACTIONS`."""

import importlib
import pkgutil

from core.engine.actions import Actions


def common_actions() -> list[Actions]:
    return [importlib.import_module(f"{__name__}.{m.name}").ACTIONS for m in pkgutil.iter_modules(__path__)]
