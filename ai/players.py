"""Finds the players for a module.

A game's own players are `PLAYERS` in the package `tapete.ai.games.ID`, or in the package that a
plug-in names under the entry point group `tapete.players`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from random import Random
from typing import Any

from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

DEFAULT_THINK_MS = 200.0

MakePlayer = Callable[[Rules[Any], Random, float], Decide]
"""Takes the rules, the player's own randomness, and the milliseconds that it may think."""


def random_player(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return lambda view, seat, legal: rng.choice(legal)


@cache
def levels(module_id: str) -> Mapping[str, MakePlayer]:
    """Return the levels that a table may seat, weakest first. Importing them must be quick."""
    for point in entry_points(group="tapete.players", name=module_id):
        return dict(import_module(point.module).PLAYERS)
    package = f"tapete.ai.games.{module_id.replace('-', '_')}"
    if find_spec(package):
        return dict(import_module(package).PLAYERS)
    return {"easy": random_player}


def make_player(
    module_id: str, level: str, rng: Random, think_ms: float = DEFAULT_THINK_MS
) -> Decide:
    """Return a player at one of the module's levels, or at the baseline `random`."""
    rules = load_module(module_id).rules
    if rules is None:
        raise Refusal("bad-input", f"{module_id} has no rules for an AI to play by")
    makers = {"random": random_player, **levels(module_id)}
    if level not in makers:
        raise Refusal("bad-input", f"no AI level {level!r:.60}; choose from {', '.join(makers)}")
    return makers[level](rules, rng, think_ms)
