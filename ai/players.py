"""Finds the players for a module.

A game's own players are `PLAYERS` in the package `tapete.ai.games.ID`, or in the package that a
plug-in names under the entry point group `tapete.players`. Any other game gets the generic search.
"""

import logging
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from random import Random
from types import ModuleType
from typing import Any

from tapete.ai.heuristics import SLIPS, Heuristic, heuristic_player
from tapete.ai.search.ismcts import rank
from tapete.ai.search.race import Budget
from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

DEFAULT_THINK_MS = 200.0

MakePlayer = Callable[[Rules[Any], Random, float], Decide]
"""Takes the rules, the player's own randomness, and the milliseconds that it may think."""

log = logging.getLogger(__name__)


def random_player(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return lambda view, seat, legal: rng.choice(legal)


def search_player(
    rules: Rules[Any],
    rng: Random,
    think_ms: float,
    effort: float = 1,
    heuristic: Heuristic | None = None,
) -> Decide:
    """Return the generic search, which uses the share `effort` of its time."""
    return lambda view, seat, legal: (
        rank(rules, view, seat, legal, rng, Budget(think_ms * effort), heuristic)[0].step
    )


GENERIC_PLAYERS: Mapping[str, MakePlayer] = {
    "easy": random_player,
    "normal": partial(search_player, effort=0.2),
    "hard": search_player,
}


@cache
def own_package(module_id: str) -> ModuleType | None:
    """Return the package with a game's own `PLAYERS` and `HINT`, if it has one that works."""
    for point in entry_points(group="tapete.players", name=module_id):
        try:
            package = import_module(point.module)
            if not isinstance(getattr(package, "PLAYERS", {}), Mapping):
                raise TypeError("PLAYERS must map levels to functions")
        except (Exception, SystemExit) as error:  # A stranger's code can fail in any way.
            log.warning("the players of %s cannot be loaded: %r", module_id, error)
        else:
            return package
    name = f"tapete.ai.games.{module_id.replace('-', '_')}"
    return import_module(name) if find_spec(name) else None


def levels(module_id: str) -> Mapping[str, MakePlayer]:
    """Return the levels that a table may seat, weakest first. Importing them must be quick."""
    return getattr(own_package(module_id), "PLAYERS", None) or _usual_levels(module_id)


def heuristic_of(module_id: str) -> Heuristic | None:
    return getattr(own_package(module_id), "HEURISTIC", None)


def _usual_levels(module_id: str) -> Mapping[str, MakePlayer]:
    if not (heuristic := heuristic_of(module_id)):
        return GENERIC_PLAYERS
    return {
        "easy": partial(heuristic_player, heuristic, slips=SLIPS),
        "normal": partial(heuristic_player, heuristic),
        "hard": partial(search_player, heuristic=heuristic),
    }


def rules_of(module_id: str) -> Rules[Any]:
    rules = load_module(module_id).rules
    if rules is None:
        raise Refusal("bad-input", f"{module_id} has no rules for an AI to play by")
    return rules


def make_player(
    module_id: str, level: str, rng: Random, think_ms: float = DEFAULT_THINK_MS
) -> Decide:
    """Return a player at one of the module's levels, or at the baseline `random`."""
    rules = rules_of(module_id)
    makers = {"random": random_player, **levels(module_id)}
    if level not in makers:
        raise Refusal("bad-input", f"no AI level {level!r:.60}; choose from {', '.join(makers)}")
    decide = makers[level](rules, rng, think_ms)
    return lambda view, seat, legal: decide(view, seat, rules.onward(legal))
