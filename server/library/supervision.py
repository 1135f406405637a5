"""Keeps rules that raise, or never return, from harming anything but their own request."""

import inspect
import logging
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tapete.engine.ledger import Ledger
from tapete.engine.messages import Message, Refusal
from tapete.engine.modules.manifest import in_language
from tapete.engine.modules.module import Module
from tapete.engine.rules import Rules
from tapete.server.library.library import Library
from tapete.server.runtime import watchdog
from tapete.server.storage.database import Database

log = logging.getLogger(__name__)


class RulesFailed(Exception):
    """Its cause is what the rules raised. It is no `Refusal`, which the engine might absorb."""

    def __init__(self, module: Module, what: str) -> None:
        super().__init__(what)
        self.module = module


class SupervisedLibrary(Library):
    """Its modules' rules raise only `Refusal` and `RulesFailed`, and none runs for long."""

    def __init__(self, data_dir: Path, database: Database, seconds: float) -> None:
        super().__init__(data_dir, database)
        self._seconds = seconds
        self._supervised: dict[tuple[str, str], Module] = {}
        watchdog.start()

    def get(self, module_id: str, digest: str | None = None) -> Module:
        module = super().get(module_id, digest)
        if not (module.rules or module.ledger):
            return module
        if (key := (module.id, module.digest)) not in self._supervised:
            self._supervised[key] = replace(
                module,
                rules=module.rules and _supervise(module, module.rules, self._seconds),
                ledger=module.ledger and _supervise(module, module.ledger, self._seconds),
            )
        return self._supervised[key]


def blame(module: Module, fault: Exception) -> Refusal:
    """Log why a game failed, and return what its players are told: a fault's text may be secret."""
    what = str(fault) if isinstance(fault, RulesFailed) else "its rules gave what cannot be used"
    log.error("the game %s failed: %s", module.id, what, exc_info=fault)
    name = in_language(module.manifest.name, "en")
    text = f"the game {name} ({module.id}) failed: {what}; the server's log has the details"
    return Refusal("broken-module", text, Message("game", {"name": module.manifest.name}))


def _supervise(module: Module, rules: Rules[Any], seconds: float) -> Rules[Any]:
    """The copy's methods call the original's, so what the rules call among themselves is free."""
    interface, supervised = Ledger if isinstance(rules, Ledger) else Rules, copy(rules)
    for name, _ in inspect.getmembers(interface, inspect.isfunction):
        if not name.startswith("_"):
            method, report = getattr(rules, name), partial(_report, module, name)
            vars(supervised)[name] = watchdog.watched(
                method, f"{name} of {module.id}", seconds, report
            )
    return supervised


def _report(module: Module, name: str, fault: BaseException) -> None:
    if isinstance(fault, watchdog.Overrun):
        raise RulesFailed(module, f"its method {name} took too long") from fault
    if isinstance(fault, Exception | SystemExit) and not isinstance(fault, Refusal):
        raise RulesFailed(module, f"its method {name} raised {type(fault).__name__}") from fault
