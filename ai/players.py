"""The players that a table can seat: a game's own `PLAYERS`, or else the generic ones."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from tapete.ai.heuristics import SLIPS, Heuristic, heuristic_player
from tapete.ai.packages import own_package, rules_of
from tapete.ai.search.ismcts import rank
from tapete.ai.search.race import Budget
from tapete.engine.messages import Refusal
from tapete.engine.play import Decide
from tapete.engine.rules import Rules

DEFAULT_THINK_MS = 200.0
NORMAL_THINK_MS = 40.0
"""The longest that the generic `normal` thinks."""

MakePlayer = Callable[[Rules[Any], Random, float], Decide]
"""Takes the rules, the player's own randomness, and the milliseconds that it may think."""


def random_player(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return lambda view, seat, legal: rng.choice(legal)


def search_player(
    rules: Rules[Any],
    rng: Random,
    think_ms: float,
    heuristic: Heuristic | None = None,
) -> Decide:
    return lambda view, seat, legal: (
        rank(rules, view, seat, legal, rng, Budget(think_ms), heuristic)[0].step
    )


def _quick_search(rules: Rules[Any], rng: Random, think_ms: float) -> Decide:
    return search_player(rules, rng, min(think_ms, NORMAL_THINK_MS))


GENERIC_PLAYERS: Mapping[str, MakePlayer] = {
    "easy": random_player,
    "normal": _quick_search,
    "hard": search_player,
}


def difficulties(module_id: str) -> Mapping[str, MakePlayer]:
    """Return the players that a table may seat, weakest first. Importing them must be quick."""
    return getattr(own_package(module_id), "PLAYERS", None) or _usual_difficulties(module_id)


def heuristic_of(module_id: str) -> Heuristic | None:
    return getattr(own_package(module_id), "HEURISTIC", None)


def _usual_difficulties(module_id: str) -> Mapping[str, MakePlayer]:
    if not (heuristic := heuristic_of(module_id)):
        return GENERIC_PLAYERS
    return {
        "easy": partial(heuristic_player, heuristic, slips=SLIPS),
        "normal": partial(heuristic_player, heuristic),
        "hard": partial(search_player, heuristic=heuristic),
    }


def make_player(
    module_id: str, level: str, rng: Random, think_ms: float = DEFAULT_THINK_MS
) -> Decide:
    """Return a player at one of the module's difficulties, or at the baseline `random`."""
    rules = rules_of(module_id)
    makers = {"random": random_player, **difficulties(module_id)}
    if level not in makers:
        raise Refusal("bad-input", f"no AI level {level!r:.60}; choose from {', '.join(makers)}")
    decide = makers[level](rules, rng, think_ms)
    return lambda view, seat, legal: decide(view, seat, rules.onward(legal))
