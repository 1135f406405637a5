"""Finds what a game supplies: its rules, and the package with its own AI.

That package is `tapete.ai.games.ID`, or the one that a plug-in names under the entry point group
`tapete.players`.
"""

import logging
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.rules import Rules

log = logging.getLogger(__name__)


def rules_of(module_id: str) -> Rules[Any]:
    rules = load_module(module_id).rules
    if rules is None:
        raise Refusal("bad-input", f"{module_id} has no rules for an AI to play by")
    return rules


@cache
def own_package(module_id: str) -> ModuleType | None:
    """Return the package with a game's own `PLAYERS` and `HINT`, if it has one that works."""
    for point in entry_points(group="tapete.players", name=module_id):
        try:
            package = import_module(point.module)
            if not isinstance(getattr(package, "PLAYERS", {}), Mapping):
                raise TypeError("PLAYERS must map difficulties to functions")
        except (Exception, SystemExit) as error:  # A stranger's code can fail in any way.
            log.warning("the players of %s cannot be loaded: %r", module_id, error)
        else:
            return package
    name = f"tapete.ai.games.{module_id.replace('-', '_')}"
    return import_module(name) if find_spec(name) else None


@cache
def arena_module(module_id: str) -> ModuleType | None:
    """Return that package's submodule `arena`, which holds what only measuring needs."""
    package = own_package(module_id)
    if package is None or not hasattr(package, "__path__"):
        return None
    name = f"{package.__name__}.arena"
    return import_module(name) if find_spec(name) else None
